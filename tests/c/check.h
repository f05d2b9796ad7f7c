// Just enough of a test framework for C. A test program returns `failures != 0`.
#ifndef HITSPARK_TESTS_CHECK_H
#define HITSPARK_TESTS_CHECK_H

#include <hitspark/hitspark.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures = 0;

static inline bool check(bool holds, const char* claim, const char* file, int line) {
  if (holds) return true;
  ++failures;
  printf("%s:%d: not true: %s\n  last error: %s\n", file, line, claim, hitspark_last_error()->text);
  return false;
}

#define CHECK(claim) check((claim), #claim, __FILE__, __LINE__)
/// For what the rest of a test depends on.
#define REQUIRE(claim) (CHECK(claim) ? (void)0 : exit(1))
#define OK(call) CHECK((call) == HITSPARK_OK)

/// The latest call failed with this status, and its text holds `words`.
static inline bool failed(hitspark_status status, const char* words) {
  return hitspark_last_error()->status == status &&
         strstr(hitspark_last_error()->text, words) != NULL;
}

static inline bool is_at(hitspark_vec point, double x, double y, double z) {
  return point.x == x && point.y == y && point.z == z;
}

static inline bool same(const char* a, const char* b) { return strcmp(a, b) == 0; }

#endif
