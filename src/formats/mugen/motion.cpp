#include "formats/mugen/motion.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/common/text.hpp"

namespace hitspark::formats::mugen {
namespace {

constexpr std::size_t across = 0;
constexpr std::size_t down = 1;
constexpr std::array<std::string_view, 2> axis_keys = {"x", "y"};

using Pair = std::array<double, 2>;

class Mover {
 public:
  Mover(const State& state, const Constants& constants)
      : constants_(constants), physics_(state.letter("physics", 'n')) {
    for (const std::size_t axis : {across, down}) {
      if (item_of(state.header.text("velset"), axis).empty()) continue;
      apply(Kind::vel_set, axis, constant(state.header, "velset", axis, 0));
    }
    keeps_jump_ = state.letter("type", 's') == 'a' && state.header.text("velset").empty();
  }

  Path play(std::span<const Act> acts, int ticks) {
    for (; tick_ < ticks; ++tick_) {
      step_ = {};
      for (; !acts.empty() && acts.front().tick == tick_; acts = acts.subspan(1)) run(acts.front());
      // An air move goes on at the speed of a jump that is not known.
      if (keeps_jump_ && !path_.range_unknown_from) path_.range_unknown_from = tick_;
      move();
      apply_physics();
    }
    return std::move(path_);
  }

 private:
  void run(const Act& act) {
    const Controller& controller = *act.controller;
    if (landed_) return;
    if (act.is(Kind::gravity) && act.sure()) velocity_[down] += constants_.gravity;
    if (act.is(Kind::state_type_set) && act.sure() && !controller.keys.text("physics").empty())
      physics_ = lowered(controller.keys.text("physics")[0]);
    if (controller.kind < Kind::pos_add || controller.kind > Kind::vel_mul) return;
    for (const std::size_t axis : {across, down}) {
      if (controller.keys.text(axis_keys[axis]).empty()) continue;
      apply(controller.kind, axis,
            act.sure() ? constant(controller.keys, axis_keys[axis], 0, 0) : std::nullopt);
    }
  }

  void apply(Kind kind, std::size_t axis, std::optional<double> value) {
    // `PosSet` measures x from the middle of the screen.
    if (!value || (kind == Kind::pos_set && axis == across)) {
      if (!path_.left_out_from) path_.left_out_from = tick_;
      if (axis == across && !path_.range_unknown_from) path_.range_unknown_from = tick_;
      return;
    }
    const double length = *value * constants_.unit;
    if (kind == Kind::pos_add) step_[axis] += length;
    if (kind == Kind::pos_set) step_[axis] = length - height_;
    if (kind == Kind::vel_set) velocity_[axis] = length;
    if (kind == Kind::vel_add) velocity_[axis] += length;
    if (kind == Kind::vel_mul) velocity_[axis] *= *value;
    if (kind == Kind::vel_set && axis == across) keeps_jump_ = false;
    limit_speed();
  }

  void limit_speed() {
    constexpr int most = max_reach.to_int() / ticks_a_second;
    for (double& speed : velocity_) speed = std::clamp<double>(speed, -most, most);
  }

  // The engine moves before it tests a tick's boxes, and a model's velocity acts after. So a change
  // of velocity is also a step.
  void move() {
    if (height_ + step_[down] + velocity_[down] >= 0) {
      landed_ |= height_ < 0;
      step_[down] = -height_;
      velocity_[down] = 0;
      if (landed_) velocity_[across] = 0;
    }
    height_ += step_[down] + velocity_[down];
    FrameMotion& motion = path_.ticks.emplace_back();
    motion.step = {length_of(step_[across] + velocity_[across] - handed_[across]),
                   length_of(step_[down] + velocity_[down] - handed_[down])};
    if (velocity_ == handed_) return;
    motion.velocity = Vec{length_of(velocity_[across] * ticks_a_second),
                          length_of(velocity_[down] * ticks_a_second)};
    handed_ = velocity_;
  }

  void apply_physics() {
    if (physics_ == 'a') velocity_[down] += constants_.gravity;
    if (physics_ != 's' && physics_ != 'c') return limit_speed();
    velocity_[across] *=
        physics_ == 's' ? constants_.standing_friction : constants_.crouching_friction;
    if (std::abs(velocity_[across]) < 1.0 / Fixed::one) velocity_[across] = 0;
    limit_speed();
  }

  const Constants& constants_;
  char physics_;
  bool keeps_jump_ = false;
  bool landed_ = false;
  int tick_ = 0;
  double height_ = 0;  ///< Negative above the ground.
  Pair step_{};
  Pair velocity_{};  ///< In pixels a tick.
  Pair handed_{};    ///< The velocity that the path was last given.
  Path path_;
};

}  // namespace

Path path_of(const State& state, std::span<const Act> acts, int ticks, const Constants& constants) {
  return Mover(state, constants).play(acts, ticks);
}

}  // namespace hitspark::formats::mugen
