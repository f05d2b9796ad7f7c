// Reads the input as a model of FUZZED_FORMAT. What loads must survive a conversion.
#include "formats/image/decode.hpp"
#include "formats/load.hpp"
#include "support.hpp"

namespace {

using namespace hitspark;
using formats::Format;
using fuzz::require;

constexpr Format fuzzed = Format::FUZZED_FORMAT;

std::filesystem::path furnish(const fuzz::ScratchGame& game) {
  auto picture = formats::image::Picture::blank(8, 4);
  picture.pixel(1, 1)[3] = picture.pixel(6, 2)[3] = 255;
  game.write("a.png", formats::as_text(*formats::image::encode_png(picture)));
  game.write("b.txt", "bbox 1 2 3 4\nframe data/a.png\n");
  game.write("c.txt", "@include data/c.txt\n");
  return game.write("model", "");
}

// The length picks the options, which leaves real files fit to be seeds.
LoadOptions options_for(std::size_t size) {
  LoadOptions options;
  options.rules = static_cast<Rules>(size % 3);
  options.slice_keys = static_cast<SliceKeys>(size % 3);
  options.pixel_zones = static_cast<PixelZones>(size / 3 % 4);
  if (size % 5 == 0) options.tick_rate = static_cast<int>(size / 5 % max_tick_rate) + 1;
  if (size % 7 == 0) options.frame_width = static_cast<int>(size / 7 % 64);
  if (size % 11 == 0) options.drawn_facing = Facing::left;
  return options;
}

// Mutations that hide the format from detection should still reach its reader.
formats::Document open_as_fuzzed(formats::ByteView bytes) {
  formats::Document document = formats::open_document(bytes, "model");
  const bool json = fuzzed == Format::native || fuzzed == Format::aseprite_json;
  if (!json || document.json.is_object()) document.problem.reset();
  if (json && !document.json.is_object() && !document.problem) document.problem = Error{};
  document.format = fuzzed;
  return document;
}

// Writing a huge mask would take all of the fuzzer's time.
bool is_small(const ModelDef& def) {
  std::int64_t cost = 0;
  for (const Animation& animation : def.animations) {
    for (const Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) {
        const Mask* mask = std::get_if<Mask>(&zone.shape);
        cost += 100 + (mask != nullptr ? mask->width() * mask->height() : 0);
      }
    }
  }
  return cost < 100'000;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const fuzz::ScratchGame game;
  static const std::filesystem::path path = furnish(game);
  const auto bytes = std::as_bytes(std::span(data, size));
  const auto purpose = size % 2 == 0 ? formats::Purpose::check : formats::Purpose::view;
  formats::Context context("model", options_for(size), purpose, path);
  const auto loaded = formats::load_document(open_as_fuzzed(bytes), bytes, context);
  if (!loaded) {
    const std::string text = loaded.error().text();
    require(formats::valid_utf8(text) == text, "an error is UTF-8");
    require(!loaded.error().message.starts_with("animation \""),
            "a reader checks all that Model does");
    return 0;
  }

  const ModelDef& def = loaded->model.def();
  require(loaded->sources.size() == def.animations.size(), "each animation has a source");
  for (const formats::Finding& finding : loaded->findings) {
    require(formats::valid_utf8(finding.note.message) == finding.note.message, "a note is UTF-8");
  }
  if (!is_small(def)) return 0;
  const auto copy = read_model(formats::as_bytes(write_model(loaded->model)), "copy");
  require(copy && copy->def() == def, "a converted model reads back equal");
  return 0;
}
