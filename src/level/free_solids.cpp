#include "level/free_solids.hpp"

#include <numeric>

#include "geometry/convex.hpp"

namespace hitspark::level {
namespace {

Xy cells_across(const Area& area, std::int64_t pixels) {
  const Xy size = area.high - area.low;
  return {size.x / (pixels * Fixed::one) + 1, size.y / (pixels * Fixed::one) + 1};
}

// The smallest power of two that keeps the grid and its lists in proportion to the parts.
std::int64_t cell_pixels_for(std::span<const Part> parts, const Area& bounds) {
  const auto budget = static_cast<std::int64_t>(8 * parts.size()) + (1 << 18);
  const auto cells_under = [](const Area& area, std::int64_t pixels) {
    const Xy count = cells_across(area, pixels);
    return count.x * count.y;
  };
  for (std::int64_t pixels = 32;; pixels *= 2) {
    std::int64_t cost = cells_under(bounds, pixels);
    for (std::size_t i = 0; i < parts.size() && cost <= budget; ++i) {
      cost += cells_under(parts[i].bounds(), pixels);
    }
    if (cost <= budget) return pixels;
  }
}

}  // namespace

FreeSolids::FreeSolids(std::vector<Part> parts) : parts_(std::move(parts)) {
  if (parts_.empty()) return;
  Area bounds = geometry::nowhere;
  for (const Part& part : parts_) {
    bounds.include(part.bounds().low);
    bounds.include(part.bounds().high);
  }
  const std::int64_t pixels = cell_pixels_for(parts_, bounds);
  const Xy count = cells_across(bounds, pixels);
  cells_ =
      CellMap(bounds.low, {pixels, pixels}, static_cast<int>(count.x), static_cast<int>(count.y));
  columns_ = static_cast<std::size_t>(count.x);

  const auto for_each_cell = [&](const Part& part, const auto& use) {
    const Area area = part.bounds();
    const Span columns = cells_.x().cells(area.low.x, area.high.x);
    const Span rows = cells_.y().cells(area.low.y, area.high.y);
    const Hull hull = part.hull({0, 0});
    for (int row = rows.first; row <= rows.last; ++row) {
      for (int column = columns.first; column <= columns.last; ++column) {
        const Area cell = shared(cells_.area_of(column, row), area);
        if (part.upright() || touches(hull, geometry::hull_of(cell))) use(column, row);
      }
    }
  };
  // A counting sort, which leaves each cell's start where its count began.
  starts_.resize(static_cast<std::size_t>(columns_ * count.y + 1));
  for (const Part& part : parts_) {
    for_each_cell(part, [&](int column, int row) {
      ++starts_[row * columns_ + column];
      cells_.set(column, row, true);
    });
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  indices_.resize(starts_.back());
  for (std::uint32_t i = 0; i < parts_.size(); ++i) {
    for_each_cell(parts_[i],
                  [&](int column, int row) { indices_[--starts_[row * columns_ + column]] = i; });
  }
}

}  // namespace hitspark::level
