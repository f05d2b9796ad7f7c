// Models: zones in frames in animations. Part of <hitspark/hitspark.h>, which gives the
// conventions.
#ifndef HITSPARK_C_MODEL_H
#define HITSPARK_C_MODEL_H

#include <hitspark/c/shapes.h>

/// A checked, immutable model. Any number of threads may use it.
typedef struct hitspark_model hitspark_model;

/// A set of teams: bit n stands for team n, from 0 to 63.
typedef uint64_t hitspark_teams;

/// How positions are compared.
typedef int32_t hitspark_rules;
enum {
  HITSPARK_RULES_STANDARD = 0,  ///< Exactly as given.
  HITSPARK_RULES_OPENBOR3 = 1,  ///< x in whole pixels, and y as it appears on screen.
  HITSPARK_RULES_OPENBOR4 = 2   ///< All in whole pixels.
};

/// What a zone does. 0 takes the default, which is a body unless stated.
typedef int32_t hitspark_role;
enum {
  HITSPARK_ATTACK = 1,  ///< Hurts.
  HITSPARK_BODY = 2,    ///< Can be hurt.
  HITSPARK_GUARD = 3,   ///< Blocks an attack that touches it, even one that touches the body too.
  HITSPARK_SENSOR = 4,  ///< Reports touches and spends nothing: grazing, pick-ups.
  HITSPARK_PUSH = 5     ///< Keeps entities apart, and out of solids.
};

/// Whether an attack reaches a target that is lying.
typedef int32_t hitspark_ground;
enum { HITSPARK_GROUND_NEVER = 0, HITSPARK_GROUND_ALSO = 1, HITSPARK_GROUND_ONLY = 2 };

/// What an attack does at the solids of a level.
typedef int32_t hitspark_solids;
enum {
  HITSPARK_SOLIDS_PASS = 0,
  HITSPARK_SOLIDS_STOP = 1  ///< Its path ends at the first, with a HITSPARK_SOLID event.
};

/// Along which axes two push zones are parted. If theirs differ, it is along x; but a zone of
/// weight 0 takes the other's.
typedef int32_t hitspark_axes;
enum {
  HITSPARK_AXES_X = 0,   ///< By their bounding boxes.
  HITSPARK_AXES_XY = 1,  ///< By their true shapes: a game seen from above.
  HITSPARK_AXES_XZ = 2   ///< By their width and depth: the floor of a belt-scroller.
};

/// What an attack zone does when it lands. Times are in the model's ticks, up to 1,000,000.
typedef struct hitspark_attack {
  const char* name;     ///< Unique in its model.
  const char* type;     ///< Selects the attacker's offense and the target's defense.
  int32_t damage;       ///< Within 1,000,000,000. Negative heals.
  int32_t chip;         ///< Damage through a block, not scaled.
  uint32_t categories;  ///< It meets the zones that share a bit with this; by default 1.
  int32_t priority;     ///< Of two that would hit each other, the higher lands alone.
  int32_t max_targets;  ///< Per swing; 0 for no limit, which `self_destruct` reads as 1.
  int32_t repeat;       ///< Hits the same target again after this many ticks; 0 for never.
  int32_t pause;        ///< Holds both animations for this many ticks.
  int32_t immunity;     ///< The target cannot be hit for this many ticks.
  double knockdown;     ///< Wears down the target's resistance, which falls when that is below 0.
  hitspark_vec launch;  ///< A felled target's velocity, for an attacker facing right.
  hitspark_ground ground;
  bool blast;          ///< A felled target's own attack zones go live, also against its allies.
  bool counter;        ///< The target's attack zones count as body zones.
  bool clash;          ///< Two such attacks that meet cancel, and both swings are spent.
  bool unblockable;    ///< Passes guard zones and the blocking state.
  bool self_destruct;  ///< The attacker is killed and removed once its swing is used up.
  bool no_flash;       ///< The event names no flash, whatever the models say.
  bool has_categories;

  // Carried to the event for the game to use.
  const char *hit_flash, *hit_sound, *block_flash, *block_sound, *user_text;
  int64_t user;

  int32_t group;     ///< 0 to 31. Attacks of different groups have separate swings.
  int32_t max_hits;  ///< Hits and blocks in a swing, repeats included; 0 for no limit.
  hitspark_solids solids;
  /// It meets a zone only if no solid lies between the attacker's position and the contact.
  bool needs_sight;
  uint8_t reserved[51];
} hitspark_attack;

/// A shape with a role.
typedef struct hitspark_zone {
  hitspark_role role;
  hitspark_shape shape;
  hitspark_depth depth;  ///< Around the entity's z.
  /// Attack zones: the name of its attack. If empty, the attack with no name, or one that does
  /// nothing but report.
  const char* attack;
  uint32_t meets;      ///< Bodies, guards and sensors: the categories it meets; by default all.
  int32_t weight;      ///< Push zones: by default 1; a true 0 is never moved.
  bool senses_bodies;  ///< Sensors: sense body zones in place of attack zones.
  bool stretches;      ///< Boxes and capsules: take the length that their entity is given.
  bool has_meets, has_weight;
  int64_t user;           ///< The game's own, such as which part of a boss this is.
  hitspark_axes axes;     ///< Push zones.
  uint32_t meets_solids;  ///< Attack and push zones: the solids that they meet; by default all.
  /// Attack zones and sensors of bodies, but no mask: it also covers the ground that it passed over
  /// since the last step.
  bool trail;
  bool reports_leaving;  ///< Sensors of bodies: a HITSPARK_LEAVE follows each touch.
  bool has_meets_solids;
  uint8_t reserved[13];
} hitspark_zone;

/// For `hitspark_frame.ticks`: the frame never ends.
enum { HITSPARK_FOREVER = -1 };

/// The zones that hold for a while.
typedef struct hitspark_frame {
  const hitspark_zone* zones;  ///< Where several touch at once, the first counts.
  size_t zone_count;           ///< Up to 256.
  int32_t ticks;               ///< By default 1; a true 0 is stepped over.
  bool flip;                   ///< The entity turns around as its animation enters this frame.
  bool has_ticks;
  uint64_t reserved[4];
} hitspark_frame;

/// A run of frames. One that does not loop stays on its last frame, zones and all.
typedef struct hitspark_animation {
  const char* name;  ///< Unique in its model.
  const hitspark_frame* frames;
  size_t frame_count;  ///< At least one, and up to 65,535 in the whole model.
  int32_t loop_start;  ///< The frame that a loop returns to.
  int32_t loop_end;    ///< A loop returns in place of entering this frame; 0 for after the last.
  bool loop;
  uint64_t reserved[4];
} hitspark_animation;

/// Scales the attacks of a type that a model deals or takes. Rounded to 1/10,000, within 100,000.
typedef struct hitspark_factor {
  const char* type;  ///< Empty for every type that has no entry of its own.
  double factor;     ///< On damage: by default 1; a true 0 is immune.
  double knockdown;  ///< Defense only: on knockdown power; by default 1.
  bool has_factor, has_knockdown;
  uint64_t reserved[4];
} hitspark_factor;

/// Everything in a model. Give either `animations`, or `zones` for a model of one frame.
typedef struct hitspark_model_def {
  const char* name;
  const hitspark_zone* zones;
  size_t zone_count;
  const hitspark_animation* animations;
  size_t animation_count;
  const hitspark_attack* attacks;
  size_t attack_count;
  const hitspark_factor* offense;
  size_t offense_count;
  const hitspark_factor* defense;
  size_t defense_count;

  int32_t health;        ///< 0 for none: it can be hit, and never dies of it.
  int32_t tick_rate;     ///< Up to 1,000; by default 60. A world of another rate converts.
  hitspark_rules rules;  ///< What it was made for. The world's rules are what apply.

  // These four are for entities that are spawned with no team of their own.
  int32_t team;
  hitspark_teams hits;          ///< By default, as the world's team table says.
  hitspark_teams blasted_hits;  ///< While blasted; by default, `hits` and its own team.
  bool invulnerable;

  bool blocks_behind;  ///< Its blocking state also stops attacks from behind.
  bool own_flashes;    ///< Its flashes are shown even if the attack names one.
  bool has_hits, has_blasted_hits;
  double knockdown_resistance;          ///< Refills after a fall, or a second with no such hit.
  const char *hit_flash, *block_flash;  ///< For attacks that name none.
  uint64_t reserved[16];
} hitspark_model_def;

/// An error names the animation, frame and zone at fault.
HITSPARK_API hitspark_model* hitspark_model_create(const hitspark_model_def* def);
/// Worlds that the model was added to keep their own share of it.
HITSPARK_API void hitspark_model_destroy(hitspark_model* model);

/// A model in brief. Its text lives as long as the model.
typedef struct hitspark_model_info {
  const char* name;
  int32_t tick_rate;
  hitspark_rules rules;
  int32_t health;
  int32_t animation_count;
  int32_t frame_count;  ///< In all its animations.
  uint64_t reserved[8];
} hitspark_model_info;

/// An animation in brief. Its text lives as long as the model.
typedef struct hitspark_animation_info {
  const char* name;
  int32_t index;
  /// Crowds number a model's frames straight through, in the order of its animations.
  int32_t first_frame;
  int32_t frame_count;
  int32_t loop_start, loop_end;
  bool loop;
  uint64_t reserved[4];
} hitspark_animation_info;

/// Describes the model.
HITSPARK_API hitspark_status hitspark_model_get(const hitspark_model* model,
                                                hitspark_model_info* info);
/// Describes an animation by its index, from 0.
HITSPARK_API hitspark_status hitspark_model_animation(const hitspark_model* model, int32_t index,
                                                      hitspark_animation_info* info);
/// The same, by name. An exact match comes first, then one that ignores ASCII case. The error lists
/// the known names.
HITSPARK_API hitspark_status hitspark_model_find_animation(const hitspark_model* model,
                                                           const char* name,
                                                           hitspark_animation_info* info);
/// How long a frame of an animation lasts, in the model's ticks, or HITSPARK_FOREVER.
HITSPARK_API int32_t hitspark_model_frame_ticks(const hitspark_model* model, int32_t animation,
                                                int32_t frame);

typedef struct hitspark_zone_list {
  const hitspark_zone* items;
  size_t count;
} hitspark_zone_list;

/// The zones of a frame of an animation, which events and proposals name by index. Every field is
/// filled in, and every `has_` flag set. They live, with their corners and masks, as long as the
/// model.
HITSPARK_API hitspark_zone_list hitspark_model_zones(const hitspark_model* model, int32_t animation,
                                                     int32_t frame);
/// Describes the attack that a zone's `attack` names. Its text lives as long as the model.
HITSPARK_API hitspark_status hitspark_model_find_attack(const hitspark_model* model,
                                                        const char* name, hitspark_attack* attack);

#endif
