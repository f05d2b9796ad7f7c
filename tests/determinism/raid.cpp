// The part of the arena that lies above the brawl: raiders in a walled yard, whom the game poses,
// pauses, poisons and reloads, and whose hits it edits.
#include <array>

#include "arena.hpp"

namespace hitspark::test {
namespace {

constexpr int yard_top = -600;

Model raider(int damage) {
  const Zone body{.shape = Circle{0, 0, 9}};
  const Zone aura{.role = Role::attack, .shape = Circle{0, 0, 45}, .attack = "glare"};
  const Zone ears{.role = Role::sensor,
                  .shape = Circle{0, 0, 25},
                  .senses_bodies = true,
                  .reports_leaving = true};
  const auto pushing = [&](const Shape& shape, Axes axes) {
    const Zone push{.role = Role::push, .shape = shape, .depth = {-5, 5}, .axes = axes};
    return Frame{9, {body, aura, ears, push}};
  };
  const std::vector<Frame> frames{
      pushing(body.shape, Axes::xy), pushing(Box{-7, -9, 7, 9}, Axes::xy),
      pushing(Capsule{-4, 0, 4, 2, 6}, Axes::xy), pushing(body.shape, Axes::xz)};
  return *Model::create({.health = 200,
                         .attacks = {{.name = "glare",
                                      .damage = 1,
                                      .repeat = 5,
                                      .group = 1,
                                      .max_hits = 4,
                                      .needs_sight = true},
                                     {.name = "whip", .damage = damage, .solids = Solids::stop}},
                         .animations = {{"idle", frames, true}}});
}

Level yard() {
  const std::array<Point, 3> slope{{{0, 80}, {47, 128}, {0, 128}}};
  LevelDef def{
      .grid = {12, 8, 16, 16, {-96, yard_top}},
      .solids = {{.shape = *Polygon::create(slope), .position = {-96, yard_top}},
                 {.shape = Box{0, 0, 40, 2}, .position = {20, yard_top + 70}, .one_way = true}}};
  for (int row = 0; row < 8; ++row) {
    for (int column = 0; column < 12; ++column)
      def.tiles.push_back(row % 7 == 0 || column % 11 == 0 ? 1 : 0);
  }
  return *Level::create(def);
}

}  // namespace

void Arena::build_yard() {
  raider_ = *world.add(raider(6));
  world.set_level(yard());
  world.record_normals(true);
}

void Arena::drive_raider(EntityId id, const EntityInfo& info) {
  const std::uint32_t key = info.key;
  const auto one_in = [&](int what, int count) { return roll(key, what, 1, count) == 1; };
  if (info.dead) world.set_health(id, 200);
  if (one_in(40, 2)) world.move(id, info.position + Vec{pixels(key, 41, 20), pixels(key, 42, 20)});
  if (one_in(43, 4)) world.set_angle(id, pixels(key, 44, 180));
  if (one_in(45, 3)) {
    const Zone whip{.role = Role::attack,
                    .shape = Capsule{0, 0, 35, pixels(key, 46, 20), 1},
                    .attack = "whip",
                    .trail = true};
    world.set_zones(id, {&whip, 1});
  }
  if (one_in(47, 12)) world.new_swing(id);
  if (one_in(48, 30)) world.seek(id, roll(key, 49, 0, 3), 4);
  if (one_in(50, 30)) world.set_pause(id, 3);
  if (one_in(51, 20)) world.hurt(id, {.damage = 9, .attacker = id});
}

void Arena::raid() {
  for (std::uint32_t i = 0; i < 8 && world.tick() == 0; ++i) {
    hash_.add(world
                  .spawn({.model = raider_,
                          .team = 10 + i % 2,
                          .position = {0, yard_top + 50},
                          .key = first_raider + i,
                          .swept = i % 3 == 0})
                  .ok());
  }
  // The second undoes the first, so that a fresh arena accepts a later snapshot.
  if (world.tick() == 20 || world.tick() == 60)
    hash_.add(world.replace(raider_, raider(world.tick() == 20 ? 11 : 6)).ok());
  if (roll(0, 52, 1, 6) == 1) world.set_tile(roll(0, 53, 2, 9), roll(0, 54, 2, 5), 1);
  const Vec spot{pixels(0, 55, 60), yard_top + 64 + pixels(0, 56, 30)};
  if (roll(0, 57, 1, 9) == 1 && *world.carve(*place(Circle{0, 0, 14}, {.position = spot})) != 0)
    seen.insert("carve");

  std::vector<Found> found;
  world.find_along(
      Ray{spot, spot + Vec{cos(pixels(0, 58, 180), 200), sin(pixels(0, 58, 180), 200)}},
      {.solids = 1}, found);
  if (const auto next = *world.find_nearest(spot, {.within = 50, .except = found}))
    found.push_back(*next);
  for (const Found& each : found)
    hash_.add(each.point.x, each.point.y, each.time, each.normal.raw()[0], each.normal.raw()[1]);
}

// What a game works out for itself: exact maths, a separation, and a batch of bounces.
void Arena::reckon() {
  const Fixed x = pixels(0, 60, 20);
  const Fixed y = pixels(0, 61, 20);
  const Fixed angle = atan2(y, x);
  hash_.add(angle, sqrt(x + 20), mul_div(x, y, 7));

  const Collider blade = *place(Box{-20, -3, 20, 3}, {.angle = angle});
  if (const auto parting = separation(blade, *place(Circle{x, y, 12}))) {
    hash_.add(parting->move.x, parting->move.y, parting->depth);
    seen.insert("separation");
  }

  const Vec from{x, yard_top + 64 + y};
  const std::array<Ray, 2> rays{
      {{from, from + Vec{x * 9, y * 9}}, {from, from + Vec{y * 9, x * 9}}}};
  std::vector<Found> firsts;
  world.find_first(rays, {.teams = 0, .solids = 1}, firsts);
  for (const Found& first : firsts) {
    const Vec bounce = first.normal.reflect({x, y});
    hash_.add(first.query, first.time, bounce.x, bounce.y);
    seen.insert("bounce");
  }
}

void Arena::edit(Proposal& proposal) {
  const std::uint32_t key = world.get(proposal.target)->key;
  if (key < first_raider || key >= first_bullet) return;
  const int choice = roll(key, 59, 0, 5);
  if (choice == 0) proposal.outcome = Outcome::ignore;
  if (choice == 1) proposal.outcome = Outcome::block;
  if (choice == 2) proposal.damage *= 3;
  if (choice == 3) proposal.target_pause = proposal.immunity = 2;
  proposal.user = choice;
  seen.insert("edit");
}

}  // namespace hitspark::test
