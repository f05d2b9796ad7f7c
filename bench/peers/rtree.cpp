// Boost.Geometry's R-tree on integer boxes, packed anew each tick.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "finder.hpp"

namespace hitspark::bench {
namespace {

namespace geometry = boost::geometry;
using Corner = geometry::model::point<std::int32_t, 2, geometry::cs::cartesian>;
using Bounds = geometry::model::box<Corner>;
using Value = std::pair<Bounds, std::uint32_t>;

Bounds bounds(const Rect& rect) { return {{rect.left, rect.top}, {rect.right, rect.bottom}}; }

template <std::size_t node_size>
class Rtree final : public Finder {
 public:
  Rtree(const Group& kept, const Group& asking)
      : Finder(kept, asking), values_(kept.boxes()), depths_(kept.boxes()) {}

 private:
  void find() override {
    const bool deep = kept_.deep();
    kept_.each_box([&](const Placed& box, std::uint32_t) {
      values_[box.id] = {bounds(box.rect), box.id};
      if (deep) depths_[box.id] = box.z;
    });
    const geometry::index::rtree<Value, geometry::index::linear<node_size>> tree(values_);
    asking_.each_box([&](const Placed& box, std::uint32_t) {
      const auto on_hit = [&](const Value& value) {
        check_depth({{}, deep ? depths_[value.second] : 0, value.second}, box);
      };
      tree.query(geometry::index::intersects(bounds(box.rect)),
                 boost::make_function_output_iterator(on_hit));
    });
  }

  std::vector<Value> values_;
  std::vector<std::int32_t> depths_;
};

}  // namespace

std::vector<Variant> rtree_variants(const Group& /*kept*/, const Group& /*asking*/) {
  return {variant<Rtree<8>>("8 a node"), variant<Rtree<16>>("16 a node")};
}

}  // namespace hitspark::bench
