// Walking the runs of solid pixels in a row, a word at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <tuple>

#include "geometry/mask_bits.hpp"

namespace hitspark::geometry {

/// The pixels whose closed squares meet a closed range of steps.
constexpr Span pixels_touching(std::int64_t low, std::int64_t high) {
  return {static_cast<int>((low - 1) >> 8), static_cast<int>(high >> 8)};
}

inline Span columns_under(const Area& area, const MaskView& mask) {
  return shared(pixels_touching(area.low.x, area.high.x),
                {mask.left, mask.left + mask.bits->width - 1});
}

inline Span rows_under(const Area& area, const MaskView& mask) {
  return shared(pixels_touching(area.low.y, area.high.y), mask.rows());
}

/// Calls `stop` with the rectangle of each run among these columns, until it says yes.
/// `pixels.word_at(column, row)` gives 64 pixels.
template <typename Pixels, typename Stop>
bool any_run(const Pixels& pixels, int row, Span columns, const Stop& stop) {
  const auto skip = [&](int column, std::uint64_t flip) {
    for (; column <= columns.last; column += 64) {
      const std::uint64_t word = pixels.word_at(column, row) ^ flip;
      if (word != 0) return std::min(column + std::countr_zero(word), columns.last + 1);
    }
    return columns.last + 1;
  };
  for (int first = skip(columns.first, 0); first <= columns.last;) {
    const int end = skip(first, ~std::uint64_t{0});
    if (stop(Area{Xy{first, row} * Fixed::one, Xy{end, row + 1} * Fixed::one})) return true;
    first = skip(end, 0);
  }
  return false;
}

/// Calls `use` with the part of each run that lies in the pixels under an area.
template <typename Use>
void for_each_run(const MaskView& mask, const Area& area, const Use& use) {
  const Span rows = rows_under(area, mask);
  for (int row = rows.first; row <= rows.last; ++row) {
    any_run(mask, row, columns_under(area, mask), [&](const Area& run) {
      use(run);
      return false;
    });
  }
}

/// What a contact point aims for: a mask may be hollow, so it takes the nearest run it can.
struct Aim {
  Xy point;  ///< The centre of the shared bounds.
  int side;  ///< -1 or 1: which of two runs equally far to the left and right wins.

  /// The side is the one that the shapes lie more to, which mirrors with them. Where they are
  /// balanced, only a facing is left to go by.
  Aim(const Area& a, const Area& b, bool facing_left) : point(shared(a, b).centre()) {
    const Area both = shared(a, b);
    const std::int64_t lean =
        a.low.x + a.high.x + b.low.x + b.high.x - 2 * (both.low.x + both.high.x);
    side = (lean != 0 ? lean < 0 : facing_left) ? -1 : 1;
  }
};

/// The run nearest to the aim of those that `accept` takes; there may be none.
/// `pixels.columns(row)` says where in a row to look.
template <typename Pixels, typename Accept>
std::optional<Area> nearest_run(const Pixels& pixels, Span rows, const Aim& aim,
                                const Accept& accept) {
  std::optional<Area> best;
  std::tuple<std::int64_t, int, std::int64_t> best_rank{INT64_MAX, 0, 0};
  const auto search = [&](int row) {
    if (row < rows.first || row > rows.last) return;
    any_run(pixels, row, pixels.columns(row), [&](const Area& run) {
      const std::tuple rank{run.squared_distance(aim.point), row, -aim.side * run.low.x};
      if (rank < best_rank && accept(run)) std::tie(best, best_rank) = std::tie(run, rank);
      return false;
    });
  };
  const auto middle = static_cast<int>(aim.point.y >> 8);
  for (int away = 0; middle - away >= rows.first || middle + away + 1 <= rows.last; ++away) {
    const std::int64_t at_least = std::int64_t{std::max(away - 1, 0)} * Fixed::one;
    if (at_least * at_least > std::get<0>(best_rank)) break;
    search(middle - away);
    search(middle + away + 1);
  }
  return best;
}

}  // namespace hitspark::geometry
