// The detection of a step: who is near whom.
#pragma once

#include "base/bits.hpp"
#include "combat/party.hpp"
#include "world/lister.hpp"

namespace hitspark::world {

class NeighbourFinder {
 public:
  NeighbourFinder(WorldState& world, const detect::Kernels& kernels)
      : world_(world), kernels_(kernels), lister_(world, kernels), search_(kernels) {}

  /// Describes, in their order, those who are near someone that they may meet. Returns the pairs of
  /// their indices, in order and once each. The span lives until the next call.
  std::span<const detect::Neighbours> find(Buffer<combat::Party>& parties);

 private:
  void describe_parties(Buffer<combat::Party>& parties);
  void describe_members(const NumberedCrowd& crowd, std::span<std::uint32_t> numbers,
                        combat::Party* parties);
  void order_pairs(std::size_t party_count);

  WorldState& world_;
  const detect::Kernels& kernels_;
  Lister lister_;
  detect::TeamSearch search_;

  Buffer<detect::Neighbours> pairs_;
  Buffer<detect::Neighbours> scratch_;
  base::Bits near_;                 ///< By number.
  Buffer<std::uint32_t> numbers_;   ///< By party.
  Buffer<std::uint32_t> party_of_;  ///< By number, for those that are near.
  Buffer<std::uint32_t> cursors_[2];
  Buffer<std::uint64_t> keys_[2];
};

/// An entity as it is now.
combat::Party party_of(const WorldState& world, std::uint32_t slot);

}  // namespace hitspark::world
