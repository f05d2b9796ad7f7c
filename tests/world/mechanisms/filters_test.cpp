// What a query leaves out, and many queries in one call.
#include "world/arena.hpp"

namespace hitspark::test {
namespace {

Arena row_of_four() {
  Arena arena;
  for (const auto& [name, x] : {std::pair('a', 0), {'b', 50}, {'c', 110}, {'d', 171}})
    arena.add(name, still({body()}), 2, x);
  return arena;
}

// Each find as its query's number and a name.
std::string finds(const Arena& arena, const std::vector<Found>& all) {
  std::string text;
  for (const Found& found : all)
    text += std::to_string(found.query) +
            (found.solid ? "#" : arena.party(found.entity, found.member)) + " ";
  return text;
}

TEST(Filters, ChainLightningTakesOneQueryAHop) {
  Arena arena = row_of_four();
  std::vector<Found> chain;
  Vec from{-5};
  while (const auto next = *arena.world.find_nearest(from, {.within = 60, .except = chain})) {
    chain.push_back(*next);
    from = next->point;
  }
  EXPECT_EQ(finds(arena, chain), "0a 0b 0c ");
}

TEST(Filters, LeaveOutOneMemberOrAWholeCrowd) {
  Arena arena;
  const EntityId crowd = arena.add('c', still({body()}), {.crowd = true});
  const Fixed zero[3]{};
  arena.world.set_crowd(crowd, {.count = 3, .x = zero, .y = zero});
  std::vector<Found> found{{crowd, 1}};
  arena.world.find_at(Vec{}, {.except = found}, found);
  EXPECT_EQ(finds(arena, found), "0c0 0c2 ");
  found = {{crowd}};
  EXPECT_TRUE(arena.world.find_at({}, {.except = found})->empty());
}

TEST(Filters, ThatSeeSolidsEndARayAtTheFirst) {
  Arena arena = row_of_four();
  arena.world.set_level(
      *Level::create({.solids = {{.shape = Box{80, -50, 90, 50}, .categories = 2, .user = 6}}}));
  std::vector<Found> found;
  arena.world.find_along(Ray{{20}, {180}}, {.solids = 1}, found);
  EXPECT_EQ(finds(arena, found), "0b 0c 0d ");
  arena.world.find_along(Ray{{20}, {180}}, {.solids = 2}, found);
  ASSERT_EQ(finds(arena, found), "0b 0# ");
  EXPECT_EQ(found[1].point, (Vec{80}));
  EXPECT_EQ(found[1].solid->user, 6U);
  for (const Found& each : found) EXPECT_EQ(each.normal, Normal::from_raw(-Normal::one, 0));
  arena.world.find_first(std::array{Ray{{70}, {180}}, Ray{{95}, {180}}}, {.solids = 2}, found);
  EXPECT_EQ(finds(arena, found), "0# 1c ");
  arena.world.find_in(*place(Box{85, 0, 105, 1}), {.solids = 2}, found);
  EXPECT_EQ(finds(arena, found), "0c 0# ");
}

TEST(Batches, SayWhichQueryFoundWhat) {
  Arena arena = row_of_four();
  std::vector<Found> found(9);
  const Vec points[] = {{110}, {24}, {0}};
  arena.world.find_at(points, {}, found);
  EXPECT_EQ(finds(arena, found), "0c 2a ");
  arena.world.find_nearest(points, {}, found);
  EXPECT_EQ(finds(arena, found), "0c 1a 2a ");
  const Ray rays[] = {{{120}, {30}}, {{0, 50}, {9, 50}}, {{150}, {200}}};
  arena.world.find_along(rays, {}, found);
  EXPECT_EQ(finds(arena, found), "0c 0b 2d ");
  arena.world.find_first(rays, {}, found);
  EXPECT_EQ(finds(arena, found), "0c 2d ");
  arena.world.find_in(std::array{*place(Circle{171, 0, 1}), *place(Circle{25, 0, 20})}, {}, found);
  EXPECT_EQ(finds(arena, found), "0d 1a 1b ");
}

TEST(Batches, WithABadQueryNameItAndLeaveTheListAlone) {
  Arena arena = row_of_four();
  std::vector<Found> found(9);
  const Vec points[] = {{110}, {5'000'000}};
  EXPECT_TRUE(fails(arena.world.find_at(points, {}, found), ErrorCode::out_of_range, "query 1"));
  EXPECT_TRUE(fails(arena.world.find_nearest(Vec{}, {.within = -1}, found), ErrorCode::out_of_range,
                    "within"));
  EXPECT_EQ(found.size(), 9U);
}

}  // namespace
}  // namespace hitspark::test
