// Maths that gives the same result on every machine, for the game's side of a rollback. Part of
// <hitspark/hitspark.h>, which gives the conventions.
#ifndef HITSPARK_C_MATHS_H
#define HITSPARK_C_MATHS_H

#include <hitspark/c/base.h>

// Arguments and results are rounded to 1/256. Each fails as HITSPARK_OUT_OF_RANGE for NaN, and for
// an argument or a result that is not within 8,388,607 of zero.

/// `a * b / c` with one rounding, and no overflow on the way.
HITSPARK_API double hitspark_mul_div(double a, double b, double c);
/// Fails for a negative number.
HITSPARK_API double hitspark_sqrt(double value);
/// `length` times the sine, rounded once. Exact at quarter turns.
HITSPARK_API double hitspark_sin(double degrees, double length);
/// `length` times the cosine, in the same way.
HITSPARK_API double hitspark_cos(double degrees, double length);
/// The angle of (x, y) in degrees, clockwise on screen from +x, from -180 to 180; 0 for (0, 0).
HITSPARK_API double hitspark_atan2(double y, double x);

// A normal is a direction of length 1, in steps of 1/2^24. It points from a solid or a target
// toward what met it. All zeroes stands for none.

/// How far `motion` goes along the normal: negative for a motion into the surface.
HITSPARK_API double hitspark_normal_dot(const hitspark_vec* normal, const hitspark_vec* motion);
/// `motion` after a bounce: its part along the normal is reversed.
HITSPARK_API hitspark_vec hitspark_normal_reflect(const hitspark_vec* normal,
                                                  const hitspark_vec* motion);
/// A displacement of this length along the normal.
HITSPARK_API hitspark_vec hitspark_normal_times(const hitspark_vec* normal, double length);

#endif
