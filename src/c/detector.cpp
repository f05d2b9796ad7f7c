#include <hitspark/detector.hpp>

#include "c/values.hpp"

struct hitspark_detector {
  hitspark::Detector detector;
  std::vector<hitspark_pair> pairs;
};

namespace hitspark::c {
namespace {

template <typename T>
Strided<T> strided(const hitspark_column& column, const char* name) {
  const std::uint32_t stride = given(column.stride).value_or(std::uint32_t{sizeof(T)});
  if (stride < sizeof(T))
    refuse(name, "has a stride shorter than its element; strides are in bytes");
  if (stride > INT32_MAX) refuse(name, "has a negative stride");
  return {static_cast<const T*>(column.data), stride};
}

NumberColumn numbers(const hitspark_column& column, const char* name) {
  if (column.data == nullptr) return {};
  if (column.element == HITSPARK_FLOAT) return strided<float>(column, name);
  if (column.element == HITSPARK_DOUBLE) return strided<double>(column, name);
  if (column.element == HITSPARK_FIXED) return strided<Fixed>(column, name);
  refuse(name, "must be a column of HITSPARK_FLOAT, HITSPARK_DOUBLE or HITSPARK_FIXED");
}

IntegerColumn integers(const hitspark_column& column, const char* name) {
  if (column.data == nullptr) return {};
  if (column.element == HITSPARK_UINT8) return strided<std::uint8_t>(column, name);
  if (column.element == HITSPARK_UINT16) return strided<std::uint16_t>(column, name);
  if (column.element == HITSPARK_UINT32) return strided<std::uint32_t>(column, name);
  refuse(name, "must be a column of integers of 8, 16 or 32 bits");
}

}  // namespace

Crowd crowd_of(const hitspark_crowd* crowd) {
  const hitspark_crowd& in = checked(crowd, "hitspark_crowd");
  if (in.count > max_members) {
    throw Error{ErrorCode::out_of_range,
                "a crowd has at most " + std::to_string(max_members) + " members"};
  }
  return {.count = in.count,
          .x = numbers(in.x, "x"),
          .y = numbers(in.y, "y"),
          .z = numbers(in.z, "z"),
          .frame = integers(in.frame, "frame"),
          .facing = integers(in.facing, "facing"),
          .motion_x = numbers(in.motion_x, "motion_x"),
          .motion_y = numbers(in.motion_y, "motion_y"),
          .motion_z = numbers(in.motion_z, "motion_z"),
          .angle = numbers(in.angle, "angle"),
          .scale = numbers(in.scale, "scale"),
          .length = numbers(in.length, "length"),
          .key = integers(in.key, "key")};
}

}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_detector* hitspark_detector_create(void) {
  return guarded([] { return new hitspark_detector; });
}

void hitspark_detector_destroy(hitspark_detector* detector) { delete detector; }

hitspark_pair_list hitspark_detect(hitspark_detector* detector, const hitspark_side* attackers,
                                   const hitspark_side* targets) {
  return guarded([&] {
    hitspark_detector& self = required(detector, "detector");
    const hitspark_side& a = checked(attackers, "hitspark_side");
    const hitspark_side& b = checked(targets, "hitspark_side");
    const std::span<const Pair> pairs = take(self.detector.detect(
        required(a.model, "model").model, crowd_of(&a.crowd), required(b.model, "model").model,
        crowd_of(&b.crowd), {role_of(a.role, Role::attack), role_of(b.role)}));
    self.pairs.resize(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const Pair& pair = pairs[i];
      self.pairs[i] = {pair.attacker,    pair.target, pair.attack_zone,
                       pair.target_zone, pair.time,   {}};
    }
    return list_of<hitspark_pair_list>(self.pairs);
  });
}
