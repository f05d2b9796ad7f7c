#include "detect/direct_search.hpp"

namespace hitspark::detect {

void DirectSearch::run(const Kernels& kernels, const Side& attackers, const Side& targets,
                       Chunk& chunk, Buffer<Pair>& pairs) {
  targets_.load(kernels, targets, 0, targets.count);
  targets_.pad();
  const Extent reach = targets.table->reach;
  const Positions at = targets_.at;

  for (std::size_t first = 0; first < attackers.count; first += chunk_size) {
    const std::size_t members = std::min(chunk_size, attackers.count - first);
    Attack* attack = attacks_.resize(members * attackers.table->most_zones);
    Extent* window = windows_.resize(attacks_.size());
    for_each_extent(kernels, attackers, first, members, chunk,
                    [&](ZoneId id, const Extent& extent) {
                      *attack++ = {extent, id};
                      *window++ = window_onto(extent, reach);
                    });
    attacks_.end_at(attack);
    windows_.end_at(window);

    for (std::size_t a = 0; a < attacks_.size(); a += attacks_at_once) {
      const std::span<const Extent> windows(&windows_[a],
                                            std::min(attacks_at_once, attacks_.size() - a));
      add_pairs(&attacks_[a], {nearby_, kernels.near(windows, at, nearby_)}, targets, pairs);
    }
  }
}

void DirectSearch::add_pairs(const Attack* attacks, std::span<const Nearby> nearby,
                             const Side& targets, Buffer<Pair>& pairs) const {
  const Positions at = targets_.at;
  Pair* out = pairs.room_for(nearby.size() * targets.table->most_zones);
  for (const auto [a, t] : nearby) {
    if (targets_.poses[t] == no_pose) continue;
    const Extent relative = model::moved(attacks[a].extent, -at.x[t], -at.y[t], -at.z[t]);
    const ZoneId attack = attacks[a].id;
    const std::uint32_t target = targets.member(t);
    for (const PosedZone& zone : targets.table->of(targets_.poses[t])) {
      *out = {attack.member(), target, attack.zone(), zone.index};
      out += model::overlap(relative, zone.extent) ? 1 : 0;
    }
  }
  pairs.end_at(out);
}

}  // namespace hitspark::detect
