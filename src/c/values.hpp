// The C API's objects, and conversions between its values and those of C++.
#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <hitspark/collider.hpp>
#include <hitspark/crowd.hpp>
#include <hitspark/level.hpp>
#include <hitspark/model.hpp>
#include <optional>
#include <string>
#include <vector>

#include "c/boundary.hpp"

struct hitspark_mask {
  hitspark::Mask mask;
};

namespace hitspark::c {

struct Notes {
  std::vector<std::string> texts{};  ///< What `items` point to.
  std::vector<hitspark_note> items{};
};

/// Makes the C form of shapes, and keeps whatever that points to.
class ShapeStore {
 public:
  hitspark_shape keep(const Shape& shape);
  void clear();

 private:
  // A deque never moves its items as it grows.
  std::deque<std::array<hitspark_point, Polygon::max_corners>> corners_;
  std::deque<hitspark_mask> masks_;
};

/// The C form of a model's zones. It is made at first use, which may come on several threads.
class ModelZones {
 public:
  ModelZones() = default;
  ModelZones(const ModelZones&) = delete;
  ModelZones& operator=(const ModelZones&) = delete;
  ~ModelZones() { delete made_.load(); }

  /// `frame` is numbered straight through the model.
  const std::vector<hitspark_zone>& of(const Model& model, int frame) const;

 private:
  struct Made {
    std::vector<std::vector<hitspark_zone>> frames;
    ShapeStore shapes;
  };
  mutable std::atomic<const Made*> made_{nullptr};
};

}  // namespace hitspark::c

struct hitspark_model {
  hitspark::Model model;
  hitspark::c::Notes notes{};
  hitspark::c::ModelZones zones{};
};

struct hitspark_level {
  hitspark::Level level;
  hitspark::c::Notes notes{};
};

namespace hitspark::c {

/// A field that counts if it is not zero, or if its `has_` flag is set.
template <typename T>
std::optional<T> given(T value, bool flag = false) {
  return flag || value != T{} ? std::optional(value) : std::nullopt;
}

inline Vec from_c(hitspark_vec vec) { return {vec.x, vec.y, vec.z}; }
inline Point from_c(hitspark_point point) { return {point.x, point.y}; }
inline Depth from_c(hitspark_depth depth) { return {depth.back, depth.front}; }

inline hitspark_vec to_c(Vec vec) {
  return {vec.x.to_double(), vec.y.to_double(), vec.z.to_double()};
}
inline hitspark_vec to_c(Normal normal) { return {normal.x(), normal.y(), normal.z()}; }
inline hitspark_depth to_c(Depth depth) {
  return {depth.back.to_double(), depth.front.to_double()};
}
inline hitspark_role to_c(Role role) { return static_cast<hitspark_role>(role) + HITSPARK_ATTACK; }

inline Facing facing_of(Call& call, hitspark_facing facing) {
  return call.choice(facing, Facing::left, "facing");
}
inline Rules rules_of(Call& call, hitspark_rules rules) {
  return call.choice(rules, Rules::openbor4, "rules");
}

inline Role role_of(Call& call, hitspark_role role, Role usual = Role::body) {
  if (role == 0) return usual;
  return call.choice(role > 0 ? role - HITSPARK_ATTACK : role, Role::push, "role");
}

Shape shape_of(Call& call, const hitspark_shape& shape);
AlphaImage image_of(Call& call, const hitspark_mask_def& def);
Zone zone_from_c(Call& call, const hitspark_zone& in);
Collider collider_of(Call& call, const hitspark_collider* collider);
Crowd crowd_of(Call& call, const hitspark_crowd* crowd);

/// Its text points into the original.
hitspark_attack to_c(const Attack& attack);

template <typename List, typename Item>
List list_of(const std::vector<Item>& items) {
  return {items.data(), items.size()};
}

}  // namespace hitspark::c
