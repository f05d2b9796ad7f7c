// What the rules know about an entity.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <hitspark/entity.hpp>
#include <hitspark/model.hpp>
#include <vector>

namespace hitspark::combat {

inline constexpr int state_count = 6;

constexpr std::uint8_t bit_of(State state) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(state));
}

struct Fighter {
  Teams hits = 0;  ///< If `own_hits`.
  EntityId owner{};
  std::uint32_t key = 0;
  std::uint32_t rank = 0;  ///< Its place in the order of keys.
  std::int32_t health = no_health;
  std::int32_t full_health = no_health;
  Fixed worn{};  ///< The part of its knockdown resistance that is used up.

  // Each counts down once a step, between the filters and the damage.
  std::int32_t pause = 0;
  std::int32_t immunity = 0;
  std::uint16_t refill = 0;  ///< Until `worn` returns to 0.

  std::uint16_t model = 0;
  std::uint8_t team = 0;
  std::uint8_t states = 0;
  bool dead : 1 = false;
  bool unreported_kill : 1 = false;  ///< The game killed it since the last step.
  bool removed : 1 = false;
  bool crowd : 1 = false;
  bool own_hits : 1 = false;
  bool model_allegiance : 1 = false;  ///< It was given no team of its own.

  [[nodiscard]] bool is(State state) const { return (states & bit_of(state)) != 0; }
  void set(State state, bool on) {
    states = static_cast<std::uint8_t>(on ? states | bit_of(state) : states & ~bit_of(state));
  }

  [[nodiscard]] bool attacks_are_live() const {
    if (is(State::lying)) return false;
    return is(State::blasted) || !(dead || is(State::falling));
  }

  [[nodiscard]] bool can_be_hit() const {
    return !dead && immunity == 0 && !is(State::invulnerable);
  }
};

/// The rules of one world, and the models that they draw on.
struct Rulebook {
  struct Options {
    int tick_rate;
    Rules rules;
  };

  Options options;
  std::array<Teams, team_count> team_hits{};
  std::vector<const ModelDef*> models;
  bool can_heal = false;  ///< Some damage or factor is negative.

  explicit Rulebook(Options chosen) : options(chosen) {
    for (int team = 0; team < team_count; ++team) team_hits[team] = ~team_bit(team);
  }

  void add(const ModelDef& model) {
    models.push_back(&model);
    for (const Attack& attack : model.attacks) can_heal |= attack.damage < 0;
    for (const Offense& offense : model.offense) can_heal |= offense.factor < 0;
    for (const Defense& defense : model.defense) can_heal |= defense.factor < 0;
  }

  [[nodiscard]] const ModelDef& model_of(const Fighter& fighter) const {
    return *models[fighter.model];
  }

  /// The teams that it hits now.
  [[nodiscard]] Teams hits_of(const Fighter& fighter) const {
    Teams hits = fighter.own_hits ? fighter.hits : team_hits[fighter.team];
    if (fighter.model_allegiance) {
      const Allegiance& allegiance = model_of(fighter).allegiance;
      if (fighter.is(State::blasted) && allegiance.blasted_hits) return *allegiance.blasted_hits;
      if (!fighter.own_hits) hits = allegiance.hits.value_or(hits);
    }
    return fighter.is(State::blasted) ? hits | team_bit(fighter.team) : hits;
  }

  /// A time in the ticks of the fighter's model, as steps of this world. Some never becomes none.
  [[nodiscard]] std::int32_t steps(const Fighter& fighter, int ticks) const {
    if (ticks == 0) return 0;
    const std::int64_t rate = model_of(fighter).tick_rate;
    if (rate == options.tick_rate) return ticks;
    const std::int64_t rounded = (std::int64_t{2} * ticks * options.tick_rate + rate) / (2 * rate);
    return static_cast<std::int32_t>(std::max<std::int64_t>(rounded, 1));
  }
};

}  // namespace hitspark::combat
