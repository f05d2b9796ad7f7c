#include "detect/tree.hpp"

#include <numeric>
#include <utility>

#include "base/radix_sort.hpp"
#include "detect/placing.hpp"

namespace hitspark::detect {
namespace {

// Four levels of the curve at once. By how the square is turned and then four bits each of x and y,
// it gives eight bits of the place and then how the smaller square is turned.
constexpr auto hilbert_steps = [] {
  constexpr unsigned swapped = 1;
  constexpr unsigned flipped = 2;
  std::array<std::uint16_t, 1024> steps{};
  for (unsigned index = 0; index < steps.size(); ++index) {
    unsigned turn = index >> 8;
    unsigned place = 0;
    for (int bit = 3; bit >= 0; --bit) {
      unsigned x = (index >> (bit + 4) & 1) ^ (turn / flipped);
      unsigned y = (index >> bit & 1) ^ (turn / flipped);
      if ((turn & swapped) != 0) std::swap(x, y);
      place = place << 2 | ((3 * x) ^ y);
      if (y == 0) turn ^= swapped | x * flipped;
    }
    steps[index] = static_cast<std::uint16_t>(turn << 8 | place);
  }
  return steps;
}();

// For a cell whose x and y have at most so many bits, up to 16.
std::uint32_t place_on_curve(std::uint32_t x, std::uint32_t y, int bits) {
  std::uint32_t place = 0;
  std::uint32_t step = 0;
  for (int shift = (bits - 1) & ~3; shift >= 0; shift -= 4) {
    step = hilbert_steps[(step & 0x300) | (x >> shift & 15) << 4 | (y >> shift & 15)];
    place = place << 8 | (step & 0xFF);
  }
  return place;
}

Plane widest_plane(const Extent& all) {
  const Size size = size_of(all.rect);
  const std::int32_t depth = all.front - all.back;
  if (depth <= size.width && depth <= size.height) return Plane::xy;
  return size.height <= size.width ? Plane::xz : Plane::zy;
}

Extent extent_of(const Tree::Node& node) {
  const auto least = [&](int axis) {
    return std::accumulate(std::begin(node.low[axis]), std::end(node.low[axis]), INT32_MAX,
                           [](auto a, auto b) { return std::min(a, b); });
  };
  const auto most = [&](int axis) {
    return std::accumulate(std::begin(node.high[axis]), std::end(node.high[axis]), INT32_MIN,
                           [](auto a, auto b) { return std::max(a, b); });
  };
  return {{least(0), least(1), most(0), most(1)}, least(2), most(2)};
}

}  // namespace

HITSPARK_NOINLINE void Tree::order_leaves() {
  const auto centre_of = [](const Extent& extent) {
    const std::int32_t x = (extent.rect.left + extent.rect.right) >> 1;
    const std::int32_t y = (extent.rect.top + extent.rect.bottom) >> 1;
    const std::int32_t z = (extent.back + extent.front) >> 1;
    return Extent{{x, y, x, y}, z, z};
  };
  Extent all = centre_of(leaves_[0].extent);
  for (const Leaf& leaf : leaves_) all = united(all, centre_of(leaf.extent));
  const Plane plane = widest_plane(all);
  const Rect field = projected(all, plane);
  const Size size = size_of(field);
  // Cells of 8 px are fine enough, and in a field of usual size they save a pass of the sort.
  const int field_bits =
      32 - std::countl_zero(static_cast<std::uint32_t>(size.width | size.height));
  const int shift = std::max(field_bits - 16, 11);
  const int bits = std::max(field_bits - shift, 0);

  std::uint64_t* order = order_.resize(leaves_.size());
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    const Rect centre = projected(centre_of(leaves_[i].extent), plane);
    const std::uint64_t place = place_on_curve((centre.left - field.left) >> shift,
                                               (centre.top - field.top) >> shift, bits);
    order[i] = place << 32 | i;
  }
  base::radix_sort(order_, scratch_, 2 * bits, [](std::uint64_t both) { return both >> 32; });
}

// `child_at(i)` gives a child's extent and teams.
template <typename ChildAt>
void Tree::add_level(std::size_t child_count, const ChildAt& child_at) {
  firsts_[level_count_] = nodes_.size();
  child_counts_[level_count_++] = child_count;
  for (std::size_t first = 0; first < child_count; first += fan_out) {
    Node& node = *nodes_.room_for(1);
    Teams all_teams_below = 0;
    for (std::size_t i = 0; i < fan_out; ++i) {
      // The last child fills the places that are left over.
      const auto [extent, teams] = child_at(std::min(first + i, child_count - 1));
      node.low[0][i] = extent.rect.left;
      node.low[1][i] = extent.rect.top;
      node.low[2][i] = extent.back;
      node.high[0][i] = extent.rect.right;
      node.high[1][i] = extent.rect.bottom;
      node.high[2][i] = extent.front;
      all_teams_below |= teams;
    }
    nodes_.end_at(&node + 1);
    teams_.push_back(all_teams_below);
  }
}

HITSPARK_FLATTEN void Tree::build() {
  nodes_.clear();
  teams_.clear();
  level_count_ = 0;
  if (leaves_.empty()) return;
  order_leaves();
  Owner* owners = owners_.resize(leaves_.size());
  add_level(leaves_.size(), [&, leaves = leaves_.begin(), order = order_.begin()](std::size_t i) {
    const Leaf& leaf = leaves[order[i] & UINT32_MAX];
    owners[i] = leaf.owner;
    return std::pair(leaf.extent, Teams{1} << leaf.owner.team);
  });
  for (std::size_t first = 0; nodes_.size() - first > 1; first = firsts_[level_count_ - 1]) {
    add_level(nodes_.size() - first, [&](std::size_t i) {
      return std::pair(extent_of(nodes_[first + i]), teams_[first + i]);
    });
  }
}

}  // namespace hitspark::detect
