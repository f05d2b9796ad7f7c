#include <gtest/gtest.h>

#include "ours.hpp"
#include "referee.hpp"

namespace hitspark::bench {
namespace {

class Scenes : public testing::TestWithParam<const char*> {};

TEST_P(Scenes, GiveTheirChecksumsThroughTheDetector) {
  const KnownScene& known = known_scene(GetParam());
  const auto scene = std::make_shared<const Scene>(known.make());
  const auto contender = detector_entry(scene).start();
  // The largest scenes take too long under the sanitizers. The benchmark checks their tenth tick.
  const int last_tick = scene->entities() > 20'000 ? 1 : 10;
  for (int tick = 1; tick <= last_tick; ++tick) {
    contender->advance();
    if (tick != 1 && tick != 10) continue;
    contender->run();
    EXPECT_EQ(contender->answer().zones, tick == 1 ? known.tick_1 : known.tick_10) << tick;
  }
}

INSTANTIATE_TEST_SUITE_P(All, Scenes,
                         testing::Values("brawl", "shmup", "danmaku", "horde", "horde10", "clump",
                                         "mixed"));

// A short brawl of the engines that need no library, changed as a test likes.
Outcome hold_brawl(const std::function<void(Contest&)>& change) {
  const auto prepare = [&](const Options& options) {
    const auto scene = std::make_shared<const Scene>(known_scene("brawl").make());
    Contest contest{.reference = start_reference(scene, grid_variants),
                    .entries = {detector_entry(scene), world_entry(scene),
                                piloted_entry("loop", scene, loop_variants, options)},
                    .warm_up = 2,
                    .ticks = 10,
                    .known = {{10, known_scene("brawl").tick_10}}};
    change(contest);
    return contest;
  };
  return hold({"brawl", prepare}, {.quick = true, .rounds = 1}, [](const std::string&) {});
}

TEST(Referee, AcceptsEnginesThatAgree) {
  const Outcome outcome = hold_brawl([](Contest&) {});
  ASSERT_EQ(outcome.scores.size(), 3U);
  EXPECT_EQ(outcome.score_of("hitspark")->pairs, 39U);
  EXPECT_EQ(outcome.score_of("loop")->pairs, 39U);
  EXPECT_LT(outcome.score_of("hitspark-world")->pairs, 39U);
}

TEST(Referee, RefusesAnEngineThatFindsOtherPairs) {
  const auto ahead = std::make_shared<Scene>(known_scene("brawl").make());
  ahead->advance();
  for (const Entry& wrong : {detector_entry(ahead), world_entry(ahead)}) {
    EXPECT_THROW(hold_brawl([&](Contest& contest) { contest.entries = {wrong}; }),
                 std::runtime_error);
  }
}

TEST(Referee, RefusesAReferenceThatMissesAKnownChecksum) {
  EXPECT_THROW(hold_brawl([](Contest& contest) { ++contest.known[10].checksum; }),
               std::runtime_error);
}

}  // namespace
}  // namespace hitspark::bench
