// One `anim`, from its line to the next. Commands change a pending state, and `frame` copies it.
#pragma once

#include <optional>
#include <vector>

#include "formats/openbor/pending_attack.hpp"
#include "formats/openbor/pending_box.hpp"
#include "formats/openbor/pending_motion.hpp"

namespace hitspark::formats::openbor {

class Draft {
 public:
  Draft(std::string name, Place place, bool v4, const Settings& settings, Context& context);

  /// Takes the ops after `Op::frame` up to `Op::name`, apart from `Op::delay`.
  Status apply(const Arguments& arguments, const Header& header);
  /// `ticks` is 0 for `delay 0`. Returns the frame that it added.
  const Frame& add_frame(FrameSource from, int ticks, std::int64_t grabdistance);
  /// Applies what belongs to the whole animation. `reason` says why a box left over has no effect.
  void finish(std::string_view reason);

  /// Of a sprite's top left corner, from the entity.
  [[nodiscard]] Point sprite_offset() const {
    return {-Fixed(stance_.offset_x), -Fixed(stance_.offset_y)};
  }

  Animation animation;
  AnimationSource source;
  std::vector<Attack> attacks;
  std::vector<Place> attack_places;
  PendingMotion motion;
  bool has_script = false;

 private:
  struct AttackSlot {
    int number;
    PendingBox box;
    PendingAttack data;
  };
  struct BodySlot {
    int number;
    PendingBox box;
  };
  struct Loop {
    Place place{};
    int start = 0;
    int end = 0;
  };

  Status apply_to_slot(const Arguments& arguments);
  const std::string& name_for(Attack attack, Place place);
  void settle_zero_delays();
  void settle_loop();

  const Settings& settings_;
  Context& context_;
  Stance stance_;
  int slot_ = 0;
  // Each list is in order of first mention, which is the order in which the engine tests them.
  std::vector<AttackSlot> attack_slots_;
  std::vector<BodySlot> body_slots_;
  PendingBox push_{Role::push};

  std::optional<Loop> loop_;
  FrameCommand flip_{.frame = -1};
  bool one_target_ = false;
};

}  // namespace hitspark::formats::openbor
