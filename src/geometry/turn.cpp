#include "geometry/turn.hpp"

#include "geometry/wide.hpp"

namespace hitspark::geometry {
namespace {

// From 0 to a quarter turn: the Taylor series, nested, with 31 bits after the point.
std::int64_t sine(std::int64_t angle) {
  if (angle == quarter_turn) return unit_length;
  constexpr std::int64_t one = std::int64_t{1} << 31;
  constexpr std::int64_t half_pi = 1'727'108'826'179;  // 40 bits after the point.
  const bool as_cosine = 2 * angle > quarter_turn;
  const std::int64_t x =
      divide_rounded((as_cosine ? quarter_turn - angle : angle) * half_pi, quarter_turn << 9);
  const std::int64_t squared = x * x >> 31;
  const auto term = [&](std::int64_t divisor, std::int64_t rest) {
    return one - (squared * rest >> 31) / divisor;
  };
  if (as_cosine) return term(2, term(12, term(30, term(56, term(90, one))))) / 2;
  return (x * term(6, term(20, term(42, term(72, term(110, one))))) + one) >> 32;
}

}  // namespace

Xy direction_of(Fixed angle) {
  constexpr std::int32_t turn = 4 * quarter_turn;
  const std::int32_t reduced = (angle.raw() % turn + turn) % turn;
  const std::int32_t rest = reduced % quarter_turn;
  Xy direction{sine(quarter_turn - rest), sine(rest)};
  for (int i = 0; i < reduced / quarter_turn; ++i) direction = {-direction.y, direction.x};
  return direction;
}

}  // namespace hitspark::geometry
