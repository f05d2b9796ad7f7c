#include "formats/edit/revision.hpp"

#include <algorithm>

#include "formats/common/words.hpp"

namespace hitspark::formats::edit {
namespace {

template <typename Item>
bool is_among(const Item& item, const std::vector<Item>& items) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

Status check_zone(const WrittenZone& zone, const WrittenFrame& old, const Abilities& can) {
  if (!is_among(zone.role, can.roles) || !is_among(zone.shape, can.shapes)) {
    return refusal("this format has no " + std::string(word_of(zone.role)) + " zone that is a " +
                   in_quotes(zone.shape));
  }
  if (zone.shape == "box" && (zone.numbers.size() != 4 || zone.numbers[0] > zone.numbers[2] ||
                              zone.numbers[1] > zone.numbers[3])) {
    return refusal("a box has a left, a top, a right and a bottom, and no negative size");
  }
  if (zone.shape == "mask" && zone.numbers.size() != 2) return refusal("a mask has one corner");
  if (!zone.depth.empty() && (!can.depth || zone.depth.size() != 2))
    return refusal("this format cannot hold that depth");
  if (zone.was >= 0 &&
      (static_cast<std::size_t>(zone.was) >= old.zones.size() ||
       old.zones[zone.was].role != zone.role || old.zones[zone.was].shape != zone.shape)) {
    return refusal("the frame has no such zone");
  }
  const auto is_whole = [](Fixed number) { return number == Fixed(number.to_int()); };
  if (can.fractions || (std::all_of(zone.numbers.begin(), zone.numbers.end(), is_whole) &&
                        std::all_of(zone.depth.begin(), zone.depth.end(), is_whole))) {
    return {};
  }
  return refusal("this format holds only whole pixels");
}

Status check_zones(const std::vector<WrittenZone>& zones, const WrittenFrame& old,
                   const Abilities& can) {
  if (zones.size() > max_zones) return refusal("a frame has at most 256 zones");
  std::set<int> continued;
  std::set<Role> roles;
  for (const WrittenZone& zone : zones) {
    if (Status status = check_zone(zone, old, can); !status) return status;
    if (zone.was >= 0 && !continued.insert(zone.was).second)
      return refusal("a zone is named twice");
    if (!roles.insert(zone.role).second && is_among(zone.role, can.single_roles)) {
      return refusal("this format has one " + std::string(word_of(zone.role)) + " box in a frame");
    }
  }
  return {};
}

Status check_edit(const Edit& edit, const WrittenAnimation& before, const Abilities& can) {
  if (!before.locked.empty()) return refusal(before.locked);
  int previous = -1;
  for (const FrameEdit& change : edit.frames) {
    if (change.frame <= previous || static_cast<std::size_t>(change.frame) >= before.frames.size())
      return refusal("there is no such frame");
    previous = change.frame;
    if (change.time && (*change.time < forever || *change.time > max_ticks / 2))
      return refusal("a frame's length is from 0 to 500000, or -1 for ever");
    if (!change.zones) continue;
    Status status = check_zones(*change.zones, before.frames[change.frame], can);
    if (!status) return status;
  }
  if (!edit.attack || can.named_attacks) return {};
  for (const WrittenAttack& attack : before.attacks) {
    for (const WrittenAttack::Setting& setting : attack.settings) {
      if (attack.name == edit.attack->attack && setting.key == edit.attack->key) return {};
    }
  }
  return refusal("this move has no attack with the key " + in_quotes(edit.attack->key));
}

// A format may keep its zones in an order of its own.
bool reads_back(const Edit& edit, std::vector<WrittenFrame> wanted,
                const std::vector<WrittenFrame>& found) {
  for (const FrameEdit& change : edit.frames) {
    wanted[change.frame].time = change.time.value_or(wanted[change.frame].time);
    if (change.zones) wanted[change.frame].zones = *change.zones;
  }
  const auto same_zone = [](const WrittenZone& a, const WrittenZone& b) {
    return a.role == b.role && a.shape == b.shape && a.numbers == b.numbers &&
           (a.depth == b.depth || a.depth.empty() || b.depth.empty());
  };
  return std::equal(wanted.begin(), wanted.end(), found.begin(), found.end(),
                    [&](const WrittenFrame& a, const WrittenFrame& b) {
                      return a.time == b.time &&
                             std::is_permutation(a.zones.begin(), a.zones.end(), b.zones.begin(),
                                                 b.zones.end(), same_zone);
                    });
}

}  // namespace

Result<Revision> Revision::open(const std::filesystem::path& path, const LoadOptions& options,
                                HeldFiles held, Purpose purpose) {
  Context context(display_name(path), options, purpose, path);
  context.hold(held);
  const Result<std::string> bytes = context.read_editable(path, 0);
  if (!bytes) return bytes.error();
  Result<Loaded> loaded = load_bytes(as_bytes(*bytes), context);
  if (!loaded) return loaded.error();
  const Format format = loaded->format;
  if (format != Format::native && format != Format::mugen && format != Format::openbor)
    return context.error({}, "a picture is edited as a native model", ErrorCode::unsupported);

  Revision revision;
  revision.options_ = options;
  revision.purpose_ = purpose;
  revision.reading_ =
      std::make_shared<Reading>(Reading{*std::move(loaded), std::move(held), context.editable()});
  const auto make = format == Format::native  ? native_source
                    : format == Format::mugen ? air_source
                                              : openbor_source;
  revision.source_ = make(*revision.reading_);
  return revision;
}

Result<Revision> Revision::apply(const Edit& edit) const {
  const std::vector<Animation>& animations = loaded().model.def().animations;
  if (edit.animation < 0 || static_cast<std::size_t>(edit.animation) >= animations.size())
    return refusal("there is no such animation");
  const WrittenAnimation before = animation(edit.animation);
  if (const Status status = check_edit(edit, before, abilities()); !status) return status.error();
  Result<Rewritten> rewritten = source_->write(edit, before);
  if (!rewritten) return rewritten.error();

  HeldFiles held = files();
  for (auto& [file, bytes] : *rewritten)
    held[path(file)] = std::make_shared<const std::string>(std::move(bytes));
  Result<Revision> after = open(path(), options_, std::move(held), purpose_);
  if (!after) return refusal(after.error().message);
  const Result<int> index = after->loaded().model.find_animation(animations[edit.animation].name);
  if (!index || !reads_back(edit, before.frames, after->animation(*index).frames))
    return refusal("the file would not read back with this edit");
  if (const Status status = source_->check_result(edit, after->loaded()); !status)
    return status.error();
  return after;
}

}  // namespace hitspark::formats::edit
