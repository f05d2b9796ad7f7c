#include "scene/mover.hpp"

#include <algorithm>

#include "model/model_data.hpp"

namespace hitspark::scene {
namespace {

/// Keeps a model that fires on every tick from filling the world.
constexpr std::size_t most_projectiles = 10'000;

bool is_present(const World& world, EntityId id) {
  if (world.alive(id)) return true;
  const Result<EntityInfo> info = world.get(id);
  return info && !info->removed;
}

}  // namespace

int default_animation(const Model& model) { return model::data_of(model).first_animation; }

bool has_motion(const Animation& animation) {
  return std::any_of(animation.frames.begin(), animation.frames.end(),
                     [](const Frame& frame) { return frame.motion != FrameMotion{}; });
}

const ModelDef& projectile_of(const ModelDef& thrower, const FrameMotion::Shot& shot) {
  return *std::find_if(thrower.projectiles.begin(), thrower.projectiles.end(),
                       [&](const ModelDef& def) { return def.name == shot.projectile; });
}

Status Mover::add_projectiles(World& world, const Model& model) {
  for (const ModelDef& def : model.def().projectiles) {
    if (projectile_models_.contains(&def)) continue;
    const Result<Model> projectile = Model::create(def);
    if (!projectile) return projectile.error();
    const Result<ModelId> id = world.add(*projectile);
    if (!id) return id.error();
    projectile_models_[&def] = *id;
  }
  return {};
}

void Mover::drive(const World& world, EntityId id, std::optional<int> team) {
  const EntityInfo info = *world.get(id);
  auto driven = std::find_if(driven_.begin(), driven_.end(),
                             [&](const Driven& known) { return known.id == id; });
  if (driven == driven_.end()) {
    const ModelDef& def = world.model(info.model)->def();
    const Playback playback(def, tick_rate_, info.position, info.facing,
                            std::max(info.position.y, Fixed()));
    driven = driven_.insert(driven, {id, &def, playback, team, info.position, info.facing});
  }
  driven->playback.shift(info.position - std::exchange(driven->placed, info.position));
  driven->playback.face(driven->faced = info.facing);
  // The frame that it would have entered next is never shown, and so fires nothing.
  driven->playback.take_firings();
  driven->playback.wait();
  driven->playback.stop_sliding();
  driven->playback.play(info.animation);
}

void Mover::release(EntityId id) {
  std::erase_if(driven_, [&](const Driven& driven) { return driven.id == id; });
}

const Playback* Mover::playback_of(EntityId id) const {
  for (const Driven& driven : driven_) {
    if (driven.id == id) return &driven.playback;
  }
  return nullptr;
}

bool Mover::has_projectiles() const {
  return !due_.empty() || std::any_of(driven_.begin(), driven_.end(), [](const Driven& driven) {
    return driven.shot != nullptr && !driven.spent;
  });
}

Status Mover::spawn(World& world, const Due& due) {
  if (driven_.size() >= most_projectiles) {
    return Error{ErrorCode::out_of_range,
                 "there are more projectiles in flight than the limit of " +
                     std::to_string(most_projectiles)};
  }
  const ModelDef& def = projectile_of(*due.def, *due.firing.shot);
  const ModelId model = projectile_models_.at(&def);
  const Playback flight =
      Playback::fired(due.firing, def, default_animation(*world.model(model)), tick_rate_, Fixed());
  const Result<EntityId> id =
      world.spawn({.model = model,
                   .team = due.team,
                   .position = flight.position(),
                   .facing = flight.facing(),
                   .owner = world.get(due.thrower) ? due.thrower : EntityId()});
  if (!id) return id.error();
  driven_.push_back(
      {*id, &def, flight, due.team, flight.position(), flight.facing(), due.firing.shot});
  spawned_.push_back({*id, due.thrower, &def});
  return {};
}

Status Mover::place(World& world, Driven& driven) {
  Playback& playback = driven.playback;
  const EntityInfo info = *world.get(driven.id);
  playback.shift(info.position - driven.placed);
  if (info.facing != driven.faced) playback.face(info.facing);
  driven.placed = playback.position();
  driven.faced = playback.facing();

  Status status;
  if (playback.take_new_swing()) {
    status = playback.animation() == info.animation ? world.new_swing(driven.id)
                                                    : world.play(driven.id, playback.animation());
  }
  if (status) status = world.set_frame(driven.id, playback.frame());
  if (status) status = world.set_facing(driven.id, driven.faced);
  if (status && driven.placed != info.position) status = world.move(driven.id, driven.placed);
  return status;
}

Status Mover::before_step(World& world) {
  for (const Driven& driven : driven_) {
    if (driven.spent) world.remove(driven.id);
  }
  std::erase_if(driven_, [&](const Driven& driven) { return !is_present(world, driven.id); });

  // A projectile first takes part on the tick after the one that fires it.
  std::vector<Due> now = std::exchange(due_, {});
  for (Driven& driven : driven_) {
    for (const Firing& firing : driven.playback.take_firings()) {
      (firing.late ? now : due_).push_back({firing, driven.id, driven.def, driven.team});
    }
  }
  spawned_.clear();
  for (const Due& due : now) {
    if (Status status = spawn(world, due); !status) return status;
  }
  for (Driven& driven : driven_) {
    if (Status status = place(world, driven); !status) return status;
  }
  return {};
}

void Mover::think(const World& world, Driven& projectile) const {
  const FrameMotion::Shot& shot = *projectile.shot;
  Playback& playback = projectile.playback;
  const bool hit = projectile.struck && !shot.on_hit.empty();
  const bool landed = playback.has_landed() && !shot.on_landing.empty();
  if (!projectile.bursting && (hit || landed)) {
    const Model model = *world.model(projectile_models_.at(projectile.def));
    projectile.bursting = true;
    playback.stop();
    playback.play(*model.find_animation(hit ? shot.on_hit : shot.on_landing));
  }
  projectile.spent |= projectile.age >= projectile_seconds * tick_rate_;
}

void Mover::after_step(const World& world, std::span<const Event> events) {
  for (Driven& driven : driven_) {
    const Result<EntityInfo> info = world.get(driven.id);
    if (!info) continue;
    Playback& playback = driven.playback;
    const bool had_ended = playback.has_ended();
    info->pause > 0 ? playback.wait() : playback.end_tick();
    if (driven.shot == nullptr) {
      if (had_ended && !driven.def->animations[playback.animation()].loop) playback.stop_sliding();
      continue;
    }

    driven.struck |= std::any_of(events.begin(), events.end(), [&](const Event& event) {
      return event.attacker == driven.id &&
             (event.kind == EventKind::hit || event.kind == EventKind::block);
    });
    driven.spent = info->removed;
    // OpenBOR's projectiles think on every second tick, before their clocks run.
    const bool openbor = driven.def->rules != Rules::standard;
    if (++driven.age % 2 != 0 && openbor) continue;
    const bool ended = openbor ? had_ended : playback.has_ended();
    driven.spent |= ended && (driven.bursting || driven.shot->expires);
    think(world, driven);
  }
}

}  // namespace hitspark::scene
