// A zone, with what a step asks of it worked out in advance.
#pragma once

#include <cstdint>
#include <hitspark/model.hpp>
#include <span>

#include "model/extent.hpp"

namespace hitspark::model {

/// A frame and a facing in one number. Both facings are baked in, so mirroring costs an index.
constexpr std::uint32_t pose_of(std::uint32_t frame, Facing facing) {
  return 2 * frame + static_cast<std::uint32_t>(facing);
}

/// A choice of zones that is searched as one. The first five are the roles.
enum class Choice : std::uint8_t {
  seeking = 5,  ///< Attacks, and sensors of bodies.
  sought,       ///< Bodies, guards, sensors of attacks, and attacks that clash.
  exposed,      ///< Those and every attack: what a counter seeks.
};
inline constexpr int choice_count = 8;

constexpr Choice choice_of(Role role) { return static_cast<Choice>(role); }

/// A set of choices, one bit each.
using Choices = std::uint8_t;
constexpr Choices bit_of(Choice choice) {
  return static_cast<Choices>(1U << static_cast<unsigned>(choice));
}

/// The rules that a contact calls on, one bit each. A stage of the step knows its contacts by their
/// bit, and has nothing to do when no contact has it.
namespace needs {
inline constexpr std::uint8_t clash = 1;
inline constexpr std::uint8_t priority = 2;
inline constexpr std::uint8_t limit = 4;    ///< `max_targets` or `max_hits`.
inline constexpr std::uint8_t memory = 8;   ///< It may have to be remembered.
inline constexpr std::uint8_t damage = 16;  ///< It may change health, a timer or a state.
inline constexpr std::uint8_t sight = 32;
inline constexpr std::uint8_t every_zone = 64;  ///< A solid may hide the first that it touches.
}  // namespace needs

/// One zone of one pose.
struct PosedZone {
  Extent extent;
  std::uint16_t index = 0;  ///< In its frame.
  Role role = Role::body;
  Choices choices = 0;
  std::uint8_t group = 0;   ///< Of its attack.
  std::uint8_t needs = 0;   ///< Of a strike by its attack.
  bool is_box : 1 = false;  ///< Its extent is its shape.
  bool is_circle : 1 = false;
  bool is_mask : 1 = false;
  bool leaves_trail : 1 = false;
  const Zone* zone = nullptr;
  const Attack* attack = nullptr;  ///< Null unless it is an attack zone.

  [[nodiscard]] bool is(Choice choice) const { return (choices & bit_of(choice)) != 0; }
};

/// Facing right. The zone has been checked, and it and the attack outlive the result.
PosedZone pose_zone(const Zone& zone, const Attack* attack, std::size_t index);

inline PosedZone mirrored(PosedZone posed) {
  const Rect rect = posed.extent.rect;
  posed.extent.rect = {-rect.right, rect.top, -rect.left, rect.bottom};
  return posed;
}

/// The bounds of the chosen zones of one pose.
struct Outline {
  enum class Fill : std::uint8_t {
    empty,
    compact,
    sparse,  ///< The zones leave most of it free: they lie far apart, or are long and slanted.
  };

  Extent extent;
  Fill fill = Fill::empty;
};

Outline outline_of(std::span<const PosedZone> zones, Choice choice);

/// Zones that stand side by side in a frame, and need none of the rules but the plainest.
struct PlainZones {
  enum Form : std::uint8_t { not_plain = 0, boxes = 1, circles = 2 };
  std::uint8_t first;
  std::uint8_t count;
  Form form;
};

/// All that a frame seeks with, if that is one attack that meets any standing body and nothing
/// else.
PlainZones plain_attacks(std::span<const PosedZone> zones);
/// All that such an attack can meet in a frame, if those are bodies that meet every category.
PlainZones plain_bodies(std::span<const PosedZone> zones);

/// The most targets of one swing; 0 for no limit.
inline std::uint32_t target_limit(const Attack& attack) {
  const bool one_shot = attack.self_destruct && attack.max_targets == 0 && attack.max_hits == 0;
  return one_shot ? 1 : attack.max_targets;
}

}  // namespace hitspark::model
