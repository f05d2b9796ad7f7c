// A slow, exact account of what touches what, sharing no code or method with the library: it looks
// for a separating axis, in unbounded integers, and takes a mask one pixel at a time.
#pragma once

#include <cstdint>
#include <hitspark/collider.hpp>
#include <optional>

namespace hitspark::test::reference {

bool overlaps(const Collider& a, const Collider& b);

/// Whether `time` is the first touch of the moving pair, floored, or rightly says there is none.
bool is_first_touch(const Collider& a, const Collider& b, std::optional<std::uint32_t> time);

/// Whether the collider comes within `steps`/256 px of the point, in the 1/65536 tick from `time`.
bool passes_near(const Collider& collider, Vec point, int steps, std::uint32_t time);

/// The length of the shortest move after which two convex shapes that overlap at most touch, in
/// steps, to within a millionth of one.
double depth(const Collider& a, const Collider& b);

/// How many steps `a` lies beyond `b` along a direction, at a time. It is 0 where they touch, if
/// that is their normal, and negative for any other direction. Both are convex.
double gap_along(const Collider& a, const Collider& b, Normal normal, std::uint32_t time);

}  // namespace hitspark::test::reference
