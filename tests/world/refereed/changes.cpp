// What the game does in a refereed fight. It makes only calls that a World must accept.
#include "world/refereed/fight.hpp"

namespace hitspark::test {

void RefereedFight::add_model(bool for_crowds) {
  const Model model = random_model(random_, style_, for_crowds);
  referee_.models.push_back(model);
  (for_crowds ? crowd_models_ : models_).push_back(*world_.add(model));
}

EntityId RefereedFight::anyone() {
  const int last = static_cast<int>(referee_.entities.size()) - 1;
  return std::next(referee_.entities.begin(), random_.between(0, last))->second.id;
}

EntityId RefereedFight::spawn(bool crowd) {
  const std::vector<ModelId>& models = crowd ? crowd_models_ : models_;
  EntityDef def{.model = models[random_.between(0, static_cast<int>(models.size()) - 1)],
                .position = style_.random_position(random_),
                .facing = random_.pick({Facing::right, Facing::left}),
                .user = referee_.spawned * 3ULL,
                .swept = sometimes(Feature::sweeping, 3),
                .crowd = crowd};
  if (!sometimes(Feature::allegiance, 3)) def.team = random_.between(0, style_.teams - 1);
  if (sometimes(Feature::animations, 2)) def.animation = "walk";
  if (random_.one_in(8)) def.health = random_.pick({0, 5});
  if (sometimes(Feature::owners, 3) && !referee_.entities.empty()) def.owner = anyone();
  // Few enough keys that some are equal.
  if (style_.uses(Feature::key_changes)) def.key = random_.between(0, 4 * style_.entities);

  const EntityId id = *world_.spawn(def);
  referee_.spawn(id, def);
  if (crowd) {
    swarms_.insert({id.slot, Swarm(random_, style_, referee_.model_of(referee_.at(id)))});
  } else if (sometimes(Feature::reshaping, 3)) {
    change_shape(id);
  }
  return id;
}

void RefereedFight::keep_up_numbers() {
  int entities = 0;
  int crowds = 0;
  for (const auto& [slot, entity] : referee_.entities) {
    if (!entity.info.dead) {
      ++(entity.info.crowd ? crowds : entities);
    } else if (random_.one_in(style_.uses(Feature::corpses) ? 12 : 2)) {
      both([id = entity.id](auto& side) { return side.remove(id); });
    }
  }
  for (; entities < style_.entities; ++entities) spawn(false);
  for (; crowds < style_.crowds; ++crowds) spawn(true);
}

// By a call for each, or by one `update`.
void RefereedFight::move_everyone() {
  const bool at_once = random_.one_in(3);
  const bool with_facings = at_once && random_.one_in(3);
  const bool with_frames = at_once && random_.one_in(6);
  std::vector<EntityId> ids;
  std::vector<std::uint32_t> frames;
  std::vector<Vec> positions;
  std::vector<Facing> facings;
  for (const auto& [slot, entity] : referee_.entities) {
    if (entity.info.crowd || random_.one_in(3)) continue;
    const EntityId id = entity.id;
    const Vec to = entity.info.position + style_.random_stride(random_);
    if (!at_once) {
      both([&](auto& side) { return side.move(id, to); });
      continue;
    }
    ids.push_back(id);
    positions.push_back(to);
    facings.push_back(random_.pick({Facing::right, Facing::left}));
    frames.push_back(random_.between(0, referee_.model_of(entity).frame_count() - 1));
    referee_.update(id, to, with_facings ? std::optional(facings.back()) : std::nullopt,
                    with_frames ? std::optional(frames.back()) : std::nullopt);
  }
  if (!at_once) return;
  expect(world_.update(ids, {.count = ids.size(),
                             .x = field(positions, &Vec::x),
                             .y = field(positions, &Vec::y),
                             .z = field(positions, &Vec::z),
                             .frame = with_frames ? frames.data() : nullptr,
                             .facing = with_facings ? facings.data() : nullptr}));
}

void RefereedFight::change_place(EntityId id) {
  const referee::Entity& entity = referee_.at(id);
  const std::vector<Animation>& animations = referee_.model_of(entity).def().animations;
  const auto any_of = [&](const auto& list) {
    return random_.between(0, static_cast<int>(list.size()) - 1);
  };
  const Vec place = style_.random_position(random_);
  const Vec nearby = entity.info.position + style_.random_stride(random_);
  const Facing turned = opposite(entity.info.facing);
  const int animation = any_of(animations);
  const int frame = any_of(animations[entity.info.animation].frames);
  switch (random_.between(0, 6)) {
    case 0:
      return both([&](auto& side) { return side.teleport(id, place); });
    case 1:
      return both([&](auto& side) { return side.move(id, nearby); });
    case 2:
      return both([&](auto& side) { return side.set_facing(id, turned); });
    case 3:
      return both([&](auto& side) { return side.set_frame(id, frame); });
    case 4:
      expect(world_.update({&id, 1}, {1, &nearby.x, &nearby.y, &nearby.z}));
      return referee_.update(id, nearby, std::nullopt, std::nullopt);
    default:
      return both([&](auto& side) { return side.play(id, animation); });
  }
}

void RefereedFight::change_shape(EntityId id) {
  const Traits traits = traits_of(referee_.model_of(referee_.at(id)));
  if (traits.stretches && random_.one_in(3)) {
    std::optional<Fixed> length;
    if (!random_.one_in(4)) length = random_.fixed(0, 10 * style_.zone_size);
    both([&](auto& side) { return side.set_length(id, length); });
  } else if (!traits.has_mask && random_.one_in(3)) {
    const Fixed scale = random_.one_in(4) ? 1 : random_.fixed(0, 2);
    both([&](auto& side) { return side.set_scale(id, scale); });
  } else if (!traits.has_mask) {
    const Fixed angle = random_.one_in(3) ? 45 * random_.between(0, 2) : random_.fixed(-360, 360);
    both([&](auto& side) { return side.set_angle(id, angle); });
  }
}

void RefereedFight::change_standing(EntityId id) {
  const bool is_crowd = referee_.at(id).info.crowd;
  const int number = random_.between(0, 5);
  if (style_.uses(Feature::states) && !random_.one_in(3)) {
    const State state = random_.pick({State::invulnerable, State::blocking, State::blocking,
                                      State::falling, State::blasted, State::lying});
    const bool on = random_.one_in(2);
    both([&](auto& side) { return side.set_state(id, state, on); });
  } else if (sometimes(Feature::sweeping, 3)) {
    both([&](auto& side) { return side.set_state(id, State::swept, number < 3); });
  } else if (sometimes(Feature::immunity, 3)) {
    both([&](auto& side) { return side.set_immunity(id, number); });
  } else if (!is_crowd && !referee_.at(id).info.removed && random_.one_in(3)) {
    both([&](auto& side) { return side.set_health(id, 20 * number); });
  } else if (random_.one_in(2)) {
    both([&](auto& side) { return side.kill(id); });
  } else {
    both([&](auto& side) { return side.remove(id); });
  }
}

void RefereedFight::change_allegiance(EntityId id) {
  const int team = random_.between(0, style_.teams - 1);
  const Teams hits = random_.pick({all_teams, team_bit(team), ~team_bit(team), Teams{0}});
  if (sometimes(Feature::key_changes, 2)) {
    const std::uint32_t key = random_.one_in(8) ? UINT32_MAX : random_.between(0, style_.entities);
    both([&](auto& side) { return side.set_key(id, key); });
  } else if (sometimes(Feature::owners, 2)) {
    const EntityId owner = random_.one_in(4) ? EntityId{} : anyone();
    both([&](auto& side) { return side.set_owner(id, owner); });
  } else if (sometimes(Feature::team_changes, 2)) {
    both([&](auto& side) { return side.set_team(id, team); });
  } else if (sometimes(Feature::team_changes, 4)) {
    const int row = random_.between(0, style_.teams - 1);
    both([&](auto& side) { return side.set_team_hits(row, hits); });
  } else if (style_.uses(Feature::team_changes)) {
    const std::optional<Teams> own = random_.one_in(4) ? std::nullopt : std::optional(hits);
    both([&](auto& side) { return side.set_hits(id, own); });
  } else {
    both([&](auto& side) { return side.set_user(id, hits); });
  }
}

void RefereedFight::change(EntityId id) {
  if (random_.one_in(2)) direct(id);
  const bool is_crowd = referee_.at(id).info.crowd;
  if (sometimes(Feature::walls, 2 * style_.entities)) {
    const Fixed left = style_.centre().x - random_.fixed(0, style_.width / 2);
    const Fixed right = style_.centre().x + random_.fixed(0, style_.width / 2);
    both([&](auto& side) { return side.set_walls(left, right); });
  } else if (!is_crowd && sometimes(Feature::reshaping, 5)) {
    change_shape(id);
  } else if (!is_crowd && random_.one_in(2)) {
    change_place(id);
  } else if (random_.one_in(2)) {
    change_standing(id);
  } else {
    change_allegiance(id);
  }
}

}  // namespace hitspark::test
