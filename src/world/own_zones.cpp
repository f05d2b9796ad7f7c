#include "world/own_zones.hpp"

namespace hitspark::world {

void OwnZones::set(std::span<const Zone> zones, const detail::ModelData& model) {
  zones_.assign(zones.begin(), zones.end());
  bind(model);
}

void OwnZones::bind(const detail::ModelData& model) {
  posed_.clear();
  joined_.clear();
  groups_ = 0;
  uses_ = 0;
  for (const Zone& zone : zones_) {
    const Attack* attack = zone.role == Role::attack ? model.attack_named(zone.attack) : nullptr;
    posed_.push_back(model::pose_zone(zone, attack, 0));
    uses_ |= model::uses_of(posed_.back());
    if (attack != nullptr) groups_ |= model::Groups{1} << attack->group;
  }
}

std::span<const model::PosedZone> OwnZones::with_those_of(const detail::ModelData& model,
                                                          std::uint32_t pose) {
  if (!joined_.empty() && pose == joined_pose_) return joined_;
  joined_pose_ = pose;
  const std::span<const model::PosedZone> of_frame = model.all_zones.of(pose);
  joined_.assign(of_frame.begin(), of_frame.end());
  for (const model::PosedZone& own : posed_) {
    joined_.push_back(static_cast<Facing>(pose & 1) == Facing::left ? mirrored(own) : own);
    joined_.back().index = static_cast<std::uint16_t>(joined_.size() - 1);
  }
  return joined_;
}

OwnZones& OwnZonesTable::make(std::uint32_t slot) {
  if (slot >= slots_.size()) slots_.resize(slot + 1);
  if (slots_[slot] == nullptr) slots_[slot] = std::make_unique<OwnZones>();
  return *slots_[slot];
}

Status check_own_zone(const Zone& zone, const detail::ModelData& model) {
  if (std::holds_alternative<Mask>(zone.shape)) {
    return Error{ErrorCode::unsupported, "a mask can only be a zone of a model"};
  }
  if (Status status = model::validate_zone(zone); !status) return status;
  if (model.attack_named(zone.attack) != nullptr) return {};
  return Error{ErrorCode::not_found, "the model has no attack \"" + zone.attack + "\""};
}

}  // namespace hitspark::world
