// A stable sort that, unlike std::stable_sort, allocates nothing once warm, and takes one pass over
// a list that is in order already, as contacts mostly are.
#pragma once

#include <algorithm>
#include <cstddef>

#include "base/buffer.hpp"

namespace hitspark::base {

template <typename T, typename Less>
void merge_sort(T* first, T* last, Buffer<T>& scratch, Less less) {
  if (last - first <= 8) {
    for (T* item = first; item != last; ++item) {
      if (item == first || !less(*item, item[-1])) continue;
      const T moving = *item;
      T* place = item;
      for (; place != first && less(moving, place[-1]); --place) *place = place[-1];
      *place = moving;
    }
    return;
  }
  T* right = first + (last - first) / 2;
  merge_sort(first, right, scratch, less);
  merge_sort(right, last, scratch, less);
  if (!less(*right, right[-1])) return;

  T* out = std::upper_bound(first, right, *right, less);
  scratch.clear();
  const T* left = scratch.resize(static_cast<std::size_t>(right - out));
  std::copy(out, right, scratch.begin());
  while (left != scratch.end()) *out++ = right != last && less(*right, *left) ? *right++ : *left++;
}

}  // namespace hitspark::base
