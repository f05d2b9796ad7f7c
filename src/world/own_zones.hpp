// The zones that an entity has apart from its model's: those that the game gave it, and where its
// trails were at the last step.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/model_data.hpp"

namespace hitspark::world {

class OwnZones {
 public:
  /// Where the trail zones were, in their order: facing right, with their length applied.
  struct Trails {
    Fixed angle{};
    Fixed scale = 1;
    std::vector<Shape> shapes;
  };
  Trails trails;

  [[nodiscard]] std::span<const Zone> zones() const { return zones_; }
  [[nodiscard]] model::Groups groups() const { return groups_; }
  [[nodiscard]] std::uint8_t uses() const { return uses_; }

  /// The zones have passed `check_own_zones` for the model.
  void set(std::span<const Zone> zones, const detail::ModelData& model);
  /// Call when its model has been replaced.
  void bind(const detail::ModelData& model);

  /// The zones of the pose, and then its own. The span lives until they or the pose change.
  std::span<const model::PosedZone> with_those_of(const detail::ModelData& model,
                                                  std::uint32_t pose);

 private:
  std::vector<Zone> zones_;
  std::vector<model::PosedZone> posed_;  ///< Facing right.
  model::Groups groups_ = 0;
  std::uint8_t uses_ = 0;

  std::vector<model::PosedZone> joined_;
  std::uint32_t joined_pose_ = 0;
};

/// By slot. A slot keeps its memory for the next entity.
class OwnZonesTable {
 public:
  /// For an entity that `has_own_zones` or `has_trail`.
  OwnZones& operator[](std::uint32_t slot) const { return *slots_[slot]; }
  OwnZones& make(std::uint32_t slot);
  [[nodiscard]] bool never_used() const { return slots_.empty(); }

 private:
  std::vector<std::unique_ptr<OwnZones>> slots_;
};

/// Whether an entity of the model can have the zone as its own.
Status check_own_zone(const Zone& zone, const detail::ModelData& model);

}  // namespace hitspark::world
