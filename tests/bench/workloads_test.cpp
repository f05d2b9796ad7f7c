// The workloads are fair only if hitspark and each rival do the same job.
#include <gtest/gtest.h>

#include <set>

#include "referee.hpp"
#include "survivors/game.hpp"
#include "workloads/list.hpp"

namespace hitspark::bench {
namespace {

Outcome hold_one_tick(const std::string& name, Contest contest) {
  contest.warm_up = 0;
  contest.ticks = 1;
  return hold({name, [&](const Options&) { return contest; }}, {.rounds = 1},
              [](const std::string&) {});
}

TEST(Workloads, FindWhatTheirRivalsFind) {
  // In these, nothing is hit or moved.
  const std::set<std::string> quiet{"teams-8", "teams-64", "push-heap-of-dead", "long-after-peak",
                                    "one-unused-model"};
  int held = 0;
  for (const Listing& listing : workload_scenes()) {
    if (listing.large) continue;
    SCOPED_TRACE(listing.name);
    const Outcome outcome = hold_one_tick(listing.name, listing.prepare({}));
    ASSERT_EQ(outcome.verdicts.size(), 1U);
    for (const Score& score : outcome.scores) {
      EXPECT_TRUE(score.pairs > 0 || quiet.contains(listing.name)) << score.engine;
    }
    ++held;
  }
  EXPECT_EQ(held, 31);
}

TEST(Workloads, ARivalThatDoesAnotherJobIsRefused) {
  const Contest unlike{.entries = {swept_detector(1).ours, query_nearest(1).rival},
                       .counts_agree = true};
  EXPECT_THROW(hold_one_tick("unlike", unlike), std::runtime_error);
}

double hits_in_twenty_ticks(survivors::Game& game) {
  std::uint64_t hits = 0;
  for (int tick = 0; tick < 20; ++tick) {
    game.advance();
    game.run();
    hits += game.answer().count;
  }
  return static_cast<double>(hits);
}

TEST(Survivors, BothGamesDealAboutAsManyHits) {
  for (const bool walls : {false, true}) {
    const survivors::Map small{.tiles = 32, .walls = walls};
    const double by_hand = hits_in_twenty_ticks(*survivors::by_hand(small));
    EXPECT_GT(by_hand, 400);
    EXPECT_NEAR(hits_in_twenty_ticks(*survivors::with_world(small)), by_hand, by_hand / 10);
  }
}

}  // namespace
}  // namespace hitspark::bench
