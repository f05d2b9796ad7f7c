#include "combat/hit_memory.hpp"

#include <algorithm>

namespace hitspark::combat {
namespace {

bool precedes(const Memo& a, const Memo& b) { return a.subject() < b.subject(); }

}  // namespace

const Memo* HitMemory::find(std::uint64_t attacker, Memo::Kind kind, std::uint64_t target) const {
  const Memo wanted{attacker, target, 0, kind};
  const Memo* found = std::lower_bound(memos_.begin(), memos_.end(), wanted, precedes);
  return found != memos_.end() && !precedes(wanted, *found) ? found : nullptr;
}

bool HitMemory::count_down(Memo& memo) {
  if (memo.kind == Memo::Kind::swing || memo.value == Memo::never) return true;
  if (memo.value > 0) --memo.value;
  return memo.value > 0 || memo.kind == Memo::Kind::counted_hit;
}

void HitMemory::commit() {
  if (notes_.empty()) return;
  std::sort(notes_.begin(), notes_.end(), [](const Memo& a, const Memo& b) {
    return std::tuple(a.subject(), b.value, b.kind) < std::tuple(b.subject(), a.value, a.kind);
  });
  notes_.end_at(std::unique(notes_.begin(), notes_.end(),
                            [](const Memo& a, const Memo& b) { return !precedes(a, b); }));

  // Merged in place from the back. A note replaces the memo on its subject, which leaves a gap.
  const std::size_t before = memos_.size();
  Memo* const first = memos_.resize(before + notes_.size());
  Memo* old = first + before;
  Memo* merged = memos_.end();
  for (const Memo* note = notes_.end(); note != notes_.begin();) {
    --note;
    while (old != first && precedes(*note, old[-1])) *--merged = *--old;
    if (old != first && !precedes(old[-1], *note)) --old;
    *--merged = *note;
  }
  if (old != merged) memos_.end_at(std::copy(merged, memos_.end(), old));
  notes_.clear();
}

}  // namespace hitspark::combat
