// The solids that belong to no tile, sorted into a grid of their own.
#pragma once

#include <span>
#include <vector>

#include "level/cell_map.hpp"

namespace hitspark::level {

class FreeSolids {
 public:
  FreeSolids() = default;
  explicit FreeSolids(std::vector<Part> parts);

  [[nodiscard]] const CellMap& cells() const { return cells_; }
  [[nodiscard]] std::span<const Part> parts() const { return parts_; }
  /// The indices of the parts that touch a cell.
  [[nodiscard]] std::span<const std::uint32_t> in_cell(int column, int row) const {
    const std::size_t cell = row * columns_ + column;
    return {indices_.data() + starts_[cell], indices_.data() + starts_[cell + 1]};
  }

 private:
  std::vector<Part> parts_;
  CellMap cells_;
  std::size_t columns_ = 0;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace hitspark::level
