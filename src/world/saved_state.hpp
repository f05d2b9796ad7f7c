// Format version 1 of a snapshot, after its envelope: the world, a generation for each slot, each
// entity in order of slot, and each memo in order of subject.
//
// These records hold logical state, not the layout in memory. Released snapshots must keep opening:
// to change a record, add a format version and keep the reader of this one.
#pragma once

#include <array>
#include <cstdint>

#include "world/snapshot_bytes.hpp"
#include "world/world_data.hpp"

namespace hitspark::world {

struct SavedWorld {
  std::int32_t tick_rate = 0;
  std::uint8_t rules = 0;
  std::uint32_t models = 0;
  std::uint64_t models_fingerprint = 0;
  std::uint32_t slots = 0;
  std::uint32_t entities = 0;
  std::uint64_t memos = 0;
  std::uint64_t tick = 0;
  std::uint32_t spawned = 0;
  Walls walls{};
  std::array<Teams, team_count> team_hits{};

  template <typename Visit>
  constexpr void fields(Visit&& visit) {
    visit(tick_rate, rules, models, models_fingerprint, slots, entities, memos);
    shared_fields(visit);
  }

  /// Those that peers agree on, whatever order they added models and entities in.
  template <typename Visit>
  constexpr void shared_fields(Visit&& visit) {
    visit(tick, spawned, walls.left, walls.right);
    for (Teams& row : team_hits) visit(row);
  }
};

struct SavedEntity {
  enum Flag : std::uint16_t {
    faces_left = 1 << 0,
    held = 1 << 1,
    finished = 1 << 2,
    new_swing = 1 << 3,
    flip_due = 1 << 4,
    dead = 1 << 5,
    unreported_kill = 1 << 6,
    removed = 1 << 7,
    crowd = 1 << 8,
    own_hits = 1 << 9,
    model_allegiance = 1 << 10,
    all_flags = (1 << 11) - 1,
  };

  std::uint32_t slot = 0;
  std::uint16_t model = 0;
  EntityId owner{};
  std::uint64_t user = 0;

  std::uint32_t key = 0;
  std::uint16_t flags = 0;
  std::uint8_t states = 0;  ///< As in EntityInfo.
  std::uint8_t team = 0;
  Teams hits = 0;
  Vec position{};
  Vec path{};  ///< From where the last step or teleport left it.
  Reshaping reshaping{};
  std::uint16_t animation = 0;
  std::uint16_t frame = 0;
  std::int32_t elapsed = 0;  ///< In 1 / (the model's tick rate times the world's) of a second.
  std::int32_t health = 0;
  std::int32_t full_health = 0;
  Fixed worn{};
  std::int32_t pause = 0;
  std::int32_t immunity = 0;
  std::uint16_t refill = 0;

  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }

  template <typename Visit>
  constexpr void fields(Visit&& visit) {
    visit(slot, model, owner.slot, owner.generation, user);
    shared_fields(visit);
  }

  template <typename Visit>
  constexpr void shared_fields(Visit&& visit) {
    visit(key, flags, states, team, hits, position.x, position.y, position.z, path.x, path.y,
          path.z, reshaping.angle, reshaping.scale, reshaping.length, animation, frame, elapsed,
          health, full_health, worn, pause, immunity, refill);
  }
};

struct SavedMemo {
  combat::Memo memo{};

  template <typename Visit>
  constexpr void fields(Visit&& visit) {
    visit(memo.attacker, memo.target, memo.kind, memo.value);
  }
};

template <typename Record>
constexpr std::size_t saved_size() {
  ByteCounter counter;
  Record().fields(counter);
  return counter.size;
}

SavedWorld saved_world(const detail::WorldData& world);
SavedEntity saved_entity(const detail::WorldData& world, std::uint32_t slot);

/// Whether the world's calls could have led to it. Only the first `models` models may be named.
bool is_sound(const detail::WorldData& world, const SavedEntity& saved, std::size_t models);

/// Puts a sound entity in its slot, whose generation is set.
void restore_entity(detail::WorldData& world, const SavedEntity& saved);

}  // namespace hitspark::world
