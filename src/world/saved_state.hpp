// The records of a snapshot, after its envelope: the world, a generation for each slot, each entity
// in order of slot, and each memo in order of subject. Sections follow: see sections.hpp.
//
// These records hold logical state, not the layout in memory. Released snapshots must keep opening,
// so they never change: new state goes into a section.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>

#include "world/snapshot_bytes.hpp"
#include "world/state.hpp"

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

/// A Swing or a Mark of group 0 that needs no more than this.
struct SavedMemo {
  enum Kind : std::uint8_t { swing, hit, counted_hit, touch, inside, kind_count };
  // A swing's value is its count of targets, or one of these. A mark's is its wait.
  static constexpr std::uint32_t spent = UINT32_MAX - 1;
  static constexpr std::uint32_t destroyed = UINT32_MAX;

  std::uint64_t attacker = 0;
  std::uint64_t target = 0;
  Kind kind = swing;
  std::uint32_t value = 0;

  [[nodiscard]] auto subject() const {
    return std::tuple(attacker, kind == counted_hit ? hit : kind, target);
  }

  template <typename Visit>
  constexpr void fields(Visit&& visit) {
    visit(attacker, target, kind, value);
  }
};

inline std::optional<SavedMemo> memo_of(const combat::Swing& swing) {
  using End = combat::Swing::End;
  if (swing.group != 0 || swing.animation != combat::any_animation || swing.hits != 0)
    return std::nullopt;
  const std::uint32_t ended = swing.end == End::spent ? SavedMemo::spent : SavedMemo::destroyed;
  return SavedMemo{swing.attacker, 0, SavedMemo::swing,
                   swing.end == End::open ? swing.targets : ended};
}

inline std::uint8_t flags_of(const combat::Mark& mark) {
  return static_cast<std::uint8_t>((mark.counted ? 1 : 0) | (mark.after_pause ? 2 : 0) |
                                   (mark.reports_leaving ? 4 : 0));
}

inline std::optional<SavedMemo> memo_of(const combat::Mark& mark) {
  using Kind = combat::Mark::Kind;
  if (mark.group() != 0 || mark.animation != combat::any_animation || flags_of(mark) > 1)
    return std::nullopt;
  SavedMemo memo{mark.attacker, mark.target(),
                 mark.counted ? SavedMemo::counted_hit : SavedMemo::hit, mark.wait};
  if (mark.kind() != Kind::hit)
    memo.kind = mark.kind() == Kind::touch ? SavedMemo::touch : SavedMemo::inside;
  return memo;
}

template <typename Record>
constexpr std::size_t saved_size() {
  ByteCounter counter;
  Record().fields(counter);
  return counter.size;
}

/// Of the first `count` models.
std::uint64_t models_fingerprint(const WorldState& world, std::size_t count);

/// With no count of memos, and no fingerprint.
SavedWorld saved_world(const WorldState& world);
SavedEntity saved_entity(const WorldState& world, std::uint32_t slot);

/// Whether the world's calls could have led to it. Only the first `models` models may be named.
bool is_sound(const WorldState& world, const SavedEntity& saved, std::size_t models);

/// Puts a sound entity in its slot, whose generation is set.
void restore_entity(WorldState& world, const SavedEntity& saved);
/// They come in their order.
void restore_memo(WorldState& world, const SavedMemo& memo);

inline Error damaged(const char* cause) {
  return {ErrorCode::bad_snapshot, std::string("the snapshot is damaged: ") + cause};
}

}  // namespace hitspark::world
