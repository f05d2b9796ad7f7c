// The files of a Tiled map, and the values in them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"
#include "geometry/plane.hpp"

namespace hitspark::formats::tiled {

using geometry::Xy;

/// Lengths are whole millionths of a pixel, and angles of a degree, so that a map gives the same
/// level on every machine. They are rounded to steps once, at the end.
inline constexpr std::int64_t unit = 1'000'000;

/// XML or JSON, told by its content.
Result<Json> parse_document(ByteView bytes, const std::string& name);

struct File {
  int number = 0;        ///< For a Place.
  std::string folder{};  ///< From the map's folder, with a slash at its end; or empty.
};

/// A value of a file, or the lack of one.
struct Node {
  const Json* json = nullptr;
  const File* file = nullptr;

  explicit operator bool() const { return json != nullptr; }
  Node operator[](std::string_view key) const {
    return {json != nullptr ? json->find(key) : nullptr, file};
  }
  [[nodiscard]] std::string_view text() const {
    return json != nullptr ? json->text : std::string_view();
  }
  [[nodiscard]] bool is_true() const {
    return json != nullptr && (json->truth || json->text == "true");
  }
  [[nodiscard]] Place place() const { return {json != nullptr ? json->line : 0, file->number}; }
  /// Its elements or members.
  [[nodiscard]] std::vector<Node> items() const;
};

/// Keeps the first error. A call that fails returns a harmless value, so that a reader can carry
/// on, and ask now and then.
class Documents {
 public:
  explicit Documents(Context& context) : context_(context) {}

  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] bool ok() const { return !error_; }
  /// Call only if not `ok()`.
  [[nodiscard]] const Error& error() const { return *error_; }
  void fail(Node at, const std::string& cause, ErrorCode code = ErrorCode::bad_file);

  /// The root of the tileset or the template that a path names. Each file is read once.
  Node open(Node path, const std::string& kind);

  /// In `unit`s, within `max_position`; 0 if it is absent.
  std::int64_t number(Node value);
  Xy pair(Node owner, std::string_view x, std::string_view y) {
    return {number(owner[x]), number(owner[y])};
  }
  /// 0 if it is absent.
  std::int64_t integer(Node value, std::int64_t low, std::int64_t high);
  std::int64_t required(Node owner, std::string_view key, std::int64_t low, std::int64_t high);

 private:
  struct Opened {
    File file;
    Json root;
  };

  Context& context_;
  std::optional<Error> error_;
  std::map<std::filesystem::path, Opened> files_;
  std::map<std::string, Node> roots_;  // By the path as written, which spares asking the disk.
  std::size_t bytes_read_ = 0;
};

}  // namespace hitspark::formats::tiled
