// What is stored of each entity.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <hitspark/entity.hpp>
#include <hitspark/model.hpp>
#include <utility>

#include "base/buffer.hpp"
#include "geometry/limits.hpp"
#include "model/model_data.hpp"

namespace hitspark::combat {

using base::Buffer;

inline constexpr int state_count = 6;

constexpr std::uint8_t bit_of(State state) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(state));
}

/// All that a usual step reads of an entity, in one line of the cache.
struct alignas(64) Entity {
  Vec position{};
  Vec start{};  ///< Where the last step or teleport left it.
  /// In its frame, in units that both clocks count exactly: a model's tick is the world's tick
  /// rate, and a world's step is the model's.
  std::int32_t elapsed = 0;
  std::uint32_t generation = 0;
  std::uint32_t key = 0;
  std::int32_t health = no_health;
  std::int32_t full_health = no_health;
  // Each counts down once a step, between the filters and the damage.
  std::int32_t pause = 0;
  std::int32_t immunity = 0;

  std::uint16_t frame = 0;  ///< Numbered through its model.
  Facing facing = Facing::right;
  std::uint8_t key_wraps = 0;  ///< For a default key, how often the count of spawns had wrapped.

  // These six bytes are its `traits`.
  std::uint16_t model = 0;
  std::uint8_t team = 0;
  std::uint8_t states = 0;
  std::uint8_t uses = 0;  ///< The bits of `model::uses`, for its model and its own zones.
  bool present : 1 = false;
  bool solo : 1 = false;  ///< Present, and not a crowd.
  bool dead : 1 = false;
  bool own_hits : 1 = false;  ///< Each of these three says that its Details hold something,
  bool owned : 1 = false;
  bool reshaped : 1 = false;
  bool has_own_zones : 1 = false;  ///< and these two, that the world holds zones for it.
  bool has_trail : 1 = false;

  bool held : 1 = false;  ///< The game chose its frame.
  bool finished : 1 = false;
  bool new_swing : 1 = false;  ///< All its swings ended since the last step.
  bool flip_due : 1 = false;   ///< It turns around at the next step, unless its frame is held.
  bool removed : 1 = false;
  bool unreported_kill : 1 = false;   ///< The game killed it since the last step.
  bool model_allegiance : 1 = false;  ///< It was given no team of its own.
  bool clock_details : 1 = false;     ///< Its Details hold `ended_groups` or `owes_a_hold`.

  bool listed_as_due : 1 = false;
  bool changed_since_index : 1 = false;

  /// What a tuned loop can work out once, for a run of entities that are alike.
  using Traits = std::pair<std::uint32_t, std::uint16_t>;
  [[nodiscard]] Traits traits() const {
    const char* bytes = reinterpret_cast<const char*>(this) + offsetof(Entity, model);
    Traits traits;
    std::memcpy(&traits.first, bytes, sizeof traits.first);
    std::memcpy(&traits.second, bytes + sizeof traits.first, sizeof traits.second);
    return traits;
  }

  [[nodiscard]] bool is_crowd() const { return present && !solo; }
  [[nodiscard]] std::uint32_t pose() const { return model::pose_of(frame, facing); }

  [[nodiscard]] bool is(State state) const { return (states & bit_of(state)) != 0; }
  void set(State state, bool on) {
    states = static_cast<std::uint8_t>(on ? states | bit_of(state) : states & ~bit_of(state));
  }

  /// Along its path in this tick. A move too long to sweep is a teleport.
  [[nodiscard]] Vec motion() const {
    const auto less = [](Fixed a, Fixed b) { return Fixed::from_raw(a.raw() - b.raw()); };
    const Vec path{less(position.x, start.x), less(position.y, start.y), less(position.z, start.z)};
    return geometry::within(path, max_reach) ? path : Vec{};
  }

  /// Around its start and its position.
  [[nodiscard]] model::Extent path() const {
    const auto low = [](Fixed a, Fixed b) { return std::min(a.raw(), b.raw()); };
    const auto high = [](Fixed a, Fixed b) { return std::max(a.raw(), b.raw()); };
    return {{low(start.x, position.x), low(start.y, position.y), high(start.x, position.x),
             high(start.y, position.y)},
            low(start.z, position.z),
            high(start.z, position.z)};
  }

  [[nodiscard]] bool attacks_are_live() const {
    if (is(State::lying)) return false;
    return is(State::blasted) || !(dead || is(State::falling));
  }

  [[nodiscard]] bool can_be_hit() const {
    return !dead && immunity == 0 && !is(State::invulnerable);
  }
};

/// What few entities have.
struct Details {
  Teams hits = 0;
  EntityId owner{};
  Fixed angle{};
  Fixed scale = 1;
  Fixed length = Fixed::from_raw(INT32_MIN);  ///< That is, none.
  Fixed worn{};                               ///< The knockdown resistance that is used up.
  model::Groups ended_groups = 0;             ///< Their swings ended since the last step.
  /// `set_pause` came after the last step had advanced it, so it is held once more when that ends.
  bool owes_a_hold = false;
  std::uint16_t refill = 0;  ///< Steps until `worn` returns to 0.
};

/// The entities of a world, by slot.
class EntityTable {
 public:
  Entity& operator[](std::uint32_t slot) { return records_[slot]; }
  const Entity& operator[](std::uint32_t slot) const { return records_[slot]; }
  [[nodiscard]] std::uint32_t slots() const { return static_cast<std::uint32_t>(records_.size()); }

  [[nodiscard]] EntityId id_of(std::uint32_t slot) const {
    return {slot, records_[slot].generation};
  }

  /// Entities are in this order: by key, and then by slot.
  [[nodiscard]] std::uint64_t order_of(std::uint32_t slot) const {
    const Entity& entity = records_[slot];
    return std::uint64_t{entity.key_wraps} << 56 | std::uint64_t{entity.key} << 24 | slot;
  }

  [[nodiscard]] bool has_details() const { return !details_.empty(); }
  [[nodiscard]] const Details& details(std::uint32_t slot) const {
    static constexpr Details none;
    return details_.empty() ? none : details_[slot];
  }
  /// No memory goes to details until this is first called.
  Details& edit_details(std::uint32_t slot) {
    if (details_.empty()) details_.assign(records_.size(), {});
    return details_[slot];
  }

  /// Asks the next step to look at it first: it has a removal, a kill or a turn due.
  void list_as_due(std::uint32_t slot) {
    if (!records_[slot].listed_as_due) due.push_back(slot);
    records_[slot].listed_as_due = true;
  }
  Buffer<std::uint32_t> due;

 protected:
  Buffer<Entity> records_;
  Buffer<Details> details_;
};

}  // namespace hitspark::combat
