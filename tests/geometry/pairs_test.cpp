// Properties of every pair of shapes, still and swept.
#include <gtest/gtest.h>

#include <cmath>
#include <tuple>

#include "geometry/drawing.hpp"
#include "geometry/masks.hpp"
#include "geometry/placement.hpp"
#include "geometry/reference.hpp"

namespace hitspark::test {
namespace {

constexpr int mask_kind = 4;

struct Actor {
  Shape shape;
  Placement at;
  [[nodiscard]] Collider placed() const { return *place(shape, at); }
};

struct Duel {
  Actor a;
  Actor b;
  Fixed size;
};

std::optional<std::uint32_t> time_of(const std::optional<Impact>& impact) {
  return impact ? std::optional(impact->time) : std::nullopt;
}

class Pairs : public testing::TestWithParam<std::tuple<int, int>> {
 protected:
  // A few steps across, where ties are common; of a game's size; or as large as is allowed. It
  // stands at the origin or at the edge of the world.
  Duel draw(bool swept) {
    const bool has_mask = kind_b == mask_kind;
    const Fixed size = random.pick({has_mask ? Fixed(2) : step * 4, Fixed(5), max_reach});
    const Fixed edge = max_position - size;
    const Vec origin{random.pick({Fixed(0), edge, -edge}), random.pick({Fixed(0), edge, -edge}),
                     random.pick({Fixed(0), edge})};
    const auto number = [&] {
      const Fixed value = random_number(random, size);
      return size == 2 ? Fixed((value * 2).to_int()) / 2 : value;
    };
    const bool deep = random.one_in(3);
    const auto actor = [&](int kind) {
      Actor drawn{random_shape(random, kind, size), {}};
      drawn.at.position = origin + Vec{number(), number(), deep ? number() : 0};
      drawn.at.facing = random.pick({Facing::left, Facing::right});
      if (deep) drawn.at.depth = {std::min<Fixed>(number(), 0), std::max<Fixed>(number(), 0)};
      if (swept) drawn.at.motion = {number(), number(), deep ? number() : 0};
      if (kind != mask_kind && random.one_in(4)) drawn.at.angle = random.fixed(-360, 360);
      return drawn;
    };
    return {actor(kind_a), actor(kind_b), size};
  }

  // Brings the first actor to the last step at which they touch, on a line away from the second.
  // Returns the next step on that line, or nothing if it could not make them touch.
  std::optional<Actor> graze(Duel& duel) {
    const Collider target = duel.b.placed();
    const auto touches = [&](const Actor& actor) {
      return sweep(actor.placed(), target).has_value();
    };
    const Vec home = duel.a.at.position;
    for (int tries = 0; !touches(duel.a); ++tries) {
      const Box a = duel.a.placed().bounds();
      const Box b = target.bounds();
      duel.a.at.position += {random.fixed(b.left, b.right) - random.fixed(a.left, a.right),
                             random.fixed(b.top, b.bottom) - random.fixed(a.top, a.bottom)};
      if (tries == 4 || !place(duel.a.shape, duel.a.at)) {
        duel.a.at.position = home;
        return std::nullopt;
      }
    }
    Fixed Vec::*axis = random.pick({&Vec::x, &Vec::y});
    const int direction = duel.a.at.position.*axis > 0 ? -1 : 1;
    Actor beyond = duel.a;
    for (int stride = 1 << 26; stride > 0; stride /= 2) {
      beyond.at.position.*axis = duel.a.at.position.*axis + Fixed::from_raw(direction * stride);
      if (touches(beyond)) duel.a.at = beyond.at;
    }
    beyond.at.position.*axis = duel.a.at.position.*axis + Fixed::from_raw(direction);
    return beyond;
  }

  void expect_exact(const Collider& a, const Collider& b, bool swept) {
    const std::optional<Impact> impact = sweep(a, b);
    ++(impact ? hits : misses);
    ASSERT_EQ(overlaps(a, b), reference::overlaps(a, b));
    ASSERT_EQ(geometry::sweep_time(a, b), time_of(impact));
    if (swept) {
      ASSERT_TRUE(reference::is_first_touch(a, b, time_of(impact)));
      ASSERT_TRUE(impact || !overlaps(a, b));
    } else {
      const std::optional<Vec> point = contact(a, b);
      ASSERT_EQ(impact, point ? std::optional(Impact{0, *point}) : std::nullopt);
    }
    if (!impact) return;
    // Between whole pixels, two masks have their shared pixel up to half a pixel apart on each
    // axis.
    const int steps = !swept ? 1 : kind_a == mask_kind ? 92 : 3;
    ASSERT_TRUE(reference::passes_near(a, impact->point, steps, impact->time)) << impact->point;
    ASSERT_TRUE(reference::passes_near(b, impact->point, steps, impact->time)) << impact->point;
  }

  void expect_exact_for(int count, bool swept) {
    for (int round = 0; round < count && !HasFailure(); ++round) {
      SCOPED_TRACE(round);
      Duel duel = draw(swept);
      expect_exact(duel.a.placed(), duel.b.placed(), swept);
      if (const std::optional<Actor> beyond = graze(duel)) {
        expect_exact(duel.a.placed(), duel.b.placed(), swept);
        expect_exact(beyond->placed(), duel.b.placed(), swept);
      }
    }
    EXPECT_GT(std::min(hits, misses), count / 8);
  }

  int kind_a = std::get<0>(GetParam());
  int kind_b = std::get<1>(GetParam());
  Random random{std::uint64_t(5 * kind_a + kind_b)};
  int hits = 0;
  int misses = 0;
};

void expect_symmetric(const Actor& a, const Actor& b) {
  const Collider mirror_a = *place(a.shape, mirrored(a.at));
  const Collider mirror_b = *place(b.shape, mirrored(b.at));
  std::optional<Vec> point = contact(a.placed(), b.placed());
  std::optional<Impact> impact = sweep(a.placed(), b.placed());
  ASSERT_EQ(contact(b.placed(), a.placed()), point);
  ASSERT_EQ(sweep(b.placed(), a.placed()), impact);
  if (point) point = mirrored(*point);
  if (impact) impact->point = mirrored(impact->point);
  ASSERT_EQ(contact(mirror_a, mirror_b), point);
  ASSERT_EQ(sweep(mirror_a, mirror_b), impact);
}

TEST_P(Pairs, StillMatchTheReference) { expect_exact_for(rounds(70), false); }

TEST_P(Pairs, SweptMatchTheReference) { expect_exact_for(rounds(50), true); }

TEST_P(Pairs, MirrorAndSwapExactly) {
  for (int round = 0; round < rounds(80) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Duel duel = draw(round % 2 == 0);
    if (kind_a == mask_kind && duel.a.shape == duel.b.shape) continue;
    expect_symmetric(duel.a, duel.b);
    if (graze(duel)) expect_symmetric(duel.a, duel.b);
  }
}

void expect_hulls_meet_as_colliders_do(const Actor& a, const Actor& b) {
  geometry::PlacedHull hulls[2];
  geometry::Xy corners[2][Polygon::max_corners];
  geometry::place_hull(a.shape, a.at, hulls[0], corners[0]);
  geometry::place_hull(b.shape, b.at, hulls[1], corners[1]);
  ASSERT_EQ(hulls[0].bounds, a.placed().bounds());
  ASSERT_EQ(hulls[1].bounds, b.placed().bounds());
  if (shared(geometry::area_of(hulls[0].bounds), geometry::area_of(hulls[1].bounds)).empty())
    return;
  const std::optional<Vec> point = contact(a.placed(), b.placed());
  ASSERT_EQ(contact(hulls[0], corners[0], hulls[1], corners[1]),
            point ? std::optional(geometry::xy(*point)) : std::nullopt);
}

class ConvexPairs : public Pairs {};

TEST_P(ConvexPairs, MeetAsPlacedHullsWhereTheyDoAsColliders) {
  for (int round = 0; round < rounds(150) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Duel duel = draw(false);
    for (Actor* actor : {&duel.a, &duel.b}) {
      actor->at.position.z = 0;
      if (random.one_in(2))
        actor->at.angle = random.one_in(3) ? 90 * random.between(-4, 4) : random.fixed(-360, 360);
      if (random.one_in(4)) actor->at.scale = random.fixed(0, 1);
    }
    expect_hulls_meet_as_colliders_do(duel.a, duel.b);
    if (const std::optional<Actor> beyond = graze(duel)) {
      expect_hulls_meet_as_colliders_do(duel.a, duel.b);
      expect_hulls_meet_as_colliders_do(*beyond, duel.b);
    }
  }
}

double length_of(Vec move) { return std::hypot(double(move.x.raw()), double(move.y.raw())); }

Actor moved(Actor actor, Vec move) {
  actor.at.position += move;
  return actor;
}

TEST_P(Pairs, PartByTheShortestMove) {
  for (int round = 0; round < rounds(60) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Duel duel = draw(false);
    if (round % 3 == 0) graze(duel);
    const Collider a = duel.a.placed();
    const Collider b = duel.b.placed();
    const std::optional<Separation> parted = separation(a, b);
    ASSERT_EQ(parted.has_value(), overlaps(a, b));
    if (!parted) continue;
    ++hits;
    ASSERT_NEAR(std::hypot(parted->normal.x(), parted->normal.y()), 1, 1e-6);
    const Separation mirror = *separation(*place(duel.a.shape, mirrored(duel.a.at)),
                                          *place(duel.b.shape, mirrored(duel.b.at)));
    ASSERT_EQ(mirror,
              (Separation{mirrored(parted->move), mirrored(parted->normal), parted->depth}));
    const auto touches_after = [&](Vec move) {
      if (kind_a == mask_kind) {
        return overlaps(std::get<Mask>(b.shape()), std::get<Mask>(a.shape()), move.x.to_int(),
                        move.y.to_int());
      }
      const auto away = place(duel.a.shape, moved(duel.a, move).at);
      return away.ok() ? reference::overlaps(*away, b) : move != parted->move;
    };
    ASSERT_FALSE(touches_after(parted->move));
    if (kind_b != mask_kind) {
      const double depth = reference::depth(a, b);
      ASSERT_NEAR(parted->depth.raw(), depth, 0.55);
      ASSERT_NEAR(length_of(parted->move), depth, 2);
      ASSERT_NEAR(reference::gap_along(a, b, parted->normal, end_of_tick), -depth,
                  0.01 + duel.size.raw() * 4e-7);
      ASSERT_EQ(contact_normal(a, b), parted->normal);
    } else if (duel.size < max_reach) {
      const int exact = kind_a == mask_kind || (kind_a == 0 && duel.a.at.angle == 0) ? 2 : 256;
      for (int tries = 0; tries < 12; ++tries) {
        Vec move{random.fixed(-parted->depth, parted->depth),
                 random.fixed(-parted->depth, parted->depth)};
        if (kind_a == mask_kind) move = {move.x.to_int(), move.y.to_int()};
        ASSERT_TRUE(length_of(move) + exact >= length_of(parted->move) || touches_after(move));
      }
    }
  }
  EXPECT_GT(hits, 3);
}

TEST_P(Pairs, SweptNormalsFaceTheWayTheyMeet) {
  for (int round = 0; round < rounds(80) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Duel duel = draw(true);
    if (round % 2 == 0) graze(duel);
    const Collider a = duel.a.placed();
    const Collider b = duel.b.placed();
    const std::optional<Impact> impact = sweep(a, b);
    const std::optional<Normal> normal = sweep_normal(a, b);
    ASSERT_EQ(normal.has_value(), impact.has_value());
    if (!normal) continue;
    ASSERT_NEAR(std::hypot(normal->x(), normal->y(), normal->z()), 1, 1e-6);
    ASSERT_EQ(sweep_normal(*place(duel.a.shape, mirrored(duel.a.at)),
                           *place(duel.b.shape, mirrored(duel.b.at))),
              mirrored(*normal));
    if (impact->time == 0 || kind_a == mask_kind) continue;
    ++hits;
    const Vec motion = a.motion() - b.motion();
    ASSERT_LE(normal->dot(motion), step);
    if (kind_b == mask_kind || normal->z() != 0) continue;
    ASSERT_NEAR(reference::gap_along(a, b, *normal, impact->time), 0,
                0.01 + length_of(motion) / end_of_tick + duel.size.raw() * 1e-6);
  }
  EXPECT_TRUE(hits > 3 || kind_a == mask_kind);
}

std::vector<std::tuple<int, int>> pairs_up_to(int last_kind) {
  std::vector<std::tuple<int, int>> pairs;
  for (int a = 0; a <= last_kind; ++a) {
    for (int b = a; b <= last_kind; ++b) pairs.emplace_back(a, b);
  }
  return pairs;
}

std::string name_of(const testing::TestParamInfo<std::tuple<int, int>>& pair) {
  const std::vector<std::string> names{"Box", "Circle", "Capsule", "Polygon", "Mask"};
  return names[std::get<0>(pair.param)] + names[std::get<1>(pair.param)];
}

INSTANTIATE_TEST_SUITE_P(Every, Pairs, testing::ValuesIn(pairs_up_to(mask_kind)), name_of);
INSTANTIATE_TEST_SUITE_P(Every, ConvexPairs, testing::ValuesIn(pairs_up_to(mask_kind - 1)),
                         name_of);

TEST(LargeMasks, MeetAShapeWhenOneOfTheirPixelsWould) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < rounds(80); ++round) {
    const int width = random.pick({63, 64, 65, 150});
    const Actor mask{random_mask(random, width, 9, random.pick({1, 5, 70})),
                     {.facing = random.pick({Facing::left, Facing::right})}};
    const Actor shape{random_shape(random, round % 4, random.pick({1, 12})),
                      {.position = {random.fixed(-60, 60), random.fixed(-12, 12)},
                       .motion = {random_number(random, 200), random_number(random, 30)}}};
    const Collider whole = mask.placed();
    const Collider moving = shape.placed();
    const Mask& pixels = std::get<Mask>(whole.shape());
    bool touches = false;
    std::optional<std::uint32_t> first;
    for (int y = pixels.top(); y < pixels.top() + pixels.height(); ++y) {
      for (int x = pixels.left(); x < pixels.left() + pixels.width(); ++x) {
        if (!pixels.solid(x, y)) continue;
        const Collider pixel = *place(Box{x, y, x + 1, y + 1});
        touches = touches || overlaps(moving, pixel);
        const auto time = geometry::sweep_time(moving, pixel);
        if (time) first = std::min(*time, first.value_or(*time));
      }
    }
    ASSERT_EQ(overlaps(moving, whole), touches) << round;
    ASSERT_EQ(geometry::sweep_time(moving, whole), first) << round;
    expect_symmetric(shape, mask);
    hits += first ? 1 : 0;
  }
  EXPECT_GT(hits, 10);
}

bool share_a_pixel(const Mask& a, const Mask& b, int dx, int dy) {
  for (int y = a.top(); y < a.top() + a.height(); ++y) {
    for (int x = a.left(); x < a.left() + a.width(); ++x) {
      if (a.solid(x, y) && b.solid(x - dx, y - dy)) return true;
    }
  }
  return false;
}

TEST(LargeMasks, TouchWhenTheyShareAPixel) {
  Random random(2);
  // Few solid pixels, so that a single wrong bit shows.
  const auto sparse = [&] {
    const int width = random.pick({1, 30, 64, 65, 128, 200});
    std::vector<std::string> rows(random.pick({1, 15, 16, 17, 40}), std::string(width, '.'));
    for (int dots = 2 + int(rows.size()) * width / 60; dots > 0; --dots) {
      std::string& row = rows[random.between(0, int(rows.size()) - 1)];
      row[random.between(0, width - 1)] = '#';
    }
    const Collider placed =
        *place(mask_of(rows), {.facing = random.pick({Facing::left, Facing::right})});
    return std::get<Mask>(placed.shape());
  };
  int hits = 0;
  for (int round = 0; round < rounds(60); ++round) {
    const Mask a = sparse();
    const Mask b = sparse();
    for (int i = 0; i < 20; ++i) {
      const int dx = a.left() - b.left() + random.between(-b.width(), a.width());
      const int dy = a.top() - b.top() + random.between(-b.height(), a.height());
      const bool expected = share_a_pixel(a, b, dx, dy);
      const Collider moved = *place(b, {.position = {dx, dy}});
      ASSERT_EQ(overlaps(a, b, dx, dy), expected);
      ASSERT_EQ(overlaps(*place(a), moved), expected);
      ASSERT_EQ(geometry::touches_row_by_row(geometry::view_of(a),
                                             geometry::view_of(std::get<Mask>(moved.shape()))),
                expected);
      hits += expected ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 30);
}

}  // namespace
}  // namespace hitspark::test
