// The examples of docs/queries.md, each played out.
#include "world/arena.hpp"

namespace hs = hitspark;
using hs::test::Arena;
using hs::test::body;
using hs::test::still;

namespace {

class QueriesPage : public testing::Test {
 protected:
  void SetUp() override {
    arena.add('a', still({body()}), 2, 100);
    arena.add('b', still({body()}), 2, 180);
    arena.add('c', still({body()}), 2, 500);
  }

  Arena arena;
  hs::World& world = arena.world;
  const hs::Vec muzzle{0, 0};
};

TEST_F(QueriesPage, OneAtATime) {
  // [snippet queries-single]
  const hs::Filter enemies{.teams = hs::team_bit(2)};
  const std::optional<hs::Found> prey = *world.find_nearest(muzzle, enemies);
  const std::optional<hs::Found> lit = *world.find_first({muzzle, {640, 0}}, enemies);
  // [end]
  EXPECT_EQ(prey.value_or(hs::Found{}).entity, arena['a']);
  EXPECT_EQ(lit.value_or(hs::Found{}).point, (hs::Vec{90, 0}));
}

TEST_F(QueriesPage, AChain) {
  // [snippet queries-chain]
  std::vector<hs::Found> chain;
  for (hs::Vec from = muzzle; chain.size() < 5; from = chain.back().point) {
    const auto next = *world.find_nearest(from, {.within = 120, .except = chain});
    if (!next) break;
    chain.push_back(*next);
  }
  // [end]
  ASSERT_EQ(chain.size(), 2U);
  EXPECT_EQ(chain[1].entity, arena['b']);
}

TEST_F(QueriesPage, ABatch) {
  const std::vector<hs::Vec> missiles{{490, 0}, {900, 0}, {0, 0}};
  std::string steered;
  const auto steer = [&](std::uint32_t missile, hs::Vec to) {
    steered += std::to_string(missile) + ">" + std::to_string(to.x.to_int()) + " ";
  };
  // [snippet queries-batch]
  std::vector<hs::Found> found;  // Keep it from tick to tick, and it stops allocating.
  world.find_nearest(missiles, {.teams = hs::team_bit(2), .within = 300}, found);
  for (const hs::Found& prey : found) steer(prey.query, prey.point);
  // [end]
  EXPECT_EQ(steered, "0>500 2>100 ");
}

}  // namespace
