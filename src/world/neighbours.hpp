// The detection of a step: who is near whom.
#pragma once

#include "base/bits.hpp"
#include "combat/filters.hpp"
#include "world/lister.hpp"

namespace hitspark::world {

/// So many pairs can be read past the end of those that are found, to fetch their parties early.
inline constexpr std::size_t look_ahead = 8;

class NeighbourFinder {
 public:
  NeighbourFinder(WorldState& world, const detect::Kernels& kernels)
      : world_(world), kernels_(kernels), lister_(world, kernels), search_(kernels) {}

  /// Describes, in their order, those who are near someone that they may meet, and those with the
  /// numbers in `also`. Returns the pairs of their indices, in order and once each. The span lives
  /// until the next call.
  std::span<const detect::Neighbours> find(std::span<const std::uint32_t> also,
                                           Buffer<combat::Party>& parties);

  /// The index of one that was described.
  [[nodiscard]] std::uint32_t party_numbered(std::uint32_t number) const {
    return party_of_[number];
  }

 private:
  void describe_parties(std::span<const std::uint32_t> also, Buffer<combat::Party>& parties);
  void describe_members(const NumberedCrowd& crowd, std::span<std::uint32_t> numbers,
                        combat::Party* parties);
  void order_pairs();
  void sort_by(std::uint32_t detect::Neighbours::*side, std::span<const detect::Neighbours> pairs,
               detect::Neighbours* sorted);

  WorldState& world_;
  const detect::Kernels& kernels_;
  Lister lister_;
  detect::TeamSearch search_;

  Buffer<detect::Neighbours> pairs_;
  Buffer<detect::Neighbours> ordered_;
  base::Bits near_;                 ///< By number.
  Buffer<std::uint32_t> numbers_;   ///< By party.
  Buffer<std::uint32_t> party_of_;  ///< By number, for those that are near.
  Buffer<std::uint32_t> cursors_;
  Buffer<std::uint64_t> keys_[2];
  detect::Chunk chunk_;
};

/// By teams and owners, for two neighbours. The search has settled it unless the seeker is choosy.
HITSPARK_INLINE bool may_meet(const WorldState& world, const combat::Party& seeker,
                              const combat::Party& target) {
  if (!seeker.is(combat::Party::choosy)) [[likely]] {
    return true;
  }
  const Teams hits = world.rules.hits_of(world.entities, seeker.id.slot);
  return check_teams(world.entities, seeker, hits, target) == combat::Miss::none;
}

/// An entity as it is now.
combat::Party party_of(const WorldState& world, std::uint32_t slot);

/// How a party stands. A member's pose holds only its facing.
detect::Stance stance_of(const WorldState& world, const combat::Party& party);

}  // namespace hitspark::world
