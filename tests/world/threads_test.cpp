// CI also runs this under ThreadSanitizer.
#include <gtest/gtest.h>

#include <thread>

#include "world/random_fight.hpp"

namespace hitspark::test {
namespace {

TEST(Threads, SeparateWorldsShareModels) {
  const std::vector<Model> models = random_fighters(1);
  const auto play = [&models](int seed) {
    RandomFight fight(seed, models);
    std::string text;
    for (int tick = 0; tick < 40; ++tick) text += fight.play_tick();
    return text;
  };
  // The threads come first, so that they also race to choose the instruction set.
  std::vector<std::string> results(4);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (int seed = 0; seed < 4; ++seed)
    threads.emplace_back([&, seed] { results[seed] = play(seed); });
  for (std::thread& thread : threads) thread.join();
  for (int seed = 0; seed < 4; ++seed) EXPECT_EQ(results[seed], play(seed));
}

}  // namespace
}  // namespace hitspark::test
