#include <memory>

#include "c/values.hpp"

namespace hitspark::c {
namespace {

Attack attack_from_c(Call& call, const hitspark_attack& in) {
  return {.name = text(in.name),
          .damage = in.damage,
          .type = text(in.type),
          .categories = given(in.categories, in.has_categories).value_or(1),
          .knockdown = in.knockdown,
          .launch = from_c(in.launch),
          .blast = in.blast,
          .ground = call.choice(in.ground, Ground::only, "ground"),
          .counter = in.counter,
          .clash = in.clash,
          .priority = in.priority,
          .unblockable = in.unblockable,
          .chip = in.chip,
          .max_targets = in.max_targets,
          .self_destruct = in.self_destruct,
          .repeat = in.repeat,
          .pause = in.pause,
          .immunity = in.immunity,
          .no_flash = in.no_flash,
          .hit_flash = text(in.hit_flash),
          .hit_sound = text(in.hit_sound),
          .block_flash = text(in.block_flash),
          .block_sound = text(in.block_sound),
          .user = in.user,
          .user_text = text(in.user_text),
          .group = in.group,
          .max_hits = in.max_hits,
          .solids = call.choice(in.solids, Solids::stop, "solids"),
          .needs_sight = in.needs_sight};
}

Frame frame_from_c(Call& call, const hitspark_frame& in) {
  return {.ticks = given(in.ticks, in.has_ticks).value_or(1),
          .zones = call.convert_each(in.zones, in.zone_count, "zones", zone_from_c),
          .flip = in.flip};
}

Animation animation_from_c(Call& call, const hitspark_animation& in) {
  Animation animation{.loop = in.loop, .loop_start = in.loop_start, .loop_end = in.loop_end};
  animation.name = text(in.name);
  animation.frames = call.convert_each(in.frames, in.frame_count, "frames", frame_from_c);
  return animation;
}

Offense offense_from_c(Call& call, const hitspark_factor& in) {
  if (given(in.knockdown, in.has_knockdown)) call.refuse("knockdown", "is for defense only");
  return {text(in.type), given(in.factor, in.has_factor).value_or(1)};
}

Defense defense_from_c(Call& /*call*/, const hitspark_factor& in) {
  return {text(in.type), given(in.factor, in.has_factor).value_or(1),
          given(in.knockdown, in.has_knockdown).value_or(1)};
}

ModelDef def_from_c(Call& call, const hitspark_model_def& in) {
  if (in.zone_count == 0 && in.animation_count == 0) {
    call.refuse("a model", "needs a zone_count or an animation_count above 0");
  }
  if (in.zone_count > 0 && in.animation_count > 0)
    call.refuse("a model", "takes zones or animations, not both");
  ModelDef def;
  def.name = text(in.name);
  def.tick_rate = given(in.tick_rate).value_or(def.tick_rate);
  def.rules = rules_of(call, in.rules);
  def.health = in.health;
  def.attacks = call.convert_each(in.attacks, in.attack_count, "attacks", attack_from_c);
  def.animations =
      call.convert_each(in.animations, in.animation_count, "animations", animation_from_c);
  if (def.animations.empty()) {
    const std::vector<Zone> zones =
        call.convert_each(in.zones, in.zone_count, "zones", zone_from_c);
    const Result<Model> one_frame = Model::from_zones(zones, def.attacks);
    if (call.accept(one_frame)) def.animations = one_frame->def().animations;
  }
  def.allegiance = {in.team, given(in.hits, in.has_hits),
                    given(in.blasted_hits, in.has_blasted_hits), in.invulnerable};
  def.offense = call.convert_each(in.offense, in.offense_count, "offense", offense_from_c);
  def.defense = call.convert_each(in.defense, in.defense_count, "defense", defense_from_c);
  def.knockdown_resistance = in.knockdown_resistance;
  def.blocks_behind = in.blocks_behind;
  def.hit_flash = text(in.hit_flash);
  def.block_flash = text(in.block_flash);
  def.own_flashes = in.own_flashes;
  return def;
}

// Null if there is none.
template <typename T>
const T* item_at(Call& call, const std::vector<T>& items, std::int32_t index, const char* name) {
  if (index >= 0 && static_cast<std::size_t>(index) < items.size()) return &items[index];
  call.fail({ErrorCode::not_found, "there is no " + (name + (" " + std::to_string(index)))});
  return nullptr;
}

const Frame* frame_at(Call& call, const Model& model, std::int32_t animation, std::int32_t frame) {
  const Animation* found = item_at(call, model.def().animations, animation, "animation");
  return found != nullptr ? item_at(call, found->frames, frame, "frame") : nullptr;
}

void describe_animation(Call& call, const Model& model, std::int32_t index,
                        hitspark_animation_info* info) {
  const Animation* animation = item_at(call, model.def().animations, index, "animation");
  if (animation == nullptr || !call.has(info, "info")) return;
  *info = {.name = animation->name.c_str(),
           .index = index,
           .first_frame = model.first_frame(index),
           .frame_count = static_cast<std::int32_t>(animation->frames.size()),
           .loop_start = animation->loop_start,
           .loop_end = animation->loop_end,
           .loop = animation->loop,
           .reserved = {}};
}

hitspark_zone zone_to_c(const Zone& zone, ShapeStore& shapes) {
  return {.role = to_c(zone.role),
          .shape = shapes.keep(zone.shape),
          .depth = to_c(zone.depth),
          .attack = zone.attack.c_str(),
          .meets = zone.meets,
          .weight = zone.weight,
          .senses_bodies = zone.senses_bodies,
          .stretches = zone.stretches,
          .has_meets = true,
          .has_weight = true,
          .user = zone.user,
          .axes = static_cast<hitspark_axes>(zone.axes),
          .meets_solids = zone.meets_solids,
          .trail = zone.trail,
          .reports_leaving = zone.reports_leaving,
          .has_meets_solids = true,
          .reserved = {}};
}

}  // namespace

const std::vector<hitspark_zone>& ModelZones::of(const Model& model, int frame) const {
  if (made_.load() == nullptr) {
    auto made = std::make_unique<Made>();
    for (const Animation& animation : model.def().animations) {
      for (const Frame& each : animation.frames) {
        std::vector<hitspark_zone>& zones = made->frames.emplace_back();
        for (const Zone& zone : each.zones) zones.push_back(zone_to_c(zone, made->shapes));
      }
    }
    const Made* none = nullptr;
    const Made* mine = made.release();
    if (!made_.compare_exchange_strong(none, mine)) delete mine;
  }
  return made_.load()->frames[frame];
}

Zone zone_from_c(Call& call, const hitspark_zone& in) {
  return {.role = role_of(call, in.role),
          .shape = shape_of(call, in.shape),
          .depth = from_c(in.depth),
          .attack = text(in.attack),
          .meets = given(in.meets, in.has_meets).value_or(all_categories),
          .senses_bodies = in.senses_bodies,
          .weight = given(in.weight, in.has_weight).value_or(1),
          .stretches = in.stretches,
          .trail = in.trail,
          .reports_leaving = in.reports_leaving,
          .user = in.user,
          .axes = call.choice(in.axes, Axes::xz, "axes"),
          .meets_solids = given(in.meets_solids, in.has_meets_solids).value_or(all_categories)};
}

hitspark_attack to_c(const Attack& attack) {
  return {.name = attack.name.c_str(),
          .type = attack.type.c_str(),
          .damage = attack.damage,
          .chip = attack.chip,
          .categories = attack.categories,
          .priority = attack.priority,
          .max_targets = attack.max_targets,
          .repeat = attack.repeat,
          .pause = attack.pause,
          .immunity = attack.immunity,
          .knockdown = attack.knockdown.to_double(),
          .launch = to_c(attack.launch),
          .ground = static_cast<hitspark_ground>(attack.ground),
          .blast = attack.blast,
          .counter = attack.counter,
          .clash = attack.clash,
          .unblockable = attack.unblockable,
          .self_destruct = attack.self_destruct,
          .no_flash = attack.no_flash,
          .has_categories = true,
          .hit_flash = attack.hit_flash.c_str(),
          .hit_sound = attack.hit_sound.c_str(),
          .block_flash = attack.block_flash.c_str(),
          .block_sound = attack.block_sound.c_str(),
          .user_text = attack.user_text.c_str(),
          .user = attack.user,
          .group = attack.group,
          .max_hits = attack.max_hits,
          .solids = static_cast<hitspark_solids>(attack.solids),
          .needs_sight = attack.needs_sight,
          .reserved = {}};
}

}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_model* hitspark_model_create(const hitspark_model_def* def) {
  return guarded([&](Call& call) {
    return call.make<hitspark_model>(
        Model::create(def_from_c(call, call.read(def, "hitspark_model_def"))));
  });
}

void hitspark_model_destroy(hitspark_model* model) { delete model; }

hitspark_status hitspark_model_get(const hitspark_model* model, hitspark_model_info* info) {
  return status_of(model, [&](Call& call) {
    if (!call.has(info, "info")) return;
    const ModelDef& def = model->model.def();
    *info = {.name = def.name.c_str(),
             .tick_rate = def.tick_rate,
             .rules = static_cast<hitspark_rules>(def.rules),
             .health = def.health,
             .animation_count = static_cast<int32_t>(def.animations.size()),
             .frame_count = model->model.frame_count(),
             .reserved = {}};
  });
}

hitspark_status hitspark_model_animation(const hitspark_model* model, int32_t index,
                                         hitspark_animation_info* info) {
  return status_of(model, [&](Call& call) { describe_animation(call, model->model, index, info); });
}

hitspark_status hitspark_model_find_animation(const hitspark_model* model, const char* name,
                                              hitspark_animation_info* info) {
  return status_of(model, [&](Call& call) {
    describe_animation(call, model->model, call.take(model->model.find_animation(text(name))),
                       info);
  });
}

int32_t hitspark_model_frame_ticks(const hitspark_model* model, int32_t animation, int32_t frame) {
  return guarded(model, [&](Call& call) {
    const Frame* found = frame_at(call, model->model, animation, frame);
    return found != nullptr ? found->ticks : 0;
  });
}

hitspark_zone_list hitspark_model_zones(const hitspark_model* model, int32_t animation,
                                        int32_t frame) {
  return guarded(model, [&](Call& call) {
    const Model& self = model->model;
    if (frame_at(call, self, animation, frame) == nullptr) return hitspark_zone_list{};
    return list_of<hitspark_zone_list>(model->zones.of(self, self.first_frame(animation) + frame));
  });
}

hitspark_status hitspark_model_find_attack(const hitspark_model* model, const char* name,
                                           hitspark_attack* attack) {
  return status_of(model, [&](Call& call) {
    const Zone zone{.role = Role::attack, .attack = text(name)};
    const Attack& found = *model->model.attack_of(zone);
    if (found.name != zone.attack) {
      call.fail({ErrorCode::not_found, "there is no attack \"" + zone.attack + "\""});
    }
    if (call.has(attack, "attack")) *attack = to_c(found);
  });
}
