// The examples of the first program, and of the pages on bullets and rollback.
#include <array>
#include <cmath>
#include <cstdio>

#include "world/arena.hpp"

namespace hs = hitspark;

namespace {

// [snippet first-model]
hs::Model make_boxer() {
  const hs::Zone body{.role = hs::Role::body, .shape = hs::Box{-10, -80, 10, 0}};
  const hs::Zone fist{
      .role = hs::Role::attack, .shape = hs::Box{10, -70, 40, -60}, .attack = "jab"};
  return *hs::Model::create({
      .health = 100,
      .attacks = {{.name = "jab", .damage = 8, .pause = 3}},
      .animations = {{.name = "idle", .frames = {{hs::forever, {body}}}},
                     {.name = "jab", .frames = {{3, {body}}, {2, {body, fist}}, {6, {body}}}}},
  });
}
// [end]

TEST(FirstProgram, LandsItsJab) {
  testing::internal::CaptureStdout();
  // [snippet first-loop]
  hs::World world;
  const hs::ModelId boxer = *world.add(make_boxer());
  const hs::EntityId hero = *world.spawn({.model = boxer, .team = 1, .position = {100, 0}});
  const hs::EntityId rival = *world.spawn({.model = boxer, .team = 2, .position = {140, 0}});
  world.set_facing(rival, hs::Facing::left);

  world.play(hero, "jab");
  for (int tick = 0; tick < 60; ++tick) {
    for (const hs::Event& event : world.step()) {
      if (event.kind == hs::EventKind::hit) std::printf("tick %d: %d left\n", tick, event.health);
    }
    if (world.get(hero)->finished) world.play(hero, "idle");
  }
  // [end]
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "tick 3: 92 left\n");

  testing::internal::CaptureStdout();
  // [snippet first-error]
  if (const hs::Status status = world.play(hero, "hook"); !status) {
    std::puts(status.error().text().c_str());  // no animation is named "hook"; the model has ...
  }
  // [end]
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "no animation is named \"hook\"; the model has idle, jab\n");

  testing::internal::CaptureStdout();
  world.set_team(hero, 99);
  // [snippet first-log]
  if (const std::optional<hs::Error> error = world.first_error()) {
    std::puts(error->text().c_str());  // set_team: team is 99, and must be from 0 to 63
    world.clear_first_error();
  }
  // [end]
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "set_team: team is 99, and must be from 0 to 63\n");

  std::vector<hs::Box> drawn;
  const auto draw_outline = [&](hs::Box box, hs::Role) { drawn.push_back(box); };
  // [snippet first-overlay]
  world.record_zones(true);
  world.step();
  for (const hs::PlacedZone& zone : world.zones()) draw_outline(zone.collider.bounds(), zone.role);
  // [end]
  EXPECT_EQ(drawn, (std::vector<hs::Box>{{90, -80, 110, 0}, {130, -80, 150, 0}}));
}

// [snippet bullets-structs]
struct Bullet {
  float x, y, vx, vy;
  std::uint32_t serial;
};
struct Ship {
  float x, y;
};
// [end]

class BulletsPage : public testing::Test {
 protected:
  void hit(std::size_t bullet, std::size_t ship) { hits.emplace_back(bullet, ship); }

  std::vector<Bullet> bullets = {{0, 0, 0, 0, 1}, {118, 0, 1, 0, 2}, {300, 5, 200, 0, 3}};
  std::vector<Ship> ships = {{100, 0}, {200, 0}};
  std::vector<std::pair<std::size_t, std::size_t>> hits;
};

TEST_F(BulletsPage, TheDetectorReplacesTheLoop) {
  // [snippet bullets-loop]
  for (std::size_t b = 0; b < bullets.size(); ++b) {
    for (std::size_t s = 0; s < ships.size(); ++s) {
      const float dx = std::abs(bullets[b].x - ships[s].x);
      const float dy = std::abs(bullets[b].y - ships[s].y);
      if (dx <= 2 + 16 && dy <= 2 + 8) hit(b, s);
    }
  }
  // [end]
  const auto by_loop = std::exchange(hits, {});
  EXPECT_EQ(by_loop.size(), 1U);

  // [snippet bullets-detector]
  // Once:
  const hs::Model shot = *hs::Model::from_zones({{hs::Role::attack, hs::Box{-2, -2, 2, 2}}});
  const hs::Model hull = *hs::Model::from_zones({{hs::Role::body, hs::Box{-16, -8, 16, 8}}});
  hs::Detector detector;

  // Each tick:
  hs::Crowd shots{bullets.size(), hs::field(bullets, &Bullet::x), hs::field(bullets, &Bullet::y)};
  const hs::Crowd fleet{ships.size(), hs::field(ships, &Ship::x), hs::field(ships, &Ship::y)};
  for (const hs::Pair& pair : *detector.detect(shot, shots, hull, fleet)) {
    hit(pair.attacker, pair.target);
  }
  // [end]
  EXPECT_EQ(hits, by_loop);

  // [snippet bullets-swept]
  shots.motion_x = hs::field(bullets, &Bullet::vx);
  shots.motion_y = hs::field(bullets, &Bullet::vy);
  // [end]
  EXPECT_EQ(detector.detect(shot, shots, hull, fleet)->size(), 3U);
}

TEST_F(BulletsPage, ACrowdFightsInAWorld) {
  hs::test::Arena arena;
  hs::World& world = arena.world;
  arena.add('p', hs::test::still({hs::test::body()}), 1, 110);
  std::vector<std::uint32_t> spent;
  // [snippet bullets-world]
  // Once:
  const hs::Zone core{.role = hs::Role::attack, .shape = hs::Circle{0, 0, 3}, .attack = "sting"};
  const hs::Attack sting{.name = "sting", .damage = 1, .self_destruct = true};
  const hs::ModelId model = *world.add(*hs::Model::from_zones({core}, {sting}));
  const hs::EntityId swarm = *world.spawn({.model = model, .team = 2, .crowd = true});

  // Each tick:
  world.set_crowd(swarm, {.count = bullets.size(),
                          .x = hs::field(bullets, &Bullet::x),
                          .y = hs::field(bullets, &Bullet::y),
                          .key = hs::field(bullets, &Bullet::serial)});
  for (const hs::Event& event : world.step()) {
    const bool bullet_died = event.kind == hs::EventKind::kill && event.target == swarm;
    if (bullet_died) spent.push_back(event.target_member);  // Erase them after this loop.
  }
  // [end]
  EXPECT_EQ(spent, std::vector<std::uint32_t>{1});
  EXPECT_EQ(arena.info('p').health, 99);
}

// [snippet rollback]
class Rollback {
 public:
  // Call at the start of each tick, before its inputs are applied.
  void save(const hs::World& world) {
    std::vector<std::byte>& slot = ring_[world.tick() % ring_.size()];
    slot.resize(world.snapshot_size());
    slot.resize(*world.save(slot));
  }

  // An input for `tick` came late. Put the game's own state back to that tick, and then call this.
  // `simulate` applies one tick's inputs and steps the world.
  template <typename Simulate>
  hs::Status replay_from(std::uint64_t tick, hs::World& world, Simulate simulate) {
    const std::uint64_t now = world.tick();
    hs::Status status = world.restore(ring_[tick % ring_.size()]);
    while (status && world.tick() < now) {
      save(world);
      simulate(world.tick());
    }
    return status;
  }

 private:
  std::array<std::vector<std::byte>, 16> ring_;  // No input may be older than this.
};
// [end]

TEST(RollbackPage, AimsExactly) {
  const hs::Vec gun{10, 10};
  const hs::Vec prey{40, 50};
  // [snippet rollback-aim]
  const hs::Fixed angle = hs::atan2(prey.y - gun.y, prey.x - gun.x);  // In degrees.
  const hs::Vec velocity{hs::cos(angle, 5), hs::sin(angle, 5)};       // 5 px a tick.
  // [end]
  EXPECT_EQ(velocity, (hs::Vec{3, 4}));
}

TEST(RollbackPage, ALateInputGivesTheSameWorld) {
  const auto play = [](bool late) {
    hs::World world;
    const hs::ModelId boxer = *world.add(make_boxer());
    const hs::EntityId hero = *world.spawn({.model = boxer, .team = 1});
    const hs::EntityId rival = *world.spawn({.model = boxer, .team = 2, .position = {40}});
    bool input_known = !late;
    const auto simulate = [&](std::uint64_t tick) {
      if (tick == 20 && input_known) world.play(hero, "jab");
      world.step();
    };
    Rollback rollback;
    while (world.tick() < 28) {
      rollback.save(world);
      simulate(world.tick());
    }
    input_known = true;
    EXPECT_TRUE(!late || rollback.replay_from(20, world, simulate));
    EXPECT_EQ(world.get(rival)->health, 92);
    return world.hash();
  };
  EXPECT_EQ(play(true), play(false));
}

}  // namespace
