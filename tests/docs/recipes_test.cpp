// The fighting recipes of docs/recipes.md, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::body;
using hs::test::fist;
using hs::test::still;

namespace {

// [snippet recipe-fighter]
struct Fighter {    // The game's own. A fighter's `user` is its index in `fighters`.
  int stick_x = 0;  // -1, 0 or 1.
  bool crouching = false, parrying = false;
  int armour = 0, combo = 0, juggles = 0, held_ticks = 0;
  hs::Vec velocity{};
};
enum : hs::Categories { high = 1, low = 2, grab = 4, shot = 8 };
enum : std::int64_t { parried = 1, absorbed, countered };
// [end]

// `a` attacks `b`, who stands in reach on its right and faces it.
class Recipe : public testing::Test {
 protected:
  void face_off(const hs::Attack& attack, const hs::ModelDef& target = still({body()})) {
    a = arena.add('a', still({body(), fist(-40, 40)}, attack), 1, 0);
    b = arena.add('b', target, 2, 30, hs::Facing::left);
    world.set_user(a, 0);
    world.set_user(b, 1);
  }

  // A step of a new swing, in which `judge` sees each proposal and its victim.
  template <typename Judge>
  std::vector<hs::Event> swing(Judge judge) {
    world.new_swing(a);
    // [snippet recipe-step]
    for (hs::Proposal& hit : world.begin_step()) {
      Fighter& victim = fighters[world.user(hit.target)];
      judge(hit, victim);
    }
    const std::span<const hs::Event> events = world.finish_step();
    // [end]
    EXPECT_FALSE(world.first_error());
    return {events.begin(), events.end()};
  }

  Arena arena;
  hs::World& world = arena.world;
  std::array<Fighter, 2> fighters{};
  hs::EntityId a, b;
};

TEST_F(Recipe, HighAndLowBlocks) {
  // [snippet recipe-blocks]
  const hs::Attack overhead{.name = "overhead", .damage = 12, .categories = high};
  const hs::Attack sweep{.name = "sweep", .damage = 8, .categories = low};
  const hs::Attack jab{.name = "jab", .damage = 4, .categories = high | low};
  // One for the frames of each blocking animation.
  const hs::Zone standing{.role = hs::Role::guard, .shape = hs::Box{0, -90, 20, 0}, .meets = high};
  const hs::Zone crouched{.role = hs::Role::guard, .shape = hs::Box{0, -50, 20, 0}, .meets = low};
  // [end]
  for (const auto& [name, attack] : {std::pair{'o', overhead}, {'s', sweep}, {'j', jab}}) {
    hs::Zone zone = fist();
    zone.attack = attack.name;
    arena.add(name, still({zone}, attack), 1, 0);
  }
  arena.add('H', still({body(), standing}), 2, 30, hs::Facing::left);
  arena.add('L', still({body(), crouched}), 2, 30, hs::Facing::left);
  EXPECT_EQ(arena.step(), "block o>H, hit o>L, hit s>H, block s>L, block j>H, block j>L");
}

TEST_F(Recipe, CrossUp) {
  face_off({.damage = 10, .chip = 1});
  const auto judge = [&](hs::Proposal& hit, const Fighter& victim) {
    // [snippet recipe-cross-up]
    const bool from_left = world.get(hit.attacker)->position.x < world.get(hit.target)->position.x;
    if (victim.stick_x == (from_left ? 1 : -1)) {
      hit.outcome = hs::Outcome::block;
      hit.damage = hit.attack->chip;
    }
    // [end]
  };
  fighters[1].stick_x = 1;
  EXPECT_EQ(swing(judge).at(0).damage, 1);
  world.teleport(a, {40, 0});
  EXPECT_EQ(swing(judge).at(0).damage, 10);
  fighters[1].stick_x = -1;
  EXPECT_EQ(swing(judge).at(0).kind, hs::EventKind::block);
}

TEST_F(Recipe, Parry) {
  face_off({.damage = 10, .pause = 4});
  fighters[1].parrying = true;
  const auto events = swing([](hs::Proposal& hit, const Fighter& victim) {
    // [snippet recipe-parry]
    if (victim.parrying) {
      hit.outcome = hs::Outcome::block;
      hit.damage = 0;
      hit.attacker_pause += 10;
      hit.user = parried;
    }
    // [end]
  });
  EXPECT_EQ(events.at(0).user, parried);
  EXPECT_EQ(arena.info('b').health, 100);
  EXPECT_EQ(arena.info('a').pause - arena.info('b').pause, 10);
}

TEST_F(Recipe, Armour) {
  face_off({.damage = 10, .knockdown = 1});
  fighters[1].armour = 1;
  const auto judge = [](hs::Proposal& hit, const Fighter& victim) {
    // [snippet recipe-armour]
    if (victim.armour > 0) {
      hit.damage /= 2;
      hit.knockdown = 0;
      hit.user = absorbed;
    }
    // [end]
  };
  const hs::Event event = swing(judge).at(0);
  // [snippet recipe-armour-event]
  if (event.user == absorbed) --fighters[world.user(event.target)].armour;
  // [end]
  EXPECT_EQ(event.damage, 5);
  EXPECT_FALSE(event.knockdown);
  EXPECT_TRUE(swing(judge).at(0).knockdown);
}

TEST_F(Recipe, CounterHit) {
  // [snippet recipe-counter-zone]
  constexpr int winding_up = 1;
  const hs::Zone exposed{.shape = hs::Box{-12, -90, 12, 0}, .user = winding_up};
  // [end]
  face_off({.damage = 20}, hs::test::moving({{1, {exposed}}, {1, {body()}}}));
  const hs::Model model = *world.model(arena.info('b').model);
  const auto judge = [&](hs::Proposal& hit, const Fighter&) {
    // [snippet recipe-counter]
    const hs::Frame& frame = model.def().animations[hit.target_animation].frames[hit.target_frame];
    if (frame.zones[hit.target_zone].user == winding_up) {
      hit.damage += hit.damage / 4;
      hit.user = countered;
    }
    // [end]
  };
  EXPECT_EQ(swing(judge).at(0).damage, 25);
  EXPECT_EQ(swing(judge).at(0).damage, 20);
}

TEST_F(Recipe, DamageScaling) {
  face_off({.damage = 20});
  for (const auto& [combo, damage] : {std::pair{0, 20}, {1, 18}, {12, 6}}) {
    fighters[1].combo = combo;
    const auto events = swing([](hs::Proposal& hit, const Fighter& victim) {
      // [snippet recipe-scaling]
      hit.damage = hit.damage * std::max(30, 100 - 10 * victim.combo) / 100;
      // [end]
    });
    EXPECT_EQ(events.at(0).damage, damage);
  }
}

TEST_F(Recipe, JuggleLimit) {
  face_off({.damage = 10, .knockdown = 1});
  for (int i = 0; i < 5; ++i) {
    const auto events = swing([](hs::Proposal& hit, const Fighter& victim) {
      // [snippet recipe-juggles]
      if (victim.juggles >= 3) hit.outcome = hs::Outcome::ignore;
      // [end]
    });
    fighters[1].juggles += static_cast<int>(events.size());
  }
  EXPECT_EQ(arena.info('b').health, 70);
}

TEST_F(Recipe, ThrowAndEscape) {
  // [snippet recipe-throw]
  const hs::Attack seize{.categories = grab, .priority = -1, .unblockable = true};
  const hs::Zone in_the_air{.shape = hs::Box{-12, -60, 12, 0}, .meets = ~grab};
  // [end]
  face_off(seize);
  world.set_user(arena.add('j', still({in_the_air}), 2, 30), 1);
  world.set_state(b, hs::State::blocking, true);
  Fighter& victim = fighters[1];
  const auto health_after_throw = [&](int escape_tick) {
    const auto events = swing([](hs::Proposal&, Fighter&) {});
    EXPECT_EQ(events.size(), 1U);
    const hs::Event& event = events.at(0);
    const hs::EntityId thrower = event.attacker;
    const hs::EntityId id = event.target;
    // [snippet recipe-throw-event]
    if (event.kind == hs::EventKind::hit && event.attack->categories == grab) {
      victim.held_ticks = 15;
    }
    // [end]
    for (int tick = 0; tick < 20; ++tick) {
      const bool pressed_throw = tick == escape_tick;
      // [snippet recipe-escape]
      if (pressed_throw) victim.held_ticks = 0;
      if (victim.held_ticks > 0 && --victim.held_ticks == 0) {
        world.hurt(id, {.damage = 30, .attacker = thrower});
      }
      // [end]
    }
    return arena.info('b').health;
  };
  EXPECT_EQ(health_after_throw(14), 100);
  EXPECT_EQ(health_after_throw(15), 70);
}

// [snippet recipe-fireball]
const hs::Attack burn{.damage = 5,
                      .categories = high | low | shot,
                      .self_destruct = true,
                      .repeat = 6,
                      .max_hits = 3};
// [end]

TEST_F(Recipe, ThreeHitFireball) {
  arena.add('f', still({fist()}, burn), 1, 0);
  arena.add('b', still({body()}), 2, 30);
  EXPECT_EQ(arena.run(13), "0: hit f>b; 6: hit f>b; 12: hit f>b, kill f>f");
}

TEST_F(Recipe, Reflector) {
  // [snippet recipe-reflector-zone]
  const hs::Zone mirror{.role = hs::Role::sensor, .shape = hs::Box{20, -90, 40, 0}, .meets = shot};
  // [end]
  a = arena.add('a', still({body()}), 1, 0);
  arena.add('b', still({body(), mirror}), 2, 100, hs::Facing::left);
  const hs::EntityId fireball =
      arena.add('f', still({fist(-5, 5)}, burn), {.team = 1, .position = {60, 0}, .owner = a});
  for (const hs::Event& event : world.step()) {
    // [snippet recipe-reflector]
    if (event.kind == hs::EventKind::touch) {
      world.set_team(event.attacker, world.get(event.target)->team);
      world.set_owner(event.attacker, event.target);
      world.set_facing(event.attacker, hs::opposite(event.facing));
      world.new_swing(event.attacker);
    }
    // [end]
  }
  EXPECT_EQ(arena.info('f').facing, hs::Facing::left);
  world.move(fireball, {0, 0});
  EXPECT_EQ(arena.step(), "hit f>a");
}

TEST_F(Recipe, WeaponFromBones) {
  const hs::EntityId knight = arena.add('k', still({body()}, {.name = "cut", .damage = 9}), 1, 0);
  arena.add('t', still({body()}), 2, 65);
  const hs::Point hand{10, 0};
  std::string seen;
  for (const hs::Fixed angle : {-80, -40, 40, 0}) {
    // [snippet recipe-bones]
    const hs::Capsule blade{hand.x, hand.y, hand.x + hs::cos(angle, 60),
                            hand.y + hs::sin(angle, 60), 2};
    const hs::Zone sword[] = {
        {.role = hs::Role::attack, .shape = blade, .attack = "cut", .trail = true}};
    world.set_zones(knight, sword);
    // [end]
    seen += arena.step() + ";";
  }
  EXPECT_EQ(seen, ";;hit k>t;;");
}

TEST_F(Recipe, Corner) {
  // [snippet recipe-walls]
  const hs::Zone bulk{.role = hs::Role::push, .shape = hs::Box{-15, -80, 15, 0}};
  world.set_walls(-300, 300);
  // [end]
  face_off({.damage = 1}, still({body(), bulk}));
  const auto slides_at = [&](hs::Fixed x) {
    fighters = {};
    world.teleport(a, {x - 40, 0});
    world.teleport(b, {x, 0});
    const hs::Event event = swing([](hs::Proposal&, Fighter&) {}).at(0);
    // [snippet recipe-corner]
    const int way = event.facing == hs::Facing::right ? 1 : -1;
    const bool cornered = world.get(event.target)->position.x * way >= 300 - 15;
    const hs::EntityId slides = cornered ? event.attacker : event.target;
    fighters[world.user(slides)].velocity.x = cornered ? -4 * way : 4 * way;
    // [end]
    return std::pair{fighters[0].velocity.x.to_int(), fighters[1].velocity.x.to_int()};
  };
  EXPECT_EQ(slides_at(100), std::pair(0, 4));
  EXPECT_EQ(slides_at(295), std::pair(-4, 0));
  EXPECT_EQ(arena.info('b').position.x, 285);
}

}  // namespace
