// One entity's animation and motion, a tick at a time. Frame data, duels, scenes and reach maps
// all play a move with this, so they agree.
#pragma once

#include <cstdint>
#include <hitspark/model.hpp>
#include <optional>
#include <utility>
#include <vector>

namespace hitspark::scene {

/// A shot that has just been fired.
struct Firing {
  const FrameMotion::Shot* shot = nullptr;
  int frame = 0;  ///< The thrower's.
  Vec at{};
  Facing facing = Facing::right;
  bool late = false;  ///< It belongs to the tick that has ended, and not to the coming one.
};

/// Without motion, it enters each frame on the tick that a World does. The model must outlive it.
class Playback {
 public:
  /// `ground` is the y at which it lands. It stays at its own height until its motion lifts it.
  Playback(const ModelDef& def, int tick_rate, Vec at, Facing facing,
           std::optional<Fixed> ground = Fixed());
  /// A projectile, as the tick after its firing finds it.
  static Playback fired(const Firing& firing, const ModelDef& projectile, int animation,
                        int tick_rate, Fixed ground);

  /// Enters the first frame. Its place and its velocity carry over.
  void play(int animation);
  /// Moves, falls and runs the clock, so that it is as the next tick finds it.
  void end_tick();
  /// Ends a tick in which a hit holds it. A step that was due is lost.
  void wait() { pending_ = {}; }
  /// Ends all the ticks, if any, after which nothing would have changed. Returns their count.
  std::int64_t skip_still_ticks();

  /// It has been moved by something else.
  void shift(Vec by) { at_ = sum(at_, fine(by)); }
  void face(Facing facing) { facing_ = facing; }
  /// It loses its velocity, and stays at this height.
  void stop();
  /// It stops, if it is on its floor.
  void stop_sliding() {
    if (!is_off_floor()) velocity_ = {};
  }

  [[nodiscard]] int animation() const { return animation_; }
  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] Facing facing() const { return facing_; }
  [[nodiscard]] Vec position() const;
  /// Above its floor, or 0 if it has not left the place where it was put.
  [[nodiscard]] Fixed height() const;
  [[nodiscard]] bool is_moving() const;
  [[nodiscard]] bool has_landed() const { return landed_; }
  /// Its last frame has run out, or its loop has returned with no landing to wait for.
  [[nodiscard]] bool has_ended() const { return ended_; }
  /// It has shown a frame that never ends, and no landing will end it.
  [[nodiscard]] bool is_held() const;
  /// Counts the frames entered, so that a change shows even if the frame is the same.
  [[nodiscard]] std::int64_t entries() const { return entries_; }

  /// Whether it has left a frame with no attack since this was last asked.
  bool take_new_swing() { return std::exchange(new_swing_, false); }
  std::vector<Firing> take_firings() { return std::exchange(firings_, {}); }

 private:
  /// A position, or one tick's travel, in steps far finer than a Fixed has.
  static constexpr int fine_bits = 28;
  struct Fine {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t z = 0;
    friend bool operator==(const Fine&, const Fine&) = default;
  };

  [[nodiscard]] const Animation& playing() const { return def_->animations[animation_]; }
  [[nodiscard]] const Frame& shown() const { return playing().frames[frame_]; }
  [[nodiscard]] bool is_openbor() const { return def_->rules != Rules::standard; }
  static std::int64_t fine(Fixed pixels) { return pixels.raw() * (std::int64_t{1} << fine_bits); }
  static Fine fine(Vec v) { return {fine(v.x), fine(v.y), fine(v.z)}; }
  [[nodiscard]] std::int64_t rounded(std::int64_t value) const;
  [[nodiscard]] std::int64_t per_tick(Fixed per_second) const {
    return rounded(fine(per_second) / rate_);
  }
  [[nodiscard]] Fine sum(Fine a, Fine b) const;
  [[nodiscard]] std::int64_t floor_y() const;
  [[nodiscard]] bool is_off_floor() const;
  [[nodiscard]] bool waits_to_land() const;
  [[nodiscard]] std::optional<int> next_frame() const;
  void enter(int frame, bool late);
  void set_velocity(Vec velocity);
  void leave_ended_frames();
  bool skip_to(std::optional<int> frame);
  bool fall();

  const ModelDef* def_;
  std::int64_t rate_;
  std::optional<Fixed> ground_;
  Fine at_;
  Fine velocity_;
  Fine pending_;  ///< Steps to make at the end of the tick.
  Facing facing_;
  bool loose_ = false;   ///< Its motion has lifted it, so gravity applies.
  bool tossed_ = false;  ///< In this tick, so gravity waits for the next.
  bool landed_ = false;

  int animation_ = 0;
  int frame_ = 0;
  std::int64_t elapsed_ = 0;  ///< In the frame, in units common to its rate and the model's.
  std::int64_t entries_ = 0;
  bool rests_ = false;  ///< The animation has a frame on which it stays.
  bool shown_ = false;  ///< A tick has ended on this frame.
  bool finished_ = false;
  bool ended_ = false;
  bool new_swing_ = false;
  std::vector<Firing> firings_;
};

}  // namespace hitspark::scene
