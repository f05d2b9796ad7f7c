// The fighter's mechanics, each staged with scripted inputs, and its autoplay under rollback.
#include <gtest/gtest.h>

#include <algorithm>

#include "fighter/game.hpp"

namespace fighter {
namespace {

constexpr Pad jab{.pressed = Button::light};
constexpr Pad low_kick{0, 1, Button::light};
constexpr Pad slash{.pressed = Button::heavy};
constexpr Pad cast{.pressed = Button::special};
constexpr Pad seize{.pressed = Button::seize};
// For the second fighter, who stands on the right.
constexpr Pad guard_high{1, 0};
constexpr Pad guard_low{1, 1};
constexpr Pad smash{-1, 0, Button::heavy};

class Bout {
 public:
  explicit Bout(hs::Fixed gap, hs::Fixed second_x = 0) {
    match.world.teleport(side(0).id, {second_x - gap, 0});
    match.world.teleport(side(1).id, {second_x, 0});
  }

  // Buttons are pressed once, and sticks are held.
  Bout& play(Pad first, Pad second, int ticks = 60) {
    for (; ticks > 0; --ticks) {
      match.tick({first, second});
      first.pressed = second.pressed = Button::none;
    }
    EXPECT_FALSE(match.world.first_error());
    return *this;
  }

  Fighter& side(int index) { return match.state.fighters[index]; }
  int lost(int index) { return full_health - match.info(side(index)).health; }
  hs::Fixed x(int index) { return match.info(side(index)).position.x; }
  int count(Feat feat) { return match.state.feats[static_cast<std::size_t>(feat)]; }

  Match match;
};

TEST(Fighter, BlocksMustMatchTheHeight) {
  const Pad overhead{1, 0, Button::heavy};
  constexpr int corner = stage_reach - girth;
  EXPECT_EQ(Bout(60, corner).play(low_kick, guard_low).lost(1), 0);
  EXPECT_EQ(Bout(60, corner).play(low_kick, guard_high).lost(1), 40);
  EXPECT_EQ(Bout(60, corner).play(overhead, guard_high).lost(1), 15);
  EXPECT_EQ(Bout(60, corner).play(overhead, guard_low).lost(1), 150);
}

TEST(Fighter, ACrossUpIsBlockedTheOtherWay) {
  const auto lost = [](int held) {
    Bout bout(90);
    return bout.play({1, -1}, {}, 28).play(jab, {}, 3).play({}, {held, 0}, 12).lost(1);
  };
  EXPECT_EQ(lost(1), 70);
  EXPECT_EQ(lost(-1), 0);
}

TEST(Fighter, AParryTakesNothingAndLeavesTimeToPunish) {
  Bout bout(60);
  bout.play(slash, {}, 6).play({}, {.pressed = Button::parry}, 12).play({}, jab);
  EXPECT_EQ(bout.count(Feat::parry), 1);
  EXPECT_EQ(bout.lost(1), 0);
  EXPECT_EQ(bout.lost(0), 40);
}

TEST(Fighter, ArmourHalvesAHitAndGoesOn) {
  Bout bout(60);
  bout.play(jab, smash);
  EXPECT_EQ(bout.lost(1), 20);
  EXPECT_EQ(bout.lost(0), 150);
}

TEST(Fighter, ACounterHitDealsMore) { EXPECT_EQ(Bout(60).play(jab, slash).lost(1), 50); }

TEST(Fighter, TheSecondHitOfAComboIsScaled) {
  EXPECT_EQ(Bout(60).play(jab, {}, 8).play(slash, {}).lost(1), 40 + 90);
}

TEST(Fighter, JugglesEndAtTheLimit) {
  Bout bout(50, stage_reach - girth);
  bout.play({0, 1, Button::heavy}, {}, 20);
  const Fighter& victim = bout.side(1);
  while (victim.move == Move::fall) {
    const bool in_reach = victim.velocity.y > 2 && bout.match.info(victim).position.y > -95;
    bout.play(in_reach ? jab : Pad{}, {}, 1);
  }
  EXPECT_EQ(victim.combo, 3);
  EXPECT_GT(bout.count(Feat::juggle_limit), 0);
}

TEST(Fighter, AThrowBeatsABlockAndCanBeEscaped) {
  EXPECT_EQ(Bout(50).play(seize, guard_low).lost(1), 130);
  EXPECT_EQ(Bout(50).play(seize, {}, 12).play({}, seize).lost(1), 0);
  EXPECT_EQ(Bout(50).play(seize, seize).count(Feat::escape), 1);
}

TEST(Fighter, AFireballHitsThreeTimes) {
  Bout bout(200);
  EXPECT_EQ(bout.play(cast, {}, 90).lost(1), 30 + 27 + 24);
  EXPECT_TRUE(bout.match.state.fireballs.empty());
}

TEST(Fighter, AReflectedFireballBurnsItsCaster) {
  Bout bout(200);
  bout.play(cast, {}, 20).play({}, {0, 1, Button::special}, 90);
  EXPECT_EQ(bout.lost(1), 0);
  EXPECT_EQ(bout.lost(0), 30 + 27 + 24);
}

TEST(Fighter, TheSwordReachesAsFarAsItsBones) {
  EXPECT_EQ(Bout(145).play(slash, {}).lost(1), 100);
  EXPECT_EQ(Bout(165).play(slash, {}).lost(1), 0);
}

TEST(Fighter, TheCornerPushesTheAttackerBack) {
  EXPECT_EQ(Bout(60).play(jab, {}).x(0), -60);
  constexpr int corner = stage_reach - girth;
  Bout bout(60, corner);
  EXPECT_LT(bout.play(jab, {}).x(0), corner - 75);
  EXPECT_EQ(bout.x(1), corner);
}

TEST(Fighter, AutoplayShowsEveryMechanicAndBothWorldsAgree) {
  Game game(1, 4);
  Match direct;  // It gets every input on time.
  const auto all_shown = [&] { return std::ranges::count(direct.state.feats, 0) == 1; };
  for (int tick = 0; tick < 20'000 && (tick < 3000 || !all_shown()); ++tick) {
    game.tick(game.autoplay());
    direct.tick({game.peers[0].saved(tick).pads[0], game.peers[1].saved(tick).pads[1]});
  }
  game.finish();
  for (const Peer& peer : game.peers) {
    EXPECT_GT(peer.rollbacks, 100);
    EXPECT_EQ(peer.match.world.hash(), direct.world.hash());
    EXPECT_EQ(peer.match.state.feats, direct.state.feats);
  }
  EXPECT_FALSE(direct.world.first_error());
  EXPECT_GT(direct.state.totals.kills, 0);
  for (std::size_t feat = 1; feat < feat_names.size(); ++feat) {
    EXPECT_GT(direct.state.feats[feat], 0) << feat_names[feat];
  }
}

TEST(Fighter, NoticesWorldsThatDiffer) {
  Game game(1, 0);
  game.world.set_health(game.peers[0].match.state.fighters[0].id, 999);
  EXPECT_THROW(game.tick({}), std::runtime_error);
}

}  // namespace
}  // namespace fighter
