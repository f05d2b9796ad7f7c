#include <hitspark/detector.hpp>

#include "c/values.hpp"

struct hitspark_detector {
  hitspark::Detector detector;
  std::vector<hitspark_pair> pairs;
};

namespace hitspark::c {
namespace {

template <typename T>
Strided<T> strided(Call& call, const hitspark_column& column, const char* name) {
  const std::uint32_t stride = given(column.stride).value_or(std::uint32_t{sizeof(T)});
  if (stride < sizeof(T))
    call.refuse(name, "has a stride shorter than its element; strides are in bytes");
  if (stride > INT32_MAX) call.refuse(name, "has a negative stride");
  return {static_cast<const T*>(column.data), stride};
}

NumberColumn numbers(Call& call, const hitspark_column& column, const char* name) {
  if (column.element == HITSPARK_FLOAT) return strided<float>(call, column, name);
  if (column.element == HITSPARK_DOUBLE) return strided<double>(call, column, name);
  if (column.element == HITSPARK_FIXED) return strided<Fixed>(call, column, name);
  call.refuse(name, "must be a column of HITSPARK_FLOAT, HITSPARK_DOUBLE or HITSPARK_FIXED");
  return {};
}

IntegerColumn integers(Call& call, const hitspark_column& column, const char* name) {
  if (column.element == HITSPARK_UINT8) return strided<std::uint8_t>(call, column, name);
  if (column.element == HITSPARK_UINT16) return strided<std::uint16_t>(call, column, name);
  if (column.element == HITSPARK_UINT32) return strided<std::uint32_t>(call, column, name);
  call.refuse(name, "must be a column of integers of 8, 16 or 32 bits");
  return {};
}

hitspark_pair_list keep_pairs(std::vector<hitspark_pair>& kept, std::span<const Pair> pairs) {
  kept.resize(pairs.size());
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Pair& pair = pairs[i];
    kept[i] = {pair.attacker, pair.target, pair.attack_zone, pair.target_zone, pair.time, {}};
  }
  return list_of<hitspark_pair_list>(kept);
}

}  // namespace

Crowd crowd_of(Call& call, const hitspark_crowd* crowd) {
  const hitspark_crowd& in = call.read(crowd, "hitspark_crowd");
  if (in.count > max_members) {
    call.fail({ErrorCode::out_of_range,
               "a crowd has at most " + std::to_string(max_members) + " members"});
  }
  Crowd out{.count = call.ok() ? in.count : 0};
  if (in.x.data != nullptr) out.x = numbers(call, in.x, "x");
  if (in.y.data != nullptr) out.y = numbers(call, in.y, "y");
  if (in.z.data != nullptr) out.z = numbers(call, in.z, "z");
  if (in.frame.data != nullptr) out.frame = integers(call, in.frame, "frame");
  if (in.facing.data != nullptr) out.facing = integers(call, in.facing, "facing");
  if (in.motion_x.data != nullptr) out.motion_x = numbers(call, in.motion_x, "motion_x");
  if (in.motion_y.data != nullptr) out.motion_y = numbers(call, in.motion_y, "motion_y");
  if (in.motion_z.data != nullptr) out.motion_z = numbers(call, in.motion_z, "motion_z");
  if (in.angle.data != nullptr) out.angle = numbers(call, in.angle, "angle");
  if (in.scale.data != nullptr) out.scale = numbers(call, in.scale, "scale");
  if (in.length.data != nullptr) out.length = numbers(call, in.length, "length");
  if (in.key.data != nullptr) out.key = integers(call, in.key, "key");
  return out;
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
  return guarded(detector, [&](Call& call) {
    const hitspark_side& a = call.read(attackers, "hitspark_side");
    const hitspark_side& b = call.read(targets, "hitspark_side");
    const Roles roles{role_of(call, a.role, Role::attack), role_of(call, b.role)};
    const Crowd first = crowd_of(call, &a.crowd);
    const Crowd second = crowd_of(call, &b.crowd);
    if (!call.has(a.model, "model") || !call.has(b.model, "model")) return hitspark_pair_list{};
    const auto pairs =
        detector->detector.detect(a.model->model, first, b.model->model, second, roles);
    return call.accept(pairs) ? keep_pairs(detector->pairs, *pairs) : hitspark_pair_list{};
  });
}
