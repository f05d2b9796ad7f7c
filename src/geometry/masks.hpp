// Exact tests that involve a mask.
#pragma once

#include "geometry/hull.hpp"
#include "geometry/mask_bits.hpp"
#include "geometry/window.hpp"

namespace hitspark::geometry {

bool touches(const Hull& hull, const MaskView& mask);
bool touches(const Area& area, const MaskView& mask);
bool touches(const Disc& disc, const MaskView& mask);

/// When, in the window, the hull first touches the mask, or `never`. `motion` is the hull's less
/// the mask's.
Instant first_touch(const Hull& hull, const MaskView& mask, Xy motion, Window window);

/// A point in both, for shapes that touch or miss by no more than the rounding of `offset_at`.
Xy meeting_point(const Hull& hull, const MaskView& mask);

/// Whether the masks share a pixel.
bool touches(const MaskView& a, const MaskView& b);
/// The twin of `touches` that uses no vector instructions.
bool touches_row_by_row(const MaskView& a, const MaskView& b);

struct Touch {
  Instant instant = never;
  Xy pixels{0, 0};  ///< For two masks: the offset of the first at which they share a pixel.
};

/// Tries every whole offset that the path of `a` rounds to, halves both ways, so that it cannot
/// slip through a diagonal line. `motion` is a's less b's.
Touch first_touch(const MaskView& a, const MaskView& b, Xy motion, Window window);

/// A point in a pixel that the masks share.
Xy meeting_point(const MaskView& a, const MaskView& b);

}  // namespace hitspark::geometry
