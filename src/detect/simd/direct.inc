// The direct search, for few targets.

// Lists the targets from whose positions some zone of their table could touch each attack, as
// attack * 64 + target. `out` has two spare places.
template <typename Tag>
HWY_INLINE std::uint32_t* list_near(Tag tag, std::span<const PlacedExtent> attacks,
                                    const FewTargets& targets, std::uint32_t* out) {
  Positions at = targets.at;
  const std::uint64_t present = ~0ULL >> (64 - at.count);
  std::int32_t filled[3][4];
  if (at.count < 4) {
    const auto fill = [&](const std::int32_t* values, std::int32_t* to) {
      for (const std::size_t i : {std::size_t{0}, at.count / 2, at.count - 1}) to[i] = values[i];
      return to;
    };
    std::memset(filled, 0, sizeof filled);
    at = {fill(at.x, filled[0]), fill(at.y, filled[1]), fill(at.z, filled[2]), 4};
  }
  const Extent reach = targets.table.reach;
  const auto window = [tag](std::int32_t low, std::int32_t high, std::int32_t reach_low,
                            std::int32_t reach_high) HWY_ATTR {
    return Range<Tag>(hn::Sub(hn::Set(tag, low), hn::Set(tag, reach_high)),
                      hn::Sub(hn::Set(tag, high), hn::Set(tag, reach_low)));
  };
  std::uint32_t base = 0;
  for (const auto& [attack, id] : attacks) {
    const auto x = window(attack.rect.left, attack.rect.right, reach.rect.left, reach.rect.right);
    const auto y = window(attack.rect.top, attack.rect.bottom, reach.rect.top, reach.rect.bottom);
    const auto z = window(attack.back, attack.front, reach.back, reach.front);
    std::uint64_t distant = 0;
    cover(tag, at.count,
          [&](std::size_t i) HWY_ATTR { distant |= bits_of(tag, outside(x, y, z, at, i)) << i; });
    std::uint64_t close = ~distant & present;
    std::uint32_t* next = out;
    out += hwy::PopCount(close);
    // Two at a time, whether they are there or not: most attacks then need no branch.
    do {
      for (int twice = 0; twice < 2; ++twice, close &= close - 1) {
        *next++ = base + static_cast<std::uint32_t>(
                             hwy::Num0BitsBelowLS1Bit_Nonzero64(close | 1ULL << 63));
      }
    } while (close != 0);
    base += 64;
  }
  return out;
}

void direct(std::span<const PlacedExtent> attacks, const FewTargets& targets, Buffer<Pair>& pairs) {
  constexpr std::size_t attacks_at_once = 32;
  const Positions at = targets.at;
  const std::uint32_t* starts = targets.table.starts.data();
  const model::PosedZone* zones = targets.table.zones.data();
  for (; !attacks.empty(); attacks = attacks.subspan(std::min(attacks_at_once, attacks.size()))) {
    std::uint32_t close[attacks_at_once * FewTargets::most + 2];
    const auto some = attacks.first(std::min(attacks_at_once, attacks.size()));
    const std::span<const std::uint32_t> listed(
        close, at.count < lanes ? list_near(four, some, targets, close)
                                : list_near(words, some, targets, close));
    Pair* out = pairs.room_for(listed.size() * targets.table.most_zones);
    for (const std::uint32_t both : listed) {
      const std::uint32_t t = both % 64;
      const std::uint32_t pose = targets.poses[t];
      if (pose == no_pose) continue;
      const auto& [attack, id] = attacks[both / 64];
      const auto position =
          hn::InterleaveLower(four, hn::Set(four, at.x[t]), hn::Set(four, at.y[t]));
      const auto query = as_query(hn::Sub(load(attack.rect), position));
      const std::int32_t back = attack.back - at.z[t];
      const std::int32_t front = attack.front - at.z[t];
      const Pair pair{id.member(), targets.members != nullptr ? targets.members[t] : t, id.zone()};
      for (const model::PosedZone& zone :
           std::span(zones + starts[pose], zones + starts[pose + 1])) {
        const auto depth_gap =
            static_cast<std::uint32_t>((front - zone.extent.back) | (zone.extent.front - back));
        *out = pair;
        out->target_zone = zone.index;
        out += (sides_apart(zone.extent.rect, query) | depth_gap >> 31) == 0 ? 1 : 0;
      }
    }
    pairs.end_at(out);
  }
}
