#include "formats/mugen/sprites.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"
#include "formats/mugen/sections.hpp"
#include "formats/mugen/sff.hpp"

namespace hitspark::formats::mugen {
namespace {

// Authors name a sprite that is not there on purpose, to draw nothing.
constexpr Topic blank_element{"blank-element", Note::Level::note, true};

/// The fields of an element's line.
enum Field : std::uint8_t {
  group_field,
  number_field,
  x_field,
  y_field,
  flip_field = 5,
  blend_field,
  x_scale_field,
  y_scale_field,
  angle_field
};

double decimal_field(std::string_view line, Field field, double usual) {
  std::string_view digits = item_of(line, field);
  return take_number(digits).value_or(usual);
}

const SpriteFile::Record* record_of(const SpriteFile& file, std::string_view line) {
  return file.find(leading_integer(item_of(line, group_field)),
                   leading_integer(item_of(line, number_field)));
}

// About its axis, a sprite is flipped, scaled and turned; then it is moved, and takes the
// character's scale.
Sprite placed(const SpriteFile::Record& record, std::string_view line, const SpriteSource& source) {
  const std::string flip = lowered(item_of(line, flip_field));
  const auto sign = [&](char letter) { return flip.find(letter) == std::string::npos ? 1 : -1; };
  const Transform own = Transform::scaling(sign('h') * decimal_field(line, x_scale_field, 1),
                                           sign('v') * decimal_field(line, y_scale_field, 1));
  const Transform offset{.x = decimal_field(line, x_field, 0),
                         .y = decimal_field(line, y_field, 0)};
  return {.offset = {-record.axis_x, -record.axis_y},
          .transform = own.then(Transform::turning(-decimal_field(line, angle_field, 0)))
                           .then(offset)
                           .then(Transform::scaling(source.x_scale, source.y_scale)),
          .glows = starts_with_word(item_of(line, blend_field), "a")};
}

Status draw_sprites(SpriteFile& file, std::span<Action> actions, const SpriteSource& source,
                    Context& context) {
  std::map<std::pair<std::uint64_t, std::size_t>, std::shared_ptr<const image::Picture>> pictures;
  std::int64_t unpacked = 0;
  for (Action& action : actions) {
    for (std::size_t i = 0; i < action.lines.size(); ++i) {
      const SpriteFile::Record* record = record_of(file, action.lines[i]);
      if (record == nullptr) continue;
      auto& pixels = pictures[{record->data.offset, record->palette}];
      if (!pixels && unpacked > max_unpacked_pixels) {
        context.report(
            undrawn_sprite, {},
            "there are too many pixels for one page, so the later sprites are not drawn");
        continue;
      }
      if (!pixels) {
        Result<image::Picture> picture = file.picture(*record);
        if (!picture) return picture.error();
        unpacked += picture->bounds().area();
        pixels = std::make_shared<image::Picture>(*std::move(picture));
      }
      action.source.frames[i].sprite.emplace(placed(*record, action.lines[i], source)).pixels =
          pixels;
    }
  }
  return {};
}

Status check_sprites(SpriteFile& file, std::span<Action> actions, Context& context) {
  std::size_t unpacked = 0;
  for (const SpriteFile::Record& record : file.records()) {
    if (record.is_link) continue;
    const Result<Pixels> pixels = file.pixels(record);
    if (!pixels) return pixels.error();
    // Records may share their data, so the file's size is no bound on the work.
    unpacked += pixels->bytes.size() + record.data.length;
    if (unpacked > 16 * max_unpacked_pixels) break;
  }
  for (const Action& action : actions) {
    for (std::size_t i = 0; i < action.lines.size(); ++i) {
      const std::string_view line = action.lines[i];
      const std::string_view group = item_of(line, group_field);
      const std::string_view number = item_of(line, number_field);
      if (group.starts_with('-') || number.starts_with('-') || record_of(file, line)) continue;
      context.report_lazily(blank_element, action.source.frames[i].place, [&] {
        return "there is no sprite " + std::to_string(leading_integer(group)) + ", " +
               std::to_string(leading_integer(number)) + ", so this element draws nothing";
      });
    }
  }
  return {};
}

}  // namespace

Result<int> add_sprites(std::span<Action> actions, const SpriteSource& source, Context& context) {
  const auto in_file = [&](const Error& cause) {
    return Error{cause.code, cause.message, source.name};
  };
  Result<SpriteFile> file =
      SpriteFile::open(std::make_unique<std::ifstream>(source.file, std::ios::binary));
  if (!file) return in_file(file.error());
  file->wear(source.act);
  Status status;
  if (context.purpose() == Purpose::view) status = draw_sprites(*file, actions, source, context);
  if (context.purpose() == Purpose::check) status = check_sprites(*file, actions, context);
  if (!status) return in_file(status.error());
  return static_cast<int>(file->records().size());
}

}  // namespace hitspark::formats::mugen
