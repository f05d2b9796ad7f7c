// The C99 API of hitspark: deterministic hit detection for 2D and 2.5D action games.
// Include this header alone, and link hitspark::c, or what `pkg-config --libs hitspark` gives.
//
// Numbers. Lengths are pixels and angles degrees, rounded to 1/256 on the way in and exact on the
// way out. x grows right, y grows down, z grows toward the viewer. Positions lie within 4,000,000
// px of zero; a zone's reach and one tick's motion within 32,000 px.
//
// Structs. Name the fields that you need, and leave the rest zero: `{.model = ship, .team = 1}`. A
// zero takes the default. Where zero is also a fair value, a `has_` flag says that it is meant; any
// other value needs no flag. Later releases add fields in place of `reserved`, which must be zero,
// so no struct ever changes its size.
//
// Errors. A call that fails changes nothing, and returns a status other than HITSPARK_OK, or else
// NULL, 0, false or an empty list. hitspark_last_error() says why. NULL for an object is an error,
// as is a count or a stride that was negative. Destroying NULL does nothing.
//
// Memory. Text is UTF-8, and NULL reads as "". Calls copy what they are given, except for the
// arrays of hitspark_world_set_crowd.
#ifndef HITSPARK_H
#define HITSPARK_H

#include <hitspark/c/base.h>
#include <hitspark/c/detector.h>
#include <hitspark/c/formats.h>
#include <hitspark/c/level.h>
#include <hitspark/c/maths.h>
#include <hitspark/c/model.h>
#include <hitspark/c/query.h>
#include <hitspark/c/shapes.h>
#include <hitspark/c/step.h>
#include <hitspark/c/world.h>

/// The release, as "major.minor.patch". The text is static.
HITSPARK_API const char* hitspark_version(void);

/// Netplay peers with the same number get the same events and hashes from the same calls.
HITSPARK_API uint32_t hitspark_simulation_version(void);

/// The vector instructions in use, such as "AVX2", or "portable" for none. The text is static.
HITSPARK_API const char* hitspark_instruction_set(void);

#endif
