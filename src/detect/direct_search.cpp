#include "detect/direct_search.hpp"

#include <bit>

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

    std::uint64_t* near = near_.resize(attacks_.size() * ((at.count + 63) / 64));
    for (std::size_t i = 0; i < at.count; i += 64, near += attacks_.size()) {
      const std::size_t count = std::min<std::size_t>(64, at.count - i);
      kernels.near(windows_.view(), {at.x + i, at.y + i, at.z + i, count}, near);
    }
    add_pairs(targets, pairs);
  }
}

void DirectSearch::add_pairs(const Side& targets, Buffer<Pair>& pairs) const {
  const Positions at = targets_.at;
  const std::size_t attack_count = attacks_.size();
  for (std::size_t a = 0; a < attack_count; ++a) {
    for (std::size_t word = a, first = 0; word < near_.size(); word += attack_count, first += 64) {
      for (std::uint64_t bits = near_[word]; bits != 0; bits &= bits - 1) {
        const std::size_t t = first + std::countr_zero(bits);
        if (targets_.poses[t] == no_pose) continue;
        const Attack& attack = attacks_[a];
        const Extent relative = model::moved(attack.extent, -at.x[t], -at.y[t], -at.z[t]);
        Pair pair{attack.id.member(), targets.member(t), attack.id.zone()};
        Pair* out = pairs.room_for(targets.table->most_zones);
        for (const PosedZone& zone : targets.table->of(targets_.poses[t])) {
          pair.target_zone = zone.index;
          *out = pair;
          out += model::overlap(relative, zone.extent) ? 1 : 0;
        }
        pairs.end_at(out);
      }
    }
  }
}

}  // namespace hitspark::detect
