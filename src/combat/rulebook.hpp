// The rules of one world, and the models that they draw on.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "combat/entity.hpp"
#include "model/ticks.hpp"

namespace hitspark::combat {

struct Rulebook {
  int tick_rate;
  Rules rules;
  std::array<Teams, team_count> team_hits{};
  std::vector<const detail::ModelData*> models;

  Rulebook(int world_tick_rate, Rules world_rules)
      : tick_rate(world_tick_rate), rules(world_rules) {
    for (int team = 0; team < team_count; ++team) team_hits[team] = ~team_bit(team);
  }

  [[nodiscard]] const ModelDef& def_of(std::uint16_t model) const { return models[model]->def; }

  /// The teams that it hits now.
  [[nodiscard]] Teams hits_of(const EntityTable& entities, std::uint32_t slot) const {
    const Entity& entity = entities[slot];
    Teams hits = entity.own_hits ? entities.details(slot).hits : team_hits[entity.team];
    if (entity.model_allegiance) {
      const Allegiance& allegiance = def_of(entity.model).allegiance;
      if (entity.is(State::blasted) && allegiance.blasted_hits) return *allegiance.blasted_hits;
      if (!entity.own_hits) hits = allegiance.hits.value_or(hits);
    }
    return entity.is(State::blasted) ? hits | team_bit(entity.team) : hits;
  }

  /// A time in the ticks of a model, as steps of this world. Some never becomes none.
  [[nodiscard]] std::int32_t steps(std::uint16_t model, int ticks) const {
    const int rate = def_of(model).tick_rate;
    if (ticks == 0 || rate == tick_rate) return ticks;
    return static_cast<std::int32_t>(
        std::max<std::int64_t>(model::nearest_tick(ticks, rate, tick_rate), 1));
  }
};

}  // namespace hitspark::combat
