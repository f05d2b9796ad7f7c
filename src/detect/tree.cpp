#include "detect/tree.hpp"

#include <bit>

#include "base/radix_sort.hpp"
#include "detect/placing.hpp"

namespace hitspark::detect {
namespace {

// Puts a zero between each two of the low sixteen bits.
std::uint32_t spread_bits(std::uint32_t bits) {
  bits = (bits | bits << 8) & 0x00FF00FF;
  bits = (bits | bits << 4) & 0x0F0F0F0F;
  bits = (bits | bits << 2) & 0x33333333;
  return (bits | bits << 1) & 0x55555555;
}

Plane widest_plane(const Extent& all) {
  const Size size = size_of(all.rect);
  const std::int32_t depth = all.front - all.back;
  if (depth <= size.width && depth <= size.height) return Plane::xy;
  return size.height <= size.width ? Plane::xz : Plane::zy;
}

}  // namespace

void Tree::sort_leaves() {
  const auto centre_of = [](const Extent& extent) {
    const std::int32_t x = (extent.rect.left + extent.rect.right) >> 1;
    const std::int32_t y = (extent.rect.top + extent.rect.bottom) >> 1;
    const std::int32_t z = (extent.back + extent.front) >> 1;
    return Extent{{x, y, x, y}, z, z};
  };
  Extent all = centre_of(unsorted_[0].extent);
  for (const Leaf& leaf : unsorted_) all = united(all, centre_of(leaf.extent));
  const Plane plane = widest_plane(all);
  const Rect field = projected(all, plane);
  const Size size = size_of(field);
  // Cells of 8 px are fine enough, and in a field of usual size they save a pass of the sort.
  const int field_bits =
      32 - std::countl_zero(static_cast<std::uint32_t>(size.width | size.height));
  const int shift = std::max(field_bits - 16, 11);

  std::uint64_t* codes = codes_.resize(unsorted_.size());
  for (std::size_t i = 0; i < unsorted_.size(); ++i) {
    const Rect centre = projected(centre_of(unsorted_[i].extent), plane);
    const std::uint64_t code = spread_bits((centre.left - field.left) >> shift) |
                               spread_bits((centre.top - field.top) >> shift) << 1;
    codes[i] = code << 32 | i;
  }
  base::radix_sort(codes_, scratch_, 2 * std::max(field_bits - shift, 0),
                   [](std::uint64_t code) { return code >> 32; });
  Leaf* leaves = leaves_.resize(unsorted_.size());
  for (const std::uint64_t code : codes_) *leaves++ = unsorted_[code & UINT32_MAX];
}

void Tree::build() {
  leaves_.clear();
  nodes_.clear();
  if (unsorted_.empty()) return;
  sort_leaves();
  counts_[0] = leaves_.size();
  for (level_count_ = 1; counts_[level_count_ - 1] > fan_out; ++level_count_) {
    const std::size_t below = level_count_ - 1;
    const auto child = [&](std::size_t i) {
      return below == 0 ? Node{leaves_[i].extent, Teams{1} << leaves_[i].team}
                        : nodes_[firsts_[below] + i];
    };
    firsts_[level_count_] = nodes_.size();
    for (std::size_t first = 0; first < counts_[below]; first += fan_out) {
      Node node = child(first);
      for (std::size_t i = first + 1; i < std::min(first + fan_out, counts_[below]); ++i) {
        node = {united(node.extent, child(i).extent), node.teams | child(i).teams};
      }
      nodes_.push_back(node);
    }
    counts_[level_count_] = nodes_.size() - firsts_[level_count_];
  }
}

}  // namespace hitspark::detect
