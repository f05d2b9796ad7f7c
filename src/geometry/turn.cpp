#include "geometry/turn.hpp"

#include <array>
#include <cstdlib>

#include "base/hints.hpp"
#include "geometry/wide.hpp"

namespace hitspark::geometry {
namespace {

// The series below are Taylor's, nested, with 31 bits after the point.
constexpr std::int64_t one = std::int64_t{1} << 31;
constexpr std::int64_t half_pi = 1'727'108'826'179;  // 40 bits after the point.
constexpr std::int32_t eighth_turn = quarter_turn / 2;

// From 0 to an eighth of a turn.
Xy direction_by_series(std::int64_t angle) {
  const std::int64_t x = divide_rounded(angle * half_pi, quarter_turn << 9);
  const std::int64_t squared = x * x >> 31;
  const auto term = [&](std::int64_t divisor, std::int64_t rest) {
    return one - (squared * rest >> 31) / divisor;
  };
  const std::int64_t cosine = term(2, term(12, term(30, term(56, term(90, one))))) / 2;
  const std::int64_t sine = (x * term(6, term(20, term(42, term(72, term(110, one))))) + one) >> 32;
  return {angle == eighth_turn ? sine : cosine, sine};
}

// The series costs as much as all the rest of placing a shape, so its results are kept.
struct FirstEighth {
  std::array<std::array<std::int32_t, 2>, eighth_turn + 1> directions;

  HITSPARK_NOINLINE FirstEighth() {
    for (std::int32_t angle = 0; angle <= eighth_turn; ++angle) {
      const Xy direction = direction_by_series(angle);
      directions[angle] = {static_cast<std::int32_t>(direction.x),
                           static_cast<std::int32_t>(direction.y)};
    }
  }
};

Xy direction_in_first_eighth(std::uint32_t angle) {
  static const FirstEighth table;
  return {table.directions[angle][0], table.directions[angle][1]};
}

// For 0 <= y <= x. Past a sixteenth of a turn it measures back from the diagonal, which keeps the
// series short.
std::int64_t angle_in_first_eighth(std::int64_t x, std::int64_t y) {
  const bool from_diagonal = 12 * y > 5 * x;
  const std::int64_t tangent = from_diagonal ? (x - y) * one / (x + y) : y * one / x;
  const std::int64_t squared = tangent * tangent >> 31;
  std::int64_t series = 0;
  for (int odd = 23; odd > 0; odd -= 2) series = one / odd - (squared * series >> 31);
  const std::int64_t angle =
      divide_rounded((tangent * series >> 31) * (std::int64_t{quarter_turn} << 9), half_pi);
  return from_diagonal ? eighth_turn - angle : angle;
}

}  // namespace

// Angles in a crowd are unpredictable, so the eighths are told apart by arithmetic, not branches.
Xy direction_of(Fixed angle) {
  constexpr std::int32_t turn = 4 * quarter_turn;
  const auto reduced = static_cast<std::uint32_t>(angle.raw() % turn + turn) % turn;
  const std::uint32_t eighth = reduced / eighth_turn;
  const std::uint32_t rest = reduced % quarter_turn;
  const Xy first = direction_in_first_eighth(std::min(rest, quarter_turn - rest));
  const std::int64_t swapped = (first.y - first.x) * ((eighth + 1) / 2 % 2);
  const auto sign = [](std::int64_t negative) { return 1 - 2 * negative; };
  return {(first.x + swapped) * sign((eighth + 2) / 4 % 2), (first.y - swapped) * sign(eighth / 4)};
}

Fixed angle_of(Xy direction) {
  if (direction == Xy{0, 0}) return 0;
  const std::int64_t x = std::abs(direction.x);
  const std::int64_t y = std::abs(direction.y);
  std::int64_t angle =
      y <= x ? angle_in_first_eighth(x, y) : quarter_turn - angle_in_first_eighth(y, x);
  if (direction.x < 0) angle = 2 * quarter_turn - angle;
  return fixed(direction.y < 0 ? -angle : angle);
}

}  // namespace hitspark::geometry
