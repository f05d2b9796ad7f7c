// The sprites of a page, each trimmed and embedded once.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "formats/common/imported.hpp"
#include "view/table.hpp"

namespace hitspark::cli::viewer {

class Gallery {
 public:
  using Transform = formats::Transform;

  /// A Sprite of page/data.js, or `null` for one that is empty or cannot be had. `entity` is the
  /// scale and angle of one that faces right. The sprite must outlive the gallery.
  std::string place(const formats::Sprite& sprite, Facing facing, const Transform& entity = {});

  /// As data URLs.
  [[nodiscard]] const JsonList& images() const { return images_.list(); }
  /// Why sprites that were found are not shown.
  [[nodiscard]] const std::set<std::string>& problems() const { return problems_; }
  [[nodiscard]] const std::set<std::filesystem::path>& files_read() const { return files_read_; }

 private:
  using Picture = formats::image::Picture;
  using Rect = formats::image::Rect;
  using FileKey = std::tuple<std::filesystem::path, bool>;

  struct Cutting {
    int image = 0;
    Rect painted{};  ///< Within the part that the sprite draws.
    int part_width = 0;
  };

  std::optional<Cutting> cut(const formats::Sprite& sprite);
  const Picture* picture_of(const formats::Sprite& sprite);
  bool spend(std::int64_t pixels);

  std::map<std::tuple<const Picture*, FileKey, int, int, int, int>, std::optional<Cutting>>
      cuttings_;
  std::map<FileKey, std::optional<Picture>> decoded_;
  std::int64_t pixels_held_ = 0;
  std::int64_t pixels_handled_ = 0;
  Table images_;
  std::set<std::string> problems_;
  std::set<std::filesystem::path> files_read_;
};

}  // namespace hitspark::cli::viewer
