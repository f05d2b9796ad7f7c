// What each swing has done so far. Two sorted lists, so that the memory has one form whatever its
// history.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>
#include <utility>

#include "base/sorted_list.hpp"
#include "combat/party.hpp"

namespace hitspark::combat {

/// For `animation` below: the swing does not end with its animation.
inline constexpr std::uint16_t any_animation = 0;

/// How much of a swing is used up.
struct Swing {
  enum class End : std::uint8_t {
    open,
    spent,      ///< It clashed.
    destroyed,  ///< The attacker is gone for every group. Kept with group 0.
  };

  std::uint64_t attacker = 0;  ///< As `Party::name`.
  std::uint8_t group = 0;
  End end = End::open;
  std::uint16_t animation = any_animation;  ///< For a member: 1 more than the one that it was in.
  std::uint32_t targets = 0;                ///< Toward `max_targets`.
  std::uint32_t hits = 0;                   ///< Toward `max_hits`.

  [[nodiscard]] auto subject() const { return std::pair(attacker, group); }
  [[nodiscard]] bool outranks(const Swing& other) const {
    return std::pair(end, targets) > std::pair(other.end, other.targets);
  }
};

/// What passed between an attacker and one target.
struct Mark {
  enum class Kind : std::uint8_t {
    hit,     ///< Or a block.
    touch,   ///< The target sensed the attack.
    inside,  ///< The attacker's body is in the target's sensor. It is renewed in each step.
  };
  static constexpr std::uint32_t never = UINT32_MAX;
  /// The `wait` of an `inside` mark that this step has renewed.
  static constexpr std::uint32_t renewed = 2;

  std::uint64_t attacker = 0;
  std::uint64_t about = 0;     ///< From `about_of`.
  std::uint32_t wait = never;  ///< Steps until it is forgotten, and can happen again.
  std::uint16_t animation = any_animation;
  bool counted : 1 = false;      ///< It has used up a place, so it stays after its wait.
  bool after_pause : 1 = false;  ///< Its wait cannot end while the attacker is paused.
  bool reports_leaving : 1 = false;

  static constexpr std::uint64_t about_of(std::uint8_t group, Kind kind, std::uint64_t target) {
    return std::uint64_t{group} << 58 | static_cast<std::uint64_t>(kind) << 56 | target;
  }
  [[nodiscard]] std::uint8_t group() const { return static_cast<std::uint8_t>(about >> 58); }
  [[nodiscard]] Kind kind() const { return static_cast<Kind>(about >> 56 & 3); }
  [[nodiscard]] std::uint64_t target() const { return about << 8 >> 8; }

  [[nodiscard]] auto subject() const { return std::pair(attacker, about); }
  [[nodiscard]] bool outranks(const Mark& other) const {
    return std::tuple(wait, !!counted, !!reports_leaving) >
           std::tuple(other.wait, !!other.counted, !!other.reports_leaving);
  }
};

struct HitMemory {
  base::SortedList<Swing> swings;
  base::SortedList<Mark> marks;

  [[nodiscard]] bool empty() const { return swings.items.empty() && marks.items.empty(); }

  /// A fresh one if none is remembered.
  [[nodiscard]] Swing swing_of(std::uint64_t attacker, std::uint8_t group) const {
    const Swing wanted{attacker, group};
    const Swing* found = swings.find(wanted);
    return found != nullptr ? *found : wanted;
  }
};

/// Whether a swing has room for a strike by the attack.
inline bool has_room(const Swing& swing, const Attack& attack, bool is_repeat) {
  const std::uint32_t limit = model::target_limit(attack);
  return swing.end == Swing::End::open && (is_repeat || limit == 0 || swing.targets < limit) &&
         (attack.max_hits == 0 || swing.hits < static_cast<std::uint32_t>(attack.max_hits));
}

/// The part of the memory in which one party is the attacker. It lasts until the memory commits.
class Recall {
 public:
  Recall() = default;
  /// It is quickest when `previous` is that of the name before.
  Recall(HitMemory& memory, std::uint64_t name, const Recall& previous);

  [[nodiscard]] bool empty() const { return swings_.empty() && marks_.empty(); }

  [[nodiscard]] Swing swing(std::uint8_t group) const {
    for (const Swing& found : swings_) {
      if (found.group == group) return found;
    }
    return {};
  }

  HITSPARK_INLINE void prefetch() const { base::prefetch(marks_.data() + next_); }

  /// Null if there is none.
  HITSPARK_INLINE Mark* mark(std::uint8_t group, Mark::Kind kind, const Party& target) {
    if (marks_.empty() || !target.is(Party::known)) return nullptr;
    const std::uint64_t about = Mark::about_of(group, kind, target.name());
    // Targets mostly come in the order that they are stored in.
    if (next_ == marks_.size() || marks_[next_].about != about) {
      next_ = place_of(about);
      if (next_ == marks_.size() || marks_[next_].about != about) return nullptr;
    }
    return &marks_[next_++];
  }

  /// Whether the attack may strike the target now. Also says whether its swing has counted it
  /// before.
  HITSPARK_INLINE bool allows_strike(const Attack& attack, const Party& target, bool& is_repeat) {
    const auto group = static_cast<std::uint8_t>(attack.group);
    const Mark* hit = mark(group, Mark::Kind::hit, target);
    is_repeat = hit != nullptr;
    return (!is_repeat || hit->wait == 0) &&
           (swings_.empty() || has_room(swing(group), attack, is_repeat));
  }

 private:
  [[nodiscard]] std::size_t place_of(std::uint64_t about) const;

  std::span<const Swing> swings_;
  std::span<Mark> marks_;
  std::size_t next_ = 0;
};

}  // namespace hitspark::combat
