// Parts push zones along x.
#pragma once

#include <optional>

#include "detect/rect_search.hpp"
#include "world/push_bodies.hpp"

namespace hitspark::world {

class LinePusher {
 public:
  LinePusher(const WorldState& world, PushBodies& bodies, detect::RectSearch& search)
      : world_(world), bodies_(bodies), search_(search) {}

  void add_shifts();

 private:
  /// What the overlaps of one step ask of a body. Of several pushes from one side, the strongest
  /// clears them all; their sum would overshoot, and a crush would blow up.
  struct Demands {
    Room room;
    std::int32_t leftward;
    std::int32_t rightward;
  };

  /// For the tuned loop: a body of one movable zone that is not swept, and has all the room it
  /// needs.
  struct Usual {
    model::Extent extent;
    std::int32_t mark;
    std::int32_t weight;  ///< 0 if the body is not such a one.
  };

  struct Overlap {
    std::uint32_t left;  ///< The body that moves left.
    std::uint32_t right;
    std::int32_t depth;
    std::int32_t left_weight;
    std::int32_t right_weight;
  };

  // In these, `a` has the lower key.
  template <typename Use>
  void for_deepest_overlaps(std::uint32_t a, std::uint32_t b, Use use);
  [[nodiscard]] std::optional<Overlap> overlap_of(std::uint32_t a, const PushZone& a_zone,
                                                  std::uint32_t b, const PushZone& b_zone) const;
  [[nodiscard]] bool goes_left_of_equal(std::uint32_t a, std::uint32_t b, bool both_movable) const;

  void narrow_at_solids(const PushBody& body, Room& room) const;
  void narrow_room(const Overlap& overlap);
  void share(const Overlap& overlap);
  void share_all();
  void stop_at_fixed_zones();

  const WorldState& world_;
  PushBodies& bodies_;
  detect::RectSearch& search_;
  Buffer<Demands> demands_;  ///< By body.
  Buffer<Overlap> at_fixed_zones_;
  Buffer<Usual> usual_;
  Buffer<model::Rect> paths_;
};

}  // namespace hitspark::world
