// Crowds in a world.
#include <set>

#include "support/random_shapes.hpp"
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

struct Bullet {
  Fixed x;
  std::uint32_t key = 0;
  Fixed y{};
  Fixed vx{};
  Fixed vy{};
  Facing facing = Facing::right;
  EntityId entity{};
};

Crowd crowd_of(const std::vector<Bullet>& bullets, bool keyed = true, bool swept = false) {
  Crowd crowd{.count = bullets.size(),
              .x = field(bullets, &Bullet::x),
              .y = field(bullets, &Bullet::y),
              .facing = field(bullets, &Bullet::facing)};
  if (keyed) crowd.key = field(bullets, &Bullet::key);
  if (swept) crowd.motion_x = field(bullets, &Bullet::vx);
  if (swept) crowd.motion_y = field(bullets, &Bullet::vy);
  return crowd;
}

std::string step_with(Arena& arena, const std::vector<Bullet>& bullets, bool keyed = true) {
  EXPECT_TRUE(succeeds(arena.world.set_crowd(arena['m'], crowd_of(bullets, keyed))));
  return arena.step();
}

Arena range(const Attack& attack) {
  Arena arena;
  arena.add('m', still({fist(-1, 1)}, attack), {.team = 1, .crowd = true});
  arena.add('p', still({body(-2, 2), span(Role::sensor, -20, 20)}), 2, 0);
  return arena;
}

TEST(Crowds, KeysCarryMemoryThroughReordering) {
  Arena arena = range({.damage = 1});
  EXPECT_EQ(step_with(arena, {{99, 1}, {15, 2}}), "touch m1>p");
  EXPECT_EQ(step_with(arena, {{0, 2}, {15, 1}}), "touch m1>p, hit m0>p");
  const std::vector<std::byte> snapshot = saved(arena.world);
  EXPECT_EQ(step_with(arena, {{0, 2}}), "");
  EXPECT_EQ(step_with(arena, {{15, 1}}), "touch m0>p") << "key 1 left, and was forgotten";

  ASSERT_TRUE(succeeds(arena.world.restore(snapshot)));
  EXPECT_EQ(step_with(arena, {{15, 1}, {0, 2}}), "");
}

TEST(Crowds, WithNoKeysEveryTickIsANewSwing) {
  Arena arena = range({.damage = 1});
  EXPECT_EQ(step_with(arena, {{0}}, false), "touch m0>p, hit m0>p");
  EXPECT_EQ(step_with(arena, {{0}}, false), "touch m0>p, hit m0>p");
  EXPECT_EQ(arena.step(), "") << "it was not handed over";
}

TEST(Crowds, ADestroyedMemberIsReportedOnceAndStaysHarmless) {
  Arena arena = range({.damage = 1, .self_destruct = true});
  EXPECT_EQ(step_with(arena, {{99, 1}, {0, 2}}), "touch m1>p, hit m1>p, kill m1>m1");
  arena.add('q', still({body()}), 2, 0);
  EXPECT_EQ(step_with(arena, {{99, 1}, {0, 2}}), "");
  EXPECT_TRUE(arena.world.alive(arena['m']));
}

TEST(Crowds, MembersCanBeHitAndCanClash) {
  Arena arena;
  arena.add('s', still({fist(0, 30)}, {.damage = 5, .clash = true}), 2, 0);
  arena.add('m', still({body(-1, 1)}), {.team = 1, .crowd = true});
  EXPECT_EQ(step_with(arena, {{50, 1}, {20, 2}}), "hit s>m1");
  EXPECT_EQ(arena.events[0].health, no_health);
  EXPECT_EQ(step_with(arena, {{20, 2}, {25, 1}}), "hit s>m1");

  arena.add('m', still({fist(-1, 1)}, {.clash = true, .self_destruct = true}),
            {.team = 1, .crowd = true});
  EXPECT_EQ(step_with(arena, {{20, 1}, {25, 2}}), "clash s>m0, clash s>m1, kill m0>m0, kill m1>m1");
}

// Plays one random barrage, with the bullets as a crowd or as entities, and lists its events.
class Barrage {
 public:
  Barrage(int seed, bool as_crowd) : random_(seed), as_crowd_(as_crowd), swept_(seed % 2 == 0) {
    for (int i = 0; i < 6; ++i) {
      std::vector<Zone> zones;
      for (const Role role : {Role::body, Role::body, Role::guard, Role::sensor, Role::attack}) {
        if (!random_.one_in(3)) zones.push_back({role, random_shape(random_, 24, true)});
      }
      const ModelDef model = moving({{5, zones}, {1}}, {.clash = random_.one_in(2)}, true);
      arena_.add('t', model,
                 {.team = 1,
                  .position = {random_.between(-60, 60), random_.between(-60, 60)},
                  .health = 150,
                  .key = i});
    }
    const Attack attack{.damage = 3,
                        .knockdown = 1,
                        .clash = random_.one_in(3),
                        .chip = 1,
                        .max_targets = random_.between(0, 2),
                        .self_destruct = random_.one_in(2),
                        .repeat = random_.between(0, 3),
                        .immunity = random_.between(0, 1)};
    const Zone head{Role::attack, random_shape(random_, 8, true)};
    model_ = *arena_.world.add(*Model::create(still({head}, attack)));
    if (as_crowd)
      crowd_ = *arena_.world.spawn({.model = model_, .team = 2, .key = 9, .crowd = true});
  }

  std::vector<std::string> play(int ticks) {
    std::vector<std::string> lines;
    for (int tick = 0; tick < ticks; ++tick) {
      fire_and_move();
      if (as_crowd_) arena_.world.set_crowd(crowd_, crowd_of(bullets_, true, swept_));
      std::set<std::uint32_t> dead;
      for (const Event& event : arena_.world.step()) {
        const std::uint32_t target = key_of(event.target, event.target_member);
        if (event.kind == EventKind::kill) dead.insert(target);
        std::ostringstream line;
        line << tick << name_of(event.kind) << key_of(event.attacker, event.attacker_member) << ">"
             << target << event.point << event.time << " " << event.damage << " " << event.health
             << " " << event.target_zone << event.knockdown;
        lines.push_back(line.str());
      }
      std::erase_if(bullets_, [&](const Bullet& bullet) { return dead.count(bullet.key) != 0; });
    }
    return lines;
  }

 private:
  void fire_and_move() {
    for (int i = 0; i < 3; ++i) {
      Bullet& bullet = bullets_.emplace_back(Bullet{
          random_.fixed(-80, 80), next_key_++, random_.fixed(-80, 80), random_.fixed(-20, 20),
          random_.fixed(-20, 20), random_.pick({Facing::left, Facing::right})});
      if (as_crowd_) continue;
      bullet.entity = *arena_.world.spawn({.model = model_,
                                           .team = 2,
                                           .position = {bullet.x, bullet.y},
                                           .facing = bullet.facing,
                                           .key = bullet.key,
                                           .swept = swept_});
    }
    random_.shuffle(bullets_);
    for (Bullet& bullet : bullets_) {
      bullet.x += bullet.vx;
      bullet.y += bullet.vy;
      if (!as_crowd_) arena_.world.move(bullet.entity, {bullet.x, bullet.y});
    }
  }

  std::uint32_t key_of(EntityId id, std::uint32_t member) {
    return member == no_member ? arena_.world.get(id)->key : bullets_[member].key;
  }

  Random random_;
  bool as_crowd_;
  bool swept_;
  Arena arena_;
  ModelId model_;
  EntityId crowd_;
  std::vector<Bullet> bullets_;
  std::uint32_t next_key_ = 100;
};

TEST(Crowds, GiveTheSameEventsAsEntities) {
  std::size_t events = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const std::vector<std::string> expected = Barrage(seed, false).play(25);
    ASSERT_EQ(Barrage(seed, true).play(25), expected) << "seed " << seed;
    events += expected.size();
  }
  EXPECT_GT(events, 500U);
}

}  // namespace
}  // namespace hitspark::test
