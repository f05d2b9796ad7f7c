// The examples of docs/shapes.md.
#include <gtest/gtest.h>

#include <hitspark/collider.hpp>
#include <vector>

namespace hs = hitspark;

TEST(ShapesPage, Overlap) {
  // [snippet shapes-overlap]
  const hs::Box fist{10, -70, 40, -60};
  const hs::Circle head{0, -65, 8};
  const hs::Collider a = *hs::place(fist, {.position = {100, 0}, .facing = hs::Facing::left});
  const hs::Collider b = *hs::place(head, {.position = {52, 0}});

  const bool hit = hs::overlaps(a, b);                     // true: they just touch
  const std::optional<hs::Vec> spark = hs::contact(a, b);  // (60, -65, 0)
  // [end]
  EXPECT_TRUE(hit);
  EXPECT_EQ(spark, (hs::Vec{60, -65, 0}));
}

TEST(ShapesPage, Sweep) {
  // [snippet shapes-sweep]
  const hs::Circle bullet{0, 0, 1};
  const hs::Collider shot = *hs::place(bullet, {.position = {30, 0}, .motion = {30, 0}});
  const hs::Collider wall = *hs::place(hs::Box{14, -5, 16, 5});

  const std::optional<hs::Impact> impact = hs::sweep(shot, wall);  // 13/30 tick, at (14, 0, 0)
  // [end]
  EXPECT_EQ(impact, (hs::Impact{13 * hs::end_of_tick / 30, {14, 0, 0}}));
}

TEST(ShapesPage, Mask) {
  const std::vector<std::uint8_t> rgba(32 * 32 * 4, 255);
  // [snippet shapes-mask]
  const hs::AlphaImage image{.alpha = &rgba[3], .width = 32, .height = 32, .pixel_stride = 4};
  const hs::Mask ship = *hs::Mask::create(image, -16, -16);  // Its centre is at the position.

  const bool crash = hs::overlaps(ship, ship, 31, 0);  // The second is 31 px to the right.
  // [end]
  EXPECT_TRUE(crash);
  EXPECT_FALSE(hs::overlaps(ship, ship, 32, 0));
}

TEST(ShapesPage, Separation) {
  // [snippet shapes-separation]
  const hs::Collider ball = *hs::place(hs::Circle{0, 0, 5}, {.position = {20, -3}});
  const hs::Collider floor = *hs::place(hs::Box{0, 0, 100, 10});

  const hs::Separation out = *hs::separation(ball, floor);  // Up: 2 px deep
  const hs::Vec bounced = out.normal.reflect({4, 6});       // (4, -6, 0)
  // [end]
  EXPECT_EQ(out.normal.y(), -1);
  EXPECT_EQ(out.depth, 2);
  EXPECT_EQ(bounced, (hs::Vec{4, -6}));
}
