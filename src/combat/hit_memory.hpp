// Who has been hit or touched by each swing. A sorted list, so that it has one form whatever its
// history, and a snapshot can hold it as it is.
#pragma once

#include <cstdint>
#include <span>
#include <tuple>

#include "base/buffer.hpp"

namespace hitspark::combat {

using base::Buffer;

struct Memo {
  /// Snapshots store these numbers.
  enum class Kind : std::uint8_t {
    swing = 0,        ///< `value` targets are used up, or one of the two marks below. No target.
    hit = 1,          ///< It can be hit again in `value` steps.
    counted_hit = 2,  ///< The same, and it stays, since the target has used up a place.
    touch = 3,
    sensed_body = 4,  ///< Lasts `value` steps, and is renewed while they overlap.
  };
  static constexpr int kind_count = 5;

  static constexpr std::uint32_t never = UINT32_MAX;
  static constexpr std::uint32_t spent = UINT32_MAX - 1;
  static constexpr std::uint32_t destroyed = UINT32_MAX;

  std::uint64_t attacker = 0;  ///< As `Party::name`.
  std::uint64_t target = 0;
  std::uint32_t value = 0;
  Kind kind = Kind::swing;

  /// What it is about. A swing has one memo of either kind of hit for each target.
  [[nodiscard]] auto subject() const {
    return std::tuple(attacker, kind == Kind::counted_hit ? Kind::hit : kind, target);
  }
};

class HitMemory {
 public:
  [[nodiscard]] std::span<const Memo> memos() const { return memos_.view(); }
  [[nodiscard]] bool empty() const { return memos_.empty(); }

  /// Null if there is none. Does not see what was noted in this step.
  [[nodiscard]] const Memo* find(std::uint64_t attacker, Memo::Kind kind,
                                 std::uint64_t target = 0) const;

  /// Takes effect at `commit`. Of several notes on one subject, the highest value stands.
  void note(const Memo& memo) { notes_.push_back(memo); }
  void commit();

  /// Lets a step pass, and forgets the memos that `still_holds` refuses.
  template <typename Predicate>
  void age(Predicate still_holds) {
    Memo* kept = memos_.begin();
    for (Memo memo : memos_) {
      if (count_down(memo) && still_holds(memo)) *kept++ = memo;
    }
    memos_.end_at(kept);
  }

  /// For restoring: the caller fills these, in order of subject.
  Memo* replace(std::size_t count) { return memos_.resize(count); }

 private:
  /// Returns whether it is still needed.
  static bool count_down(Memo& memo);

  Buffer<Memo> memos_;
  Buffer<Memo> notes_;
};

}  // namespace hitspark::combat
