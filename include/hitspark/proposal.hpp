// A hit that is about to happen, for the game to change or refuse.
#pragma once

#include <cstdint>
#include <hitspark/entity.hpp>
#include <hitspark/fixed.hpp>
#include <hitspark/model.hpp>

namespace hitspark {

/// What becomes of a proposal.
enum class Outcome : std::uint8_t {
  hit = 0,
  block = 1,
  clash = 2,   ///< Only for one that was proposed as a clash.
  ignore = 3,  ///< It never happened: it is not remembered, wins no priority and uses up nothing.
};

/// A contact that has passed the filters and the guard test. Clash, priority and the limits of a
/// swing are still to come. Proposals are ordered by attacker and target, and a clash comes first.
struct Proposal {
  // The game may change these. Each stands alone: making a hit a block leaves its `damage`.
  Outcome outcome = Outcome::hit;
  int damage = 0;     ///< After offense and defense, or a block's chip. A clash deals none.
  Fixed knockdown{};  ///< After the target's defense; at most `max_factor`. Only a hit fells.
  // In the world's ticks, from 0 to `max_ticks`.
  int attacker_pause = 0;
  int target_pause = 0;
  int immunity = 0;       ///< A clash gives none.
  std::int64_t user = 0;  ///< Reaches `Event::user`.

  // The rest is as in an Event, and changing it does nothing.
  const Attack* attack = nullptr;
  /// Null unless the target's zone is an attack, as in a clash or a counter.
  const Attack* target_attack = nullptr;
  EntityId attacker{};
  EntityId target{};
  std::uint32_t attacker_member = no_member;
  std::uint32_t target_member = no_member;
  Vec point{};
  std::uint32_t time = end_of_tick;
  std::uint16_t attack_zone = 0;
  std::uint16_t target_zone = 0;
  std::uint16_t attacker_animation = 0;
  std::uint16_t attacker_frame = 0;
  std::uint16_t target_animation = 0;
  std::uint16_t target_frame = 0;
  Normal normal{};
  Facing facing = Facing::right;
};

}  // namespace hitspark
