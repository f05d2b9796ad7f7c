// A world's step: its events, and the proposals between its halves. Part of <hitspark/hitspark.h>,
// which gives the conventions.
#ifndef HITSPARK_C_STEP_H
#define HITSPARK_C_STEP_H

#include <hitspark/c/world.h>

/// Later releases may add kinds.
typedef int32_t hitspark_event_kind;
enum {
  HITSPARK_HIT = 0,    ///< The attack landed.
  HITSPARK_BLOCK = 1,  ///< A guard zone or the blocking state stopped it. `damage` is the chip.
  HITSPARK_CLASH = 2,  ///< Two attacks cancelled. `attacker` is the one with the lower key.
  HITSPARK_TOUCH = 3,  ///< `target` owns a sensor that met an attack or a body of `attacker`.
  /// `target` died. `attacker` dealt the blow; it is the target itself after `self_destruct`, and 0
  /// after hitspark_world_kill.
  HITSPARK_KILL = 4,
  /// A body of `attacker` has left a sensor of `target` that `reports_leaving`. If it was removed,
  /// its id is stale.
  HITSPARK_LEAVE = 5,
  HITSPARK_HURT = 6,  ///< hitspark_world_hurt was called since the last step.
  /// A zone of `attacker` met a solid of the level: an attack that stops, or with no `attack`, a
  /// push zone. There is no target.
  HITSPARK_SOLID = 7
};

/// What an event or a query met, where they met. All zeroes where it does not apply.
typedef struct hitspark_surface {
  /// From the solid or the target toward what met it. An event between two entities has one only
  /// after hitspark_world_record_normals.
  hitspark_vec normal;
  int32_t column, row;  ///< The cell of a solid's tile.
  hitspark_tile tile;   ///< 0 for a solid that belongs to no tile.

  // For a solid that a query found.
  uint32_t solid;  ///< Its index among the solids of the tile's kind, or of the level.
  uint32_t categories;
  uint64_t user;
  uint64_t reserved[8];
} hitspark_surface;

/// One outcome of a step. Its attack and its text live as long as the world.
typedef struct hitspark_event {
  hitspark_event_kind kind;
  hitspark_facing facing;  ///< The attacker's.
  hitspark_entity attacker, target;
  int32_t attacker_member, target_member;  ///< An index into a crowd, or HITSPARK_NO_MEMBER.
  hitspark_vec point;                      ///< Where they met.
  hitspark_vec launch;  ///< The velocity to give a felled target, mirrored with the attacker.
  uint32_t time;        ///< When, within the tick.
  int32_t damage;       ///< After offense and defense; may exceed the health it took.
  int32_t health;       ///< What the target has left.
  uint16_t attack_zone, target_zone;  ///< Indices into the zones of their frames.
  bool knockdown;                     ///< This hit felled the target.
  const hitspark_attack* attack;      ///< NULL where no attack zone took part.
  const char *flash, *sound;          ///< The hit's or the block's own; never NULL.
  /// From the proposal, the harm or the solid. For a leave, the key of the member that left.
  int64_t user;
  /// What was tested, though the step has since advanced it. A zone's index past that frame's zones
  /// names one of the entity's own.
  uint16_t attacker_animation, attacker_frame, target_animation, target_frame;
  const hitspark_surface* surface;  ///< Never NULL. It lives as long as the list of events.
  uint8_t reserved[16 - sizeof(void*)];
} hitspark_event;

typedef struct hitspark_event_list {
  const hitspark_event* items;
  size_t count;
} hitspark_event_list;

/// One tick: push, detect, resolve, report, advance animations. Hurts and the solids that push
/// zones met come first, then contacts by time, attacker and target, then leaves, and last kills.
/// The list lives until the next step, so the game may spawn and remove as it reads. Once its
/// buffers have grown to the work, a step does not allocate.
HITSPARK_API hitspark_event_list hitspark_world_step(hitspark_world* world);
/// Whether proposals and the events of contacts have a normal. Off at first, as it costs time for
/// each.
HITSPARK_API hitspark_status hitspark_world_record_normals(hitspark_world* world, bool on);
/// The number of steps taken.
HITSPARK_API uint64_t hitspark_world_tick(const hitspark_world* world);

/// What becomes of a proposal.
typedef int32_t hitspark_outcome;
enum {
  HITSPARK_OUTCOME_HIT = 0,
  HITSPARK_OUTCOME_BLOCK = 1,
  HITSPARK_OUTCOME_CLASH = 2,  ///< Only for one that was proposed as a clash.
  /// It never happened: it is not remembered, wins no priority and uses up nothing.
  HITSPARK_OUTCOME_IGNORE = 3
};

/// A contact that has passed the filters and the guard test. Clash, priority and the limits of a
/// swing are still to come.
typedef struct hitspark_proposal {
  // The game may change these. Each stands alone: making a hit a block leaves its `damage`.
  hitspark_outcome outcome;
  int32_t damage;    ///< After offense and defense, or a block's chip. A clash deals none.
  double knockdown;  ///< After the target's defense; up to 100,000. Only a hit fells.
  int32_t attacker_pause, target_pause, immunity;  ///< In the world's ticks, up to 1,000,000.
  int64_t user;                                    ///< Reaches the event.

  // The rest is as in an event, and changing it does nothing.
  const hitspark_attack* attack;
  const hitspark_attack* target_attack;  ///< NULL unless the target's zone is an attack.
  hitspark_entity attacker, target;
  int32_t attacker_member, target_member;
  hitspark_vec point;
  hitspark_vec normal;  ///< All zeroes, but after hitspark_world_record_normals.
  uint32_t time;
  hitspark_facing facing;
  uint16_t attack_zone, target_zone;
  uint16_t attacker_animation, attacker_frame, target_animation, target_frame;
  uint64_t reserved[6];
} hitspark_proposal;

typedef struct hitspark_proposal_list {
  hitspark_proposal* items;
  size_t count;
} hitspark_proposal_list;

/// The first half of a step: what would happen, ordered by attacker and target. The game may edit
/// the proposals in place, read the world and query it. Until the step is finished, every change is
/// refused as HITSPARK_WRONG_HALF, and so are saving and stepping.
HITSPARK_API hitspark_proposal_list hitspark_world_begin_step(hitspark_world* world);
/// The second half. If it refuses an edit, nothing has changed: mend the proposal and call again.
HITSPARK_API hitspark_event_list hitspark_world_finish_step(hitspark_world* world);

#endif
