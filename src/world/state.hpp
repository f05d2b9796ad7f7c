// All that decides what the next step will do.
#pragma once

#include <hitspark/world.hpp>
#include <vector>

#include "combat/hit_memory.hpp"
#include "combat/rulebook.hpp"
#include "level/view.hpp"
#include "world/entities.hpp"
#include "world/own_zones.hpp"

namespace hitspark::world {

using detail::ModelData;
using model::Choice;
using model::PosedZone;

/// In 1/256 px. The defaults lie beyond every zone.
struct Walls {
  std::int32_t left = -INT32_MAX;
  std::int32_t right = INT32_MAX;

  [[nodiscard]] bool any() const { return left != -INT32_MAX || right != INT32_MAX; }
};

/// A call of `World::hurt`, which the next step reports.
struct Hurt {
  EntityId target;
  EntityId attacker;
  std::int32_t damage = 0;
  std::int32_t health = 0;
  std::int64_t user = 0;
  std::uint8_t fatal = 0;
};

/// The members of the crowd entities, for the coming step.
class HandedCrowds {
 public:
  /// Null if none were handed over.
  [[nodiscard]] const Crowd* find(std::uint32_t slot) const {
    const bool handed =
        slot < places_.size() && places_[slot] < list_.size() && list_[places_[slot]].slot == slot;
    return handed ? &list_[places_[slot]].members : nullptr;
  }

  void set(std::uint32_t slot, const Crowd& members) {
    if (const Crowd* before = find(slot)) {
      total_ -= before->count;
    } else {
      while (places_.size() <= slot) places_.push_back(0);
      places_[slot] = static_cast<std::uint32_t>(list_.size());
      list_.push_back({});
    }
    list_[places_[slot]] = {slot, members};
    total_ += members.count;
  }

  void clear() {
    list_.clear();
    total_ = 0;
  }

  struct Handed {
    std::uint32_t slot = 0;  ///< Its entity may have been removed since.
    Crowd members;
  };
  [[nodiscard]] std::span<const Handed> all() const { return list_.view(); }
  [[nodiscard]] std::uint64_t member_count() const { return total_; }

 private:
  Buffer<Handed> list_;
  Buffer<std::uint32_t> places_;  ///< By slot. Stale ones are told by their entry's slot.
  std::uint64_t total_ = 0;
};

struct WorldState {
  explicit WorldState(const WorldOptions& options) : rules(options.tick_rate, options.rules) {}

  // A snapshot holds these,
  combat::Rulebook rules;
  Walls walls;
  std::uint64_t tick = 0;
  std::uint64_t spawned = 0;
  Entities entities;
  OwnZonesTable own_zones;
  combat::HitMemory memory;
  Buffer<Hurt> hurts;
  std::optional<level::View> level;  ///< Of this, only the changes.
  // and not these.
  std::vector<Model> models;
  HandedCrowds crowds;

  [[nodiscard]] const ModelData& model_of(std::uint32_t slot) const {
    return *rules.models[entities[slot].model];
  }

  [[nodiscard]] std::span<const Zone> own_zones_of(std::uint32_t slot) const {
    return entities[slot].has_own_zones ? own_zones[slot].zones() : std::span<const Zone>();
  }

  /// An entity's zones in a pose: its frame's, and then its own.
  [[nodiscard]] HITSPARK_INLINE std::span<const PosedZone> zones_of(std::uint32_t slot,
                                                                    std::uint32_t pose) const {
    if (!entities[slot].has_own_zones) return model_of(slot).all_zones.of(pose);
    return own_zones[slot].with_those_of(model_of(slot), pose);
  }

  [[nodiscard]] model::Outline outline_of(std::uint32_t slot, std::uint32_t pose,
                                          Choice choice) const {
    if (entities[slot].has_own_zones) return model::outline_of(zones_of(slot, pose), choice);
    return model_of(slot).has(choice) ? model_of(slot).outline(choice, pose) : model::Outline{};
  }

  /// The groups that have an attack zone while an entity shows that frame.
  [[nodiscard]] model::Groups groups_of(std::uint32_t slot, std::uint32_t frame) const {
    return model_of(slot).frames[frame].groups |
           (entities[slot].has_own_zones ? own_zones[slot].groups() : 0);
  }

  /// A handed crowd with all its model's zones.
  [[nodiscard]] detect::Side side_of(std::uint32_t slot, const Crowd& members) const {
    return {members, model_of(slot).all_zones, model_of(slot).all_zones};
  }

  /// Call after changing an entity's model, own zones or sweeping.
  void update_uses(std::uint32_t slot) {
    Entity& entity = entities[slot];
    entities.set_uses(
        slot, static_cast<std::uint8_t>(model_of(slot).uses |
                                        (entity.has_own_zones ? own_zones[slot].uses() : 0) |
                                        (entity.is(State::swept) ? model::uses::sweeping : 0)));
    if ((entity.uses & model::uses::trails) == 0) entity.has_trail = false;
  }

  /// The zones have passed `check_own_zone`.
  void set_own_zones(std::uint32_t slot, std::span<const Zone> zones) {
    entities[slot].has_own_zones = !zones.empty();
    if (!zones.empty()) own_zones.make(slot).set(zones, model_of(slot));
    update_uses(slot);
  }

  /// Whether a member has used itself up. It stays in the game's arrays until the game takes it
  /// out.
  [[nodiscard]] bool is_destroyed(std::uint32_t slot, std::uint32_t key) const {
    return memory.swing_of(combat::memory_name(slot, key), 0).end == combat::Swing::End::destroyed;
  }
};

}  // namespace hitspark::world
