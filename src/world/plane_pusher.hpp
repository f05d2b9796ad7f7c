// Parts push zones in a plane, by their true shapes.
#pragma once

#include <optional>

#include "detect/rect_search.hpp"
#include "world/push_bodies.hpp"

namespace hitspark::world {

class PlanePusher {
 public:
  PlanePusher(const WorldState& world, PushBodies& bodies, detect::RectSearch& search)
      : world_(world), bodies_(bodies), search_(search) {}

  void add_shifts();

 private:
  /// The move of the body with the lower key that would part two, in 1/256 px.
  struct Overlap {
    std::int32_t way[3];
    std::int32_t depth;
    std::int32_t weights[2];
  };

  /// What the overlaps of one round ask of a body.
  struct Demands {
    std::int64_t sum[3];
    std::int32_t deepest;
    std::int32_t count;
  };

  // In these, `a` has the lower key, and each stands where its shift so far has put it.
  [[nodiscard]] std::optional<Overlap> overlap_of(const PushBody& a, const PushZone& a_zone,
                                                  const PushBody& b, const PushZone& b_zone) const;
  [[nodiscard]] std::optional<Overlap> deepest_overlap(const PushBody& a, const PushBody& b) const;
  bool add_demands(detect::Match pair);
  void add_first_demands(std::span<detect::Match> pairs);

  void meet_demands(std::uint32_t body);
  void settle_those_at_rest();
  void stop_at_fixed_zones();
  void stop_at(PushBody& body, const PushZone& own, const PushBody& other,
               const PushZone& fixed) const;

  /// The zone in the plane of those axes, after a displacement, having come there by `motion`.
  [[nodiscard]] std::optional<Collider> flat(const PushBody& body, const PushZone& zone, Axes axes,
                                             Vec by, Vec motion = {}) const;

  const WorldState& world_;
  PushBodies& bodies_;
  detect::RectSearch& search_;
  Buffer<Demands> demands_;     ///< By body.
  Buffer<std::int32_t> discs_;  ///< By body: its weight if it is one flat circle, and else 0.
  Buffer<detect::Match> pairs_;
  Buffer<std::uint32_t> at_rest_;
  Buffer<model::Rect> rects_;
  bool in_a_heap_ = false;  ///< The extra rounds have begun.
};

}  // namespace hitspark::world
