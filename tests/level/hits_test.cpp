// The first solid on a path, the solids that a shape touches, and lines of sight.
#include <gtest/gtest.h>

#include <hitspark/world.hpp>

#include "level/random_level.hpp"

namespace hitspark::test {
namespace {

using level::View;

std::optional<SolidHit> shoot(const View& view, const Shape& shape, Vec from, Vec to) {
  return view.first_hit(*place(shape, {.position = to, .motion = to - from}), all_categories);
}

const std::vector<Shape> probes{Circle{}, Box{-4, -4, 4, 0}, Circle{0, -4, 4},
                                Capsule{-2, -3, 2, -3, 3}, mask_of({"##", "##"}, -1, -2)};

TEST(Hits, NameTheTimePointNormalAndTile) {
  const View view(
      *Level::create({.grid = {3, 1, 10, 10},
                      .tiles = {0, 0, 1},
                      .kinds = {{{{.shape = Box{0, 0, 10, 10}, .categories = 4, .user = 7}}}}}));
  const Collider shot = *place(Circle{0, 0, 2}, {.position = {36, 5, 8}, .motion = {36, 0, 8}});
  Vec travel;
  EXPECT_EQ(view.first_hit(shot, 4, &travel),
            (SolidHit{end_of_tick / 2, {20, 5, 4}, leftward, 1, 2, 0, 0, 4, 7}));
  EXPECT_EQ(travel, (Vec{18, 0, 4}));
  EXPECT_EQ(view.first_hit(shot, 3), std::nullopt);
}

TEST(Hits, SlidingAlongAFloorAndLeavingItAreNone) {
  const View view(*Level::from_rows({"........", "########"}, 8, 8));
  for (const Shape& shape : probes) {
    for (const Vec to : {Vec{60, 8}, Vec{2, 8}, Vec{16, 8}, Vec{20, 0}}) {
      EXPECT_EQ(shoot(view, shape, {16, 8}, to), std::nullopt) << shape.index();
    }
    for (int x = 8; x < 40; ++x) {
      for (const Vec from : {Vec{x - 20, 4}, Vec{x, 4}, Vec{x - 20, 8}, Vec{x + 3, 4}}) {
        if (from.x < 8) continue;
        ASSERT_EQ(shoot(view, shape, from, {x, 12}).value().normal, upward)
            << shape.index() << from;
      }
      ASSERT_EQ(shoot(view, shape, {x, 10}, {x, 10}).value().normal, upward) << shape.index() << x;
    }
  }
}

TEST(Hits, RaysSlipThroughNoSeamAndNoJoint) {
  const View tiles(*Level::from_rows({"..#.", "..#.", ".#.."}, 8, 8));
  EXPECT_EQ(shoot(tiles, Circle{}, {0, 8}, {32, 8}).value().point, (Vec{16, 8}));
  EXPECT_EQ(shoot(tiles, Circle{}, {0, 8}, {32, 8}).value().normal, leftward);
  EXPECT_FALSE(tiles.sees(xy(12, 12), xy(20, 20), 1));
  EXPECT_TRUE(tiles.sees(xy(0, 4), xy(16, 4), 1));
  EXPECT_FALSE(tiles.sees(xy(-3'000'000, 4), xy(3'000'000, 4), 1));
  const View line(*Level::create({.solids = {{Capsule{0, -9, 0, 0}}, {Capsule{0, 0, 0, 9}}}}));
  EXPECT_EQ(shoot(line, Circle{}, {-5, -5}, {5, 5}).value().normal, leftward);
}

TEST(Hits, ASlopeOfTilesHasOneNormal) {
  const View view(*Level::create(
      {.grid = {4, 4, 8, 8},
       .tiles = {0, 0, 0, 2, 0, 0, 2, 1, 0, 2, 1, 1, 2, 1, 1, 1},
       .kinds = {{{{Box{0, 0, 8, 8}}}}, {{{*polygon_of({{0, 8}, {8, 0}, {8, 8}})}}}}}));
  const Normal slope = geometry::unit_normal({-1, -1});
  for (const Shape& shape : {Shape(Circle{}), Shape(Box{-4, -4, 0, 0}), Shape(Circle{0, 0, 1})}) {
    for (int x = 6; x < 27; ++x) {
      for (const Vec way : {Vec{4, 0}, Vec{0, 4}, Vec{3, 3}, Vec{4, -1}}) {
        ASSERT_EQ(shoot(view, shape, Vec{x, 32 - x} - way, Vec{x, 32 - x} + way).value().normal,
                  slope)
            << shape.index() << " " << x << way;
      }
    }
  }
}

TEST(Hits, AOneWaySolidStopsOnlyWhatComesDownOntoIt) {
  const View view(*Level::create({.grid = {4, 1, 8, 8},
                                  .tiles = {1, 1, 1, 1},
                                  .kinds = {{{{.shape = Box{0, 0, 8, 8}, .one_way = true}}}}}));
  for (const Shape& shape : probes) {
    EXPECT_EQ(shoot(view, shape, {16, -5}, {16, 20}).value().normal, upward);
    EXPECT_EQ(shoot(view, shape, {6, -5}, {26, 5}).value().normal, upward);
    EXPECT_EQ(shoot(view, shape, {16, 20}, {16, -5}), std::nullopt);
    EXPECT_EQ(shoot(view, shape, {-20, 4}, {50, 4}), std::nullopt);
    if (shape.index() != 4) {
      EXPECT_EQ(shoot(view, shape, {4, 1}, {28, 2}), std::nullopt);
    }
  }
}

TEST(Hits, MatchALoopOverEverySolidAndMirror) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < rounds(30); ++round) {
    const LevelDef def = random_level(random);
    const View view(*Level::create(def));
    const View mirror(*Level::create(mirrored(def)));
    const Categories meets = random.pick({1, 3});
    const EverySolid every(view, meets);
    for (int i = 0; i < 40; ++i) {
      SCOPED_TRACE(testing::Message() << round << " " << i);
      const Traveller traveller(random);
      const Collider collider = traveller.placed();
      std::optional<SolidHit> hit = view.first_hit(collider, meets);
      const level::Hit plain = level::first_hit(every, collider, xy(collider.motion()));
      ASSERT_EQ(hit, plain ? std::optional(plain.described()) : std::nullopt);
      hits += hit ? 1 : 0;
      if (hit) hit = mirrored(*hit, def.grid);
      ASSERT_EQ(mirror.first_hit(*place(traveller.shape, mirrored(traveller.at)), meets), hit);
    }
  }
  EXPECT_GT(hits, 200);
}

TEST(Hits, AmongBlocksMatchALoopOverEverySolid) {
  Random random(5);
  for (int round = 0; round < rounds(10); ++round) {
    LevelDef def = random_level(random);
    def.solids.clear();
    def.kinds = {def.kinds[0], def.kinds[0]};
    def.kinds[1].solids[0].categories = 2;
    for (Tile& tile : def.tiles) tile = std::min<Tile>(tile, 2);
    const View view(*Level::create(def));
    const EverySolid every(view, 1);
    for (int i = 0; i < 150; ++i) {
      Traveller traveller(random);
      traveller.shape =
          random.pick<Shape>({Circle{}, Circle{}, Circle{0, 0, 1}, Box{-1, -1, 1, 2}});
      const Collider collider = traveller.placed();
      const level::Hit plain = level::first_hit(every, collider, xy(collider.motion()));
      ASSERT_EQ(view.first_hit(collider, 1),
                plain ? std::optional(plain.described()) : std::nullopt)
          << round << " " << i;
      ASSERT_EQ(view.slide(collider, xy(collider.motion()), 1),
                level::slide(every, collider, xy(collider.motion()), nullptr));
    }
  }
}

TEST(Hits, ALongRayThatJustMissesASeamFeelsNoHiddenFace) {
  const View view(*Level::create({.solids = {{Box{0, -8, 8, 0}}, {Box{0, 0, 8, 8}}}}));
  // It reaches x = 0 a small part of a step above the seam, and y = 0 within the same instant.
  const Vec from{-1, -1 - step};
  EXPECT_EQ(shoot(view, Circle{}, from, from + Vec{25'600, 25'700 - step}).value().normal,
            leftward);
}

TEST(Hits, OfABatchOfRaysAreThoseOfEachAlone) {
  Random random(6);
  World world;
  ASSERT_TRUE(succeeds(world.set_level(*Level::create(random_level(random)))));
  std::vector<Ray> rays;
  for (int i = 0; i < 200; ++i) {
    const Placement at = Traveller(random).at;
    const Vec to{at.position.x, at.position.y, 3};
    rays.push_back({to - at.motion, to, random.pick({0, 2})});
  }
  const Filter walls{.teams = 0, .solids = 1};
  std::vector<Found> found;
  ASSERT_TRUE(succeeds(world.find_first(rays, walls, found)));
  std::vector<std::optional<SolidHit>> hits(rays.size());
  for (const Found& one : found) hits[one.query] = one.solid;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    ASSERT_EQ(hits[i], (*world.find_first(rays[i], walls)).value_or(Found{}).solid) << i;
  }
  rays.back().radius = -1;
  EXPECT_TRUE(
      fails(world.find_first(rays, walls, found), ErrorCode::invalid_argument, "query 199"));
}

bool starts_flush(const Collider& collider, const std::vector<Collider>& solids) {
  const Collider start = *place(collider.shape(), {.position = Vec{} - collider.motion()});
  return std::all_of(solids.begin(), solids.end(), [&](const Collider& solid) {
    return separation(start, solid).value_or(Separation{}).depth == 0;
  });
}

// Away from whole pixels a path seldom merely touches, so the test of two shapes has the answer.
TEST(Hits, ComeWhenSweepSaysAndTouchWhatOverlapsSays) {
  Random random(2);
  for (int round = 0; round < rounds(15); ++round) {
    const LevelDef def = random_level(random, false);
    const View view(*Level::create(def));
    const std::vector<Collider> solids = colliders_of(def);
    for (int i = 0; i < 30; ++i) {
      const Shape shape = i % 2 == 0 ? Shape(Circle{0, 0, 1.37}) : Shape(Box{-1.3, -0.9, 5.1, 0.7});
      const Collider collider =
          *place(shape, {.position = {random.fixed(-30, 30), random.fixed(-30, 30)},
                         .angle = random.pick({0, 33}),
                         .motion = {random.fixed(-30, 30), random.fixed(-30, 30)}});
      std::optional<std::uint32_t> first;
      std::size_t touching = 0;
      for (const Collider& solid : solids) {
        if (const auto impact = sweep(collider, solid))
          first = std::min(impact->time, first.value_or(end_of_tick));
        touching += overlaps(collider, solid) ? 1 : 0;
      }
      const std::optional<SolidHit> hit = view.first_hit(collider, all_categories);
      const bool leaves_a_surface =
          first == 0U && (!hit || hit->time > 0) && starts_flush(collider, solids);
      if (!leaves_a_surface) {
        ASSERT_EQ(hit ? std::optional(hit->time) : std::nullopt, first) << round << " " << i;
      }
      std::vector<SolidHit> found;
      view.find_touching(collider, all_categories, found);
      ASSERT_EQ(found.size(), touching) << round << " " << i;
    }
  }
}

TEST(Hits, AreTheSameHoweverAWallIsCutIntoTiles) {
  Random random(3);
  for (int round = 0; round < rounds(10); ++round) {
    std::vector<std::string> coarse(6);
    std::vector<std::string> fine(24);
    for (int i = 0; i < 36; ++i) {
      const char tile = random.one_in(3) ? '#' : '.';
      coarse[i / 6] += tile;
      for (int part = 0; part < 4; ++part) fine[i / 6 * 4 + part] += std::string(4, tile);
    }
    const View few(*Level::from_rows(coarse, 4, 4));
    const View many(*Level::from_rows(fine, 1, 1));
    for (int i = 0; i < 100; ++i) {
      Traveller traveller(random);
      traveller.at.position = {traveller.at.position.x.to_int() / 2 + 12,
                               traveller.at.position.y.to_int() / 2 + 12};
      const std::optional<SolidHit> a = few.first_hit(traveller.placed(), 1);
      const std::optional<SolidHit> b = many.first_hit(traveller.placed(), 1);
      ASSERT_EQ(a.has_value(), b.has_value()) << round << " " << i;
      if (!a) continue;
      ASSERT_EQ(a->time, b->time) << round << " " << i;
      ASSERT_TRUE(a->time == 0 || a->normal == b->normal) << round << " " << i << *a << *b;
    }
  }
}

TEST(Hits, OfUprightShapesMatchThoseOfTheirHulls) {
  using namespace geometry;
  Random random(4);
  for (int round = 0; round < rounds(4000); ++round) {
    const int size = random.pick({4, 3000, 4'000'000});
    const auto point = [&] { return Xy{random.between(-size, size), random.between(-size, size)}; };
    const Area core = area_between(point(), point());
    const Xy motion = point() * 2;
    Hull hull = hull_of(core);
    hull.radius = random.one_in(2) ? 0 : random.between(1, size);
    if (motion == Xy{0, 0}) continue;
    ASSERT_EQ(lie_of(core, hull.radius, motion), lie_of(hull, motion)) << round;
    if (lie_of(hull, motion) != Lie::cut) continue;
    const Entry quick = entry_into(core, hull.radius, motion, Facing::left);
    const Entry plain = entry_into(hull, motion, Facing::left);
    ASSERT_EQ(std::tuple(quick.instant, quick.feature, unit_normal(quick.outward)),
              std::tuple(plain.instant, plain.feature, unit_normal(plain.outward)))
        << round;
  }
}

}  // namespace
}  // namespace hitspark::test
