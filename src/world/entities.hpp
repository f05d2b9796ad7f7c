// The entities of a world: their slots, and their order by key.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/bits.hpp"
#include "combat/entity.hpp"
#include "detect/stance.hpp"

namespace hitspark::world {

using base::Buffer;
using combat::Entity;
using detect::Reshaping;

class Entities : public combat::EntityTable {
 public:
  Buffer<std::uint64_t> users;

  [[nodiscard]] bool contains(EntityId id) const {
    return id.slot < slots() && records_[id.slot].generation == id.generation &&
           records_[id.slot].present;
  }

  /// Whether it is present and no crowd.
  [[nodiscard]] bool contains_solo(EntityId id) const {
    return id.slot < slots() && records_[id.slot].generation == id.generation &&
           records_[id.slot].solo;
  }

  [[nodiscard]] std::size_t count() const { return order_.size() + newcomers_.size(); }

  /// Whether an entity that is present has this bit of `model::uses`.
  [[nodiscard]] bool any_uses(std::uint8_t bit) const {
    return users_of_[std::countr_zero(bit)] != 0;
  }
  void set_uses(std::uint32_t slot, std::uint8_t uses);

  [[nodiscard]] Reshaping reshaping_of(std::uint32_t slot) const {
    const combat::Details& own = details(slot);
    return {own.angle, own.scale, own.length};
  }
  void reshape(std::uint32_t slot, const Reshaping& reshaping);
  void set_owner(std::uint32_t slot, EntityId owner);

  [[nodiscard]] detect::Stance stance_of(std::uint32_t slot) const {
    const Entity& entity = records_[slot];
    return {entity.position, entity.pose(), entity.motion(),
            entity.reshaped ? reshaping_of(slot) : Reshaping{}, entity.reshaped};
  }

  /// Takes the lowest free slot, so that a snapshot need not say which comes next.
  std::uint32_t add(const Entity& entity, std::uint64_t user);
  /// Frees the slots of the `due` that are flagged for removal. Until a slot is taken again, it
  /// keeps its generation and key.
  void drop_removed();

  /// The slots in use, in their order.
  std::span<const std::uint32_t> by_key();
  void set_key(std::uint32_t slot, std::uint32_t key);

  /// Calls `use(slot)` for each that is present, in whatever order is quickest.
  template <typename Use>
  void for_each(Use use) {
    if (2 * count() < slots()) {
      for (const std::uint32_t slot : by_key()) use(slot);
      return;
    }
    for (std::uint32_t slot = 0, end = slots(); slot < end; ++slot) {
      if (records_[slot].present) use(slot);
    }
  }

  /// For restoring: makes so many empty slots, which the caller fills before it calls `reindex`.
  void reset(std::size_t slots);
  void reindex();

 private:
  /// Where it belongs in `order_`, up to `end`.
  std::uint32_t* place_of(std::uint32_t slot, std::uint32_t* end);
  void merge_newcomers();

  Buffer<std::uint32_t> order_;
  Buffer<std::uint32_t> newcomers_;  ///< Present, and not yet in `order_`.
  Buffer<std::uint64_t> sorting_;
  Buffer<std::uint64_t> scratch_;
  bool keys_changed_ = false;

  base::Bits free_;
  std::uint32_t least_free_ = 0;  ///< No slot below it is free.
  std::array<std::uint32_t, model::uses::count> users_of_{};
};

}  // namespace hitspark::world
