// Entities, animation, teams, hit memory, damage and snapshots. Part of
// <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_WORLD_H
#define HITSPARK_C_WORLD_H

#include <hitspark/c/detector.h>
#include <hitspark/c/level.h>

/// Use a world from one thread at a time. Separate worlds are independent, and may share models.
typedef struct hitspark_world hitspark_world;

/// A model that was added to a world: 1 for the first, 2 for the next. 0 means none.
typedef uint32_t hitspark_model_id;

/// An entity of one world. 0 means none. An id outlives its entity safely: calls refuse it as
/// HITSPARK_STALE_ID. A snapshot brings back the ids that it was saved with.
typedef uint64_t hitspark_entity;

/// A small number that no other present entity has: fit to index an array.
HITSPARK_API uint32_t hitspark_entity_slot(hitspark_entity entity);

enum {
  HITSPARK_NO_HEALTH = -1,  ///< The health of an entity that has none, and of a crowd's members.
  HITSPARK_NO_MEMBER = -1   ///< The member index of an entity that is not a crowd.
};

// The stage

/// Fixed for the life of a world.
typedef struct hitspark_world_def {
  int32_t tick_rate;  ///< Steps a second, up to 1,000; by default 60.
  hitspark_rules rules;
  uint64_t reserved[8];
} hitspark_world_def;

/// `def` may be NULL.
HITSPARK_API hitspark_world* hitspark_world_create(const hitspark_world_def* def);
HITSPARK_API void hitspark_world_destroy(hitspark_world* world);

/// Keeps a share of the model for the life of the world. A world holds up to 65,535.
HITSPARK_API hitspark_model_id hitspark_world_add(hitspark_world* world,
                                                  const hitspark_model* model);
/// Live reload. Entities keep their id, swing and health, and their place in the animation of the
/// same name. Fails if one of them could not go on. What earlier events point to stays valid.
HITSPARK_API hitspark_status hitspark_world_replace(hitspark_world* world, hitspark_model_id id,
                                                    const hitspark_model* model);
/// The model as it was added or replaced, without its notes. Destroy it with
/// hitspark_model_destroy.
HITSPARK_API hitspark_model* hitspark_world_model(const hitspark_world* world,
                                                  hitspark_model_id model);
/// Sets a row of the team table. At first each team hits every team but its own.
HITSPARK_API hitspark_status hitspark_world_set_team_hits(hitspark_world* world, int32_t team,
                                                          hitspark_teams hits);
/// Push zones are kept between these two x. A value beyond the limits takes a wall away.
HITSPARK_API hitspark_status hitspark_world_set_walls(hitspark_world* world, double left,
                                                      double right);

/// A world has at most one level, and keeps a share of it. This replaces it, and forgets all
/// changes to its tiles. NULL takes it away.
HITSPARK_API hitspark_status hitspark_world_set_level(hitspark_world* world,
                                                      const hitspark_level* level);
/// The level as it was set, without the changes or its notes; NULL if there is none. Destroy it
/// with hitspark_level_destroy.
HITSPARK_API hitspark_level* hitspark_world_level(const hitspark_world* world);
/// What a cell holds now; 0 outside the grid, or with no level.
HITSPARK_API hitspark_tile hitspark_world_tile(const hitspark_world* world, int32_t column,
                                               int32_t row);
HITSPARK_API hitspark_status hitspark_world_set_tile(hitspark_world* world, int32_t column,
                                                     int32_t row, hitspark_tile tile);
/// Empties the cells that the shape overlaps, if their tile has a solid of those categories, and
/// returns how many. UINT32_MAX stands for every category.
HITSPARK_API size_t hitspark_world_carve(hitspark_world* world, const hitspark_collider* shape,
                                         uint32_t solids);

/// The first call on this world that failed since the error was last cleared, or NULL: for a game
/// that does not check each call. Its text starts with the call's name, and lives until it is
/// cleared. hitspark_world_get does not count, as it is the way to ask whether an entity is gone.
HITSPARK_API const hitspark_error* hitspark_world_first_error(const hitspark_world* world);
/// Makes room for the next.
HITSPARK_API hitspark_status hitspark_world_clear_first_error(hitspark_world* world);

// Entities

/// States belong to the game, one bit each. A knockdown sets FALLING, and BLASTED if the attack
/// blasts; only the game clears them.
typedef uint32_t hitspark_states;
enum {
  HITSPARK_INVULNERABLE = 1,  ///< Cannot be hit or block. Its sensors still sense.
  HITSPARK_BLOCKING = 2,      ///< Blocks attackers that face the other way than it does.
  HITSPARK_FALLING = 4,       ///< Its attack zones are inert, unless it is blasted.
  HITSPARK_BLASTED = 8,       ///< Its attack zones also hit its allies, even when falling or dead.
  HITSPARK_LYING = 16,        ///< Its attack zones are inert, and only ground attacks reach it.
  HITSPARK_SWEPT = 32         ///< Its pairs are tested along both sides' motion.
};

/// A new entity.
typedef struct hitspark_entity_def {
  hitspark_model_id model;
  int32_t team;  ///< By default, the model's own team, with all it says of who hits whom.
  hitspark_vec position;
  hitspark_facing facing;
  int32_t health;         ///< By default the model's; a true 0 is none.
  const char* animation;  ///< By default `idle` if the model has it, or else its first.
  hitspark_entity owner;  ///< It never hits its owner.
  uint64_t user;          ///< The game's own. Kept in snapshots, and left out of the hash.
  /// Orders events and breaks true ties, lower first; by default, the count of earlier spawns.
  uint32_t key;
  bool swept;  ///< Starts in HITSPARK_SWEPT.
  /// It stands for a crowd: it has no zones or health itself, and lends its model, team, owner, key
  /// and states to the members given to hitspark_world_set_crowd.
  bool crowd;
  bool has_team, has_health, has_key;
  uint64_t reserved[8];
} hitspark_entity_def;

/// A copy of an entity's state.
typedef struct hitspark_entity_info {
  hitspark_model_id model;
  hitspark_facing facing;
  hitspark_vec position;  ///< After the last step's pushes.
  double angle, scale;
  double length;      ///< If `has_length`.
  int32_t animation;  ///< An index into the model's animations.
  int32_t frame;      ///< In that animation: the frame that the next step tests.
  int32_t pause;      ///< Coming steps in which a hit holds it on this frame.
  int32_t immunity;   ///< Coming steps in which it cannot be hit.
  int32_t health, full_health;
  int32_t team;
  uint32_t key;
  hitspark_entity owner;  ///< May be stale.
  uint64_t user;
  hitspark_states states;
  bool finished;  ///< Its animation does not loop, and its last frame has run out.
  bool removed;   ///< It goes at the start of the next step.
  bool dead, crowd, has_length;
  uint64_t reserved[8];
} hitspark_entity_info;

/// Damage with no contact: poison, lightning, a fall.
typedef struct hitspark_harm {
  int32_t damage;            ///< Before offense and defense. Negative heals.
  const char* type;          ///< As an attack's.
  hitspark_entity attacker;  ///< Lends its offense if it is present, and is named in the events.
  int64_t user;              ///< Reaches the event.
  uint64_t reserved[4];
} hitspark_harm;

typedef struct hitspark_entity_list {
  const hitspark_entity* items;
  size_t count;
} hitspark_entity_list;

/// It takes part from the next step on, and in queries at once.
HITSPARK_API hitspark_entity hitspark_world_spawn(hitspark_world* world,
                                                  const hitspark_entity_def* def);
/// Flags it to go at the start of the next step. Until then it can still be read.
HITSPARK_API hitspark_status hitspark_world_remove(hitspark_world* world, hitspark_entity entity);
/// It dies now, and the next step reports that. It stays until it is removed.
HITSPARK_API hitspark_status hitspark_world_kill(hitspark_world* world, hitspark_entity entity);
/// False if it is dead, flagged for removal or gone.
HITSPARK_API bool hitspark_world_alive(const hitspark_world* world, hitspark_entity entity);
/// Copies out its state.
HITSPARK_API hitspark_status hitspark_world_get(const hitspark_world* world, hitspark_entity entity,
                                                hitspark_entity_info* info);
/// Its `user` value, or 0 if it is gone: the quick way from an event to the game's object.
HITSPARK_API uint64_t hitspark_world_user(const hitspark_world* world, hitspark_entity entity);
/// All that are present, ordered by key. The list lives until this is called again.
HITSPARK_API hitspark_entity_list hitspark_world_entities(hitspark_world* world);

/// It travelled here in a straight line from where the last step left it. More than 32,000 px in a
/// tick is an error for a swept entity, and a teleport for any other.
HITSPARK_API hitspark_status hitspark_world_move(hitspark_world* world, hitspark_entity entity,
                                                 double x, double y, double z);
/// It appears here, and meets nothing on the way.
HITSPARK_API hitspark_status hitspark_world_teleport(hitspark_world* world, hitspark_entity entity,
                                                     double x, double y, double z);
/// Facing left mirrors its zones.
HITSPARK_API hitspark_status hitspark_world_set_facing(hitspark_world* world,
                                                       hitspark_entity entity,
                                                       hitspark_facing facing);
/// Refused, unless 0, for a model with a mask.
HITSPARK_API hitspark_status hitspark_world_set_angle(hitspark_world* world, hitspark_entity entity,
                                                      double angle);
/// Refused, unless 1, for a model with a mask, and if a zone would reach too far.
HITSPARK_API hitspark_status hitspark_world_set_scale(hitspark_world* world, hitspark_entity entity,
                                                      double scale);
/// For the zones that stretch; refused if the model has none.
HITSPARK_API hitspark_status hitspark_world_set_length(hitspark_world* world,
                                                       hitspark_entity entity, double length);
/// Gives those zones their own length again.
HITSPARK_API hitspark_status hitspark_world_reset_length(hitspark_world* world,
                                                         hitspark_entity entity);

/// Starts an animation from its first frame, and with it a new swing.
HITSPARK_API hitspark_status hitspark_world_play(hitspark_world* world, hitspark_entity entity,
                                                 const char* animation);
/// The same, by the animation's index.
HITSPARK_API hitspark_status hitspark_world_play_index(hitspark_world* world,
                                                       hitspark_entity entity, int32_t animation);
/// Holds a frame of the current animation, from 0, until the next is played. The swing goes on.
HITSPARK_API hitspark_status hitspark_world_set_frame(hitspark_world* world, hitspark_entity entity,
                                                      int32_t frame);
/// Goes to a frame of the current animation, `ticks` of the model's ticks into it, and plays on
/// from there. The swing goes on.
HITSPARK_API hitspark_status hitspark_world_seek(hitspark_world* world, hitspark_entity entity,
                                                 int32_t frame, int32_t ticks);
/// Delays its animation by `ticks` steps, up to 1,000,000, in place of any pause that it is in.
HITSPARK_API hitspark_status hitspark_world_set_pause(hitspark_world* world, hitspark_entity entity,
                                                      int32_t ticks);
/// Forgets what its attacks have hit, so that they can hit it again.
HITSPARK_API hitspark_status hitspark_world_new_swing(hitspark_world* world,
                                                      hitspark_entity entity);
/// Gives it up to 256 zones of its own, after those of its frame, until the next call. They are
/// placed as its frame's are, and name its model's attacks. No masks.
HITSPARK_API hitspark_status hitspark_world_set_zones(hitspark_world* world, hitspark_entity entity,
                                                      const hitspark_zone* zones, size_t count);
/// Moves `values->count` entities in one call: member i belongs to `entities[i]`. Reads `x`, `y`,
/// `z` (0 if left out) and, if given, `facing` and `frame`; other columns are refused. A frame is
/// numbered through the model and held; one of another animation starts a new swing.
HITSPARK_API hitspark_status hitspark_world_update(hitspark_world* world,
                                                   const hitspark_entity* entities,
                                                   const hitspark_crowd* values);

/// Sets or clears one or more states.
HITSPARK_API hitspark_status hitspark_world_set_states(hitspark_world* world,
                                                       hitspark_entity entity,
                                                       hitspark_states states, bool on);
/// 0 kills it, and more revives it. Raises its full health if need be.
HITSPARK_API hitspark_status hitspark_world_set_health(hitspark_world* world,
                                                       hitspark_entity entity, int32_t health);
/// Deals damage now, and the next step reports it. The dead and the invulnerable take none, and
/// immunity is no help. Refused for a crowd.
HITSPARK_API hitspark_status hitspark_world_hurt(hitspark_world* world, hitspark_entity entity,
                                                 const hitspark_harm* harm);
/// It cannot be hit in the next `ticks` steps, up to 1,000,000.
HITSPARK_API hitspark_status hitspark_world_set_immunity(hitspark_world* world,
                                                         hitspark_entity entity, int32_t ticks);
/// Replaces all that it took from its model about who hits whom.
HITSPARK_API hitspark_status hitspark_world_set_team(hitspark_world* world, hitspark_entity entity,
                                                     int32_t team);
/// The teams that it hits, in place of the team table.
HITSPARK_API hitspark_status hitspark_world_set_hits(hitspark_world* world, hitspark_entity entity,
                                                     hitspark_teams hits);
/// Returns it to its model's `hits`, if it has kept those, and else to the team table.
HITSPARK_API hitspark_status hitspark_world_reset_hits(hitspark_world* world,
                                                       hitspark_entity entity);
/// It never hits its owner. 0 for none.
HITSPARK_API hitspark_status hitspark_world_set_owner(hitspark_world* world, hitspark_entity entity,
                                                      hitspark_entity owner);
/// See `hitspark_entity_def.key`.
HITSPARK_API hitspark_status hitspark_world_set_key(hitspark_world* world, hitspark_entity entity,
                                                    uint32_t key);
/// See `hitspark_entity_def.user`.
HITSPARK_API hitspark_status hitspark_world_set_user(hitspark_world* world, hitspark_entity entity,
                                                     uint64_t user);

/// Hands over the members of an entity spawned with `crowd`, for one step. The arrays are read in
/// place, by queries and by that step, and must stay valid until it or a restore returns. A crowd
/// that is not handed over is empty in that step, and forgets its hits.
HITSPARK_API hitspark_status hitspark_world_set_crowd(hitspark_world* world, hitspark_entity entity,
                                                      const hitspark_crowd* members);

// Snapshots hold all of the state but the models, the level and the crowds' arrays. Their bytes are
// the same on every platform and in C++, and later releases read them.

/// The bytes that saving would write now.
HITSPARK_API size_t hitspark_world_snapshot_size(const hitspark_world* world);
/// Bytes enough for any world that has never held more than `entities` at once, and remembers at
/// most `remembered_hits` hits and touches. It leaves out entities' own zones, trails, changed
/// tiles, and calls of hitspark_world_hurt since the last step.
HITSPARK_API size_t hitspark_snapshot_bound(size_t entities, size_t remembered_hits);
/// Returns the bytes written. Does not allocate.
HITSPARK_API size_t hitspark_world_save(const hitspark_world* world, void* buffer, size_t size);
/// The world must have the same options and level, and begin with the same models in the same
/// order. Bytes after the snapshot's end are ignored. A damaged snapshot is refused.
HITSPARK_API hitspark_status hitspark_world_restore(hitspark_world* world, const void* snapshot,
                                                    size_t size);
/// For finding desyncs. It leaves out ids and `user`, so peers that give the same keys agree
/// whatever order they spawned in. Comparable within one simulation version.
HITSPARK_API uint64_t hitspark_world_hash(const hitspark_world* world);

#endif
