// M.U.G.E.N's sprite files, versions 1 and 2. Errors name no file.
#pragma once

#include <array>
#include <cstdint>
#include <hitspark/result.hpp>
#include <istream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "formats/image/picture.hpp"
#include "formats/mugen/packing.hpp"

namespace hitspark::formats::mugen {

/// Reads only what is asked for, so a file may be of any size.
class SpriteFile {
 public:
  /// Some bytes of the file.
  struct Extent {
    std::uint64_t offset = 0;
    std::uint64_t length = 0;
  };

  struct Record {
    int group = 0;
    int number = 0;
    int axis_x = 0;
    int axis_y = 0;
    bool is_link = false;
    Extent data{};  ///< Of no length for a sprite that is empty.
    Packing packing{};
    std::size_t palette = 0;
  };

  /// Checks that every record, and all that it points to, lies inside the file.
  static Result<SpriteFile> open(std::unique_ptr<std::istream> stream);

  [[nodiscard]] const std::vector<Record>& records() const { return records_; }
  /// The first of this name; null if there is none.
  [[nodiscard]] const Record* find(int group, int number) const;

  /// Gives a version 1 file the colours of an `.act` file, unless that is too short.
  void wear(std::string_view act);

  /// Before any palette.
  Result<Pixels> pixels(const Record& record);
  Result<image::Picture> picture(const Record& record);

 private:
  Status read_version_1(std::string_view header);
  Status read_version_2(std::string_view header);
  Status read_palettes(std::string_view header, Extent block);
  /// `what` is such as "the sprite records".
  [[nodiscard]] Status check_inside(Extent extent, const std::string& what) const;
  Result<std::string> read(Extent extent, const std::string& what);
  Result<std::string> colours(std::size_t palette);

  std::unique_ptr<std::istream> stream_;
  std::uint64_t size_ = 0;
  bool version_1_ = false;
  bool stores_alpha_ = false;
  std::vector<Record> records_;
  std::vector<Extent> palettes_;
  std::map<std::pair<int, int>, std::size_t> named_;
  std::string costume_;  ///< As a version 1 file stores a palette; empty for none.
};

}  // namespace hitspark::formats::mugen
