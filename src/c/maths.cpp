#include <cmath>

#include "c/values.hpp"

namespace hitspark::c {
namespace {

// A Fixed holds NaN and overflow as values at its ends, which as doubles would pass for numbers.
Fixed in_range(Call& call, Fixed value, const char* name) {
  constexpr Fixed most = 8'388'607;
  if (value >= -most && value <= most) return value;
  call.fail(
      {ErrorCode::out_of_range, std::string(name) + " is not a number within 8388607 of zero"});
  return 0;
}

Vec in_range(Call& call, Vec value, const char* name) {
  return {in_range(call, value.x, name), in_range(call, value.y, name),
          in_range(call, value.z, name)};
}

double result_to_c(Call& call, Fixed value) {
  return in_range(call, value, "the result").to_double();
}

hitspark_vec result_to_c(Call& call, Vec value) {
  return to_c(in_range(call, value, "the result"));
}

Normal normal_of(Call& call, const hitspark_vec* normal) {
  const auto steps = [&](double part) -> std::int32_t {
    if (std::abs(part) <= 1) return static_cast<std::int32_t>(std::lround(part * Normal::one));
    call.fail({ErrorCode::out_of_range, "each part of a normal is a number from -1 to 1"});
    return 0;
  };
  const hitspark_vec& in = call.read(normal, "normal");
  return Normal::from_raw(steps(in.x), steps(in.y), steps(in.z));
}

Vec motion_of(Call& call, const hitspark_vec* motion) {
  return in_range(call, from_c(call.read(motion, "motion")), "motion");
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

double hitspark_mul_div(double a, double b, double c) {
  return guarded([&](Call& call) {
    return result_to_c(
        call, mul_div(in_range(call, a, "a"), in_range(call, b, "b"), in_range(call, c, "c")));
  });
}

double hitspark_sqrt(double value) {
  return guarded([&](Call& call) {
    const Fixed square = in_range(call, value, "value");
    if (square < 0) call.fail({ErrorCode::out_of_range, "a negative number has no square root"});
    return result_to_c(call, sqrt(square));
  });
}

double hitspark_sin(double degrees, double length) {
  return guarded([&](Call& call) {
    return result_to_c(call,
                       sin(in_range(call, degrees, "degrees"), in_range(call, length, "length")));
  });
}

double hitspark_cos(double degrees, double length) {
  return guarded([&](Call& call) {
    return result_to_c(call,
                       cos(in_range(call, degrees, "degrees"), in_range(call, length, "length")));
  });
}

double hitspark_atan2(double y, double x) {
  return guarded([&](Call& call) {
    return result_to_c(call, atan2(in_range(call, y, "y"), in_range(call, x, "x")));
  });
}

double hitspark_normal_dot(const hitspark_vec* normal, const hitspark_vec* motion) {
  return guarded([&](Call& call) {
    return result_to_c(call, normal_of(call, normal).dot(motion_of(call, motion)));
  });
}

hitspark_vec hitspark_normal_reflect(const hitspark_vec* normal, const hitspark_vec* motion) {
  return guarded([&](Call& call) {
    return result_to_c(call, normal_of(call, normal).reflect(motion_of(call, motion)));
  });
}

hitspark_vec hitspark_normal_times(const hitspark_vec* normal, double length) {
  return guarded([&](Call& call) {
    return result_to_c(call, normal_of(call, normal) * in_range(call, length, "length"));
  });
}
