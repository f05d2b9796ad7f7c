#include "world/saved_state.hpp"

#include "world/reshaping.hpp"

namespace hitspark::world {

using detail::WorldData;
using Saved = SavedEntity;

SavedWorld saved_world(const WorldData& world) {
  return {.tick_rate = world.rules.options.tick_rate,
          .rules = static_cast<std::uint8_t>(world.rules.options.rules),
          .models = static_cast<std::uint32_t>(world.catalog.models.size()),
          .models_fingerprint = world.catalog.fingerprint(world.catalog.models.size()),
          .slots = static_cast<std::uint32_t>(world.entities.figures.size()),
          .entities = static_cast<std::uint32_t>(world.entities.count()),
          .memos = world.memory.memos().size(),
          .tick = world.tick,
          .spawned = world.spawned,
          .walls = world.walls,
          .team_hits = world.rules.team_hits};
}

SavedEntity saved_entity(const WorldData& world, std::uint32_t slot) {
  const Figure& figure = world.entities.figures[slot];
  const Fighter& fighter = world.entities.fighters[slot];
  const CatalogFrame& frame = world.catalog.frames[figure.frame];
  const auto flag = [](bool set, Saved::Flag bit) { return set ? bit : 0; };
  const int flags = flag(figure.facing == Facing::left, Saved::faces_left) |
                    flag(figure.held, Saved::held) | flag(figure.finished, Saved::finished) |
                    flag(figure.new_swing, Saved::new_swing) |
                    flag(figure.flip_due, Saved::flip_due) | flag(fighter.dead, Saved::dead) |
                    flag(fighter.unreported_kill, Saved::unreported_kill) |
                    flag(fighter.removed, Saved::removed) | flag(fighter.crowd, Saved::crowd) |
                    flag(fighter.own_hits, Saved::own_hits) |
                    flag(fighter.model_allegiance, Saved::model_allegiance);
  return {.slot = slot,
          .model = figure.model,
          .owner = fighter.owner,
          .user = world.entities.users[slot],
          .key = fighter.key,
          .flags = static_cast<std::uint16_t>(flags),
          .states = fighter.states,
          .team = fighter.team,
          .hits = fighter.hits,
          .position = figure.position,
          .path = figure.position - figure.start,
          .reshaping = world.entities.reshaping_of(slot),
          .animation = frame.animation,
          .frame = static_cast<std::uint16_t>(figure.frame - frame.first),
          .elapsed = figure.elapsed,
          .health = fighter.health,
          .full_health = fighter.full_health,
          .worn = fighter.worn,
          .pause = fighter.pause,
          .immunity = fighter.immunity,
          .refill = fighter.refill};
}

namespace {

std::uint32_t frame_of(const CatalogModel& model, const SavedEntity& saved) {
  return model.first_frame + model.data->first_frames[saved.animation] + saved.frame;
}

bool has_sound_frame(const Catalog& catalog, const CatalogModel& model, const SavedEntity& saved) {
  const std::vector<Animation>& animations = model.data->def.animations;
  if (saved.animation >= animations.size() ||
      saved.frame >= animations[saved.animation].frames.size()) {
    return false;
  }
  const std::int32_t duration = catalog.frames[frame_of(model, saved)].duration;
  return saved.elapsed == 0 || (saved.elapsed > 0 && saved.elapsed < duration);
}

}  // namespace

bool is_sound(const WorldData& world, const SavedEntity& saved, std::size_t models) {
  if (saved.model >= models) return false;
  const CatalogModel& model = world.catalog.models[saved.model];
  const auto in_range = [](std::int64_t value, std::int64_t low, std::int64_t high) {
    return value >= low && value <= high;
  };
  constexpr std::int64_t most_steps = std::int64_t{max_ticks} * max_tick_rate;
  const bool has_health = saved.full_health != no_health;
  return saved.flags <= Saved::all_flags && saved.states < 1 << combat::state_count &&
         saved.team < team_count && geometry::within(saved.position, max_position) &&
         geometry::within(saved.position - saved.path, max_position) &&
         has_sound_frame(world.catalog, model, saved) &&
         (has_health ? in_range(saved.full_health, 1, max_health) &&
                           in_range(saved.health, 0, saved.full_health) &&
                           saved.has(Saved::dead) == (saved.health == 0)
                     : saved.health == no_health) &&
         in_range(saved.worn.raw(), 0, model.data->def.knockdown_resistance.raw()) &&
         in_range(saved.pause, 0, most_steps) && in_range(saved.immunity, 0, most_steps) &&
         !(saved.has(Saved::crowd) && (model.pushes || has_health)) &&
         static_cast<bool>(check_reshaping(model, saved.reshaping));
}

void restore_entity(WorldData& world, const SavedEntity& saved) {
  Entities& entities = world.entities;
  entities.figures[saved.slot] = {
      .position = saved.position,
      .start = saved.position - saved.path,
      .frame = frame_of(world.catalog.models[saved.model], saved),
      .elapsed = saved.elapsed,
      .generation = entities.figures[saved.slot].generation,
      .model = saved.model,
      .facing = saved.has(Saved::faces_left) ? Facing::left : Facing::right,
      .present = true,
      .solo = !saved.has(Saved::crowd),
      .held = saved.has(Saved::held),
      .finished = saved.has(Saved::finished),
      .new_swing = saved.has(Saved::new_swing),
      .flip_due = saved.has(Saved::flip_due)};
  entities.fighters[saved.slot] = {.hits = saved.hits,
                                   .owner = saved.owner,
                                   .key = saved.key,
                                   .health = saved.health,
                                   .full_health = saved.full_health,
                                   .worn = saved.worn,
                                   .pause = saved.pause,
                                   .immunity = saved.immunity,
                                   .refill = saved.refill,
                                   .model = saved.model,
                                   .team = saved.team,
                                   .states = saved.states,
                                   .dead = saved.has(Saved::dead),
                                   .unreported_kill = saved.has(Saved::unreported_kill),
                                   .removed = saved.has(Saved::removed),
                                   .crowd = saved.has(Saved::crowd),
                                   .own_hits = saved.has(Saved::own_hits),
                                   .model_allegiance = saved.has(Saved::model_allegiance)};
  entities.ever_swept |= entities.fighters[saved.slot].is(State::swept);
  entities.users[saved.slot] = saved.user;
  entities.reshape(saved.slot, saved.reshaping);
}

}  // namespace hitspark::world
