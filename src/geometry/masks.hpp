// Exact tests that involve a mask.
#pragma once

#include <hitspark/collider.hpp>

#include "geometry/direction.hpp"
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

/// For a hull that touches the mask, or a mask that shares a pixel with it: the way that the first
/// should leave, judged by where the solid pixels around them lie.
Xy estimated_way_out(const Hull& hull, const MaskView& mask, const Preference& prefer);
Xy estimated_way_out(const MaskView& a, const MaskView& b, const Preference& prefer);

/// Which way the mask's surface faces at the instant that `first_touch` gave, for a hull that did
/// not touch it at the start.
Xy outward_at(const Hull& hull, const MaskView& mask, Xy motion, Instant instant, Facing facing);

/// The shortest move of the first that parts the two, which touch.
Separation separation(const Hull& hull, const MaskView& mask, const Preference& prefer);
Separation separation(const MaskView& a, const MaskView& b, const Preference& prefer);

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
