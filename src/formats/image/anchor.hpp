// From a picture's pixels to an entity's own coordinates.
#pragma once

#include <optional>

#include "formats/common/context.hpp"
#include "formats/image/stencil.hpp"

namespace hitspark::formats::image {

/// Where the entity stands in a frame, and which way the art faces.
class Anchor {
 public:
  /// The origin is the options', or else `pivot`, or else the middle of the frame's bottom edge.
  /// Masks lie on whole pixels, so with them it is rounded down to one.
  Anchor(const LoadOptions& options, std::optional<Point> pivot, int width, int height);

  /// Cut to `max_reach`, with a warning.
  [[nodiscard]] Box box(Rect rect, Context& context, Place place) const;
  [[nodiscard]] Result<Mask> mask(Stencil stencil) const;
  /// A sprite, with no picture yet, whose pixels fill this rectangle of the frame.
  [[nodiscard]] Sprite sprite(Rect rect) const;

 private:
  [[nodiscard]] Box exact_box(Rect rect) const;

  Point origin_;
  bool mirrored_;
};

/// Fails for an origin beyond the limit of positions.
Status check_origin(const Context& context);

/// The rate that a sprite's milliseconds are converted to.
int tick_rate_for(const LoadOptions& options);

/// Warns of each frame that has zones and no time to use them.
void report_stepped_over(const Animation& animation, const AnimationSource& source,
                         Context& context);

}  // namespace hitspark::formats::image
