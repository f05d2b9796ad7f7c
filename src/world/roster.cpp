#include "world/roster.hpp"

#include <algorithm>
#include <bitset>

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

template <typename Predicate>
Lineups Roster::line_up_by_sweeping(Predicate takes) {
  if (!entities_.ever_swept) return {line_up(takes), {}};
  const auto those = [&](bool swept) {
    return line_up([&](const Fighter& fighter, const CatalogModel& model) {
      return fighter.is(State::swept) == swept && takes(fighter, model);
    });
  };
  return {those(false), those(true)};
}

// Each team has two bands, so that one who hits its allies does not make them all seek each other.
std::size_t Roster::band_of(const Fighter& fighter) const {
  return 2 * fighter.team + (rules_.hits_of(fighter) >> fighter.team & 1);
}

void Roster::form_squads() {
  struct Band {
    std::size_t number = 0;
    std::size_t count = 0;
    Quarry quarry;
  };
  std::array<Band, band_count> bands{};
  for (const std::uint32_t slot : entities_.by_key()) {
    const Fighter& fighter = entities_.fighters[slot];
    const CatalogModel& model = catalog_.models[fighter.model];
    if (fighter.crowd || model.zones.active.zones.empty()) continue;
    const std::size_t number = band_of(fighter);
    Band& band = bands[number];
    band = {
        number,
        band.count + 1,
        {band.quarry.teams | rules_.hits_of(fighter), band.quarry.attacks || model.meets_attacks}};
  }
  const auto end =
      std::remove_if(bands.begin(), bands.end(), [](const Band& band) { return band.count == 0; });
  std::sort(bands.begin(), end, [](const Band& a, const Band& b) {
    return std::pair(b.count, a.number) < std::pair(a.count, b.number);
  });

  // Each squad costs a search, so in a free-for-all the last one takes every band that is left.
  // Large bands get more squads, since their allies would make many pairs.
  for (auto band = bands.begin(); band != end;) {
    const std::size_t most_squads = band->count < 256 ? 4 : 16;
    const auto last = squads_.size() + 1 < most_squads ? band + 1 : end;
    std::bitset<band_count> taken;
    Quarry quarry;
    for (; band != last; ++band) {
      taken[band->number] = true;
      quarry.teams |= band->quarry.teams;
      quarry.attacks |= band->quarry.attacks;
    }
    const auto belongs = [&](const Fighter& fighter, const CatalogModel& model) {
      return !model.zones.active.zones.empty() && taken[band_of(fighter)];
    };
    squads_.push_back({line_up_by_sweeping(belongs), quarry});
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

Lineups Roster::targets(const Quarry& quarry) {
  for (const Targets& known : targets_) {
    if (known.quarry == quarry) return known.lineups;
  }
  const Lineups lineups =
      line_up_by_sweeping([&](const Fighter& fighter, const CatalogModel& model) {
        return (quarry.teams & team_bit(fighter.team)) != 0 &&
               !model.zones.sought_by(quarry.attacks).zones.empty();
      });
  return targets_.push_back({quarry, lineups}).lineups;
}

}  // namespace hitspark::world
