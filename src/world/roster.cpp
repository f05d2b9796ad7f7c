#include "world/roster.hpp"

#include <bit>

namespace hitspark::world {

template <typename Predicate>
Lineup Roster::line_up(Predicate takes) {
  Lineup lineup{.first = slots_.size()};
  for (const std::uint32_t slot : entities_.by_key()) {
    const Fighter& fighter = entities_.fighters[slot];
    if (fighter.crowd || !takes(fighter, catalog_.models[fighter.model])) continue;
    slots_.push_back(slot);
    lineup.swept |= fighter.is(State::swept);
    lineup.reshaped |= entities_.reshaping_of(slot) != Reshaping{};
  }
  lineup.count = slots_.size() - lineup.first;
  return lineup;
}

void Roster::form_squads() {
  std::array<Quarry, team_count> quarries{};
  Teams attacking = 0;
  for (const std::uint32_t slot : entities_.by_key()) {
    const Fighter& fighter = entities_.fighters[slot];
    const CatalogModel& model = catalog_.models[fighter.model];
    if (fighter.crowd || model.zones.active.zones.empty()) continue;
    attacking |= team_bit(fighter.team);
    quarries[fighter.team].teams |= rules_.hits_of(fighter);
    quarries[fighter.team].attacks |= model.meets_attacks;
  }

  // Each squad costs a search, so in a free-for-all the last one takes every team that is left.
  constexpr std::size_t most_squads = 4;
  while (attacking != 0) {
    const Teams lowest = team_bit(std::countr_zero(attacking));
    const Teams teams = squads_.size() + 1 < most_squads ? lowest : attacking;
    attacking &= ~teams;
    Quarry quarry;
    for (Teams left = teams; left != 0; left &= left - 1) {
      quarry.teams |= quarries[std::countr_zero(left)].teams;
      quarry.attacks |= quarries[std::countr_zero(left)].attacks;
    }
    const auto belongs = [teams](const Fighter& fighter, const CatalogModel& model) {
      return (teams & team_bit(fighter.team)) != 0 && !model.zones.active.zones.empty();
    };
    squads_.push_back({line_up(belongs), quarry});
  }
}

void Roster::make_views() {
  if (entities_.figures.empty()) return;
  const Figure& figure = entities_.figures[0];
  const auto of_figures = [](const auto& first) {
    return Strided<std::remove_cvref_t<decltype(first)>>{&first, sizeof(Figure)};
  };
  const auto of_reshapings = [](const Fixed& first) {
    return Strided<Fixed>{&first, sizeof(Reshaping)};
  };
  for (std::size_t i = 0; i < views_.size(); ++i) {
    Crowd& view = views_[i];
    view = {.count = entities_.figures.size(),
            .x = of_figures(figure.position.x),
            .y = of_figures(figure.position.y),
            .z = of_figures(figure.position.z),
            .frame = of_figures(figure.frame),
            .facing = of_figures(figure.facing)};
    if (i >= 2 && !entities_.reshapings.empty()) {
      view.angle = of_reshapings(entities_.reshapings[0].angle);
      view.scale = of_reshapings(entities_.reshapings[0].scale);
      view.length = of_reshapings(entities_.reshapings[0].length);
    }
  }
}

void Roster::measure_motions() {
  Vec* motion = motions_.resize(entities_.figures.size());
  for (Crowd* view : {&views_[1], &views_[3]}) {
    view->motion_x = field(motions_.view(), &Vec::x);
    view->motion_y = field(motions_.view(), &Vec::y);
    view->motion_z = field(motions_.view(), &Vec::z);
  }
  for (const Figure& figure : entities_.figures) *motion++ = figure.motion();
  has_motions_ = true;
}

detect::Side Roster::side(const Lineup& lineup, const ZoneTable& zones, bool swept, Rules rules) {
  if (swept && !has_motions_) measure_motions();
  detect::Side side(views_[(swept ? 1 : 0) + (lineup.reshaped ? 2 : 0)], zones, catalog_.all_zones,
                    rules);
  side.chosen = slots_.begin() + lineup.first;
  side.count = lineup.count;
  side.checked_records = true;
  return side;
}

void Roster::rebuild() {
  slots_.clear();
  squads_.clear();
  targets_.clear();
  form_squads();
  pushers_ = {};
  if (!catalog_.push_zones.zones.empty()) {
    pushers_ = line_up([](const Fighter&, const CatalogModel& model) { return model.pushes; });
  }
  make_views();
  valid_ = true;
}

Lineup Roster::targets(const Quarry& quarry) {
  for (const Targets& known : targets_) {
    if (known.quarry == quarry) return known.lineup;
  }
  const Lineup lineup = line_up([&](const Fighter& fighter, const CatalogModel& model) {
    return (quarry.teams & team_bit(fighter.team)) != 0 &&
           !model.zones.sought_by(quarry.attacks).zones.empty();
  });
  return targets_.push_back({quarry, lineup}).lineup;
}

}  // namespace hitspark::world
