// A stable sort by a whole number, with no comparisons. It allocates nothing once warm.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/buffer.hpp"
#include "base/merge_sort.hpp"

namespace hitspark::base {

/// `key(item)` is below 2 to the power of `bits`.
template <typename T, typename Key>
void radix_sort(Buffer<T>& items, Buffer<T>& scratch, int bits, Key key) {
  if (items.size() <= 48) {
    merge_sort(items.begin(), items.end(), scratch,
               [&](const T& a, const T& b) { return key(a) < key(b); });
    return;
  }
  constexpr int widest = 11;
  const int most = items.size() < 1024 ? 8 : widest;
  const int passes = (bits + most - 1) / most;
  std::span<T> from(items.begin(), items.size());
  std::span<T> to(scratch.resize(items.size()), items.size());
  for (int pass = 0; pass < passes; ++pass) {
    const int width = (bits + passes - 1) / passes;
    const auto digit = [&, shift = pass * width, mask = (1U << width) - 1](const T& item) {
      return static_cast<std::uint32_t>(key(item) >> shift) & mask;
    };
    std::uint32_t next[1 << widest];
    std::fill_n(next, 1 << width, 0);
    for (const T& item : from) ++next[digit(item)];
    std::uint32_t total = 0;
    for (int i = 0; i < 1 << width; ++i) total += std::exchange(next[i], total);
    for (const T& item : from) to[next[digit(item)]++] = item;
    std::swap(from, to);
  }
  if (passes % 2 != 0) std::copy(from.begin(), from.end(), items.begin());
}

}  // namespace hitspark::base
