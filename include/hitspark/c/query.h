// Asking a world what is where. Part of <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_QUERY_H
#define HITSPARK_C_QUERY_H

#include <hitspark/c/step.h>

/// Which zones a query sees. It never sees a removed entity. NULL takes all the defaults.
typedef struct hitspark_filter {
  hitspark_teams teams;    ///< By default all.
  hitspark_entity ignore;  ///< Usually the one who asks.
  hitspark_role role;
  bool include_dead;
  bool has_teams;
  double within;  ///< For the nearest: how far away a position may be; by default, any distance.
  /// More to ignore, such as earlier finds. Only `entity` and `member` are read, and
  /// HITSPARK_NO_MEMBER stands for a whole crowd.
  const struct hitspark_found* except;
  uint32_t except_count;
  /// The categories of the solids that it sees; by default none. A ray or a moving shape ends at
  /// the first, and the nearest sees none.
  uint32_t solids;
  bool has_within;
  uint8_t reserved[15 - sizeof(void*)];
} hitspark_filter;

/// A line, or with a radius a beam. `to` lies within 32,000 px of `from` on each axis.
typedef struct hitspark_ray {
  hitspark_vec from, to;
  double radius;
  hitspark_depth depth;  ///< Around the line.
  uint64_t reserved[4];
} hitspark_ray;

/// One entity, crowd member or solid that a query found.
typedef struct hitspark_found {
  hitspark_entity entity;  ///< 0 for a solid of the level.
  hitspark_vec point;      ///< Where it was met; for the nearest, its position.
  int32_t member;          ///< An index into a crowd, or HITSPARK_NO_MEMBER.
  uint32_t time;           ///< How far along a ray or a moving shape, 0 to HITSPARK_END_OF_TICK.
  uint16_t zone;           ///< The first zone met, as an index into its frame's zones.
  uint64_t query;          ///< Which of a batch of queries found it.
  const hitspark_surface* surface;  ///< Never NULL. It lives as long as this does.
  uint8_t reserved[24 - sizeof(void*)];
} hitspark_found;

typedef struct hitspark_found_list {
  const hitspark_found* items;
  size_t count;
} hitspark_found_list;

// Queries see the latest positions and frames, and change no state. Each lists an entity or member
// once, ordered by time and then key. A list lives until the next query that returns one, and so
// does a single find.

/// What covers the point.
HITSPARK_API hitspark_found_list hitspark_world_find_at(hitspark_world* world, double x, double y,
                                                        double z, const hitspark_filter* filter);
/// What the shape touches, along its motion if it has one.
HITSPARK_API hitspark_found_list hitspark_world_find_in(hitspark_world* world,
                                                        const hitspark_collider* collider,
                                                        const hitspark_filter* filter);
/// What the ray or beam meets.
HITSPARK_API hitspark_found_list hitspark_world_find_along(hitspark_world* world,
                                                           const hitspark_ray* ray,
                                                           const hitspark_filter* filter);
/// The first thing that it meets, or NULL.
HITSPARK_API const hitspark_found* hitspark_world_find_first(hitspark_world* world,
                                                             const hitspark_ray* ray,
                                                             const hitspark_filter* filter);
/// The one whose position is nearest, of those whose frame has a zone of the filter's role, or
/// NULL.
HITSPARK_API const hitspark_found* hitspark_world_find_nearest(hitspark_world* world, double x,
                                                               double y, double z,
                                                               const hitspark_filter* filter);

/// A list of the game's own for the finds of a batch, which grows to fit. Use it from one thread at
/// a time, with any world.
typedef struct hitspark_finds hitspark_finds;

HITSPARK_API hitspark_finds* hitspark_finds_create(void);
HITSPARK_API void hitspark_finds_destroy(hitspark_finds* finds);

// The same queries, for `count` points, colliders or rays at once. The finds come in the order of
// the queries, and live until `into` is next filled or destroyed.

HITSPARK_API hitspark_found_list hitspark_world_find_at_each(hitspark_world* world,
                                                             const hitspark_vec* points,
                                                             size_t count,
                                                             const hitspark_filter* filter,
                                                             hitspark_finds* into);
HITSPARK_API hitspark_found_list hitspark_world_find_in_each(hitspark_world* world,
                                                             const hitspark_collider* colliders,
                                                             size_t count,
                                                             const hitspark_filter* filter,
                                                             hitspark_finds* into);
HITSPARK_API hitspark_found_list hitspark_world_find_along_each(hitspark_world* world,
                                                                const hitspark_ray* rays,
                                                                size_t count,
                                                                const hitspark_filter* filter,
                                                                hitspark_finds* into);
HITSPARK_API hitspark_found_list hitspark_world_find_first_each(hitspark_world* world,
                                                                const hitspark_ray* rays,
                                                                size_t count,
                                                                const hitspark_filter* filter,
                                                                hitspark_finds* into);
HITSPARK_API hitspark_found_list hitspark_world_find_nearest_each(hitspark_world* world,
                                                                  const hitspark_vec* points,
                                                                  size_t count,
                                                                  const hitspark_filter* filter,
                                                                  hitspark_finds* into);

/// A zone as a step tested it, in world coordinates, for a debug overlay.
typedef struct hitspark_placed_zone {
  hitspark_entity entity;
  int32_t member;  ///< An index into a crowd, or HITSPARK_NO_MEMBER.
  hitspark_role role;
  hitspark_shape shape;  ///< A turned box is a polygon. Under OpenBOR 3.0 rules, y is on screen.
  hitspark_depth depth;
  hitspark_vec motion;
  uint16_t zone;  ///< An index into its frame's zones.
  uint64_t reserved[4];
} hitspark_placed_zone;

typedef struct hitspark_placed_zone_list {
  const hitspark_placed_zone* items;
  size_t count;
} hitspark_placed_zone_list;

/// Whether steps keep their zones. Off at first, as it costs time for every zone.
HITSPARK_API hitspark_status hitspark_world_record_zones(hitspark_world* world, bool on);
/// The zones of the last step, by key. They live, with their corners and masks, until this is
/// called again.
HITSPARK_API hitspark_placed_zone_list hitspark_world_zones(hitspark_world* world);

#endif
