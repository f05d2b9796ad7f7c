#include "scene/playback.hpp"

#include <algorithm>
#include <bit>

#include "formats/common/frames.hpp"

namespace hitspark::scene {
namespace {

constexpr Vec openbor_lift{0, -0.5};

Vec faced(Vec forward, Facing facing) {
  return {facing == Facing::left ? -forward.x : forward.x, forward.y, forward.z};
}

}  // namespace

Playback::Playback(const ModelDef& def, int tick_rate, Vec at, Facing facing,
                   std::optional<Fixed> ground)
    : def_(&def), rate_(tick_rate), ground_(ground), at_(fine(at)), facing_(facing) {}

Playback Playback::fired(const Firing& firing, const ModelDef& projectile, int animation,
                         int tick_rate, Fixed ground) {
  const FrameMotion::Shot& shot = *firing.shot;
  Playback flight(projectile, tick_rate, firing.at, firing.facing,
                  shot.on_landing.empty() ? std::nullopt : std::optional(ground));
  flight.play(animation);
  // OpenBOR starts its clock as it is fired, and its flight a tick later.
  if (flight.is_openbor()) flight.end_tick();
  if (shot.velocity != Vec{}) flight.set_velocity(shot.velocity);
  flight.loose_ |= projectile.gravity != 0;
  return flight;
}

// OpenBOR's sums are 32-bit floats, and whether one falls just short of a whole pixel decides the
// tick of a hit. This rounds as they do: to 24 bits, with a half going to the even side.
std::int64_t Playback::rounded(std::int64_t value) const {
  const auto size = static_cast<std::uint64_t>(value < 0 ? -value : value);
  const int spare = static_cast<int>(std::bit_width(size)) - 24;
  if (!is_openbor() || spare <= 0) return value;
  const std::uint64_t under_half = (std::uint64_t{1} << (spare - 1)) - 1;
  const auto kept =
      static_cast<std::int64_t>((size + under_half + (size >> spare & 1)) >> spare << spare);
  return value < 0 ? -kept : kept;
}

Playback::Fine Playback::sum(Fine a, Fine b) const {
  const std::int64_t limit = fine(max_position);
  const auto add = [&](std::int64_t p, std::int64_t q) {
    return q == 0 ? p : std::clamp(rounded(p + q), -limit, limit);
  };
  return {add(a.x, b.x), add(a.y, b.y), add(a.z, b.z)};
}

Vec Playback::position() const {
  const auto pixels = [&](std::int64_t value) {
    const std::int64_t step = fine(Fixed::from_raw(1));
    const std::int64_t half = is_openbor() ? 0 : value < 0 ? -step / 2 : step / 2;
    return Fixed::from_raw(static_cast<std::int32_t>((value + half) / step));
  };
  // What OpenBOR 3.0 cuts to a whole pixel is the height on screen.
  const bool on_screen = def_->rules == Rules::openbor3 && loose_;
  return {pixels(at_.x), on_screen ? pixels(rounded(at_.y + at_.z)) - pixels(at_.z) : pixels(at_.y),
          pixels(at_.z)};
}

std::int64_t Playback::floor_y() const {
  return fine(ground_ ? *ground_ - shown().motion.floor : max_position);
}

Fixed Playback::height() const {
  return loose_ && ground_ ? *ground_ - shown().motion.floor - position().y : Fixed();
}

bool Playback::is_off_floor() const {
  const bool pulled = def_->gravity != 0 && !playing().floats;
  return loose_ && (velocity_.y != 0 || at_.y > floor_y() || (at_.y < floor_y() && pulled));
}

bool Playback::is_moving() const {
  return velocity_ != Fine{} || pending_ != Fine{} || is_off_floor();
}

bool Playback::waits_to_land() const {
  return is_off_floor() && formats::is_left_by_falling(playing(), frame_);
}

bool Playback::is_held() const { return shown_ && shown().ticks == forever && !waits_to_land(); }

void Playback::stop() {
  velocity_ = pending_ = {};
  loose_ = false;
}

void Playback::set_velocity(Vec velocity) {
  const Vec own = faced(velocity, facing_);
  velocity_.x = per_tick(own.x);
  velocity_.z = per_tick(own.z);
  if (own.y != 0 || !is_openbor()) velocity_.y = per_tick(own.y);
  loose_ |= own.y != 0;
}

void Playback::enter(int frame, bool late) {
  frame_ = frame;
  ++entries_;
  shown_ = finished_ = false;
  const FrameMotion& motion = shown().motion;
  const Facing before = facing_;
  if (shown().flip) facing_ = opposite(facing_);
  for (const FrameMotion::Shot& shot : motion.shots) {
    firings_.push_back({&shot, frame, position() + faced(shot.at, facing_), facing_, late});
  }
  // OpenBOR tests a frame once before it makes the frame's step.
  Fine& moved = is_openbor() ? pending_ : at_;
  moved = sum(moved, fine(faced(motion.step, before)));
  loose_ |= motion.floor != 0 || motion.step.y != 0;
  if (!motion.velocity) return;
  set_velocity(*motion.velocity);
  tossed_ = is_openbor() && motion.velocity->y != 0;
  if (tossed_) shift(openbor_lift);
}

void Playback::play(int animation) {
  animation_ = animation;
  rests_ = formats::resting_frame(playing()).has_value();
  // Just under half a tick, so that each frame begins on the tick nearest to its true time.
  elapsed_ = (def_->tick_rate - 1) / 2;
  ended_ = landed_ = false;
  new_swing_ = true;
  enter(0, false);
  leave_ended_frames();
}

std::optional<int> Playback::next_frame() const {
  const auto next = static_cast<std::size_t>(frame_) + 1;
  if (next == formats::pass_length(playing())) {
    return rests_ ? std::nullopt : std::optional(playing().loop_start);
  }
  return next < playing().frames.size() ? std::optional(frame_ + 1) : std::nullopt;
}

void Playback::leave_ended_frames() {
  while (!finished_ && shown().ticks != forever && elapsed_ >= shown().ticks * rate_) {
    const std::optional<int> next = next_frame();
    finished_ = !next;
    // A last frame stays on show, however short it is.
    if (finished_) break;
    ended_ |= *next <= frame_ && !waits_to_land();
    // A gap between two swings parts them even if it is too short for a tick to see.
    new_swing_ |= !formats::has_zone(shown(), Role::attack);
    elapsed_ -= shown().ticks * rate_;
    enter(*next, false);
  }
  ended_ |= finished_ && shown_ && !waits_to_land();
}

bool Playback::skip_to(std::optional<int> frame) {
  if (!frame || frame_ >= *frame) return false;
  new_swing_ |= !formats::has_zone(shown(), Role::attack);
  elapsed_ = (def_->tick_rate - 1) / 2;
  enter(*frame, true);
  return true;
}

// Returns whether it entered a frame.
bool Playback::fall() {
  if (!is_off_floor()) return false;
  at_ = sum(at_, {0, velocity_.y, 0});
  if (!playing().floats)
    velocity_.y = rounded(velocity_.y + rounded(fine(def_->gravity) / (rate_ * rate_)));
  const Fixed fastest = def_->max_fall_speed != 0 ? def_->max_fall_speed : max_factor;
  velocity_.y = std::min(velocity_.y, per_tick(fastest));
  if (velocity_.y < 0) return false;
  const bool dropped = skip_to(playing().drop_frame);

  const std::int64_t gap = floor_y() - at_.y;
  const bool lands = is_openbor() ? 10 * gap < fine(Fixed(1)) : 2 * gap < fine(Fixed::from_raw(1));
  if (!lands) return dropped;
  at_.y = floor_y();
  velocity_ = shown().motion.floor > 0 ? Fine{velocity_.x, 0, velocity_.z} : Fine{};
  landed_ = true;
  return skip_to(playing().land_frame) || dropped;
}

void Playback::end_tick() {
  shown_ = true;
  pending_ = sum(pending_, {velocity_.x, 0, velocity_.z});
  const bool entered = !std::exchange(tossed_, false) && fall();
  tossed_ = false;
  at_ = sum(at_, std::exchange(pending_, {}));
  // OpenBOR counts the tick of a landing as the first of the frame that it enters.
  if (!entered || is_openbor()) elapsed_ += def_->tick_rate;
  leave_ended_frames();
}

std::int64_t Playback::skip_still_ticks() {
  if (is_moving() || finished_ || shown().ticks == forever) return 0;
  const std::int64_t ticks = (shown().ticks * rate_ - elapsed_ - 1) / def_->tick_rate;
  elapsed_ += ticks * def_->tick_rate;
  return ticks;
}

}  // namespace hitspark::scene
