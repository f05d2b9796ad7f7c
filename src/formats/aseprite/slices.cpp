// Slices as boxes.
#include <algorithm>
#include <set>

#include "formats/aseprite/marks.hpp"
#include "formats/aseprite/roles.hpp"
#include "formats/aseprite/topics.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// An artist whose keys last one frame repeats them; one whose keys hold ends them with an empty
/// key. With neither sign, attacks and guards are brief, and the rest stay.
SliceKeys likely_rule(const Slice& slice, Role role) {
  const std::vector<SliceKey>& keys = slice.keys;
  const auto repeats = [](const SliceKey& a, const SliceKey& b) {
    return !a.rect.empty() && b.frame == a.frame + 1 && b.rect == a.rect;
  };
  const auto ends = [](const SliceKey& a, const SliceKey& b) {
    return !a.rect.empty() && b.rect.empty();
  };
  if (std::adjacent_find(keys.begin(), keys.end(), ends) != keys.end()) return SliceKeys::hold;
  if (std::adjacent_find(keys.begin(), keys.end(), repeats) != keys.end()) return SliceKeys::exact;
  return role == Role::attack || role == Role::guard ? SliceKeys::exact : SliceKeys::hold;
}

class SliceGatherer {
 public:
  SliceGatherer(Gathering& gathering, const Slice& slice)
      : all_(gathering),
        slice_(slice),
        end_(std::min(slice.end, static_cast<int>(gathering.document.frames.size()))),
        what_("slice " + in_quotes(slice.name)) {}

  Status gather(Marker marker) {
    if (slice_.begin == slice_.end) {
      warn(topics::unread_zones,
           " is left out, as a sheet of several sprites does not say which has it; start its name "
           "with its sprite's");
      return {};
    }
    marker.settings = all_.settings.add(slice_.data, what_, slice_.line);
    SliceKeys rule = all_.context.options().slice_keys;
    all_.settings.apply(marker.settings, rule);
    if (rule == SliceKeys::automatic) rule = likely_rule(slice_, marker.role);
    if (marker.role == Role::attack) check_first_key(rule);
    check_last_key();

    const int index = all_.marks.add_marker(marker);
    for (auto key = slice_.keys.begin(); key != slice_.keys.end(); ++key) {
      if (key->rect.empty()) continue;
      const int next = key + 1 == slice_.keys.end() ? end_ : key[1].frame;
      const int until = std::min(end_, rule == SliceKeys::exact ? key->frame + 1 : next);
      for (const int frame : all_.marks.used_frames(std::max(key->frame, slice_.begin), until)) {
        const Box box = all_.marks.anchor(frame).box(key->rect, all_.context, {slice_.line});
        if (Status status = all_.marks.add(frame, {.marker = index, .shape = box}, slice_.line);
            !status)
          return status;
      }
    }
    return {};
  }

 private:
  void warn(const Topic& topic, const std::string& rest) {
    all_.context.report(topic, {slice_.line}, what_ + rest);
  }

  void check_first_key(SliceKeys rule) {
    const std::vector<SliceKey>& keys = slice_.keys;
    if (keys.empty() || keys[0].frame != slice_.begin || keys[0].rect.empty() ||
        end_ - slice_.begin < 2)
      return;
    if (keys.size() > 1 && keys[1].frame > keys[0].frame + 1) {
      warn(topics::attack_on_first_frame,
           " attacks on frame 0, and its next key is on frame " +
               std::to_string(keys[1].frame - slice_.begin) +
               "; Aseprite before 1.3 moved a slice's first key to frame 0 on saving");
    } else if (keys.size() == 1 && rule == SliceKeys::exact) {
      warn(topics::attack_on_first_frame,
           " has one key, so it attacks on frame 0 only; for every frame, give it the user data "
           "keys=hold");
    }
  }

  void check_last_key() {
    const std::vector<Tag>& tags = all_.document.tags;
    // The keys of frames that a sheet leaves out are not astray.
    const bool partial = !all_.document.frames.front().present ||
                         (all_.document.is_sheet && !tags.empty() && tags.back().to >= end_ &&
                          slice_.end == max_frames);
    if (partial || slice_.keys.empty() || slice_.keys.back().frame < end_) return;
    warn(topics::stray_key, " has a key on frame " +
                                std::to_string(slice_.keys.back().frame - slice_.begin) +
                                ", past the last; ignored");
  }

  Gathering& all_;
  const Slice& slice_;
  int end_;
  std::string what_;
};

}  // namespace

Status gather_slices(Gathering& gathering) {
  std::set<std::string_view> tag_names;
  for (const Tag& tag : gathering.document.tags) tag_names.insert(tag.name);
  for (const Slice& slice : gathering.document.slices) {
    const std::optional<Role> role = role_of(slice, gathering.context.options());
    const bool named_as_tag = !role && tag_names.count(slice.name) != 0;
    if (named_as_tag) {
      gathering.context.report(
          topics::guessed_role, {slice.line},
          "slice " + in_quotes(slice.name) + " is read as the body in the tag of its name");
    } else if (!role) {
      if (!is_origin(slice)) gathering.unmatched_slices.push_back(slice.name);
      continue;
    }
    const Marker marker{
        .name = slice.name, .role = role.value_or(Role::body), .only_in_its_tag = named_as_tag};
    if (Status status = SliceGatherer(gathering, slice).gather(marker); !status) return status;
  }
  return {};
}

}  // namespace hitspark::formats::aseprite
