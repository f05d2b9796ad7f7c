// OpenBOR files played through a World.
#include <hitspark/world.hpp>
#include <optional>

#include "formats/reading.hpp"
#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

// As OpenBOR gives positions: height grows upward.
struct Spot {
  Fixed x{};
  Fixed height{};
  Fixed z{};
  [[nodiscard]] Vec vec() const { return {x, -height, z}; }
};

struct Example {
  int number;
  Spot attacker;
  Facing attacker_facing;
  Spot victim;
  Facing victim_facing;
  const char* extra_line;
  std::optional<Spot> spark_in_3;
  std::optional<Spot> spark_in_4;
};

constexpr Facing right = Facing::right;
constexpr Facing left = Facing::left;
constexpr std::nullopt_t miss = std::nullopt;

// What the formulas of each version give. The last is a miss in the engine, which does not put the
// edges of a box of negative width in order.
// clang-format off
const Example examples[] = {
    {1, {100, 0, 200}, right, {140, 0, 200}, left, "", Spot{135, 66, 201}, Spot{135, 65, 200}},
    {2, {100, 0, 200}, right, {150, 0, 200}, left, "", Spot{140, 66, 201}, Spot{140, 65, 200}},
    {3, {100, 0, 200}, right, {151, 0, 200}, left, "", miss, miss},
    {4, {100, 0, 200}, right, {150.75, 0, 200}, left, "", Spot{140, 66, 201}, Spot{140, 65, 200}},
    {5, {100, 0, 200}, left, {55, 0, 200}, right, "", Spot{62.5, 66, 201}, Spot{62, 65, 200}},
    {6, {100, 0, 200}, left, {50, 0, 200}, right, "", Spot{60, 66, 201}, Spot{60, 65, 200}},
    {7, {100, 0, 200}, left, {140, 0, 200}, left, "", miss, miss},
    {8, {100, 0, 200}, right, {160, 0, 200}, right, "bbox 50 20 25 80", miss, miss},
    {9, {100, 0, 200}, right, {160, 0, 200}, left, "bbox 50 20 25 80", Spot{137.5, 66, 201}, Spot{137, 65, 200}},
    {10, {-100, 0, 200}, left, {-145, 0, 200}, right, "", Spot{-137.5, 66, 201}, Spot{-137, 65, 200}},
    {11, {-100, 0, 200}, left, {-150.75, 0, 200}, right, "", Spot{-140, 66, 201}, Spot{-140, 65, 200}},
    {12, {-0.75, 0, 200}, right, {50.75, 0, 200}, left, "", Spot{40, 66, 201}, Spot{40, 65, 200}},
    {13, {100, 0, 200}, right, {140, 70, 200}, left, "", Spot{135, 71, 201}, Spot{135, 70, 200}},
    {14, {100, 0, 200}, right, {140, 71, 200}, left, "", miss, miss},
    {15, {100, 0, 200}, right, {140, 70.5, 200}, left, "", miss, Spot{135, 70, 200}},
    {16, {100, 0, 200}, right, {140, 0, 213}, left, "", Spot{135, 77.5, 214}, Spot{135, 65, 213}},
    {17, {100, 0, 200}, right, {140, 0, 214}, left, "", Spot{135, 78, 215}, miss},
    {18, {100, 0, 200}, right, {140, 0, 215}, left, "", miss, miss},
    {19, {100, 0, 200}, right, {140, 0, 213.75}, left, "", Spot{135, 78.25, 214.75}, Spot{135, 65, 213}},
    {20, {100, 0, 210}, right, {140, 0, 200}, left, "", Spot{135, 66, 211}, Spot{135, 65, 200}},
    {21, {100, 0, 200}, right, {140, 75, 210}, left, "", Spot{135, 78.5, 211}, miss},
    {22, {100, 0, 200}, right, {140, 65, 190}, left, "", miss, Spot{135, 67, 190}},
    {23, {100, 0, -20.5}, right, {140, 0, -25.25}, left, "", Spot{135, 65.5, -19.5}, Spot{135, 65, -25}},
    {24, {100, 0, 200}, right, {140, 0, 180}, left, "attack 60 30 30 10 8 0 0 0 0 20", Spot{135, 66, 201}, Spot{135, 65, 180}},
    {25, {100, 0, 200}, right, {140, 0, 179}, left, "attack 60 30 30 10 8 0 0 0 0 20", Spot{135, 66, 201}, miss},
    {26, {100, 0, 200}, right, {140, 0, 178}, left, "attack 60 30 30 10 8 0 0 0 0 20", miss, miss},
    {27, {100, 0, 200}, right, {140, 0, 221}, left, "attack 60 30 30 10 8 0 0 0 0 20", miss, miss},
    {28, {100, 0, 200}, right, {140, 0, 177}, left, "bbox 40 20 20 80 10", Spot{135, 66, 201}, Spot{135, 65, 187}},
    {29, {100, 0, 200}, right, {140, 0, 176}, left, "bbox 40 20 20 80 10", Spot{135, 66, 201}, miss},
    {30, {100, 0, 200}, right, {140, 0, 175}, left, "bbox 40 20 20 80 10", miss, miss},
    {31, {100, 0, 200}, right, {140, 0, 210}, left, "attack.size.z.1 20", Spot{135, 76, 211}, miss},
    {32, {100, 0, 200}, right, {140, 0, 190}, left, "attack.size.z.1 20", Spot{135, 66, 201}, Spot{135, 65, 190}},
    {33, {100, 0, 200}, right, {140, 0, 225}, left, "attackz 110 131", Spot{135, 71, 226}, Spot{135, 65, 225}},
    {34, {100, 0, 200}, right, {140, 0, 200}, left, "attackz 110 131", miss, Spot{135, 65, 200}},
    {35, {100, 0, 200}, right, {140, 0, 200}, left, "bbox 40 20 20 80 95 115", Spot{135, 71, 206}, Spot{135, 65, 200}},
    {36, {100, 0, 200}, right, {140, 0, 200}, left, "bbox 40 20 20 80 5 15", miss, Spot{135, 65, 204}},
    {37, {100, 0, 200}, right, {140, 0, 208}, left, "grabdistance 20", Spot{135, 74, 209}, miss},
    {38, {100, 0, 200}, right, {140, 0, 208.5}, left, "grabdistance 20", Spot{135, 74.5, 209.5}, miss},
    {39, {100, 0, 200}, right, {140, 0, 207}, left, "grabdistance 20", Spot{135, 73, 208}, Spot{135, 65, 207}},
    {40, {100, 0, 200}, right, {115, 0, 200}, left, "attack 60 30 0 10 8", miss, Spot{110, 65, 200}},
    {41, {100, 0, 200}, right, {130, 0, 200}, left, "attack 85 30 -10 10 8", Spot{130, 66, 201}, Spot{130, 65, 200}},
    {42, {100, 0, 200}, right, {140, 0, 200}, left, "attack 85 30 -10 10 8", Spot{132.5, 66, 201}, Spot{132, 65, 200}},
};
// clang-format on

class Ring {
 public:
  explicit Ring(Rules rules) : world(*World::create({200, rules})), rules_(rules) {}

  EntityId enter(const std::string& text, Spot at, Facing facing, const char* animation = "") {
    const auto model = world.add(*Model::create(def_of(text, {.rules = rules_})));
    return *world.spawn(
        {.model = *model, .position = at.vec(), .facing = facing, .animation = animation});
  }

  /// The events of the coming ticks, each with its tick in place of its time.
  std::vector<Event> play(int ticks) {
    std::vector<Event> all;
    for (int i = 0; i < ticks; ++i) {
      const auto tick = static_cast<std::uint32_t>(world.tick());
      for (const Event& event : world.step()) all.emplace_back(event).time = tick;
    }
    return all;
  }

  World world;

 private:
  Rules rules_;
};

class EachVersion : public testing::TestWithParam<Rules> {};
INSTANTIATE_TEST_SUITE_P(OpenBor, EachVersion, testing::Values(Rules::openbor3, Rules::openbor4),
                         [](const auto& version) { return version.index == 0 ? "3" : "4"; });

TEST_P(EachVersion, WorkedExamplesHitWhereTheEngineDoes) {
  ASSERT_EQ(std::size(examples), 42U);
  for (const Example& example : examples) {
    SCOPED_TRACE(example.number);
    const std::string extra = example.extra_line;
    const bool for_victim = extra.starts_with("bbox");
    const std::string start = "anim idle\noffset 50 100\ndelay 5\n";
    Ring ring(GetParam());
    ring.enter("type player\n" + start + "attack 60 30 30 10 8\n" + (for_victim ? "" : extra) +
                   "\nframe none",
               example.attacker, example.attacker_facing);
    ring.enter(
        "type enemy\n" + start + "bbox 40 20 20 80\n" + (for_victim ? extra : "") + "\nframe none",
        example.victim, example.victim_facing);
    const auto& spark = GetParam() == Rules::openbor3 ? example.spark_in_3 : example.spark_in_4;
    const std::vector<Event> events = ring.play(1);
    EXPECT_EQ(events.size(), spark ? 1U : 0U);
    if (!spark || events.empty()) continue;
    EXPECT_EQ(events[0].point, spark->vec());
    EXPECT_EQ(events[0].damage, 8);
  }
}

std::string fighter(const std::string& header, const std::string& moves = "") {
  return header + "\nanim idle\noffset 50 100\ndelay 5\nbbox 40 20 20 80\nframe none\n" + moves;
}

std::string move(const std::string& lines) {
  return "anim attack\noffset 50 100\ndelay 5\nbbox 40 20 20 80\n" + lines + "\nframe none\n";
}

TEST_P(EachVersion, OffenseAndDefenseScaleDamageByType) {
  Ring ring(GetParam());
  ring.enter(fighter("type player\noffense burn 150%", move("burn 60 30 30 10 9")), {}, right,
             "attack");
  ring.enter(fighter("type enemy\nhealth 50\ndefense all 3\ndefense burn 0.5"), {40}, left);
  const auto events = ring.play(100);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].damage, 6);  // 9 x 1.5 is cut to 13, and half of that to 6.
  EXPECT_EQ(events[0].health, 44);
}

TEST_P(EachVersion, AVictimIsImmuneForFortyTicksOrTenAfterAFastAttack) {
  for (const auto& [line, next] : {std::pair{"", 41U}, std::pair{"fastattack 1", 11U}}) {
    Ring ring(GetParam());
    const std::string aura = std::string("attack 60 30 30 10 1\nignoreattackid 1\n") + line;
    ring.enter(fighter("type player", move(aura)), {}, right, "attack");
    ring.enter(fighter("type enemy"), {40}, left);
    const auto events = ring.play(50);
    ASSERT_GE(events.size(), 2U);
    EXPECT_EQ(events[1].time, next);
  }
}

TEST_P(EachVersion, DropWearsDownKnockdowncountAndNodropStands) {
  const auto falls = [&](const std::string& victim, const std::string& attack) {
    Ring ring(GetParam());
    ring.enter(fighter("type player", move(attack)), {}, right, "attack");
    ring.enter(fighter("type enemy\nhealth 50\n" + victim), {40}, left);
    return ring.play(1).at(0).knockdown;
  };
  EXPECT_FALSE(falls("", "attack 60 30 30 10 1 0"));
  EXPECT_TRUE(falls("", "attack 60 30 30 10 1 1"));
  EXPECT_FALSE(falls("knockdowncount 2", "attack 60 30 30 10 1 2"));
  EXPECT_TRUE(falls("knockdowncount 2", "attack 60 30 30 10 1 3"));
  EXPECT_FALSE(falls("nodrop 1\ndefense normal 1 0 5", "attack 60 30 30 10 1 99"));
  EXPECT_FALSE(falls("defense all 0.5 10", "attack 60 30 30 10 1 1"));
  EXPECT_FALSE(falls("", "attack 60 30 30 10 1 1\nnoreflect 1"));
}

TEST_P(EachVersion, ABlastedEnemyFellsItsFriend) {
  Ring ring(GetParam());
  const std::string thug = fighter("type enemy\nhealth 50",
                                   "anim fall\noffset 50 100\nattack 0 30 30 10 4 1\nframe none");
  ring.enter(fighter("type player", move("blast 60 30 30 10 7")), {}, right, "attack");
  const EntityId first = ring.enter(thug, {40}, left);
  const EntityId second = ring.enter(thug, {80}, left);
  const Event blast = ring.play(1).at(0);
  EXPECT_EQ(blast.launch(), (Vec{2.5, -3, 0}));
  ASSERT_TRUE(succeeds(ring.world.play(first, "fall")));
  const Event crash = ring.play(1).at(0);
  EXPECT_TRUE(crash.attacker == first && crash.target == second && crash.knockdown);
}

TEST_P(EachVersion, TypesDecideWhoHitsWhom) {
  const auto hits = [&](const std::string& attacker, const std::string& victim) {
    Ring ring(GetParam());
    ring.enter(fighter(attacker, move("attack 60 30 30 10 1")), {}, right, "attack");
    ring.enter(fighter(victim), {40}, left);
    return !ring.play(1).empty();
  };
  EXPECT_TRUE(hits("type player", "type player"));
  EXPECT_TRUE(hits("type enemy", "type pshot"));
  EXPECT_FALSE(hits("type enemy", "type enemy"));
  EXPECT_FALSE(hits("type enemy", "type npc"));
  EXPECT_TRUE(hits("type enemy\ncandamage NPC", "type npc"));
  EXPECT_TRUE(hits("type enemy\nhitenemy 1", "type enemy"));
  EXPECT_TRUE(hits("type enemy\nsubtype arrow", "type obstacle"));
  EXPECT_FALSE(hits("type player\ncandamage item 4", "type item"));
  const bool old = GetParam() == Rules::openbor3;
  EXPECT_EQ(hits("type none", "type player"), old);
  EXPECT_EQ(hits("type player\ncandamage 64", "type trap"), old);
  EXPECT_EQ(hits("type player\ncandamage", "type enemy"), !old);
}

TEST_P(EachVersion, BlocksAndHitsCarryTheirFlashesAndSounds) {
  const auto outcome = [&](const std::string& lines, bool blocking, Facing facing = left) {
    Ring ring(GetParam());
    ring.enter(fighter("type player\nflash mine", move(lines)), {}, right, "attack");
    const EntityId victim =
        ring.enter(fighter("type enemy\nflash theirs\nbflash shield"), {40}, facing);
    ring.world.set_state(victim, State::blocking, blocking);
    const Event event = ring.play(1).at(0);
    return std::string(event.kind == EventKind::block ? "block " : "hit ") + event.flash + " " +
           event.sound + " " + std::to_string(ring.world.get(victim)->pause > 0);
  };
  const std::string usual = GetParam() == Rules::openbor3 ? "hit mine " : "hit theirs ";
  EXPECT_EQ(outcome("attack 60 30 30 10 1 0 0 0 9\nhitfx a.wav", false), usual + "a.wav 1");
  EXPECT_EQ(outcome("attack 60 30 30 10 1 0 0 0 9\nblockfx b.wav", true), "block shield b.wav 0");
  EXPECT_EQ(outcome("attack 60 30 30 10 1\nhitflash Blood", true, right), "hit Blood  0");
  EXPECT_EQ(outcome("attack 60 30 30 10 1 0 1 1", true), "hit   0");
}

TEST_P(EachVersion, AttackoneOtgAndCounterattackChooseTheirTargets) {
  Ring ring(GetParam());
  ring.enter(fighter("type player", move("attackone 1\nattack 60 30 30 10 1\notg 2")), {}, right,
             "attack");
  ring.enter(fighter("type enemy"), {20}, left);
  const EntityId near = ring.enter(fighter("type enemy"), {30}, left);
  const EntityId far = ring.enter(fighter("type enemy"), {40}, left);
  for (const EntityId id : {near, far}) ring.world.set_state(id, State::lying, true);
  const auto events = ring.play(5);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].target, near);

  Ring duel(GetParam());
  const EntityId hero = duel.enter(
      fighter("type player", move("attack 60 30 30 10 1\ncounterattack 1")), {}, right, "attack");
  duel.enter(fighter("type enemy", move("attack 60 30 30 10 1")), {70}, left, "attack");
  const auto countered = duel.play(1);
  ASSERT_EQ(countered.size(), 1U);
  EXPECT_EQ(countered[0].attacker, hero);
}

TEST(OpenBorCorpus, MarysJabLandsOnceOnTickSixteen) {
  SKIP_WITHOUT_CORPUS();
  const Model mary =
      *load_model(corpus() / "openbor/sega-dreamcast+beats-of-rage/data/chars/mary/mary.txt");
  Ring ring(mary.def().rules);
  const ModelId model = *ring.world.add(mary);
  ASSERT_TRUE(succeeds(ring.world.spawn({.model = model, .animation = "attack"})));
  ASSERT_TRUE(succeeds(ring.world.spawn({.model = model, .position = {30}, .facing = left})));
  const auto events = ring.play(200);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].time, 16U);
  EXPECT_EQ(events[0].damage, 5);
}

}  // namespace
}  // namespace hitspark::test
