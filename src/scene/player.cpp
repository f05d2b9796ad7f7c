#include "scene/player.hpp"

#include <algorithm>
#include <numeric>

namespace hitspark::scene {
namespace {

/// Where the model's first mask is, to follow the World's refusal to turn or scale it.
std::string place_of_mask(const Model& model) {
  for (const Animation& animation : model.def().animations) {
    for (std::size_t frame = 0; frame < animation.frames.size(); ++frame) {
      for (const Zone& zone : animation.frames[frame].zones) {
        if (!std::holds_alternative<Mask>(zone.shape)) continue;
        return "; there is one on frame " + std::to_string(frame) + " of " +
               formats::in_quotes(animation.name);
      }
    }
  }
  return {};
}

}  // namespace

Player::Player(const Scene& scene, World world)
    : scene_(&scene),
      world_(std::move(world)),
      progress_{.cast = std::vector<std::size_t>(scene.cast.members().size()),
                .actors = std::vector<Actor>(scene.entities.size()),
                .mover = Mover(scene.cast.world_options().tick_rate)},
      spawn_order_(scene.entities.size()),
      crowds_(scene.entities.size()) {
  std::iota(progress_.cast.begin(), progress_.cast.end(), std::size_t{0});
  std::iota(spawn_order_.begin(), spawn_order_.end(), std::size_t{0});
  std::stable_sort(spawn_order_.begin(), spawn_order_.end(), [&](std::size_t a, std::size_t b) {
    return scene.entities[a].spawn_tick < scene.entities[b].spawn_tick;
  });
}

Result<Player> Player::create(const Scene& scene) {
  Result<World> world = scene.cast.make_world();
  if (!world) return world.error();
  world->record_normals(true);
  for (const TeamRow& row : scene.teams) {
    if (const Status status = world->set_team_hits(row.team, row.hits); !status) {
      return status.error();
    }
  }
  if (scene.level) {
    if (const Status status = world->set_level(scene.level->level); !status) return status.error();
  }
  if (scene.walls) {
    if (const Status status = world->set_walls(scene.walls->left, scene.walls->right); !status) {
      return status.error();
    }
  }
  Player player(scene, *std::move(world));
  if (scene.cast.world_options().rules != Rules::standard) player.progress_.openbor.emplace();
  for (const Entity& entity : scene.entities) {
    if (!entity.motion) continue;
    const Status status =
        player.progress_.mover.add_projectiles(player.world_, player.model_of(entity));
    if (!status) return status.error();
  }
  return player;
}

const Model& Player::model_of(const Entity& entity) const {
  return scene_->cast.members()[progress_.cast[entity.model]].loaded.model;
}

const CastMember& Player::cast_member_of(EntityId id) const {
  return scene_->cast.members()[progress_.cast[scene_->entities[index_of(id)].model]];
}

const Zone& Player::zone_of(EntityId id, const Frame& frame, std::size_t index) const {
  if (index < frame.zones.size()) return frame.zones[index];
  return (*progress_.actors[index_of(id)].zones)[index - frame.zones.size()];
}

std::optional<Vec> Player::position_of(std::size_t index) const {
  const Actor& actor = progress_.actors[index];
  if (!present(actor)) return std::nullopt;
  return actor.crowd ? actor.crowd->position : world_.get(actor.id)->position;
}

bool Player::present(const Actor& actor) const {
  if (!actor.id) return false;
  if (world_.alive(actor.id)) return true;
  const Result<EntityInfo> info = world_.get(actor.id);
  return info && !info->removed;
}

Error Player::on_this_tick(int line, const Error& error) const {
  return {error.code, "on tick " + std::to_string(tick()) + ": " + error.message, scene_->file,
          line};
}

Error Player::blame(std::size_t entity, int line, const Error& error) const {
  const Entity& culprit = scene_->entities[entity];
  const bool masked = error.message.find("has a mask") != std::string::npos;
  return {error.code,
          formats::in_quotes(culprit.name) + " on tick " + std::to_string(tick()) + ": " +
              error.message + (masked ? place_of_mask(model_of(culprit)) : ""),
          scene_->file, line};
}

Status Player::replace(const Replacement& replacement) {
  const Model& fresh = scene_->cast.members()[replacement.by].loaded.model;
  for (std::size_t i = 0; i < progress_.actors.size(); ++i) {
    Actor& actor = progress_.actors[i];
    const Entity& entity = scene_->entities[i];
    if (entity.model != replacement.model || !actor.crowd || !present(actor)) continue;
    CrowdPose& pose = *actor.crowd;
    const Result<int> same =
        fresh.find_animation(model_of(entity).def().animations[pose.animation].name);
    if (!same) return blame(i, replacement.line, same.error());
    pose.animation = *same;
    pose.frame =
        std::min(pose.frame, static_cast<int>(fresh.def().animations[*same].frames.size()) - 1);
  }
  if (const Status status = world_.replace(model_id(replacement.model), fresh); !status) {
    return on_this_tick(replacement.line, status.error());
  }
  progress_.cast[replacement.model] = replacement.by;
  return {};
}

Status Player::change_stage() {
  for (std::size_t& next = progress_.next_replacement; next < scene_->replacements.size(); ++next) {
    if (scene_->replacements[next].tick > tick()) break;
    if (Status status = replace(scene_->replacements[next]); !status) return status;
  }
  for (std::size_t& next = progress_.next_tile_change; next < scene_->tile_changes.size(); ++next) {
    const TileChange& change = scene_->tile_changes[next];
    if (change.tick > tick()) break;
    if (const Status status = change.effect(world_); !status)
      return on_this_tick(change.line, status.error());
  }
  return {};
}

Status Player::move(Actor& actor) {
  actor.travelled = actor.velocity;
  actor.jumped = false;
  if (actor.velocity == Vec{}) return {};
  if (actor.crowd) {
    actor.crowd->position += actor.velocity;
    return {};
  }
  if (present(actor)) return world_.move(actor.id, world_.get(actor.id)->position + actor.velocity);
  actor.velocity = {};
  return {};
}

Status Player::spawn(std::size_t index) {
  const Entity& entity = scene_->entities[index];
  EntityDef def = entity.def;
  const Model& model = model_of(entity);
  if (entity.animation) def.animation = model.def().animations[*entity.animation].name;
  const Result<EntityId> id = world_.spawn(def);
  if (!id) return id.error();
  progress_.actors[index] = {.id = *id,
                             .jumped = true,
                             .spent = std::vector<bool>(entity.members.size()),
                             .restarted = true};
  if (def.crowd) {
    const int animation = entity.animation.value_or(default_animation(model));
    progress_.actors[index].crowd = CrowdPose{def.position, def.facing, animation};
  }
  name_slot(*id, index, nullptr);
  return {};
}

void Player::name_slot(EntityId id, std::size_t index, const ModelDef* projectile) {
  const std::size_t slots = std::max(progress_.entity_in_slot.size(), std::size_t{id.slot} + 1);
  progress_.entity_in_slot.resize(slots);
  progress_.entity_in_slot[id.slot] = index;
  progress_.projectile_in_slot.resize(slots);
  progress_.projectile_in_slot[id.slot] = projectile;
}

Status Player::play_motion() {
  Mover& mover = progress_.mover;
  std::vector<Actor>& actors = progress_.actors;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    const Entity& entity = scene_->entities[i];
    const bool restarted = std::exchange(actors[i].restarted, false);
    if (!entity.motion || !present(actors[i])) continue;
    if (actors[i].held) {
      mover.release(actors[i].id);
    } else if (restarted) {
      mover.drive(world_, actors[i].id, entity.def.team);
    }
  }
  if (const Status status = mover.before_step(world_); !status) {
    return on_this_tick(0, status.error());
  }
  for (const Mover::Projectile& projectile : mover.spawned()) {
    const auto thrower = std::find_if(actors.begin(), actors.end(), [&](const Actor& actor) {
      return actor.id == projectile.thrower;
    });
    name_slot(projectile.id, thrower - actors.begin(), projectile.def);
  }
  return {};
}

Status Player::set_owner(Actor& actor) {
  if (!actor.owner || !progress_.actors[*actor.owner].id) return {};
  const Actor& owner = progress_.actors[*actor.owner];
  actor.owner.reset();
  return present(actor) && present(owner) ? world_.set_owner(actor.id, owner.id) : Status();
}

Status Player::prepare() {
  if (std::exchange(prepared_, true)) return {};
  const std::vector<Entity>& entities = scene_->entities;
  std::vector<Actor>& actors = progress_.actors;
  const auto fail = [&](std::size_t index, const Status& status) {
    return blame(index, entities[index].line, status.error());
  };

  if (Status status = change_stage(); !status) return status;
  for (std::size_t i = 0; i < actors.size(); ++i) {
    if (const Status status = move(actors[i]); !status) return fail(i, status);
  }
  for (std::size_t& next = progress_.next_spawn; next < spawn_order_.size(); ++next) {
    const std::size_t index = spawn_order_[next];
    if (entities[index].spawn_tick > tick()) break;
    if (const Status status = spawn(index); !status) return fail(index, status);
  }
  for (std::size_t& next = progress_.next_change; next < scene_->changes.size(); ++next) {
    const Change& change = scene_->changes[next];
    if (change.tick > tick()) break;
    if (!present(actors[change.entity])) continue;
    const Status status = change.effect({world_, actors[change.entity], actors});
    if (!status) return blame(change.entity, change.line, status.error());
  }
  for (std::size_t i = 0; i < actors.size(); ++i) {
    if (const Status status = set_owner(actors[i]); !status) return fail(i, status);
    if (const Status status = hand_over(i); !status) return fail(i, status);
  }
  return play_motion();
}

// The edits were checked as they were read, so the world refuses none.
std::span<const Event> Player::step_world() {
  std::optional<OpenBorLayer>& layer = progress_.openbor;
  if (scene_->edits.empty() && !layer) return world_.step();
  for (Proposal& proposal : layer ? layer->begin_step(world_) : world_.begin_step()) {
    for (const Edit& edit : scene_->edits) {
      if (edit.matches(proposal, index_of(proposal.attacker), index_of(proposal.target), tick())) {
        edit.apply(proposal);
      }
    }
  }
  return layer ? layer->finish_step(world_) : world_.finish_step();
}

Result<std::span<const Event>> Player::step() {
  if (const Status status = prepare(); !status) return status.error();
  prepared_ = false;
  const std::span<const Event> events = step_world();
  progress_.mover.after_step(world_, events);
  for (const Event& event : events) {
    if (event.kind != EventKind::kill || event.target_member == no_member) continue;
    progress_.actors[index_of(event.target)].spent[event.target_member] = true;
  }
  return events;
}

Result<Player::Checkpoint> Player::save() const {
  Checkpoint checkpoint{std::vector<std::byte>(world_.snapshot_size()), progress_};
  if (const auto saved = world_.save(checkpoint.snapshot); !saved) return saved.error();
  return checkpoint;
}

// A snapshot needs the models that it was saved with. Those of today's entities may not serve as
// the old ones' replacements, so the world is made anew.
Status Player::recast(const std::vector<std::size_t>& cast) {
  Result<Player> fresh = create(*scene_);
  if (!fresh) return fresh.error();
  for (std::size_t i = 0; i < cast.size(); ++i) {
    const Model& model = scene_->cast.members()[cast[i]].loaded.model;
    if (Status status = fresh->world_.replace(model_id(i), model); !status) return status;
  }
  world_ = std::move(fresh->world_);
  return {};
}

Status Player::restore(const Checkpoint& checkpoint) {
  if (checkpoint.progress.cast != progress_.cast) {
    if (Status status = recast(checkpoint.progress.cast); !status) return status;
  }
  if (Status status = world_.restore(checkpoint.snapshot); !status) return status;
  progress_ = checkpoint.progress;
  prepared_ = false;
  return {};
}

}  // namespace hitspark::scene
