#include "detect/pair_finder.hpp"

namespace hitspark::detect {
namespace {

bool worth_sieving(const Side& many, const Side& few) {
  return few.count <= most_byte_windows && many.count > DirectSearch::most_targets &&
         many.count >= 8 * few.count;
}

// In rough cycles: a direct search pays for every attack zone and target, a grid for each once.
bool direct_is_quicker(const Side& attackers, const Side& targets) {
  const std::size_t attacks = attackers.count * attackers.table->most_zones;
  const std::size_t bodies = targets.count * targets.table->most_zones;
  return attacks * targets.count / 2 <= 16 * attacks + 32 * bodies + 1500;
}

}  // namespace

bool PairFinder::search(Side attackers, Side targets) {
  pairs_.clear();
  if (attackers.table->zones.empty() || targets.table->zones.empty()) return true;
  const bool automatic = method_ == Method::automatic;
  if (automatic ? worth_sieving(attackers, targets) : method_ == Method::sieve_attackers) {
    attackers = sieve_.thin_out(kernels_, attackers, targets, chunk_);
  } else if (automatic ? worth_sieving(targets, attackers) : method_ == Method::sieve_targets) {
    targets = sieve_.thin_out(kernels_, targets, attackers, chunk_);
  }
  if (attackers.count == 0 || targets.count == 0) return true;

  if (targets.plain && targets.count <= DirectSearch::most_targets &&
      (automatic ? direct_is_quicker(attackers, targets) : method_ != Method::grid)) {
    direct_.run(kernels_, attackers, targets, chunk_, pairs_);
    return true;
  }
  grid_.run(kernels_, attackers, targets, chunk_, pairs_);
  return !attackers.has_depth() && !targets.has_depth();
}

std::span<const Pair> PairFinder::candidates(const Side& attackers, const Side& targets) {
  search(attackers, targets);
  return pairs_.view();
}

std::span<const Pair> PairFinder::touching(const Side& attackers, const Side& targets) {
  const bool extents_overlap = search(attackers, targets);
  if (extents_overlap && attackers.plain && targets.plain && attackers.table->only_boxes &&
      targets.table->only_boxes) {
    return pairs_.view();
  }
  const bool swept = is_swept(*attackers.crowd) || is_swept(*targets.crowd);
  Pair* out = pairs_.begin();
  for (Pair pair : pairs_) {
    const Stance attacker = stance_of(attackers, pair.attacker);
    const Stance target = stance_of(targets, pair.target);
    const std::optional<std::uint32_t> time =
        touch_time({attacker, zone_of(attackers, attacker, pair.attack_zone)},
                   {target, zone_of(targets, target, pair.target_zone)}, swept);
    if (!time) continue;
    pair.time = *time;
    *out++ = pair;
  }
  pairs_.end_at(out);
  return pairs_.view();
}

}  // namespace hitspark::detect
