// Scaling, turning and moving a picture. It is only ever drawn, so doubles will do.
#pragma once

#include <cmath>
#include <numbers>

namespace hitspark::formats {

/// Takes the point (px, py) to (xx × px + xy × py + x, yx × px + yy × py + y).
struct Transform {
  double xx = 1;
  double yx = 0;
  double xy = 0;
  double yy = 1;
  double x = 0;
  double y = 0;

  static Transform scaling(double across, double down) { return {.xx = across, .yy = down}; }
  /// Clockwise on the screen.
  static Transform turning(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians)};
  }

  [[nodiscard]] Transform then(const Transform& next) const {
    return {next.xx * xx + next.xy * yx,        next.yx * xx + next.yy * yx,
            next.xx * xy + next.xy * yy,        next.yx * xy + next.yy * yy,
            next.xx * x + next.xy * y + next.x, next.yx * x + next.yy * y + next.y};
  }

  friend bool operator==(const Transform&, const Transform&) = default;
};

}  // namespace hitspark::formats
