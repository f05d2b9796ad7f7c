// What a random fight is made of.
#pragma once

#include <set>
#include <vector>

#include "support/random.hpp"

namespace hitspark::test {

/// A step skips the stages that nothing needs, so each fight uses only some of these: a rule that
/// works only beside another is then found out.
enum class Feature {
  // Of attacks
  healing,
  damage_types,
  categories,
  knockdown,
  ground,
  counter,
  clash,
  priority,
  chip,
  max_targets,
  self_destruct,
  repeat,
  hits_every_tick,
  pause,
  immunity,
  flashes,
  groups,
  max_hits,
  stopping,
  sight,
  // Of models
  many_zones,
  animations,
  other_tick_rates,
  allegiance,
  guards,
  sensors,
  pushing,
  all_shapes,
  masks,
  long_shapes,
  large_shapes,
  depth,
  trails,
  leaving,
  planar,
  // Of what the game does
  sweeping,
  reshaping,
  states,
  team_changes,
  key_changes,
  owners,
  corpses,
  walls,
  parking,
  far_from_origin,
  strays,
  openbor_rules,
  proposals,
  own_zones,
  clock_calls,
  reloading,
  hurting,
  normals,
  level,
  count,
};

/// A kind of fight.
struct Setting {
  int fights = 0;
  int ticks = 0;
  int entities = 0;
  int crowds = 0;
  int members = 0;  ///< The most in one crowd.
  int teams = 2;
  int width = 0;  ///< Of the field, in pixels.
  int height = 0;
  int zone_size = 0;
  int tick_rate = 60;
  std::set<Feature> always{};
  std::set<Feature> never{};
  std::vector<int> rare_seeds{};  ///< More fights, which meet a case that few do.
};

/// One fight of a setting.
class Style : public Setting {
 public:
  Style(const Setting& setting, Random& random) : Setting(setting), features_(setting.always) {
    const int percent = random.pick({15, 50, 85});
    for (int i = 0; i < static_cast<int>(Feature::count); ++i) {
      const auto feature = static_cast<Feature>(i);
      if (random.between(1, 100) <= percent && !never.contains(feature)) features_.insert(feature);
    }
  }

  [[nodiscard]] bool uses(Feature feature) const { return features_.contains(feature); }

  [[nodiscard]] Vec centre() const {
    return uses(Feature::far_from_origin) ? Vec{-3'900'000, 3'000'000} : Vec{};
  }

  /// Often on a coarse grid, so that ties are common.
  Vec random_position(Random& random) const {
    const int spread = uses(Feature::strays) && random.one_in(60) ? 14'000 : 0;
    const auto along = [&](int size) {
      const int half = size / 2 + spread;
      return random.one_in(3) ? random.fixed(-half, half) : random.between(-half, half) / 8 * 8;
    };
    return centre() + Vec{along(width), along(height), uses(Feature::depth) ? along(10) : 0};
  }

  /// One tick's motion: mostly a walk, and now and then a dash.
  Vec random_stride(Random& random) const {
    const int most = random.one_in(12) ? 6 * zone_size : zone_size / 3;
    const auto along = [&](int size) {
      return random.one_in(2) ? random.fixed(-size, size) : random.between(-size, size);
    };
    return {along(most), along(most / 2), uses(Feature::depth) ? along(1) : 0};
  }

 private:
  std::set<Feature> features_;
};

}  // namespace hitspark::test
