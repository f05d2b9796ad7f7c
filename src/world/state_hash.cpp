// A world's hash. Entities and memories are hashed apart and summed, and named by key, so that
// slots do not matter. What a world does not use adds nothing.
#include "world/saved_state.hpp"
#include "world/saved_zones.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using base::Buffer;
using combat::slot_named;
using detail::WorldData;

class StateHash {
 public:
  explicit StateHash(WorldData& world) : world_(world), entities_(world.entities) {}

  std::uint64_t value() {
    rank_ties();
    world_.entities.for_each([this](std::uint32_t slot) { add_entity(slot); });
    for (const combat::Swing& swing : world_.memory.swings.items) add_swing(swing);
    for (const combat::Mark& mark : world_.memory.marks.items) add_mark(mark);
    add_hurts();
    world::saved_world(world_).shared_fields(*this);
    hash_.add(world_.rules.tick_rate, world_.rules.rules, sum_);
    if (world_.spawned >> 32 != 0) hash_.add(world_.spawned);
    if (world_.level)
      hash_.add(world_.level->level().fingerprint(), world_.level->changes().hash());
    return hash_.value();
  }

  template <typename... Values>
  void operator()(const Values&... values) {
    hash_.add(values...);
  }

 private:
  void finish_record() { sum_ += std::exchange(hash_, {}).value(); }

  void add_key(std::uint32_t slot) {
    hash_.add(entities_[slot].key);
    add_rank(slot);
  }

  // Entities with one key are ordered by slot, which decides results, so the hash must see it.
  void rank_ties() {
    const std::span<const std::uint32_t> slots = world_.entities.by_key();
    Buffer<std::uint32_t>& ties = world_.tie_ranks;
    ties.clear();
    for (std::size_t i = 1; i < slots.size(); ++i) {
      if (entities_.order_of(slots[i]) >> 24 != entities_.order_of(slots[i - 1]) >> 24) continue;
      if (ties.empty()) ties.assign(entities_.slots(), 0);
      ties[slots[i]] = ties[slots[i - 1]] + 1;
    }
  }

  // What its key does not say of its place in the order.
  void add_rank(std::uint32_t slot) {
    if (entities_[slot].key_wraps != 0) hash_.add("wraps", entities_[slot].key_wraps);
    if (!world_.tie_ranks.empty() && world_.tie_ranks[slot] != 0)
      hash_.add("tie", world_.tie_ranks[slot]);
  }

  void add_name(std::uint64_t name) {
    add_key(slot_named(name));
    hash_.add(static_cast<std::uint32_t>(name));
  }

  void add_entity(std::uint32_t slot) {
    const world::Entity& entity = entities_[slot];
    world::SavedEntity saved = world::saved_entity(world_, slot);
    saved.shared_fields(*this);
    hash_.add(world_.model_of(slot).fingerprint);
    if (entities_.contains(saved.owner)) add_key(saved.owner.slot);
    add_rank(slot);
    const combat::Details& details = entities_.details(slot);
    if (entity.clock_details) hash_.add("clock", details.ended_groups, details.owes_a_hold);
    for (const Zone& zone : world_.own_zones_of(slot)) model::hash_zone(hash_, zone);
    if (entity.has_trail) {
      const world::OwnZones::Trails& trails = world_.own_zones[slot].trails;
      hash_.add("trails", trails.angle, trails.scale);
      for (const Shape& shape : trails.shapes) world::write_shape(*this, shape);
    }
    finish_record();
  }

  void add_swing(const combat::Swing& swing) {
    if (const std::optional<world::SavedMemo> memo = world::memo_of(swing)) {
      hash_.add(memo->kind, memo->value);
    } else {
      hash_.add("swing", swing.group, swing.end, swing.animation, swing.targets, swing.hits);
    }
    add_name(swing.attacker);
    finish_record();
  }

  void add_mark(const combat::Mark& mark) {
    if (const std::optional<world::SavedMemo> memo = world::memo_of(mark)) {
      hash_.add(memo->kind, memo->value);
    } else {
      hash_.add("mark", mark.group(), mark.kind(), mark.wait, mark.animation,
                world::flags_of(mark));
    }
    add_name(mark.attacker);
    add_name(mark.target());
    finish_record();
  }

  void add_hurts() {
    if (world_.hurts.empty()) return;
    for (const world::Hurt& hurt : world_.hurts) {
      hash_.add("hurt", hurt.damage, hurt.health, hurt.fatal);
      add_key(hurt.target.slot);
      if (entities_.contains(hurt.attacker)) add_key(hurt.attacker.slot);
    }
    finish_record();
  }

  WorldData& world_;
  const world::Entities& entities_;
  base::Hash hash_;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::uint64_t World::hash() const { return StateHash(*data_).value(); }

}  // namespace hitspark
