#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "detect/kernels.hpp"
#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

void round_floats(const std::int32_t* bits, std::size_t count, std::int32_t* out) {
  for (std::size_t i = 0; i < count; ++i) {
    float value = 0;
    std::memcpy(&value, &bits[i], sizeof value);
    const Fixed rounded = value;
    out[i] = geometry::within(rounded, max_position) ? rounded.raw() : INT32_MAX;
  }
}

std::int32_t largest(const std::int32_t* values, std::size_t count, std::int32_t limit) {
  std::int32_t most = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const bool counts = geometry::within(values[i], Fixed::from_raw(limit));
    most = std::max(most, std::abs(counts ? values[i] : 0));
  }
  return most;
}

void near(std::span<const Extent> windows, Positions at, std::uint64_t* inside) {
  for (const Extent& window : windows) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < at.count; ++i) {
      const bool in = at.x[i] >= window.rect.left && at.x[i] <= window.rect.right &&
                      at.y[i] >= window.rect.top && at.y[i] <= window.rect.bottom &&
                      at.z[i] >= window.back && at.z[i] <= window.front;
      bits |= static_cast<std::uint64_t>(in) << i;
    }
    *inside++ = bits;
  }
}

std::uint32_t* sieve(std::span<const ByteWindow> windows, int shift, Positions at,
                     std::uint32_t base, std::uint32_t* out) {
  for (std::size_t i = 0; i < at.count; ++i) {
    const auto holds = [x = at.x[i] >> shift, y = at.y[i] >> shift](const ByteWindow& window) {
      return static_cast<std::uint8_t>(x - window.first_x) <= window.span_x &&
             static_cast<std::uint8_t>(y - window.first_y) <= window.span_y;
    };
    if (std::any_of(windows.begin(), windows.end(), holds)) {
      *out++ = base + static_cast<std::uint32_t>(i);
    }
  }
  return out;
}

void pack(std::span<const Rect> rects, int shift, bool as_queries, Packed* out) {
  const auto part = [shift](std::int32_t value) {
    return static_cast<std::uint16_t>(value >> shift);
  };
  for (const Rect& r : rects) {
    *out++ = as_queries ? Packed{{part(r.right), part(r.bottom), part(~r.left), part(~r.top)}}
                        : Packed{{part(r.left), part(r.top), part(~r.right), part(~r.bottom)}};
  }
}

bool passes(const Packed& query, const Packed& entry) {
  int differences = 0;
  for (int i = 0; i < 4; ++i) differences |= query.parts[i] - entry.parts[i];
  return (differences & 0x8000) == 0;
}

Block* scan(std::span<const Run> runs, const Packed* queries, const Packed* entries, Block* out) {
  for (const Run& run : runs) {
    for (std::uint32_t first = run.begin; first < run.end; first += block_size) {
      unsigned hits = 0;
      for (std::uint32_t i = 0; i < std::min(block_size, run.end - first); ++i) {
        hits |= static_cast<unsigned>(passes(queries[run.query], entries[first + i])) << i;
      }
      if (hits == 0) continue;
      *out++ = {first, static_cast<std::uint16_t>(run.query), static_cast<std::uint16_t>(hits)};
    }
  }
  return out;
}

}  // namespace

const Kernels portable_kernels{"portable", round_floats, largest, near, sieve, pack, scan};

#ifndef HITSPARK_HAS_HIGHWAY
const Kernels& best_kernels() { return portable_kernels; }
#endif

}  // namespace hitspark::detect
