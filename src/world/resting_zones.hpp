// The tuned twin of `contact`, for convex zones that are not swept. It needs no Collider.
#pragma once

#include "geometry/placement.hpp"
#include "world/state.hpp"
#include "world/zone_pair.hpp"

namespace hitspark::world {

class RestingZones {
 public:
  RestingZones(const WorldState& world, const Buffer<combat::Party>& parties)
      : world_(world), parties_(parties) {}

  /// Call when the parties have been described.
  void start_step() { firsts_.clear(); }

  /// Under the standard rules, for two zones that are no masks, of parties that are not swept.
  /// Returns whether they touch, and if so sets `point`.
  bool find_contact(const ZonePair& zones, Vec& point);

  /// For a party that is about to be tested.
  HITSPARK_INLINE void prefetch(std::uint32_t party) const {
    if (firsts_.empty()) return;
    base::prefetch(turned_.begin() + firsts_[party].zone);
    base::prefetch(corners_.begin() + firsts_[party].corner);
    base::prefetch(corners_.begin() + firsts_[party].corner + 4);
  }

 private:
  /// A zone of a party that is not upright. It has no corners if it touches nothing.
  struct Turned {
    geometry::PlacedHull hull;
    std::uint32_t first_corner;
  };

  struct Firsts {
    std::uint32_t zone;
    std::uint32_t corner;
  };

  /// Where any zone stands, in `room` or in the lists.
  struct Placed {
    const geometry::PlacedHull* hull;
    const geometry::Xy* corners;
  };
  struct Room {
    geometry::PlacedHull hull;
    geometry::Xy corners[Polygon::max_corners];
  };

  Placed placed(std::uint32_t index, const PosedZone& zone, Room& room) const;
  void place_turned_zones();
  void place(const detect::Stance& stance, const PosedZone& zone);

  const WorldState& world_;
  const Buffer<combat::Party>& parties_;
  Buffer<Firsts> firsts_;  ///< By party; empty until one is needed.
  Buffer<Turned> turned_;
  Buffer<geometry::Xy> corners_;
};

}  // namespace hitspark::world
