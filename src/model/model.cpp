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
  const Attack* attack = data.attack_named(zone.attack);
  return attack != nullptr ? attack : &data.harmless;
}

// Returns the groups of its attacks.
model::Groups add_zones(ModelData& data, const Frame& frame) {
  std::vector<PosedZone> posed;
  model::Groups groups = 0;
  for (const Zone& zone : frame.zones) {
    posed.push_back(model::pose_zone(zone, find_attack(data, zone), posed.size()));
    data.choices |= posed.back().choices;
    data.uses |= model::uses_of(posed.back());
    data.has_mask = data.has_mask || std::holds_alternative<Mask>(zone.shape);
    data.stretches = data.stretches || zone.stretches;
    if (zone.role == Role::attack) groups |= model::Groups{1} << posed.back().group;
  }
  data.all_zones.add_frame(posed);
  return groups;
}

void add_animation(ModelData& data, const Animation& animation) {
  using model::TimedFrame;
  std::vector<TimedFrame>& frames = data.frames;
  const auto first = static_cast<std::uint16_t>(frames.size());
  const auto index = static_cast<std::uint16_t>(data.animations.size());
  data.animations.emplace(animation.name, index);
  model::Groups groups = 0;
  for (const Frame& frame : animation.frames) {
    const auto next = static_cast<std::int32_t>(frames.size() + 1);
    frames.push_back({frame.ticks, next, add_zones(data, frame), first, index, frame.flip});
    groups |= frames.back().groups;
  }
  data.groups |= groups;
  data.attacking_animations += groups != 0 ? 1 : 0;
  data.first_frames.push_back(static_cast<int>(frames.size()));
  frames.back().next = TimedFrame::last;
  if (!animation.loop) return;

  const auto start = frames.begin() + first + animation.loop_start;
  const auto end =
      animation.loop_end == 0 ? frames.end() : frames.begin() + first + animation.loop_end;
  // A loop that takes no time would spin for ever, so it stops on its last frame.
  const bool takes_time =
      std::any_of(start, end, [](const TimedFrame& frame) { return frame.ticks != 0; });
  end[-1].next = takes_time ? first + animation.loop_start : TimedFrame::last;
}

void add_outlines(ModelData& data) {
  for (std::size_t index = 0; index < data.outlines.size(); ++index) {
    const auto choice = static_cast<model::Choice>(index);
    for (std::uint32_t pose = 0; data.has(choice) && pose < 2 * data.frames.size(); ++pose) {
      data.outlines[index].push_back(model::outline_of(data.all_zones.of(pose), choice));
      data.has_sparse_outline |= data.outlines[index].back().fill == model::Outline::Fill::sparse;
    }
    const auto is_compact = [](const model::Outline& o) {
      return o.fill == model::Outline::Fill::compact;
    };
    if (std::all_of(data.outlines[index].begin(), data.outlines[index].end(), is_compact))
      data.compact_choices |= bit_of(choice);
  }
}

void add_poses(ModelData& data) {
  for (std::uint32_t pose = 0; pose < 2 * data.frames.size(); ++pose) {
    const std::span<const PosedZone> zones = data.all_zones.of(pose);
    const model::TimedFrame& frame = data.frames[pose / 2];
    data.poses.push_back({zones.data(), static_cast<std::uint16_t>(zones.size()), frame.animation,
                          static_cast<std::uint16_t>(pose / 2 - frame.first),
                          model::plain_attacks(zones), model::plain_bodies(zones),
                          static_cast<Facing>(pose & 1)});
  }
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

std::uint8_t model::uses_of(const PosedZone& zone) {
  std::uint8_t bits = 0;
  if (zone.attack != nullptr && zone.attack->counter) bits |= uses::counters;
  if (zone.attack != nullptr && zone.attack->solids == Solids::stop) bits |= uses::stopping;
  if (zone.role == Role::push) bits |= uses::pushing;
  if (zone.zone->trail) bits |= uses::trails;
  if (zone.zone->senses_bodies) bits |= uses::body_sensors;
  return bits;
}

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
  for (const Animation& animation : data->def.animations) add_animation(*data, animation);
  add_outlines(*data);
  add_poses(*data);
  for (std::size_t role = 0; role < data->tables.size(); ++role) {
    data->tables[role].add_frames(data->all_zones, [role](const PosedZone& posed) {
      return static_cast<std::size_t>(posed.role) == role;
    });
  }
  data->frame_count = static_cast<std::uint32_t>(data->frames.size());
  Model model(data);
  if (const Result<int> idle = model.find_animation("idle")) data->first_animation = *idle;
  return model;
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
