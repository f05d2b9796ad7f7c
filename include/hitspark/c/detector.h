// Two crowds in, the touching pairs out. Part of <hitspark/hitspark.h>, which gives the
// conventions.
#ifndef HITSPARK_C_DETECTOR_H
#define HITSPARK_C_DETECTOR_H

#include <hitspark/c/model.h>

/// What a column holds. The low four bits are its size.
typedef int32_t hitspark_element;
enum {
  HITSPARK_UINT8 = 1,  ///< The three also stand for signed integers, `bool` and enums.
  HITSPARK_UINT16 = 2,
  HITSPARK_UINT32 = 4,
  HITSPARK_FLOAT = 20,
  HITSPARK_DOUBLE = 24,
  HITSPARK_FIXED = 36  ///< An `int32_t` that counts steps of 1/256.
};

/// One value for each member of a crowd, read in place. NULL data leaves the column out.
typedef struct hitspark_column {
  const void* data;
  uint32_t stride;  ///< Bytes from one value to the next; by default, the element's size.
  hitspark_element element;
} hitspark_column;

/// A column from an array of floats, doubles or integers: `HITSPARK_ARRAY(xs)`.
#define HITSPARK_ARRAY(values) ((hitspark_column){(values), 0, HITSPARK_ELEMENT_OF(*(values))})
/// A column from one field of an array of structs: `HITSPARK_FIELD(bullets, x)`.
#define HITSPARK_FIELD(structs, field) \
  ((hitspark_column){&(structs)->field, sizeof *(structs), HITSPARK_ELEMENT_OF((structs)->field)})
/// The element that matches a value's type. Only a floating type can tell a half from zero.
#define HITSPARK_ELEMENT_OF(value) \
  ((hitspark_element)sizeof(value) + ((0 ? (value) : 1) / 2 > 0 ? 16 : 0))

/// Many things of one model, in the game's own arrays. `x` and `y` are required. A member with a
/// NaN, a value beyond the limits or a frame that the model lacks touches nothing.
typedef struct hitspark_crowd {
  size_t count;  ///< Up to 16,000,000.

  // Columns of floats, doubles or fixed point, which mean what they do in a hitspark_collider.
  hitspark_column x, y, z;
  hitspark_column motion_x, motion_y, motion_z;  ///< Giving any of these makes the crowd swept.
  hitspark_column angle, scale;                  ///< Refused for a model with a mask.
  hitspark_column length;                        ///< For the zones that stretch.

  // Columns of integers.
  hitspark_column frame;   ///< Numbered through the whole model.
  hitspark_column facing;  ///< 0 is right, anything else left.
  /// For a world: a number that stays with each member as the arrays are reordered, so that hits
  /// and touches are remembered. Unique in the crowd; a new member must not take a key that the
  /// previous step saw. With no keys, every tick is a new swing.
  hitspark_column key;
  uint64_t reserved[12];
} hitspark_crowd;

/// One side of a detection.
typedef struct hitspark_side {
  const hitspark_model* model;
  hitspark_crowd crowd;
  hitspark_role role;  ///< The zones that take part; by default, attacks against bodies.
  uint64_t reserved[4];
} hitspark_side;

/// Two zones that touch.
typedef struct hitspark_pair {
  uint32_t attacker, target;          ///< Indices into the two crowds.
  uint16_t attack_zone, target_zone;  ///< Indices into the zones of their frames.
  uint32_t time;                      ///< When they first touch, if either crowd is swept.
  uint64_t reserved[1];
} hitspark_pair;

typedef struct hitspark_pair_list {
  const hitspark_pair* items;
  size_t count;
} hitspark_pair_list;

/// Holds only working memory: keep one, and use it from one thread at a time.
typedef struct hitspark_detector hitspark_detector;

HITSPARK_API hitspark_detector* hitspark_detector_create(void);
HITSPARK_API void hitspark_detector_destroy(hitspark_detector* detector);

/// Every touching pair, ordered by attacker, attack zone, target and target zone. The list lives
/// until the next call. Once its buffers have grown to the work, a call does not allocate.
HITSPARK_API hitspark_pair_list hitspark_detect(hitspark_detector* detector,
                                                const hitspark_side* attackers,
                                                const hitspark_side* targets);

#endif
