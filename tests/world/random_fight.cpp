#include "world/random_fight.hpp"

#include <sstream>

#include "support/printing.hpp"
#include "support/random_shapes.hpp"

namespace hitspark::test {
namespace {

constexpr int teams = 6;

Attack random_attack(Random& random, const char* name) {
  const auto sometimes = [&](int most) { return random.one_in(3) ? random.between(1, most) : 0; };
  return {.name = name,
          .damage = random.between(-3, 20),
          .type = random.pick({"", "fire"}),
          .categories = random.pick({1U, 2U, 3U}),
          .knockdown = sometimes(3),
          .launch = {2, -3},
          .blast = random.one_in(2),
          .ground = random.pick({Ground::never, Ground::also, Ground::also, Ground::only}),
          .counter = random.one_in(4),
          .clash = random.one_in(3),
          .priority = sometimes(2),
          .unblockable = random.one_in(4),
          .chip = sometimes(3),
          .max_targets = sometimes(2),
          .self_destruct = random.one_in(8),
          .repeat = sometimes(4),
          .pause = sometimes(3),
          .immunity = sometimes(3)};
}

Frame random_frame(Random& random, bool masks) {
  Frame frame{.ticks = random.between(0, 5), .flip = random.one_in(8)};
  for (const Role role : {Role::attack, Role::body, Role::attack, Role::body, Role::guard,
                          Role::sensor, Role::push}) {
    if (!random.one_in(role == Role::body || role == Role::attack ? 2 : 4)) continue;
    Zone zone{role, random_shape(random, 30, masks), {-random.between(0, 6), random.between(0, 6)}};
    if (role == Role::attack) zone.attack = random.pick({"a", "b"});
    const Categories meets = random.pick({all_categories, all_categories, 1U});
    zone.senses_bodies = role == Role::sensor && random.one_in(2);
    if (role != Role::attack && role != Role::push && !zone.senses_bodies) zone.meets = meets;
    const int weight = random.between(0, 3);
    if (role == Role::push) zone.weight = weight;
    zone.stretches = std::holds_alternative<Capsule>(zone.shape);
    frame.zones.push_back(zone);
  }
  return frame;
}

}  // namespace

std::vector<Model> random_fighters(int seed) {
  Random random(seed);
  std::vector<Model> models;
  for (int i = 0; i < 5; ++i) {
    ModelDef def{.tick_rate = random.pick({60, 60, 200, 25}),
                 .health = random.pick({0, 40, 120}),
                 .attacks = {random_attack(random, "a"), random_attack(random, "b")},
                 .allegiance = {.team = i, .hits = team_bit(i + 1) | 1, .blasted_hits = 6},
                 .offense = {{"fire", 1.5}},
                 .defense = {{"", 0.9, 0.5}},
                 .knockdown_resistance = random.between(0, 2),
                 .blocks_behind = random.one_in(3)};
    for (const char* name : {"one", "two"}) {
      Animation animation{.name = name, .loop = !random.one_in(4)};
      for (int n = random.between(1, 4); n > 0; --n) {
        animation.frames.push_back(random_frame(random, i == 0));
      }
      def.animations.push_back(animation);
    }
    models.push_back(*Model::create(def));
  }
  return models;
}

RandomFight::RandomFight(int seed, const std::vector<Model>& models, Staging staging)
    : world(*World::create({.rules = staging.rules})),
      seed_(seed),
      model_count_(static_cast<int>(models.size())),
      staging_(staging) {
  for (const Model& model : models) static_cast<void>(world.add(model));
}

void RandomFight::spawn_some(Random& random, int count) {
  std::vector<EntityDef> defs;
  for (int i = 0; i < count; ++i) {
    // Few places, so that ties are common. Keys are unique, and not in order of age.
    const Vec position{10 * random.between(-5, 5), 10 * random.between(-1, 1),
                       random.between(0, 1)};
    const auto serial = static_cast<std::uint32_t>(world.tick() * 16 + i);
    defs.push_back({.model = {static_cast<std::uint32_t>(random.between(1, model_count_))},
                    .position = staged(position),
                    .facing = staged(random.pick({Facing::right, Facing::left})),
                    .key = serial * 0x9E3779B9U,
                    .user = serial,
                    .swept = random.one_in(4)});
    if (!random.one_in(5)) defs.back().team = random.between(0, teams - 1);
  }
  Random order(staging_.creation_order);
  if (staging_.creation_order != 0) order.shuffle(defs);
  for (const EntityDef& def : defs) static_cast<void>(world.spawn(def));
}

// Some calls are refused, such as turning a mask, which is part of the fight.
void RandomFight::direct(Random& random, EntityId id, const std::vector<EntityId>& everyone) {
  const EntityInfo info = *world.get(id);
  if (random.one_in(2)) {
    const Vec step{random_length(random, -9, 9), random_length(random, -3, 3),
                   random.between(-1, 1)};
    world.move(id, info.position + staged(step));
  }
  if (random.one_in(6)) {
    world.set_state(id, static_cast<State>(random.between(0, 5)), random.one_in(3));
  }
  if (info.dead && random.one_in(4)) world.remove(id);
  const int number = random.between(0, teams - 1);
  switch (random.between(0, 70)) {
    case 0:
      world.teleport(id, staged({10 * number, 0}));
      break;
    case 1:
      world.set_facing(id, opposite(info.facing));
      break;
    case 2:
      world.set_angle(id, 35 * number);
      break;
    case 3:
      world.set_scale(id, 0.3 * number);
      break;
    case 4:
      world.set_length(id, 9 * number);
      break;
    case 5:
      world.set_frame(id, number / 2);
      break;
    case 6:
      world.set_health(id, 20 * number);
      break;
    case 7:
      world.set_immunity(id, number);
      break;
    case 8:
      world.set_team(id, number);
      break;
    case 9:
      world.set_hits(id, number == 0 ? std::nullopt : std::optional<Teams>(number * 9));
      break;
    case 10:
      world.set_owner(id, everyone[number % everyone.size()]);
      break;
    case 11:
      world.set_team_hits(number, all_teams);
      break;
    case 12:
      world.remove(id);
      break;
    case 13:
    case 14:
    case 15:
    case 16:
      world.play(id, number % 2);
      break;
    default:
      break;
  }
}

std::string RandomFight::play_tick() {
  Random random(seed_ * 100'003ULL + world.tick());
  if (world.tick() == 10)
    world.set_walls(staging_.mirrored ? -70 : -55, staging_.mirrored ? 55 : 70);
  const std::vector<EntityId> everyone = [&] {
    const std::span<const EntityId> ids = world.entities();
    return std::vector(ids.begin(), ids.end());
  }();
  for (const EntityId id : everyone) direct(random, id, everyone);
  if (everyone.size() < 12) spawn_some(random, 14 - static_cast<int>(everyone.size()));

  std::ostringstream text;
  const auto key_of = [&](EntityId id) { return id ? world.get(id)->key : 0; };
  for (const Event& event : world.step()) {
    text << "event " << static_cast<int>(event.kind) << " " << key_of(event.attacker) << ">"
         << key_of(event.target) << staged(event.point) << event.time << " " << event.attack_zone
         << " " << event.target_zone << " " << event.damage << " " << event.health
         << staged(event.launch()) << (event.knockdown ? "knockdown\n" : "\n");
  }
  for (const EntityId id : world.entities()) {
    const EntityInfo info = *world.get(id);
    text << info.key << staged(info.position) << static_cast<int>(staged(info.facing)) << " "
         << info.frame << " " << info.health << " " << info.states << " " << info.user << "\n";
  }
  return text.str();
}

}  // namespace hitspark::test
