// Errors and small values. Part of <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_BASE_H
#define HITSPARK_C_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// HITSPARK_BUILDING_C exports the functions. A program defines nothing, however it links them.
#if defined(HITSPARK_BUILDING_C) && defined(_WIN32)
#define HITSPARK_API extern "C" __declspec(dllexport)
#elif defined(HITSPARK_BUILDING_C) && defined(__GNUC__)
#define HITSPARK_API extern "C" __attribute__((visibility("default")))
#elif defined(__cplusplus)
#define HITSPARK_API extern "C"
#else
#define HITSPARK_API
#endif

/// How a call went. Later releases may add kinds of failure.
typedef int32_t hitspark_status;
enum {
  HITSPARK_OK = 0,
  HITSPARK_INVALID_ARGUMENT = 1,  ///< A value that makes no sense, such as a concave polygon.
  HITSPARK_OUT_OF_RANGE = 2,      ///< A number beyond its limit, or NaN.
  HITSPARK_STALE_ID = 3,          ///< The entity is gone, or never was.
  HITSPARK_NOT_FOUND = 4,         ///< No animation, attack, model or file has that name.
  HITSPARK_UNSUPPORTED = 5,       ///< A turned mask, or data from a newer release.
  HITSPARK_BAD_FILE = 6,          ///< A file that cannot be read as what it claims to be.
  HITSPARK_BAD_SNAPSHOT = 7,      ///< A damaged snapshot, or one made with other models or options.
  HITSPARK_BUFFER_TOO_SMALL = 8,  ///< The caller's buffer cannot hold the result.
  HITSPARK_WRONG_HALF = 9,  ///< The call may not come where it did, in or out of a begun step.
  /// Memory ran out. A world or detector that the call was given can then only be destroyed.
  HITSPARK_OUT_OF_MEMORY = 100
};

/// The outcome of a call.
typedef struct hitspark_error {
  hitspark_status status;
  int32_t line;      ///< Counted from 1; 0 if no line is at fault.
  const char* file;  ///< Empty if no file is at fault.
  const char* text;  ///< `file:line: cause`, leaving out what is unknown. Empty after a success.
  uint64_t reserved[4];
} hitspark_error;

/// The outcome of this thread's latest call; never NULL. The next call replaces it, unless that one
/// only destroys something, makes a hitspark_shape, or asks for a version or a slot.
HITSPARK_API const hitspark_error* hitspark_last_error(void);

/// Times within a tick run from 0 to this. A test that is not swept happens at the end.
enum { HITSPARK_END_OF_TICK = 65536 };

/// A position or a displacement. A jump is a negative y; a 2D game leaves z at 0.
typedef struct hitspark_vec {
  double x, y, z;
} hitspark_vec;

/// A place in a plane.
typedef struct hitspark_point {
  double x, y;
} hitspark_point;

/// A closed range of z, with `back <= front`.
typedef struct hitspark_depth {
  double back, front;
} hitspark_depth;

/// Shapes are given facing right. Facing left mirrors them about their entity's x.
typedef int32_t hitspark_facing;
enum { HITSPARK_RIGHT = 0, HITSPARK_LEFT = 1 };

#endif
