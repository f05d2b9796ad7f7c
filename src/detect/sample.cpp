#include "detect/sample.hpp"

namespace hitspark::detect {
namespace {

// The lengths of a sample's extents along one axis.
class Lengths {
 public:
  Lengths(const Sample& sample, Plane plane, std::int32_t Size::*axis) {
    for (const Extent& extent : sample.extents()) {
      lengths_[count_++] = size_of(projected(extent, plane)).*axis;
    }
  }

  /// About a third are shorter.
  [[nodiscard]] std::int64_t modest() const {
    std::int32_t least = count_ == 0 ? 0 : INT32_MAX;
    for (std::size_t i = 0; i < count_; ++i) {
      std::uint32_t no_longer = 0;
      for (const std::int32_t other : lengths_) no_longer += other <= lengths_[i] ? 1 : 0;
      // The unused places hold zeroes.
      if (no_longer > Sample::most - count_ + count_ / 3) least = std::min(least, lengths_[i]);
    }
    return least;
  }

  [[nodiscard]] std::int32_t longest_within(std::int64_t limit) const {
    std::int32_t longest = 0;
    for (const std::int32_t length : lengths_)
      longest = std::max(longest, length <= limit ? length : 0);
    return longest;
  }

 private:
  std::int32_t lengths_[Sample::most] = {};
  std::size_t count_ = 0;
};

}  // namespace

Plane best_plane(const Sample& a, const Sample& b) {
  int x = 0;
  int y = 0;
  int z = 0;
  for (const Extent& p : a.extents()) {
    for (const Extent& q : b.extents()) {
      x += p.rect.left <= q.rect.right && q.rect.left <= p.rect.right ? 1 : 0;
      y += p.rect.top <= q.rect.bottom && q.rect.top <= p.rect.bottom ? 1 : 0;
      z += p.back <= q.front && q.back <= p.front ? 1 : 0;
    }
  }
  if (z >= x && z >= y) return Plane::xy;
  return y >= x ? Plane::xz : Plane::zy;
}

Size usual_size(const Sample& own, const Sample& other, Plane plane) {
  const auto along = [&](std::int32_t Size::*axis) {
    const Lengths lengths(own, plane, axis);
    const std::int32_t longest =
        lengths.longest_within(6 * (lengths.modest() + Lengths(other, plane, axis).modest()));
    return longest + longest / 8;
  };
  return {along(&Size::width), along(&Size::height)};
}

}  // namespace hitspark::detect
