// Each refused call names its cause and changes nothing.
#include <cmath>

#include "world/arena.hpp"

namespace hitspark::test {
namespace {

class BadInput : public testing::Test {
 protected:
  BadInput() {
    world.set_level(*Level::from_rows({"#"}, 8, 8));
    a = arena.add('a', armed({strike("jab")}, {{.name = "jab", .damage = 10}, {.name = "spare"}}),
                  1, 0);
    arena.add('b', still({body()}), 2, 30);
    crowd = arena.add('c', still({body()}), {.crowd = true});
    world.set_zones(a, std::array{strike("spare", 200, 210)});
    before = saved(world);
  }

  Arena arena;
  World& world = arena.world;
  EntityId a;
  EntityId crowd;
  std::vector<std::byte> before;
};

TEST_F(BadInput, ChangesBetweenTheHalvesAreRefused) {
  const Model model = *world.model({2});
  const Fixed zero;
  const Crowd one{1, &zero, &zero};
  ASSERT_EQ(world.begin_step().size(), 1U);
  const std::uint64_t hash = world.hash();
  int call = 0;
  const auto refused = [&](const auto&... outcomes) {
    for (const auto& verdict : {fails(outcomes, ErrorCode::wrong_half, "begin_step")...})
      EXPECT_TRUE(verdict) << "call " << call++;
  };
  std::vector<std::byte> buffer(9999);
  refused(
      world.add(model), world.replace({2}, model), world.set_team_hits(1, 0), world.set_walls(0, 9),
      world.set_level(std::nullopt), world.set_tile(0, 0, 0), world.carve(*place(Circle{0, 0, 9})),
      world.spawn({.model = {1}}), world.remove(a), world.kill(a), world.move(a, {1}),
      world.teleport(a, {1}), world.set_facing(a, Facing::left), world.set_angle(a, 1),
      world.set_scale(a, 2), world.set_length(a, std::nullopt), world.play(a, 0),
      world.play(a, "idle"), world.set_frame(a, 0), world.seek(a, 0), world.set_pause(a, 1),
      world.new_swing(a), world.set_zones(a, {}), world.update({&a, 1}, one),
      world.set_state(a, State::lying, true), world.set_health(a, 1), world.hurt(a, {1}),
      world.set_immunity(a, 1), world.set_team(a, 3), world.set_hits(a, 0),
      world.set_owner(a, crowd), world.set_key(a, 9), world.set_user(a, 9),
      world.set_crowd(crowd, one), world.begin_step(), world.save(buffer), world.restore(before));
  EXPECT_TRUE(world.step().empty());
  EXPECT_EQ(world.first_error().value_or(Error{}).code, ErrorCode::wrong_half);
  EXPECT_EQ(world.hash(), hash);
  EXPECT_EQ(world.finish_step().size(), 1U);
}

TEST_F(BadInput, FinishingAStepThatWasNotBegun) {
  EXPECT_TRUE(fails(world.finish_step(), ErrorCode::wrong_half, "no begin_step"));
  EXPECT_EQ(saved(world), before);
}

TEST_F(BadInput, AnEditOutOfRangeCanBeMended) {
  arena.add('d', still({body()}), 2, 30);
  const List<Proposal> proposals = world.begin_step();
  ASSERT_EQ(proposals.size(), 2U);
  const std::uint64_t hash = world.hash();
  proposals[0].outcome = Outcome::ignore;
  const std::pair<Proposal, const char*> edits[] = {
      {{.outcome = Outcome::clash}, "proposal 1: a clash"},
      {{.outcome = static_cast<Outcome>(9)}, "outcome"},
      {{.damage = INT32_MIN}, "damage"},
      {{.damage = max_health + 1}, "damage"},
      {{.knockdown = -1}, "knockdown"},
      {{.knockdown = NAN}, "knockdown"},
      {{.attacker_pause = -1}, "attacker_pause"},
      {{.target_pause = max_ticks + 1}, "target_pause"},
      {{.immunity = -1}, "immunity"}};
  for (const auto& [edit, cause] : edits) {
    proposals[1] = edit;
    EXPECT_TRUE(fails(world.finish_step(), ErrorCode::out_of_range, cause));
    EXPECT_EQ(world.hash(), hash);
  }
  proposals[0].outcome = Outcome::hit;
  proposals[1] = {.damage = 1};
  EXPECT_EQ(world.finish_step().size(), 2U);
  EXPECT_EQ(arena.info('b').health + arena.info('d').health, 90 + 99);
}

TEST_F(BadInput, ZonesThatCannotServe) {
  const std::uint8_t pixel = 255;
  const auto second = [&](const Zone& zone) {
    return world.set_zones(a, std::array{body(), zone});
  };
  EXPECT_TRUE(fails(second(strike("kick")), ErrorCode::not_found,
                    "zone 1: the model has no attack \"kick\""));
  EXPECT_TRUE(
      fails(second({.shape = *Mask::create({&pixel, 1, 1})}), ErrorCode::unsupported, "mask"));
  EXPECT_TRUE(fails(second({.shape = Circle{0, 0, NAN}}), ErrorCode::out_of_range, "zone 1"));
  EXPECT_TRUE(fails(second({.trail = true}), ErrorCode::invalid_argument, "trail"));
  EXPECT_TRUE(fails(world.set_zones(a, std::vector(max_zones + 1, body())), ErrorCode::out_of_range,
                    "256"));
  EXPECT_TRUE(fails(world.set_zones(crowd, {}), ErrorCode::invalid_argument, "crowd"));
  EXPECT_TRUE(fails(world.set_scale(a, 200), ErrorCode::out_of_range, "32000"));
  EXPECT_EQ(saved(world), before);
}

TEST_F(BadInput, AReplacementThatCannotServe) {
  EXPECT_TRUE(fails(world.replace({1}, *Model::create(moving({{1, {}}}))), ErrorCode::not_found,
                    "\"idle\""));
  EXPECT_TRUE(
      fails(world.replace({1}, *Model::create(still({}))), ErrorCode::not_found, "\"spare\""));
  EXPECT_TRUE(fails(world.replace({3}, *Model::create(pusher(Box{}))), ErrorCode::unsupported,
                    "push zone"));
  EXPECT_TRUE(fails(world.replace({4}, *world.model({1})), ErrorCode::not_found, "no model"));
  EXPECT_EQ(saved(world), before);
}

TEST_F(BadInput, NumbersBeyondTheirLimits) {
  constexpr ErrorCode range = ErrorCode::out_of_range;
  EXPECT_TRUE(fails(world.seek(a, 1), range, "frame is 1"));
  EXPECT_TRUE(fails(world.seek(a, 0, -1), range, "ticks is -1"));
  EXPECT_TRUE(fails(world.set_pause(a, -1), range, "pause is -1"));
  EXPECT_TRUE(fails(world.hurt(a, {INT32_MIN}), range, "damage"));
  EXPECT_TRUE(fails(world.hurt(crowd, {1}), ErrorCode::invalid_argument, "crowd"));
  EXPECT_TRUE(fails(world.set_tile(1, 0, 0), range, "cell"));
  EXPECT_FALSE(world.set_tile(0, 0, 2));
  EXPECT_TRUE(fails(World().set_tile(0, 0, 0), ErrorCode::not_found, "no level"));
  EXPECT_TRUE(fails(Model::create(still({}, {.group = group_count})), range, "group"));
  EXPECT_TRUE(fails(Model::create(still({}, {.max_hits = -1})), range, "max_hits"));
  EXPECT_EQ(saved(world), before);
}

TEST_F(BadInput, FirstErrorKeepsTheFirstThatNobodyLookedAt) {
  EXPECT_FALSE(world.move({}, {}));
  EXPECT_FALSE(world.first_error());
  world.play(a, "fly");
  world.set_pause(a, -1);
  const std::string logged = world.first_error().value_or(Error{}).text();
  EXPECT_TRUE(logged.starts_with("play") && logged.find("fly") != std::string::npos) << logged;
  EXPECT_EQ(saved(world), before);
  world.clear_first_error();
  EXPECT_FALSE(world.first_error());
  for (const Event& event : world.finish_step()) ADD_FAILURE() << name_of(event.kind);
  EXPECT_EQ(world.first_error().value_or(Error{}).code, ErrorCode::wrong_half);
}

TEST(FirstError, AFailureMayOutliveItsWorld) {
  const Status status = World().remove({});
  EXPECT_TRUE(fails(status, ErrorCode::stale_id));
}

}  // namespace
}  // namespace hitspark::test
