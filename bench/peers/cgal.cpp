// CGAL's bipartite box intersection, on closed integer boxes.
#include <CGAL/box_intersection_d.h>

#include "finder.hpp"

namespace hitspark::bench {
namespace {

struct CgalBox {
  using NT = int;
  using ID = std::size_t;

  static int dimension() { return 2; }
  [[nodiscard]] ID id() const { return unique; }
  [[nodiscard]] NT min_coord(int axis) const { return low[axis]; }
  [[nodiscard]] NT max_coord(int axis) const { return high[axis]; }

  std::array<int, 2> low;
  std::array<int, 2> high;
  std::int32_t z;
  std::uint32_t unique;  ///< Over both sides: the box's id, then a bit for its side.
};

class Cgal final : public Finder {
 public:
  Cgal(const Group& kept, const Group& asking, int cutoff)
      : Finder(kept, asking), cutoff_(cutoff), first_(kept.boxes()), second_(asking.boxes()) {}

 private:
  static void gather(const Group& group, std::uint32_t side, std::vector<CgalBox>& boxes) {
    group.each_box([&](const Placed& box, std::uint32_t) {
      const Rect& rect = box.rect;
      boxes[box.id] = {{rect.left, rect.top}, {rect.right, rect.bottom}, box.z, box.id * 2 + side};
    });
  }

  void find() override {
    gather(kept_, 0, first_);
    gather(asking_, 1, second_);
    const auto on_hit = [this](const CgalBox& a, const CgalBox& b) {
      check_depth({{}, a.z, a.unique / 2}, {{}, b.z, b.unique / 2});
    };
    CGAL::box_intersection_d(first_.begin(), first_.end(), second_.begin(), second_.end(), on_hit,
                             cutoff_, CGAL::Box_intersection_d::CLOSED);
  }

  std::ptrdiff_t cutoff_;
  std::vector<CgalBox> first_;
  std::vector<CgalBox> second_;
};

}  // namespace

std::vector<Variant> cgal_variants(const Group& /*kept*/, const Group& /*asking*/) {
  std::vector<Variant> variants;
  for (const int cutoff : {500, 2000, 100, 2}) {
    variants.push_back(variant<Cgal>("cutoff " + std::to_string(cutoff), cutoff));
  }
  return variants;
}

}  // namespace hitspark::bench
