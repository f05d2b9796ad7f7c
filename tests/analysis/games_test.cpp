// Whole OpenBOR games, against what the running engine recorded.
#include <fstream>
#include <hitspark/analysis.hpp>
#include <map>
#include <sstream>

#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

using Row = std::map<std::string, std::string>;

class OpenBorGames : public testing::Test {
 protected:
  [[nodiscard]] std::vector<Row> rows_of(const char* name) const {
    std::ifstream table(games / name);
    std::vector<std::string> heading;
    std::vector<Row> rows;
    for (std::string line; std::getline(table, line);) {
      std::vector<std::string> cells;
      std::istringstream stream(line);
      for (std::string cell; std::getline(stream, cell, '\t');) cells.push_back(cell);
      if (heading.empty()) {
        heading = cells;
        continue;
      }
      rows.emplace_back();
      for (std::size_t i = 0; i < cells.size(); ++i) rows.back()[heading.at(i)] = cells[i];
    }
    return rows;
  }

  const Model& model(const std::string& game, const std::string& file) {
    const std::filesystem::path path = games / game / file;
    if (!models_.contains(path))
      models_.emplace(path, *load_model(path, {.rules = Rules::openbor3}));
    return models_.at(path);
  }

  const std::filesystem::path games = corpus() / "../games/openbor-games";

 private:
  std::map<std::filesystem::path, Model> models_;
};

TEST_F(OpenBorGames, DuelsAgreeWithTheEngine) {
  SKIP_WITHOUT_CORPUS();
  const std::vector<Row> rows = rows_of("duels.tsv");
  ASSERT_EQ(rows.size(), 1435U);
  const std::size_t stride = std::getenv("HITSPARK_THOROUGH") != nullptr ? 1 : 13;
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    const Row& row = rows[i];
    const Model& attacker = model(row.at("game"), row.at("attacker"));
    const analysis::Duel duel = *analysis::duel(attacker, model(row.at("game"), row.at("target")),
                                                {.move = *attacker.find_animation(row.at("move")),
                                                 .distance = std::stoi(row.at("distance")),
                                                 .depth = std::stoi(row.at("depth"))});
    std::string first = "- -";
    for (const analysis::Duel::Record& record : duel.events) {
      if (record.event.kind != EventKind::hit || record.target.is_attacker) continue;
      first = std::to_string(record.tick) + " " + std::to_string(record.event.damage);
      break;
    }
    EXPECT_EQ(first, row.at("tick") + " " + row.at("damage"))
        << "line " << i + 2 << ": " << row.at("kind") << " " << row.at("attacker") << " "
        << row.at("move");
  }
}

TEST_F(OpenBorGames, RangesAgreeWithTheTable) {
  SKIP_WITHOUT_CORPUS();
  const std::vector<Row> rows = rows_of("ranges.tsv");
  ASSERT_EQ(rows.size(), 85U);
  for (const Row& row : rows) {
    SCOPED_TRACE(row.at("file") + " " + row.at("move"));
    const Model& fighter = model("sega-dreamcast+beats-of-rage", row.at("file"));
    const analysis::FrameData move =
        *analysis::frame_data(fighter, *fighter.find_animation(row.at("move")));
    ASSERT_TRUE(move.reach && move.range);
    EXPECT_EQ(move.reach->to_double(), std::stod(row.at("reach")));
    // The table follows a description of the engine, and is good to 2 px.
    EXPECT_NEAR(move.range->to_double(), std::stod(row.at("range")), 2);
  }
}

}  // namespace
}  // namespace hitspark::test
