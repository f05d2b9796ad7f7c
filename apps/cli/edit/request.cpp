#include "edit/request.hpp"

#include <algorithm>

#include "formats/common/words.hpp"

namespace hitspark::cli::editor {
namespace {

using formats::edit::refusal;

bool within_reach(const std::vector<Fixed>& numbers) {
  return std::all_of(numbers.begin(), numbers.end(),
                     [](Fixed number) { return number >= -max_reach && number <= max_reach; });
}

Result<formats::edit::WrittenZone> zone_of(const Request& json) {
  const auto& roles = formats::role_words;
  const auto role = std::find(roles.begin(), roles.end(), json.text("role")) - roles.begin();
  if (role == std::ssize(roles)) return refusal("there is no such role");
  const formats::edit::WrittenZone zone{
      static_cast<Role>(role), json.text("shape"), json.numbers("numbers"), json.numbers("depth"),
      json.text("attack"),     json.texts("rows"), json.text("otherKeys"),  json.integer("was")};
  // A zone that the file has already may lie further out, where its author parked it.
  if (zone.was >= 0 || (within_reach(zone.numbers) && within_reach(zone.depth))) return zone;
  return refusal("a zone lies within 32000 px");
}

}  // namespace

const formats::Json& Request::member(std::string_view key) const {
  static const formats::Json none;
  const formats::Json* found = json_->find(key);
  return found != nullptr ? *found : none;
}

int Request::integer(std::string_view key, int otherwise) const {
  return static_cast<int>(
      std::clamp<std::int64_t>(member(key).integer().value_or(otherwise), INT32_MIN, INT32_MAX));
}

std::vector<Fixed> Request::numbers(std::string_view key) const {
  constexpr Fixed furthest = 1'000'000;
  std::vector<Fixed> numbers;
  for (const formats::Json& item : member(key).items)
    numbers.push_back(std::clamp(item.fixed().value_or(0), -furthest, furthest));
  return numbers;
}

std::vector<std::string> Request::texts(std::string_view key) const {
  std::vector<std::string> texts;
  for (const formats::Json& item : member(key).items) texts.push_back(item.text);
  return texts;
}

std::vector<Request> Request::list(std::string_view key) const {
  std::vector<Request> items;
  for (const formats::Json& item : member(key).items) items.emplace_back(item);
  return items;
}

Result<formats::edit::Edit> edit_of(const Request& request, int animation) {
  formats::edit::Edit edit{animation};
  for (const Request& json : request.list("frames")) {
    formats::edit::FrameEdit change{json.integer("frame")};
    if (json.has("time")) change.time = json.integer("time", INT32_MIN);
    if (json.has("zones")) change.zones = std::vector<formats::edit::WrittenZone>();
    for (const Request& item : json.list("zones")) {
      const auto zone = zone_of(item);
      if (!zone) return zone.error();
      change.zones->push_back(*zone);
    }
    edit.frames.push_back(std::move(change));
  }
  if (const Request attack = request.object("attack"); attack.has("key")) {
    edit.attack = {attack.text("name"), attack.text("key"),
                   std::string(formats::trimmed(attack.text("value")))};
  }
  return edit;
}

Result<std::vector<formats::edit::NewAnimation>> animations_of(
    const Request& request, const std::vector<std::string>& pictures) {
  std::vector<formats::edit::NewAnimation> animations;
  for (const Request& json : request.list("animations")) {
    animations.push_back({json.text("name"), json.integer("ticks", 1), json.flag("loop")});
    for (const Request& frame : json.list("frames")) {
      const std::vector<Fixed> part = frame.numbers("part");
      const std::vector<Fixed> at = frame.numbers("at");
      if (std::find(pictures.begin(), pictures.end(), frame.text("picture")) == pictures.end() ||
          (!part.empty() && part.size() != 4) || at.size() != 2) {
        return refusal("a frame needs one of the pictures, and a place for it");
      }
      formats::Sprite sprite{.written = frame.text("picture"), .offset = {at[0], at[1]}};
      if (!part.empty())
        sprite.source = {part[0].to_int(), part[1].to_int(), part[2].to_int(), part[3].to_int()};
      animations.back().frames.push_back(std::move(sprite));
    }
  }
  return animations;
}

}  // namespace hitspark::cli::editor
