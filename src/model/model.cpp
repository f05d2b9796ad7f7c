#include <algorithm>
#include <cmath>
#include <hitspark/collider.hpp>

#include "model/model_data.hpp"

namespace hitspark {
namespace {

using detail::ModelData;
using model::PosedZone;

double rounded_factor(double factor) {
  return static_cast<double>(model::factor_steps(factor)) / model::factor_unit;
}

const Attack* find_attack(const ModelData& data, const Zone& zone) {
  if (zone.role != Role::attack) return nullptr;
  const auto found = data.attacks.find(zone.attack);
  return found == data.attacks.end() ? &data.harmless : found->second;
}

PosedZone pose_zone(const ModelData& data, const Zone& zone, std::size_t index) {
  const Box box = (*place(zone.shape)).bounds();
  // A mask snaps to a whole pixel, so it may stand half a pixel from where its entity says.
  const std::int32_t slack = std::holds_alternative<Mask>(zone.shape) ? Fixed::one / 2 : 0;
  const model::Rect rect{box.left.raw() - slack, box.top.raw() - slack, box.right.raw() + slack,
                         box.bottom.raw() + slack};
  return {.extent = {rect, zone.depth.back.raw(), zone.depth.front.raw()},
          .index = static_cast<std::uint16_t>(index),
          .role = zone.role,
          .is_box = std::holds_alternative<Box>(zone.shape),
          .meets = zone.meets,
          .zone = &zone,
          .attack = find_attack(data, zone)};
}

void add_frame(ModelData& data, const Frame& frame) {
  std::vector<PosedZone> posed;
  for (const Zone& zone : frame.zones) {
    posed.push_back(pose_zone(data, zone, posed.size()));
    data.has_mask = data.has_mask || std::holds_alternative<Mask>(zone.shape);
    data.stretches = data.stretches || zone.stretches;
  }
  data.all_zones.add_frame(posed);
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

// To OpenBOR, `attack1` is `attack`; `attack21` is not `attack2`.
std::string_view without_first_number(std::string_view name) {
  const bool first = name.ends_with('1') && name.find_last_not_of("0123456789") + 2 == name.size();
  return first ? name.substr(0, name.size() - 1) : name;
}

Error unknown_animation(const ModelDef& def, std::string_view name) {
  std::string message = "no animation is named \"" + std::string(name) + "\"; ";
  const char* separator = "the model has ";
  for (const Animation& animation : def.animations) {
    message.append(std::exchange(separator, ", ")).append(animation.name);
  }
  if (def.animations.empty()) message += "the model has none";
  return {ErrorCode::not_found, message};
}

}  // namespace

std::int64_t model::factor_steps(double factor) { return std::llround(factor * factor_unit); }

Result<Model> Model::create(ModelDef def) {
  if (const Status status = model::validate(def); !status) return status.error();
  for (Offense& offense : def.offense) offense.factor = rounded_factor(offense.factor);
  for (Defense& defense : def.defense) {
    defense.factor = rounded_factor(defense.factor);
    defense.knockdown = rounded_factor(defense.knockdown);
  }

  auto data = std::make_shared<ModelData>();
  data->def = std::move(def);
  data->fingerprint = model::fingerprint(data->def);
  for (const Attack& attack : data->def.attacks) data->attacks.emplace(attack.name, &attack);
  data->first_frames.push_back(0);
  for (const Animation& animation : data->def.animations) {
    data->animations.emplace(animation.name, static_cast<int>(data->animations.size()));
    for (const Frame& frame : animation.frames) add_frame(*data, frame);
    data->first_frames.push_back(data->first_frames.back() +
                                 static_cast<int>(animation.frames.size()));
  }
  for (std::size_t role = 0; role < data->tables.size(); ++role) {
    data->tables[role].add_frames(data->all_zones, [role](const PosedZone& posed) {
      return static_cast<std::size_t>(posed.role) == role;
    });
  }
  return Model(std::move(data));
}

Result<Model> Model::from_zones(std::vector<Zone> zones, std::vector<Attack> attacks) {
  ModelDef def{.attacks = std::move(attacks)};
  def.animations.push_back({.name = "idle", .frames = {{forever, std::move(zones)}}});
  return create(std::move(def));
}

const ModelDef& Model::def() const { return data_->def; }

Result<int> Model::find_animation(std::string_view name) const {
  if (const auto exact = data_->animations.find(name); exact != data_->animations.end()) {
    return exact->second;
  }
  const std::vector<Animation>& animations = def().animations;
  for (std::size_t i = 0; i < animations.size(); ++i) {
    if (equal_ignoring_case(animations[i].name, name)) return static_cast<int>(i);
  }
  for (std::size_t i = 0; def().rules != Rules::standard && i < animations.size(); ++i) {
    if (equal_ignoring_case(without_first_number(animations[i].name), without_first_number(name))) {
      return static_cast<int>(i);
    }
  }
  return unknown_animation(def(), name);
}

int Model::first_frame(int animation) const {
  const auto index = static_cast<std::size_t>(animation);
  return index < data_->first_frames.size() ? data_->first_frames[index] : frame_count();
}

int Model::frame_count() const { return data_->first_frames.back(); }

const Attack* Model::attack_of(const Zone& zone) const { return find_attack(*data_, zone); }

}  // namespace hitspark
