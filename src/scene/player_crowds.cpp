// The members of a scene's crowds, as the arrays that a game would hand to its World.
#include "scene/player.hpp"

namespace hitspark::scene {
namespace {

/// Beyond every limit, where a crowd's member touches nothing.
constexpr Fixed parked = Fixed::from_raw(INT32_MAX);

Fixed advanced(Fixed origin, Fixed offset, Fixed velocity, int ticks) {
  const std::int64_t steps = std::int64_t{velocity.raw()} * ticks + origin.raw() + offset.raw();
  if (steps < -INT32_MAX || steps > INT32_MAX) return parked;
  return Fixed::from_raw(static_cast<std::int32_t>(steps));
}

}  // namespace

Status Player::hand_over(std::size_t index) {
  const Entity& entity = scene_->entities[index];
  const Actor& actor = progress_.actors[index];
  if (entity.members.empty() || !present(actor)) return {};
  const CrowdPose& pose = *actor.crowd;
  const auto frame =
      static_cast<std::uint16_t>(model_of(entity).first_frame(pose.animation) + pose.frame);
  const int age = tick() - entity.spawn_tick;

  std::vector<Row>& rows = crowds_[index];
  rows.clear();
  for (const auto& [offset, velocity] : entity.members) {
    const auto key = static_cast<std::uint32_t>(rows.size());
    const Vec at{actor.spent[key] ? parked : advanced(pose.position.x, offset.x, velocity.x, age),
                 advanced(pose.position.y, offset.y, velocity.y, age),
                 advanced(pose.position.z, offset.z, velocity.z, age)};
    rows.push_back({at, age == 0 ? Vec{} : actor.travelled + velocity, pose.angle, pose.scale,
                    pose.length.value_or(0), key, frame, pose.facing});
  }

  const auto column = [](const Fixed& first) { return Strided<Fixed>{&first, sizeof(Row)}; };
  const Row& first = rows.front();
  Crowd crowd{.count = rows.size(),
              .x = column(first.position.x),
              .y = column(first.position.y),
              .z = column(first.position.z),
              .frame = field(rows, &Row::frame),
              .facing = field(rows, &Row::facing),
              .key = field(rows, &Row::key)};
  if (world_.get(actor.id)->is(State::swept)) {
    crowd.motion_x = column(first.motion.x);
    crowd.motion_y = column(first.motion.y);
    crowd.motion_z = column(first.motion.z);
  }
  if (pose.angle != 0) crowd.angle = column(first.angle);
  if (pose.scale != 1) crowd.scale = column(first.scale);
  if (pose.length) crowd.length = column(first.length);
  return world_.set_crowd(actor.id, crowd);
}

}  // namespace hitspark::scene
