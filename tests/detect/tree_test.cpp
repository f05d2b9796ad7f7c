// The query tree prunes with floats. These hold it to exact answers where floats are least exact:
// at the edge of the stage, and along the longest paths.
#include <gtest/gtest.h>

#include <set>

#include "detect/scores.hpp"
#include "support/random.hpp"

namespace hitspark::detect {
namespace {

struct Grove {
  std::vector<Collider> boxes;
  Tree tree;

  Grove(test::Random& random, Fixed least, Fixed most) {
    base::Buffer<Tree::Leaf>& leaves = tree.start();
    const auto count = static_cast<std::uint32_t>(random.pick({1, 8, 9, 64, 65, 600}));
    for (std::uint32_t i = 0; i < count; ++i) {
      const Vec at{random.fixed(least, most), random.fixed(least, most), random.fixed(-1, 1)};
      const Box box{0, 0, random.fixed(0, 9), random.fixed(0, 9)};
      boxes.push_back(*place(box, {.position = at, .depth = {-1, 1}}));
      leaves.push_back({model::extent_of(boxes.back()), {0, i % 2, i}});
    }
    tree.build();
  }

  template <typename Score>
  [[nodiscard]] std::multiset<std::uint32_t> seen(Teams teams, float limit,
                                                  const Score& score) const {
    std::multiset<std::uint32_t> members;
    tree.search(teams, limit, score, [&](Tree::Owner owner) { members.insert(owner.member); });
    return members;
  }
};

TEST(Tree, SeesEachBoxAtItsExactDistanceAndNoneWellBeyond) {
  test::Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Fixed least = random.pick<Fixed>({-max_position, max_position - 300});
    const Grove grove(random, least, max_position);
    const Vec point{random.fixed(-max_position, max_position), random.fixed(least, max_position)};
    std::vector<std::uint64_t> distances;
    for (const Collider& box : grove.boxes) {
      const auto squared = [](Fixed at, Fixed low, Fixed high) {
        const std::int64_t gap = at.raw() - std::clamp(at, low, high).raw();
        return static_cast<std::uint64_t>(gap * gap);
      };
      distances.push_back(squared(point.x, box.bounds().left, box.bounds().right) +
                          squared(point.y, box.bounds().top, box.bounds().bottom));
    }
    const std::uint64_t limit = distances[0];
    const auto seen = grove.seen(team_bit(0), static_cast<float>(limit), SquaredDistance{point});
    for (std::uint32_t i = 0; i < distances.size(); ++i) {
      if (i % 2 == 0 && distances[i] <= limit) {
        ASSERT_EQ(seen.count(i), 1U) << round;
      } else if (i % 2 == 1 || distances[i] > limit + limit / 1000) {
        ASSERT_EQ(seen.count(i), 0U) << round;
      }
    }
  }
}

TEST(Tree, SeesEachBoxThatAPathGrazesByTheTimeThatItDoes) {
  test::Random random(2);
  int touches = 0;
  for (int round = 0; round < 300; ++round) {
    const Grove grove(random, max_position - 20'300, max_position - 20'000);
    const Box first = grove.boxes[0].bounds();
    const Fixed reach = random.pick({0, 5, 16'000});
    const Vec half{random.fixed(-reach, reach), random.one_in(4) ? 0 : random.fixed(-reach, reach)};
    const Collider probe =
        *place(Box{}, {.position = Vec{first.left, first.top} + half, .motion = half + half});
    const EarliestTouch score(model::extent_of(probe), probe.motion());
    for (std::uint32_t i = 0; i < grove.boxes.size(); ++i) {
      const std::optional<Impact> impact = sweep(probe, grove.boxes[i]);
      if (!impact) continue;
      ++touches;
      ASSERT_EQ(grove.seen(all_teams, static_cast<float>(impact->time), score).count(i), 1U)
          << round;
    }
    ASSERT_LT(grove.seen(all_teams, end_of_tick, score).size(), 60U) << round;
  }
  EXPECT_GT(touches, 300);
}

}  // namespace
}  // namespace hitspark::detect
