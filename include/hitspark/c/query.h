// Asking a world what is where. Part of <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_QUERY_H
#define HITSPARK_C_QUERY_H

#include <hitspark/c/world.h>

/// Which zones a query sees. It never sees a removed entity. NULL takes all the defaults.
typedef struct hitspark_filter {
  hitspark_teams teams;    ///< By default all.
  hitspark_entity ignore;  ///< Usually the one who asks.
  hitspark_role role;
  bool include_dead;
  bool has_teams;
  uint64_t reserved[4];
} hitspark_filter;

/// A line, or with a radius a beam. `to` lies within 32,000 px of `from` on each axis.
typedef struct hitspark_ray {
  hitspark_vec from, to;
  double radius;
  hitspark_depth depth;  ///< Around the line.
  uint64_t reserved[4];
} hitspark_ray;

/// One entity or crowd member that a query found.
typedef struct hitspark_found {
  hitspark_entity entity;
  hitspark_vec point;  ///< Where it was met; for the nearest, its position.
  int32_t member;      ///< An index into a crowd, or HITSPARK_NO_MEMBER.
  uint32_t time;       ///< How far along a ray or a moving shape, 0 to HITSPARK_END_OF_TICK.
  uint16_t zone;       ///< The first zone met, as an index into its frame's zones.
  uint64_t reserved[4];
} hitspark_found;

typedef struct hitspark_found_list {
  const hitspark_found* items;
  size_t count;
} hitspark_found_list;

// Queries see the latest positions and frames, and change no state. Each lists an entity or member
// once, ordered by time and then key. What they return lives until the next query.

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
