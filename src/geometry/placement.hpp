// Placing shapes that are already known to be sound, for the layers that test many of them.
#pragma once

#include <hitspark/collider.hpp>
#include <optional>

namespace hitspark::geometry {

/// What `place` returns, without its checks or its allocation: the caller has seen `place` or
/// `placed_bounds` accept the same arguments.
Collider place_unchecked(const Shape& shape, const Placement& placement);

/// The bounds that `place` would give, or nothing where it would fail. `shape` and
/// `placement.depth` have passed `place` before. Never allocates.
std::optional<Box> placed_bounds(const Shape& shape, const Placement& placement);

/// The time that `sweep` reports, without the cost of its contact point.
std::optional<std::uint32_t> sweep_time(const Collider& a, const Collider& b);

}  // namespace hitspark::geometry
