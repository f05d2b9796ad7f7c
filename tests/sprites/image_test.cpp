#include "formats/image/decode.hpp"
#include "formats/image/stencil.hpp"
#include "sprites/describe.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

namespace image = formats::image;

const Rows ship = {"..#..", ".-#..", "#####"};

TEST(Image, IsAMaskByDefault) {
  for (const std::string& file :
       {png(ship), png(ship, 2), png(ship, 1, png_chunk("tRNS", zeroes(1))), gif(5, 3, {{ship}})}) {
    const auto loaded = sprite(file, {});
    EXPECT_EQ(zones_of(loaded), Rows{"body -2,-3/..#../.##../#####"});
    EXPECT_EQ(timing_of(loaded), Rows{"default: 6"});
    EXPECT_EQ(said(loaded), "");
  }
}

TEST(Image, MayBeARectangleOrBoxes) {
  EXPECT_EQ(zones_of(sprite(png(ship),
                            {.pixel_zones = PixelZones::rectangle, .image_role = Role::attack})),
            Rows{"attack -2.5,-3,2.5,0"});
  const std::string tee = png({"......", ".#####", "...#..", "...#.."});
  EXPECT_EQ(zones_of(sprite(tee, at_corner({.pixel_zones = PixelZones::boxes}))),
            Rows{"body 1,1,6,2; body 3,2,4,4"});
}

TEST(Image, ThatFacesLeftIsMirrored) {
  EXPECT_EQ(zones_of(sprite(png({"#...", "##.."}), {.drawn_facing = Facing::left})),
            Rows{"body 0,-2/.#/##"});
}

TEST(Image, HasPaletteEntryZeroClearUnderOpenborRules) {
  for (const std::string& file :
       {png({".#"}, 1), gif(2, 1, {{.rows = {".#"}, .transparent = false}})}) {
    EXPECT_EQ(zones_of(sprite(file)), Rows{"body 0,0/##"});
    EXPECT_TRUE(says(sprite(file), "opaque-image", "no pixel is transparent"));
    EXPECT_EQ(zones_of(sprite(file, at_corner({.rules = Rules::openbor3}))), Rows{"body 1,0/#"});
  }
}

TEST(Image, IsCutIntoFramesRowByRow) {
  const std::string grid = png({"#..#.", "..###"});
  const auto loaded = sprite(grid, at_corner({.frame_width = 2, .frame_height = 1}));
  EXPECT_EQ(zones_of(loaded), (Rows{"body 0,0/#", "body 1,0/#", "", "body 0,0/##"}));
  EXPECT_EQ(timing_of(loaded), Rows{"default: 6 6 6 6 loop"});
  EXPECT_TRUE(says(loaded, "unread-pixels", "left over"));
  for (const int width : {-1, 6}) {
    EXPECT_TRUE(
        fails(try_sprite(grid, {.frame_width = width}), ErrorCode::invalid_argument, "do not fit"));
  }
}

TEST(Image, AnAnimatedPngSaysWhatIsNotRead) {
  EXPECT_TRUE(says(sprite(png(ship, 4, png_chunk("acTL", big32(2) + big32(0)))), "unread-pixels",
                   "first frame"));
}

TEST(Gif, KeepsItsTimingAndDisposesOfFrames) {
  const auto loaded = sprite(
      gif(4, 1, {{{"#"}, 0, 0, 4, 1}, {{"#"}, 1, 0, 4, 3}, {{"#"}, 2, 0, 4, 2}, {{"###"}, 3, 0, 0}},
          true));
  EXPECT_EQ(zones_of(loaded), (Rows{"body 0,0/#", "body 0,0/##", "body 0,0/#.#", "body 0,0/#..#"}));
  EXPECT_EQ(timing_of(loaded), Rows{"default: 2 3 2 6 loop"});
}

TEST(Gif, MayBeInterlacedOrLackItsLastByte) {
  std::string file =
      gif(0, 0, {{.rows = {"#....", "....#", "..#..", ".#...", "...#."}, .interlaced = true}});
  file.pop_back();
  EXPECT_EQ(zones_of(sprite(file)), Rows{"body 0,0/#..../.#.../..#../...#./....#"});
}

TEST(Image, ThatIsCutShortIsAnError) {
  const std::string as_png = png(ship);
  const std::string as_gif = gif(5, 3, {{ship}});
  const std::size_t png_tail = 20;  // Checksums and the end marker, which hold no pixels.
  for (const std::string& pixels :
       {as_png.substr(0, as_png.size() - png_tail), as_gif.substr(0, as_gif.size() - 1)}) {
    for (std::size_t size = 0; size < pixels.size(); ++size) {
      EXPECT_TRUE(fails(try_sprite(pixels.substr(0, size)), ErrorCode::bad_file, "sprite:"))
          << size;
    }
  }
}

TEST(Image, BeyondALimitIsRefusedUnread) {
  const auto refused = [](const std::string& file, const char* words,
                          const LoadOptions& options = {}) {
    return fails(try_sprite(file, options), ErrorCode::out_of_range, words);
  };
  EXPECT_TRUE(refused(png_start(INT32_MAX, INT32_MAX), "pixels"));
  EXPECT_TRUE(refused(png_start(70'000, 1), "a side"));
  EXPECT_TRUE(refused(png_start(8193, 8192), "pixels"));
  EXPECT_TRUE(refused(png_start(9000, 10), "mask's limit"));
  EXPECT_TRUE(refused(png_start(300, 300), "65535", {.frame_width = 1, .frame_height = 1}));
  EXPECT_TRUE(refused(gif(4096, 4096, std::vector<GifFrame>(5, {{"#"}})), "pixels"));
}

TEST(Image, SkipsChunksThatHoldNoPixels) {
  EXPECT_EQ(
      live(sprite(png(ship, 4, png_chunk("zTXt", "not even compressed") + png_chunk("iCCP", ""))),
           Role::body),
      "#");
}

TEST(Image, SurvivesBeingWrittenAsPng) {
  const image::Picture picture = *image::decode(formats::as_bytes(png({"ab.", "-cd"})));
  EXPECT_EQ(image::decode(*image::encode_png(picture))->rgba, picture.rgba);
  EXPECT_EQ(std::string(picture.rgba.begin(), picture.rgba.end()), pixels_of("ab.-cd", 4));
}

TEST(Patches, AreBoxedOneByOne) {
  const auto boxes = [](const Rows& rows) {
    return zones_of(sprite(Ase(1).layer("hurt").cel(0, 0, 0, rows))).at(0);
  };
  EXPECT_EQ(boxes({".##.", "####", "####"}), "body 1,0,3,1; body 0,1,4,3");
  EXPECT_EQ(boxes({"###..", "#.#..", "###.#"}), "body 0,0,3,3; body 4,2,5,3");
  EXPECT_EQ(boxes({"#....", ".#...", "..#..", "...#.", "....#"}), "body 0,0,5,5");
}

TEST(Patches, AndFittedBoxesCoverEveryPixel) {
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    const image::Rect area{random.between(-9, 9), random.between(-9, 9), random.between(1, 24),
                           random.between(1, 24)};
    image::Stencil stencil{area, std::vector<std::uint8_t>(area.area())};
    const int sparseness = random.pick({1, 2, 9, 60});
    for (std::uint8_t& pixel : stencil.painted) pixel = random.one_in(sparseness) ? 1 : 0;
    const auto fitted = image::fit_rectangles(stencil);
    const auto patches = image::patch_rectangles(stencil);
    ASSERT_LE(fitted.size(), image::max_fitted);
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        const auto covers = [&](image::Rect rect) { return !common(rect, {x, y, 1, 1}).empty(); };
        const int painted = *stencil.at(x, y);
        const auto layers = std::count_if(fitted.begin(), fitted.end(), covers);
        ASSERT_TRUE(layers >= painted && layers <= 1) << round;
        ASSERT_GE(std::count_if(patches.begin(), patches.end(), covers), painted) << round;
      }
    }
  }
}

}  // namespace
}  // namespace hitspark::test
