#include <gtest/gtest.h>

#include <hitspark/analysis.hpp>

namespace {

TEST(AnalysisPage, MeasuresAMoveAndExplainsAMiss) {
  const auto monk = *hitspark::load_model(HITSPARK_SOURCE_DIR "/examples/duel/monk.hitspark.json");
  const auto golem =
      *hitspark::load_model(HITSPARK_SOURCE_DIR "/examples/duel/golem.hitspark.json");
  std::string logged;
  const auto log = [&](const std::string& text) { logged += text; };
  // [snippet analysis]
  const int staff = *monk.find_animation("staff");
  const auto move = hitspark::analysis::frame_data(monk, staff);
  const std::optional<std::int64_t> startup = move->startup;  // 11 ticks

  const auto duel = hitspark::analysis::duel(monk, golem, {.move = staff, .distance = 200});
  if (!duel->connected) log(duel->miss);  // "The attack comes closest on tick ..."
  // [end]
  EXPECT_EQ(startup, 11);
  EXPECT_EQ(move->damage, 16);
  EXPECT_TRUE(logged.starts_with("The attack comes closest on tick "));
}

}  // namespace
