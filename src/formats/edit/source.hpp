// What each format supplies to a Revision.
#pragma once

#include <map>
#include <memory>

#include "formats/edit/text_file.hpp"
#include "formats/edit/written.hpp"
#include "formats/load.hpp"

namespace hitspark::formats::edit {

/// A model, and the text that it was read from.
struct Reading {
  Loaded loaded;
  HeldFiles files{};
  std::map<int, std::filesystem::path> paths{};  ///< Of those files, by their numbers in a Place.

  [[nodiscard]] const std::string& bytes(int file) const { return *files.at(paths.at(file)); }
};

/// New bytes, by the number of their file.
using Rewritten = std::map<int, std::string>;

/// It refers to its Reading.
class Source {
 public:
  virtual ~Source() = default;

  [[nodiscard]] virtual Abilities abilities() const = 0;
  virtual WrittenAnimation animation(int index) = 0;
  /// The edit is within the abilities, and `before` is its animation.
  virtual Result<Rewritten> write(const Edit& edit, const WrittenAnimation& before) = 0;
  /// Fails if the edit has reached further than it should.
  virtual Status check_result(const Edit& /*edit*/, const Loaded& /*after*/) { return {}; }
};

std::unique_ptr<Source> native_source(const Reading& reading);
std::unique_ptr<Source> air_source(const Reading& reading);
std::unique_ptr<Source> openbor_source(const Reading& reading);

inline Error refusal(std::string cause) { return {ErrorCode::invalid_argument, std::move(cause)}; }

}  // namespace hitspark::formats::edit
