#include "formats/mugen/sff.hpp"

#include <sstream>

#include "mugen/moves.hpp"

namespace hitspark::test {
namespace {

using namespace std::string_literals;
using formats::mugen::Scheme;
using formats::mugen::SpriteFile;

std::string bytes_of(const char* name) { return *formats::read_file(boxer_folder / name); }

Result<SpriteFile> open_bytes(const std::string& bytes) {
  return SpriteFile::open(std::make_unique<std::istringstream>(bytes));
}

/// The first failure in opening it and drawing every sprite.
Status draw_all(const std::string& bytes) {
  Result<SpriteFile> file = open_bytes(bytes);
  if (!file) return file.error();
  for (const SpriteFile::Record& record : file->records()) {
    if (const auto picture = file->picture(record); !picture) return picture.error();
  }
  return {};
}

TEST(Sff, EveryWayOfPackingGivesTheSamePixels) {
  const std::vector<std::uint8_t> indices{0, 0, 0, 0, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 3, 3};
  for (const char* name : {"v1.sff", "v2.sff"}) {
    Result<SpriteFile> file = open_bytes(bytes_of(name));
    ASSERT_TRUE(succeeds(file));
    ASSERT_GT(file->records().size(), 1U);
    for (const SpriteFile::Record& record : file->records()) {
      EXPECT_EQ(file->pixels(record)->bytes, indices) << name << record.number;
      const auto picture = file->picture(record);
      EXPECT_EQ(picture->pixel(0, 0)[3], 0);
      EXPECT_EQ(picture->part({4, 0, 1, 1}).rgba, (std::vector<std::uint8_t>{255, 0, 0, 255}));
    }
  }
}

TEST(Sff, Lz5MakesItsFourthShortCopyFromTheSpareBitsOfFour) {
  // Colours 1, 2 and 3; three copies from 1 back; then one from 8 + 1 back.
  const auto pixels = formats::mugen::unpack("....\x78\x21\x22\x23\x01\0\x01\0\x81\0\x01"s,
                                             {Scheme::lz5, 5, 11, 1});
  ASSERT_TRUE(succeeds(pixels));
  EXPECT_EQ(pixels->bytes, (std::vector<std::uint8_t>{1, 2, 3, 3, 3, 3, 3, 3, 3, 1, 2}));
  EXPECT_TRUE(fails(formats::mugen::unpack("....\x01\x01\x05", {Scheme::lz5, 5, 2, 1}),
                    ErrorCode::bad_file, "before its start"));
}

TEST(Sff, AFrameWearsTheFirstPaletteAtTheCharactersScale) {
  const auto sprite_of = [](const char* name) {
    return *formats::load_file(boxer_folder / name, {}, formats::Purpose::view)
                ->sources[0]
                .frames[0]
                .sprite;
  };
  EXPECT_EQ(sprite_of("boxer.def").pixels->part({4, 0, 1, 1}).rgba,
            (std::vector<std::uint8_t>{0, 0, 255, 255}));
  EXPECT_EQ(sprite_of("hires.def").transform, formats::Transform::scaling(0.25, 0.25));
  EXPECT_EQ(formats::load_file(boxer_folder / "boxer.def")->sprite_count,
            open_bytes(bytes_of("v1.sff"))->records().size());
}

TEST(Sff, AFileThatIsCutAnywhereSaysSo) {
  for (const char* name : {"v1.sff", "v2.sff"}) {
    const std::string whole = bytes_of(name);
    for (std::size_t size = 0; size < whole.size(); size += 7)
      ASSERT_TRUE(fails(draw_all(whole.substr(0, size)), ErrorCode::bad_file, "cut short"))
          << name << size;
  }
}

TEST(Sff, AFileThatLiesGetsTheCause) {
  const std::string v1 = bytes_of("v1.sff");
  const std::string v2 = bytes_of("v2.sff");
  const auto with = [](std::string bytes, std::size_t at, const std::string& lie) {
    return draw_all(bytes.replace(at, lie.size(), lie));
  };
  const auto offset_at = [](const std::string& bytes, std::size_t at) -> std::size_t {
    return static_cast<unsigned char>(bytes[at]) + 256 * static_cast<unsigned char>(bytes[at + 1]);
  };
  const std::size_t first = offset_at(v1, 24);
  const std::size_t record = offset_at(v2, 36);
  const auto bad = ErrorCode::bad_file;
  EXPECT_TRUE(fails(with(v1, 0, "X"), bad, "no sprite file"));
  EXPECT_TRUE(fails(with(v1, 15, "\x07"), ErrorCode::unsupported, "version 7"));
  EXPECT_TRUE(fails(with(v1, 20, "\xFF\xFF\xFF\xFF"), bad, "promises 4294967295 sprites"));
  EXPECT_TRUE(fails(with(v1, first, v1.substr(24, 4)), bad, "an earlier one"));
  EXPECT_TRUE(
      fails(with(v1, first + 32 + 10, "\xF0\x10"), bad, "sprite 0, 0 is damaged: its data ends"));
  EXPECT_TRUE(fails(with(v2, 40, "\xFF\xFF\xFF\xFF"), bad, "the sprite records would end at"));
  EXPECT_TRUE(
      fails(with(v2, record + 4, "\xFF\xFF\xFF\xFF"), ErrorCode::out_of_range, "sprite 0, 0: "));
  EXPECT_TRUE(fails(with(v2, record + 14, "\x09"), bad, "no format 9"));
  EXPECT_TRUE(fails(with(v2, record + 24, "\x09"), bad, "asks for palette 9"));

  const Folder folder;
  folder.write("a.air", "[Begin Action 0]\n0,0,0,0,1");
  folder.write("a.sff", v2.substr(0, 100));
  EXPECT_TRUE(
      fails(load_model(folder.write("a.def", "[Files]\nanim=a.air\ncns=a.air\nsprite=a.sff")), bad,
            "a.sff: the file is cut short"));
}

}  // namespace
}  // namespace hitspark::test
