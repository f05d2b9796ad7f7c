// A sorted list that takes its changes in batches.
#pragma once

#include <algorithm>

#include "base/buffer.hpp"

namespace hitspark::base {

/// It holds one item for each `subject()`.
template <typename T>
class SortedList {
 public:
  Buffer<T> items;

  static bool precedes(const T& a, const T& b) { return a.subject() < b.subject(); }

  /// The item with the same subject, or null. Does not see notes.
  [[nodiscard]] const T* find(const T& wanted) const {
    const T* found = std::lower_bound(items.begin(), items.end(), wanted, precedes);
    return found != items.end() && !precedes(wanted, *found) ? found : nullptr;
  }

  /// At `commit`, it replaces the item on its subject. Of several notes on one subject, the one
  /// that `outranks` the rest stands.
  void note(const T& item) { notes_.push_back(item); }

  void commit() {
    if (notes_.empty()) return;
    const auto before = [](const T& a, const T& b) {
      return a.subject() != b.subject() ? a.subject() < b.subject() : a.outranks(b);
    };
    if (!std::is_sorted(notes_.begin(), notes_.end(), before)) {
      std::sort(notes_.begin(), notes_.end(), before);
    }
    notes_.end_at(std::unique(notes_.begin(), notes_.end(),
                              [](const T& a, const T& b) { return !precedes(a, b); }));

    // Merged in place from the back. A note that replaces an item leaves a gap.
    const std::size_t count = items.size();
    T* const first = items.resize(count + notes_.size());
    T* old = first + count;
    T* merged = items.end();
    for (const T* note = notes_.end(); note != notes_.begin();) {
      --note;
      while (old != first && precedes(*note, old[-1])) *--merged = *--old;
      if (old != first && !precedes(old[-1], *note)) --old;
      *--merged = *note;
    }
    if (old != merged) items.end_at(std::copy(merged, items.end(), old));
    notes_.clear();
  }

 private:
  Buffer<T> notes_;
};

}  // namespace hitspark::base
