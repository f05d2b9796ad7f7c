#include "world/saved_state.hpp"

#include "world/reshaping.hpp"

namespace hitspark::world {

using Saved = SavedEntity;

std::uint64_t models_fingerprint(const WorldState& world, std::size_t count) {
  std::uint64_t so_far = 0;
  for (const ModelData* model : std::span(world.rules.models).first(count)) {
    base::Hash hash;
    hash.add(so_far, model->fingerprint);
    so_far = hash.value();
  }
  return so_far;
}

SavedWorld saved_world(const WorldState& world) {
  return {.tick_rate = world.rules.tick_rate,
          .rules = static_cast<std::uint8_t>(world.rules.rules),
          .models = static_cast<std::uint32_t>(world.models.size()),
          .slots = world.entities.slots(),
          .entities = static_cast<std::uint32_t>(world.entities.count()),
          .tick = world.tick,
          .spawned = static_cast<std::uint32_t>(world.spawned),
          .walls = world.walls,
          .team_hits = world.rules.team_hits};
}

SavedEntity saved_entity(const WorldState& world, std::uint32_t slot) {
  const Entity& entity = world.entities[slot];
  const combat::Details& details = world.entities.details(slot);
  const model::TimedFrame& frame = world.model_of(slot).frames[entity.frame];
  const auto flag = [](bool set, Saved::Flag bit) { return set ? bit : 0; };
  const int flags =
      flag(entity.facing == Facing::left, Saved::faces_left) | flag(entity.held, Saved::held) |
      flag(entity.finished, Saved::finished) | flag(entity.new_swing, Saved::new_swing) |
      flag(entity.flip_due, Saved::flip_due) | flag(entity.dead, Saved::dead) |
      flag(entity.unreported_kill, Saved::unreported_kill) | flag(entity.removed, Saved::removed) |
      flag(!entity.solo, Saved::crowd) | flag(entity.own_hits, Saved::own_hits) |
      flag(entity.model_allegiance, Saved::model_allegiance);
  return {.slot = slot,
          .model = entity.model,
          .owner = details.owner,
          .user = world.entities.users[slot],
          .key = entity.key,
          .flags = static_cast<std::uint16_t>(flags),
          .states = entity.states,
          .team = entity.team,
          .hits = details.hits,
          .position = entity.position,
          .path = entity.position - entity.start,
          .reshaping = world.entities.reshaping_of(slot),
          .animation = frame.animation,
          .frame = static_cast<std::uint16_t>(entity.frame - frame.first),
          .elapsed = entity.elapsed,
          .health = entity.health,
          .full_health = entity.full_health,
          .worn = details.worn,
          .pause = entity.pause,
          .immunity = entity.immunity,
          .refill = details.refill};
}

namespace {

std::uint16_t frame_of(const ModelData& model, const SavedEntity& saved) {
  return static_cast<std::uint16_t>(model.first_frames[saved.animation] + saved.frame);
}

bool has_sound_frame(const ModelData& model, const SavedEntity& saved, int tick_rate) {
  const std::vector<Animation>& animations = model.def.animations;
  if (saved.animation >= animations.size() ||
      saved.frame >= animations[saved.animation].frames.size()) {
    return false;
  }
  const std::int32_t duration = model.frames[frame_of(model, saved)].ticks * tick_rate;
  return saved.elapsed == 0 || (saved.elapsed > 0 && saved.elapsed < duration);
}

}  // namespace

bool is_sound(const WorldState& world, const SavedEntity& saved, std::size_t models) {
  if (saved.model >= models) return false;
  const ModelData& model = *world.rules.models[saved.model];
  const auto in_range = [](std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
  };
  constexpr std::int64_t most_steps = std::int64_t{max_ticks} * max_tick_rate;
  const bool has_health = saved.full_health != no_health;
  return saved.flags <= Saved::all_flags && saved.states < 1 << combat::state_count &&
         saved.team < team_count && (saved.owner || saved.owner.slot == 0) &&
         geometry::within(saved.position, max_position) &&
         geometry::within(saved.position - saved.path, max_position) &&
         has_sound_frame(model, saved, world.rules.tick_rate) &&
         (has_health ? in_range(saved.full_health, 1, max_health) &&
                           in_range(saved.health, 0, saved.full_health) &&
                           saved.has(Saved::dead) == (saved.health == 0)
                     : saved.health == no_health) &&
         in_range(saved.worn.raw(), 0, model.def.knockdown_resistance.raw()) &&
         in_range(saved.pause, 0, most_steps) && in_range(saved.immunity, 0, most_steps) &&
         !(saved.has(Saved::crowd) && ((model.uses & model::uses::pushing) != 0 || has_health)) &&
         check_reshaping(model, {}, saved.reshaping).ok();
}

void restore_entity(WorldState& world, const SavedEntity& saved) {
  Entities& entities = world.entities;
  const std::uint32_t slot = saved.slot;
  entities[slot] = {.position = saved.position,
                    .start = saved.position - saved.path,
                    .elapsed = saved.elapsed,
                    .generation = entities[slot].generation,
                    .key = saved.key,
                    .health = saved.health,
                    .full_health = saved.full_health,
                    .pause = saved.pause,
                    .immunity = saved.immunity,
                    .frame = frame_of(*world.rules.models[saved.model], saved),
                    .facing = saved.has(Saved::faces_left) ? Facing::left : Facing::right,
                    .model = saved.model,
                    .team = saved.team,
                    .states = saved.states,
                    .present = true,
                    .solo = !saved.has(Saved::crowd),
                    .dead = saved.has(Saved::dead),
                    .own_hits = saved.has(Saved::own_hits),
                    .held = saved.has(Saved::held),
                    .finished = saved.has(Saved::finished),
                    .new_swing = saved.has(Saved::new_swing),
                    .flip_due = saved.has(Saved::flip_due),
                    .removed = saved.has(Saved::removed),
                    .unreported_kill = saved.has(Saved::unreported_kill),
                    .model_allegiance = saved.has(Saved::model_allegiance)};
  entities.users[slot] = saved.user;
  entities.reshape(slot, saved.reshaping);
  entities.set_owner(slot, saved.owner);
  if (saved.hits != 0 || saved.worn != 0 || saved.refill != 0) {
    combat::Details& details = entities.edit_details(slot);
    details.hits = saved.hits;
    details.worn = saved.worn;
    details.refill = saved.refill;
  }
  world.update_uses(slot);
}

void restore_memo(WorldState& world, const SavedMemo& memo) {
  using combat::Mark;
  using combat::Swing;
  if (memo.kind == SavedMemo::swing) {
    Swing swing{memo.attacker};
    if (memo.value < SavedMemo::spent) swing.targets = memo.value;
    if (memo.value == SavedMemo::spent) swing.end = Swing::End::spent;
    if (memo.value == SavedMemo::destroyed) swing.end = Swing::End::destroyed;
    world.memory.swings.items.push_back(swing);
    return;
  }
  const Mark::Kind other = memo.kind == SavedMemo::touch ? Mark::Kind::touch : Mark::Kind::inside;
  const Mark::Kind kind = memo.kind <= SavedMemo::counted_hit ? Mark::Kind::hit : other;
  world.memory.marks.items.push_back({.attacker = memo.attacker,
                                      .about = Mark::about_of(0, kind, memo.target),
                                      .wait = memo.value,
                                      .counted = memo.kind == SavedMemo::counted_hit});
}

}  // namespace hitspark::world
