#include <cmath>

#include "c/values.hpp"

namespace hitspark::c {
namespace {

// A Fixed holds NaN and overflow as values at its ends, which as doubles would pass for numbers.
Fixed in_range(Fixed value, const char* name) {
  constexpr Fixed most = 8'388'607;
  if (value >= -most && value <= most) return value;
  throw Error{ErrorCode::out_of_range,
              std::string(name) + " is not a number within 8388607 of zero"};
}

Vec in_range(Vec value, const char* name) {
  return {in_range(value.x, name), in_range(value.y, name), in_range(value.z, name)};
}

double result_to_c(Fixed value) { return in_range(value, "the result").to_double(); }

hitspark_vec result_to_c(Vec value) { return to_c(in_range(value, "the result")); }

Normal normal_of(const hitspark_vec* normal) {
  const auto steps = [](double part) {
    if (std::abs(part) <= 1) return static_cast<std::int32_t>(std::lround(part * Normal::one));
    throw Error{ErrorCode::out_of_range, "each part of a normal is a number from -1 to 1"};
  };
  const hitspark_vec& in = required(normal, "normal");
  return Normal::from_raw(steps(in.x), steps(in.y), steps(in.z));
}

Vec motion_of(const hitspark_vec* motion) {
  return in_range(from_c(required(motion, "motion")), "motion");
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

double hitspark_mul_div(double a, double b, double c) {
  return guarded(
      [&] { return result_to_c(mul_div(in_range(a, "a"), in_range(b, "b"), in_range(c, "c"))); });
}

double hitspark_sqrt(double value) {
  return guarded([&] { return result_to_c(sqrt(in_range(value, "value"))); });
}

double hitspark_sin(double degrees, double length) {
  return guarded(
      [&] { return result_to_c(sin(in_range(degrees, "degrees"), in_range(length, "length"))); });
}

double hitspark_cos(double degrees, double length) {
  return guarded(
      [&] { return result_to_c(cos(in_range(degrees, "degrees"), in_range(length, "length"))); });
}

double hitspark_atan2(double y, double x) {
  return guarded([&] { return result_to_c(atan2(in_range(y, "y"), in_range(x, "x"))); });
}

double hitspark_normal_dot(const hitspark_vec* normal, const hitspark_vec* motion) {
  return guarded([&] { return result_to_c(normal_of(normal).dot(motion_of(motion))); });
}

hitspark_vec hitspark_normal_reflect(const hitspark_vec* normal, const hitspark_vec* motion) {
  return guarded([&] { return result_to_c(normal_of(normal).reflect(motion_of(motion))); });
}

hitspark_vec hitspark_normal_times(const hitspark_vec* normal, double length) {
  return guarded([&] { return result_to_c(normal_of(normal) * in_range(length, "length")); });
}
