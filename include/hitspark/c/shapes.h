// Two shapes. Part of <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_SHAPES_H
#define HITSPARK_C_SHAPES_H

#include <hitspark/c/base.h>

/// A grid of solid and empty pixels. Immutable, so any number of threads may use it.
typedef struct hitspark_mask hitspark_mask;

/// One byte of opacity per pixel. For RGBA, point `alpha` at the fourth byte, and set
/// `pixel_stride` to 4.
typedef struct hitspark_mask_def {
  const uint8_t* alpha;
  int32_t width, height;  ///< Up to 8,192.
  int32_t left, top;      ///< Where the first pixel lies, from the entity's position.
  size_t pixel_stride;    ///< Bytes from one pixel to the next; by default 1.
  size_t row_stride;      ///< Bytes from one row to the next; by default, rows have no padding.
  uint8_t threshold;      ///< A pixel is solid from this opacity up; by default 1.
  bool has_threshold;
  uint64_t reserved[4];
} hitspark_mask_def;

/// A rectangle of whole pixels.
typedef struct hitspark_pixel_rect {
  int32_t left, top, width, height;
} hitspark_pixel_rect;

/// Copies the image, and trims its empty margins.
HITSPARK_API hitspark_mask* hitspark_mask_create(const hitspark_mask_def* def);
/// Models that were made with the mask keep their own share of it.
HITSPARK_API void hitspark_mask_destroy(hitspark_mask* mask);
/// The tight bounds of the solid pixels; all 0 if there are none.
HITSPARK_API hitspark_pixel_rect hitspark_mask_bounds(const hitspark_mask* mask);
/// Whether the pixel is solid, in the coordinates of its bounds. False outside them.
HITSPARK_API bool hitspark_mask_solid(const hitspark_mask* mask, int32_t column, int32_t row);
/// Whether the masks share a pixel once `b` is moved right by `dx` and down by `dy`.
HITSPARK_API bool hitspark_mask_overlaps(const hitspark_mask* a, const hitspark_mask* b, int32_t dx,
                                         int32_t dy);

/// Says which member of `hitspark_shape.as` holds the shape.
typedef int32_t hitspark_shape_kind;
enum {
  HITSPARK_BOX = 0,
  HITSPARK_CIRCLE = 1,
  HITSPARK_CAPSULE = 2,
  HITSPARK_POLYGON = 3,
  HITSPARK_MASK = 4
};

/// In pixels from its entity's position, facing right. Zero size and zero radius are allowed.
typedef struct hitspark_shape {
  hitspark_shape_kind kind;
  union {
    struct {
      double left, top, right, bottom;
    } box;
    struct {
      double x, y, radius;
    } circle;
    struct {
      double x1, y1, x2, y2, radius;
    } capsule;
    struct {
      const hitspark_point* corners;
      size_t count;
    } polygon;
    const hitspark_mask* mask;
    uint64_t reserved[8];  ///< Room for later kinds; its contents do not matter.
  } as;
} hitspark_shape;

// These five only fill in the struct. The call that takes the shape checks it.

/// A rectangle with `left <= right` and `top <= bottom`.
HITSPARK_API hitspark_shape hitspark_box(double left, double top, double right, double bottom);
/// A disc.
HITSPARK_API hitspark_shape hitspark_circle(double x, double y, double radius);
/// Everything within `radius` of a line.
HITSPARK_API hitspark_shape hitspark_capsule(double x1, double y1, double x2, double y2,
                                             double radius);
/// 1 to 16 corners of a convex outline, in either winding. The shape points to them.
HITSPARK_API hitspark_shape hitspark_polygon(const hitspark_point* corners, size_t count);
/// The solid pixels of a mask, which cannot be turned or scaled. The shape points to it.
HITSPARK_API hitspark_shape hitspark_pixels(const hitspark_mask* mask);

/// A shape and where it stands. It is stretched, scaled, turned, mirrored and moved, in that order.
typedef struct hitspark_collider {
  hitspark_shape shape;
  hitspark_vec position;
  hitspark_vec motion;   ///< How far it travelled in this tick to reach `position`.
  hitspark_depth depth;  ///< Around `position.z`.
  double angle;          ///< About the position, clockwise on screen when facing right.
  double scale;          ///< By default 1.
  double length;         ///< A box's width, or a capsule's from end to end; by default its own.
  hitspark_facing facing;
  bool has_scale, has_length;
  uint64_t reserved[4];
} hitspark_collider;

/// The first touch of two moving shapes.
typedef struct hitspark_impact {
  hitspark_vec point;  ///< Where they meet.
  uint32_t time;       ///< 0 to HITSPARK_END_OF_TICK, rounded down.
  uint64_t reserved[4];
} hitspark_impact;

/// How to part two shapes.
typedef struct hitspark_separation_result {
  hitspark_vec move;  ///< Moves the first shape until it no longer touches the second. Its z is 0.
  hitspark_vec normal;  ///< The direction of the move.
  double depth;         ///< How far they overlap in that direction; 0 if they only touch.
  uint64_t reserved[4];
} hitspark_separation_result;

// These also return false for a collider that is not valid: see hitspark_last_error().

/// Whether the two share a point. Touching counts, on every axis; 1/256 px apart is a miss.
HITSPARK_API bool hitspark_overlaps(const hitspark_collider* a, const hitspark_collider* b);
/// The same, and if they do, writes where to `point`, unless that is NULL.
HITSPARK_API bool hitspark_contact(const hitspark_collider* a, const hitspark_collider* b,
                                   hitspark_vec* point);
/// Whether they touch as each travels its `motion`, ending where it stands. If they do, writes the
/// first touch to `impact`, unless that is NULL. Nothing tunnels.
HITSPARK_API bool hitspark_sweep(const hitspark_collider* a, const hitspark_collider* b,
                                 hitspark_impact* impact);
/// Whether they touch. If they do, writes the shortest move of `a` on x and y that parts them to
/// `result`, unless that is NULL.
HITSPARK_API bool hitspark_separation(const hitspark_collider* a, const hitspark_collider* b,
                                      hitspark_separation_result* result);
/// As hitspark_contact, but writes the normal there, from `b` toward `a`.
HITSPARK_API bool hitspark_contact_normal(const hitspark_collider* a, const hitspark_collider* b,
                                          hitspark_vec* normal);
/// As hitspark_sweep, but writes the normal at the first touch, from `b` toward `a`.
HITSPARK_API bool hitspark_sweep_normal(const hitspark_collider* a, const hitspark_collider* b,
                                        hitspark_vec* normal);

#endif
