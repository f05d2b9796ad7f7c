#include "detect/pair_finder.hpp"

#include "detect/upright.hpp"
#include "geometry/placement.hpp"

namespace hitspark::detect {
namespace {

// The other methods have a fixed cost: a small one for plain targets, and else that of a grid.
bool worth_nesting(const Side& attackers, const Side& targets) {
  const std::uint64_t attacks = std::uint64_t{attackers.count} * attackers.table->most_zones;
  const std::uint64_t bodies = std::uint64_t{targets.count} * targets.table->most_zones;
  if (targets.plain) return attackers.count + targets.count <= 5 && attacks * bodies <= 16;
  return attacks * bodies <= 8 * (attacks + bodies) + 512;
}

// When two zones within the limits first touch. If not `swept`, only the end of the tick is tested.
std::optional<std::uint32_t> touch_time(const Stance& a, const PosedZone& a_zone, const Stance& b,
                                        const PosedZone& b_zone, bool swept) {
  const auto collider = [](const Stance& stance, const PosedZone& zone) {
    return geometry::place_unchecked(zone.zone->shape, placement_of(stance, *zone.zone));
  };
  const auto is_upright = [](const Stance& stance, const PosedZone& zone) {
    return !stance.reshaped && (zone.is_box || zone.is_circle);
  };
  if (is_upright(a, a_zone) && is_upright(b, b_zone)) {
    const Upright first{extent_at(a_zone, a.position), a_zone.is_circle};
    const Upright second{extent_at(b_zone, b.position), b_zone.is_circle};
    const Vec motion = a.motion - b.motion;
    if (!overlap(model::with_path(first.extent, motion), second.extent)) return std::nullopt;
    if (!swept) return touches(first, second) ? std::optional(end_of_tick) : std::nullopt;
    if (first.is_circle && second.is_circle && motion.z == 0) {
      const geometry::Instant instant =
          first_touch(first.disc(), second.disc(), geometry::xy(motion.x, motion.y));
      return instant != geometry::never ? std::optional(geometry::public_time(instant))
                                        : std::nullopt;
    }
  }
  if (swept) return geometry::sweep_time(collider(a, a_zone), collider(b, b_zone));
  return overlaps(collider(a, a_zone), collider(b, b_zone)) ? std::optional(end_of_tick)
                                                            : std::nullopt;
}

}  // namespace

void PairFinder::search_nested(const Side& attackers, const Side& targets) {
  PlacedExtent* const first = placed_.resize(targets.count * targets.table->most_zones);
  PlacedExtent* end = first;
  for_each_extent_singly(targets, 0, targets.count, [&end](ZoneId id, const Extent& extent) {
    *end++ = {extent, id};
  });
  for_each_extent_singly(attackers, 0, attackers.count, [&](ZoneId id, const Extent& attack) {
    for (const PlacedExtent& target : std::span(first, end)) {
      if (!overlap(attack, target.extent)) continue;
      pairs_.push_back({id.member(), target.id.member(), id.zone(), target.id.zone()});
    }
  });
}

// Each attack zone, grown by the targets' reach, is compared with the targets' positions a vector
// at a time, and only those near it have their zones looked up.
HITSPARK_FLATTEN void PairFinder::search_directly(const Side& attackers, const Side& targets) {
  few_targets_.load(kernels_, targets, 0, targets.count);
  const FewTargets few{few_targets_.at, few_targets_.poses, targets.chosen, *targets.table};
  for (std::size_t first = 0; first < attackers.count; first += chunk_size) {
    const std::size_t members = std::min(chunk_size, attackers.count - first);
    placed_.clear();
    PlacedExtent* out = placed_.room_for(members * attackers.table->most_zones);
    for_each_extent(kernels_, attackers, first, members, chunk_,
                    [&out](ZoneId id, const Extent& extent) {
                      *out++ = {extent, id};
                    });
    kernels_.direct({placed_.begin(), out}, few, pairs_);
  }
}

bool PairFinder::search_all(const Side& attackers, const Side& targets) {
  if (attackers.count == 0 || targets.count == 0) return true;
  if (method_ == Method::automatic ? worth_nesting(attackers, targets)
                                   : method_ == Method::nested) {
    search_nested(attackers, targets);
    return true;
  }
  if (targets.plain && targets.count <= FewTargets::most && method_ != Method::grid) {
    search_directly(attackers, targets);
    return true;
  }
  grid_.run(kernels_, attackers, targets, chunk_, pairs_);
  return !attackers.has_depth() && !targets.has_depth();
}

bool PairFinder::search(const Side& attackers, const Side& targets) {
  pairs_.clear();
  if (attackers.table->zones.empty() || targets.table->zones.empty()) return true;
  const bool automatic = method_ == Method::automatic;
  if (automatic ? worth_sieving(attackers.count, targets.count)
                : method_ == Method::sieve_attackers) {
    return search_all(sieve_.thin_out(kernels_, attackers, targets, chunk_), targets);
  }
  if (automatic ? worth_sieving(targets.count, attackers.count)
                : method_ == Method::sieve_targets) {
    return search_all(attackers, sieve_.thin_out(kernels_, targets, attackers, chunk_));
  }
  return search_all(attackers, targets);
}

std::span<const Pair> PairFinder::touching(const Side& attackers, const Side& targets) {
  const bool extents_overlap = search(attackers, targets);
  if (extents_overlap && attackers.plain && targets.plain && attackers.table->only_boxes &&
      targets.table->only_boxes) {
    return pairs_.view();
  }
  const bool swept = is_swept(*attackers.crowd) || is_swept(*targets.crowd);
  Pair* out = pairs_.begin();
  const auto test = [&](Pair pair, const Stance& attacker, const Stance& target) {
    const std::optional<std::uint32_t> time =
        touch_time(attacker, zone_of(attackers, attacker, pair.attack_zone), target,
                   zone_of(targets, target, pair.target_zone), swept);
    if (!time) return;
    pair.time = *time;
    *out++ = pair;
  };
  for (std::size_t first = 0; first < pairs_.size(); first += chunk_size) {
    const std::span<const Pair> some =
        pairs_.view().subspan(first, std::min(chunk_size, pairs_.size() - first));
    if (some.size() < 8) {
      for (const Pair& pair : some)
        test(pair, stance_of(attackers, pair.attacker), stance_of(targets, pair.target));
      continue;
    }
    std::uint32_t members[2][chunk_size];
    for (std::size_t i = 0; i < some.size(); ++i) {
      members[0][i] = some[i].attacker;
      members[1][i] = some[i].target;
    }
    Stances stances[2];
    stances[0].load(kernels_, attackers.only({members[0], some.size()}), 0, some.size(), chunk_);
    stances[1].load(kernels_, targets.only({members[1], some.size()}), 0, some.size(),
                    few_targets_);
    for (std::size_t i = 0; i < some.size(); ++i) test(some[i], stances[0][i], stances[1][i]);
  }
  pairs_.end_at(out);
  return pairs_.view();
}

}  // namespace hitspark::detect
