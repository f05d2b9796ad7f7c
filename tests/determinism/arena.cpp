#include "arena.hpp"

#include <array>

namespace hitspark::test {
namespace {

constexpr int shape_count = 5;
constexpr std::array<const char*, shape_count> shape_names{"box", "circle", "capsule", "polygon",
                                                           "mask"};
constexpr std::array<const char*, 8> kind_names{"hit",  "block", "clash", "touch",
                                                "kill", "leave", "hurt",  "solid"};
constexpr std::uint32_t fighter_count = 36;
constexpr std::uint32_t rain_key = 500;
constexpr int guard_animation = 1;
constexpr int first_move = 2;

/// About 24 px across, around (x, y).
Shape shape_at(int kind, int x, int y) {
  if (kind == 0) return Box{x - 12, y - 9.5, x + 12.25, y + 11};
  if (kind == 1) return Circle{x, y, 11.75};
  if (kind == 2) return Capsule{x - 9, y - 7, x + 8.5, y + 6, 5};
  if (kind == 3) {
    const std::array<Point, 4> corners{{{x - 13, y}, {x, y - 12}, {x + 14, y + 3}, {x, y + 11.5}}};
    return *Polygon::create(corners);
  }
  // Wider than a machine word, and with holes.
  std::array<std::uint8_t, 70 * 20> alpha{};
  for (std::size_t i = 0; i < alpha.size(); ++i) alpha[i] = (i % 70 + i / 70 * 3) % 11 < 3 ? 1 : 0;
  return *Mask::create({.alpha = alpha.data(), .width = 70, .height = 20}, x - 35, y - 10);
}

std::vector<Attack> moves() {
  return {{.name = "jab", .damage = 3, .pause = 2},
          {.name = "fire", .damage = 7, .type = "fire", .chip = 2, .immunity = 3},
          {.name = "low", .damage = 2, .categories = 2, .knockdown = 1.5, .launch = {2, -3}},
          {.name = "blast", .damage = 5, .knockdown = 9, .launch = {4}, .blast = true},
          {.name = "stomp", .damage = 4, .ground = Ground::only},
          {.name = "counter", .damage = 6, .counter = true, .priority = 2},
          {.name = "parry", .damage = 1, .clash = true},
          {.name = "throw", .damage = 8, .priority = 1, .unblockable = true, .max_targets = 1},
          {.name = "aura", .damage = -1, .ground = Ground::also, .repeat = 2}};
}

/// One with no mask can be turned and scaled.
Model fighter(int body_shape, bool masks) {
  const Zone body{.role = Role::body, .shape = shape_at(body_shape, 0, -20), .depth = {-2, 2}};
  const Zone push{.role = Role::push, .shape = Box{-6, -30, 6, 0}, .weight = body_shape};
  const Zone guard{.role = Role::guard, .shape = Box{4, -40, 14, 0}, .meets = 1};
  const Zone sensor{
      .role = Role::sensor, .shape = Circle{0, -20, 18}, .senses_bodies = body_shape == 1};
  ModelDef def{.tick_rate = masks ? 60 : 50,
               .health = 45,
               .attacks = moves(),
               .offense = {{"fire", 1.3}},
               .defense = {{"fire", masks ? 0.55 : 2, 1}, {"", 1, 0.9}},
               .knockdown_resistance = 2};
  def.animations.push_back(
      {.name = "idle", .frames = {{5, {body, push, sensor}}, {3, {body}, true}}, .loop = true});
  def.animations.push_back({.name = "guard", .frames = {{forever, {guard, body, push}}}});
  for (const Attack& attack : def.attacks) {
    const int kind = static_cast<int>(def.animations.size()) % (shape_count - (masks ? 0 : 1));
    const Zone blow{.role = Role::attack,
                    .shape = shape_at(kind, 24, -22),
                    .depth = {-6, 6},
                    .attack = attack.name,
                    .stretches = kind == 0 || kind == 2};
    def.animations.push_back(
        {.name = attack.name, .frames = {{2, {body, push}}, {7, {body, blow}}, {2, {body}}}});
  }
  return *Model::create(std::move(def));
}

Model missile(const Shape& shape, Attack attack) {
  const Zone zone{.role = Role::attack, .shape = shape, .depth = {-9, 9}, .attack = attack.name};
  return *Model::from_zones({zone}, {std::move(attack)});
}

}  // namespace

Arena::Arena(Rules rules) : world(*World::create({.rules = rules})) {
  for (int shape = 0; shape < shape_count; ++shape) {
    fighters_.push_back(*world.add(fighter(shape, true)));
    if (shape + 1 < shape_count) fighters_.push_back(*world.add(fighter(shape, false)));
  }
  bullet_ = *world.add(missile(
      Circle{0, 0, 1.5}, {.name = "bullet", .damage = 2, .max_targets = 2, .self_destruct = true}));
  drop_ = *world.add(missile(Capsule{0, -3, 0, 3, 0.5}, {.name = "rain", .damage = 1}));
  build_yard();
}

// A pure function, so that the order in which a compiler evaluates arguments cannot matter.
int Arena::roll(std::uint32_t who, int what, int low, int high) const {
  base::Hash hash;
  hash.add(world.tick(), who, what);
  return low + static_cast<int>(hash.value() % static_cast<std::uint64_t>(high - low + 1));
}

Fixed Arena::pixels(std::uint32_t who, int what, int limit) const {
  return Fixed::from_raw(roll(who, what, -limit * Fixed::one, limit * Fixed::one));
}

void Arena::spawn_fighter(std::uint32_t key) {
  const EntityId id =
      *world.spawn({.model = fighters_[key % fighters_.size()],
                    .team = roll(key, 0, 1, 3),
                    .position = {pixels(key, 1, 190), pixels(key, 2, 25), pixels(key, 3, 6)},
                    .key = key,
                    .swept = key % 5 == 0});
  if (key % 11 == 0) world.set_hits(id, all_teams);
}

void Arena::shoot(EntityId id, const EntityInfo& info) {
  const auto key =
      static_cast<std::uint32_t>(first_bullet + world.tick() * fighter_count + info.key);
  hash_.add(static_cast<bool>(world.spawn({.model = bullet_,
                                           .team = info.team,
                                           .position = info.position + Vec{0, -20},
                                           .facing = info.facing,
                                           .owner = id,
                                           .key = key,
                                           .swept = true})));
}

void Arena::drive(EntityId id, const EntityInfo& info) {
  const std::uint32_t key = info.key;
  const auto one_in = [&](int what, int count) { return roll(key, what, 1, count) == 1; };
  if (info.dead && one_in(4, 8)) {
    world.remove(id);
    return;
  }
  world.move(id, info.position + Vec{pixels(key, 5, 4), pixels(key, 6, 1), pixels(key, 7, 1) / 4});
  if (one_in(8, 150)) world.teleport(id, {pixels(key, 9, 190)});
  if (one_in(10, 25)) world.set_facing(id, opposite(info.facing));
  if (one_in(11, 12)) world.play(id, roll(key, 12, 0, first_move + 8));
  if (one_in(13, 90)) world.play(id, guard_animation);
  if (one_in(14, 90)) world.set_frame(id, 1);
  if (one_in(15, 30)) world.set_angle(id, pixels(key, 16, 50));
  if (one_in(17, 60)) world.set_scale(id, 1 + pixels(key, 18, 1) / 2);
  if (one_in(19, 60)) world.set_length(id, 40 + pixels(key, 20, 30));
  if (one_in(21, 900)) world.kill(id);
  if (one_in(22, 60)) shoot(id, info);
  if (!one_in(23, 10)) return;
  world.set_state(id, State::lying, info.is(State::falling));
  world.set_state(id, State::falling, false);
  world.set_state(id, State::blasted, false);
  world.set_state(id, State::blocking, one_in(24, 6));
  world.set_state(id, State::invulnerable, one_in(25, 12));
}

// Most drops fall beside the stage. They are there to make the crowd large enough for an index.
void Arena::rain(EntityId id) {
  constexpr std::uint32_t count = 600;
  constexpr std::uint32_t lifetime = 16;
  drops_.clear();
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto clock = static_cast<std::uint32_t>(world.tick()) + i;
    const std::uint32_t key = clock / lifetime * count + i;
    const auto x = static_cast<std::int32_t>(base::mix(key) % 4'000'000) - 2'000'000;
    drops_.push_back({Fixed::from_raw(x), Fixed(clock % lifetime) * 13 - 120, 13, i % 90, key});
  }
  world.set_crowd(id, {.count = count,
                       .x = field(drops_, &Drop::x),
                       .y = field(drops_, &Drop::y),
                       .motion_y = field(drops_, &Drop::fall),
                       .angle = field(drops_, &Drop::angle),
                       .key = field(drops_, &Drop::key)});
}

void Arena::record(const Event& event) {
  const auto key_of = [&](EntityId id) { return id ? world.get(id)->key : UINT32_MAX; };
  hash_.add(event.kind, event.facing, event.knockdown, event.attack_zone, event.target_zone,
            key_of(event.attacker), key_of(event.target), event.attacker_member,
            event.target_member, event.point.x, event.point.y, event.point.z, event.time,
            event.damage, event.health, event.user, event.attacker_frame, event.target_frame,
            event.normal.raw()[0], event.normal.raw()[1], event.tile, event.column, event.row);
  seen.insert(kind_names[static_cast<std::size_t>(event.kind)]);
  if (event.knockdown) seen.insert("knockdown");
  if (event.time > 0 && event.time < end_of_tick) seen.insert("swept");
  if (event.kind != EventKind::hit) return;
  hash_.add(event.attack->name);
  seen.insert(event.attack->name);
  // A fighter's body comes first in all of its frames but the guard's.
  const auto shape_of = [&](EntityId id, const std::string& animation, int frame, int zone) {
    const Model model = *world.model(world.get(id)->model);
    const Animation& found = model.def().animations[*model.find_animation(animation)];
    return std::string(shape_names[found.frames[frame].zones[zone].shape.index()]);
  };
  if (key_of(event.attacker) >= fighter_count || event.target_zone != 0) return;
  seen.insert(shape_of(event.attacker, event.attack->name, 1, 1) + " on " +
              shape_of(event.target, "idle", 0, 0));
}

void Arena::ask() {
  const Vec from{pixels(0, 30, 200), pixels(0, 31, 60)};
  const auto add = [&](const Found& found) {
    hash_.add(world.get(found.entity)->key, found.zone, found.point.x, found.point.y, found.time);
  };
  const Ray ray{.from = from, .to = {pixels(0, 32, 200), -20}, .radius = 1.5, .depth = {-4, 4}};
  for (const Found& found : *world.find_along(ray)) add(found);
  for (const Found& found : *world.find_at(from)) add(found);
  if (const std::optional<Found> nearest = *world.find_nearest(from)) add(*nearest);
}

std::uint64_t Arena::step() {
  hash_ = {};
  if (world.tick() == 0) {
    world.set_walls(-200, 200);
    world.set_team_hits(3, team_bit(1) | team_bit(3));
    hash_.add(static_cast<bool>(world.spawn({.model = drop_, .key = rain_key, .crowd = true})));
  }
  std::array<bool, fighter_count> present{};
  const std::span<const EntityId> ids = world.entities();
  for (const EntityId id : std::vector(ids.begin(), ids.end())) {
    const EntityInfo info = *world.get(id);
    if (info.key < fighter_count) present[info.key] = true;
    if (info.removed) continue;
    if (info.key < fighter_count) {
      drive(id, info);
    } else if (info.crowd) {
      rain(id);
    } else if (info.key < first_bullet) {
      drive_raider(id, info);
    } else if (info.position.x < -250 || info.position.x > 250) {
      world.remove(id);
    } else {
      world.move(id, info.position + Vec{info.facing == Facing::left ? -37.5 : 37.5, 0.25});
    }
  }
  for (std::uint32_t key = 0; key < fighter_count; ++key) {
    if (!present[key]) spawn_fighter(key);
  }
  ask();
  raid();
  reckon();
  for (Proposal& proposal : world.begin_step()) edit(proposal);
  for (const Event& event : world.finish_step()) record(event);
  hash_.add(world.hash());
  return hash_.value();
}

std::set<std::string> everything() {
  std::set<std::string> all{"knockdown", "swept", "bullet", "rain",       "glare",
                            "whip",      "edit",  "carve",  "separation", "bounce"};
  all.insert(kind_names.begin(), kind_names.end());
  for (const Attack& attack : moves()) all.insert(attack.name);
  for (const std::string a : shape_names) {
    for (const char* b : shape_names) all.insert(a + " on " + b);
  }
  return all;
}

}  // namespace hitspark::test
