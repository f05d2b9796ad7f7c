#include "formats/openbor/remarks.hpp"

#include <algorithm>

#include "formats/common/frames.hpp"
#include "formats/openbor/projectiles.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {

bool leaves_the_ground(const Animation& animation) {
  return std::any_of(animation.frames.begin(), animation.frames.end(), [](const Frame& frame) {
    return frame.motion.floor != 0 || frame.motion.velocity.value_or(Vec{}).y != 0;
  });
}

void add_remarks(Draft& draft, const Flight& flight, const Settings& settings) {
  Animation& animation = draft.animation;
  const PendingMotion& motion = draft.motion;
  if (motion.command(Op::spawnframe) != nullptr && !motion.subentity.empty()) {
    add_remark(animation, "it spawns " + motion.subentity + ", which is not played");
  }
  const bool attacks =
      std::any_of(animation.frames.begin(), animation.frames.end(), [](const Frame& frame) {
        return has_zone(frame, Role::attack) || !frame.motion.shots.empty();
      });
  if (!attacks) return;
  if (draft.has_script) add_remark(animation, "its scripts are not run");
  if (motion.follow_up && motion.follows_on_contact) {
    add_remark(animation, "contact leads to follow" + std::to_string(motion.follow_up->first) +
                              ", which is not played");
  }
  if (leaves_the_ground(animation) && (settings.other_gravity || flight.gravity < 0)) {
    add_remark(animation, flight.gravity < 0 ? "an antigravity above 100 is played as 100"
                                             : "the gravity that levels.txt sets is not played");
  }
}

void check_limit(const std::string& name, Place place, const Settings& settings, Context& context) {
  const std::string_view family = without_number(name);
  const bool by_type = family.ends_with("pain") || family.ends_with("fall") ||
                       family.ends_with("death") || family.ends_with("rise") ||
                       family.ends_with("riseattack");
  const auto limit =
      settings.limits.find(by_type ? "maxattacktypes" : "max" + std::string(family) + "s");
  const int number = leading_integer(name.substr(family.size()));
  if (limit == settings.limits.end() || number <= limit->second) return;
  context.report(stops_game, place,
                 "anim " + in_quotes(name) +
                     " takes the place of another in OpenBOR, unless models.txt has " +
                     in_quotes(limit->first + " " + std::to_string(number)));
}

}  // namespace hitspark::formats::openbor
