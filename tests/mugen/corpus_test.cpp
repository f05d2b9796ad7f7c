// Real characters, against tables that another reader made.
#include "support/corpus.hpp"

#include <cstdio>
#include <sstream>

#include "formats/mugen/sff.hpp"
#include "mugen/moves.hpp"

namespace hitspark::test {
namespace {

using Row = std::vector<std::string>;

std::filesystem::path games() { return corpus() / "../games/mugen"; }

Row split(const std::string& text, char separator) {
  Row parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

/// Without its comments and its heading.
std::vector<Row> rows_of(const char* table) {
  std::vector<Row> rows;
  for (const std::string& line : split(*formats::read_file(games() / table), '\n')) {
    if (!line.starts_with('#')) rows.push_back(split(line, '\t'));
  }
  rows.erase(rows.begin());
  return rows;
}

/// The start of the SHA-256 of every sprite that is no link.
std::string digest_of(const std::filesystem::path& path) {
  using formats::mugen::SpriteFile;
  Result<SpriteFile> file =
      SpriteFile::open(std::make_unique<std::ifstream>(path, std::ios::binary));
  std::string all;
  for (const SpriteFile::Record& record : file->records()) {
    if (record.is_link) continue;
    const auto pixels = file->pixels(record);
    if (!pixels) return pixels.error().text();
    all.append(reinterpret_cast<const char*>(pixels->bytes.data()), pixels->bytes.size());
  }
  const Folder folder;
  const std::string command =
      "'" HITSPARK_CMAKE "' -E sha256sum '" + folder.write("pixels", all).string() + "'";
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> pipe(popen(command.c_str(), "r"), pclose);
  std::string digest(16, '?');
  digest.resize(std::fread(digest.data(), 1, digest.size(), pipe.get()));
  return digest;
}

TEST(MugenCorpus, CharactersHaveTheirLifeSpritesAndStates) {
  SKIP_WITHOUT_CORPUS();
  const std::vector<Row> rows = rows_of("characters.tsv");
  ASSERT_EQ(rows.size(), 6U);
  for (const Row& row : rows) {
    SCOPED_TRACE(row[0]);
    const auto loaded = formats::load_file(games() / row[0]);
    ASSERT_TRUE(succeeds(loaded));
    const ModelDef& def = loaded->model.def();
    EXPECT_EQ(def.health, std::stoi(row[1]));
    EXPECT_EQ(loaded->sprite_count, std::stoi(row[3]));
    const auto sff = std::find_if(loaded->inputs.begin(), loaded->inputs.end(),
                                  [](const auto& path) { return path.extension() == ".sff"; });
    EXPECT_EQ(digest_of(*sff), row[4]);

    Row states;
    for (const Attack& attack : def.attacks) {
      const std::string state = split(attack.name, '/')[0];
      const bool is_hit_def = attack.categories != 0 && !attack.name.ends_with("shot");
      if (is_hit_def && (states.empty() || states.back() != state)) states.push_back(state);
    }
    EXPECT_EQ(states, split(row[6], ','));
    EXPECT_TRUE(def_of(write_model(loaded->model)) == def);
  }
}

TEST(MugenCorpus, KungFuManHasHisMoves) {
  SKIP_WITHOUT_CORPUS();
  const Model model = *load_model(games() / "fanyer+mugen/chars/kfm/kfm.def");
  const std::vector<Row> rows = rows_of("moves.tsv");
  ASSERT_EQ(rows.size(), 33U);
  for (const Row& row : rows) {
    const Row starts = split(row[3], ',');
    std::string swings;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::string first_choice = split(split(row[5], ',')[i], '|')[0];
      swings += (i > 0 ? " " : "") + starts[i] + "+" + split(row[4], ',')[i] + ":" + first_choice;
    }
    EXPECT_EQ(swings_of(model, row[0]), swings) << row[0];
    EXPECT_EQ(measure(model, row[0]).reach, std::stoi(row[6])) << row[0];
  }
}

}  // namespace
}  // namespace hitspark::test
