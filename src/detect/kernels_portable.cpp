#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "detect/kernels.hpp"
#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

void split(Column structs, std::size_t count, std::size_t /*ahead*/, std::int32_t* x,
           std::int32_t* y) {
  for (std::size_t i = 0; i < count; ++i) {
    const auto both = element_at<std::array<std::int32_t, 2>>(structs, i);
    x[i] = both[0];
    y[i] = both[1];
  }
}

void round_floats(const std::int32_t* bits, std::size_t count, std::int32_t* out) {
  for (std::size_t i = 0; i < count; ++i) {
    float value = 0;
    std::memcpy(&value, &bits[i], sizeof value);
    const Fixed rounded = value;
    out[i] = geometry::within(rounded, max_position) ? rounded.raw()
             : bits[i] < 0                           ? -just_beyond.raw()
                                                     : just_beyond.raw();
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

bool pose(const Positions& positions, Column frames, Column facings, std::uint32_t frame_count,
          std::uint32_t* poses) {
  const Positions at = positions;
  bool all = true;
  for (std::size_t i = 0; i < at.count; ++i) {
    const std::uint32_t frame = integer_at(frames, i);
    if (frame < frame_count && geometry::within(at.x[i], max_position) &&
        geometry::within(at.y[i], max_position) && geometry::within(at.z[i], max_position)) {
      poses[i] = model::pose_of(frame, static_cast<Facing>(integer_at(facings, i) != 0));
    } else {
      poses[i] = no_pose;
      all = false;
    }
  }
  return all;
}

void place(const Positions& at, const std::uint32_t* poses, Column rects, Rect* out) {
  for (std::size_t i = 0; i < at.count; ++i) {
    out[i] = model::moved(element_at<Rect>(rects, poses[i]), at.x[i], at.y[i]);
  }
}

void direct(std::span<const PlacedExtent> attacks, const FewTargets& targets, Buffer<Pair>& pairs) {
  const Positions at = targets.at;
  for (const auto& [attack, id] : attacks) {
    const Extent window = model::window_onto(attack, targets.table.reach);
    for (std::uint32_t t = 0; t < at.count; ++t) {
      if (targets.poses[t] == no_pose ||
          !overlap(window, Extent{{at.x[t], at.y[t], at.x[t], at.y[t]}, at.z[t], at.z[t]})) {
        continue;
      }
      const std::uint32_t member = targets.members != nullptr ? targets.members[t] : t;
      for (const model::PosedZone& zone : targets.table.of(targets.poses[t])) {
        if (!overlap(attack, model::moved(zone.extent, at.x[t], at.y[t], at.z[t]))) continue;
        pairs.push_back({id.member(), member, id.zone(), zone.index});
      }
    }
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

void sum_before(std::span<std::uint32_t> numbers) {
  std::uint32_t total = 0;
  for (std::uint32_t& number : numbers) total += std::exchange(number, total);
}

Size largest_size(std::span<const Rect> rects) {
  Size size;
  for (const Rect& rect : rects) size = larger(size, size_of(rect));
  return size;
}

Packed packed(std::int32_t a, std::int32_t b, std::int32_t c, std::int32_t d, int shift) {
  const auto part = [shift](std::int32_t value) {
    return static_cast<std::uint16_t>(value >> shift);
  };
  return {{part(a), part(b), part(~c), part(~d)}};
}

void index(const Layer& layer, std::span<const Rect> rects, std::uint32_t* cells, Packed* entries) {
  for (const Rect& r : rects) {
    *cells++ = layer.cells.cell_of(r);
    if (entries != nullptr)
      *entries++ = packed(r.left, r.top, r.right, r.bottom, layer.packing_shift);
  }
}

bool passes(const Packed& query, const Packed& entry) {
  int differences = 0;
  for (int i = 0; i < 4; ++i) differences |= query.parts[i] - entry.parts[i];
  return (differences & 0x8000) == 0;
}

void probe(const Layer& layer, std::span<const Rect> queries, Buffer<Block>& /*scratch*/,
           Buffer<Match>& matches) {
  for (std::uint32_t index = 0; index < queries.size(); ++index) {
    const Rect& q = queries[index];
    const Packed query = packed(q.right, q.bottom, q.left, q.top, layer.packing_shift);
    layer.cells.for_each_range(q, [&](std::uint32_t first, std::uint32_t end) {
      for (std::uint32_t entry = layer.starts[first]; entry < layer.starts[end]; ++entry) {
        if (passes(query, layer.entries[entry]) && overlap(layer.rects[layer.order[entry]], q)) {
          matches.push_back({layer.order[entry], index});
        }
      }
    });
  }
}

void scan(std::span<const Rect> rects, std::span<const Rect> queries, Buffer<Match>& matches) {
  for (std::uint32_t query = 0; query < queries.size(); ++query) {
    for (std::uint32_t rect = 0; rect < rects.size(); ++rect) {
      if (overlap(rects[rect], queries[query])) matches.push_back({rect, query});
    }
  }
}

}  // namespace

const Kernels portable_kernels{"portable", split,      round_floats, largest, pose,  place, direct,
                               sieve,      sum_before, largest_size, index,   probe, scan};

#ifndef HITSPARK_HAS_HIGHWAY
const Kernels& best_kernels() { return portable_kernels; }
#endif

}  // namespace hitspark::detect
