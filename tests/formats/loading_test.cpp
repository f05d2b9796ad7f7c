// What all formats share: text, JSON, numbers, tick rates, and the corpus.
#include <sstream>

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/common/ticks.hpp"
#include "formats/reading.hpp"
#include "support/corpus.hpp"
#include "support/random.hpp"

namespace hitspark::test {
namespace {

using namespace std::string_literals;

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string out;
  for (const char c : text) out += c == from ? to : std::string_view(&c, 1);
  return out;
}

std::string as_utf16(std::string_view ascii, bool big) {
  std::string out;
  for (const char c : ascii) out += big ? std::string{'\0', c} : std::string{c, '\0'};
  return out;
}

TEST(Loading, FilesAsPeopleSaveThemReadTheSameWithTheSameLines) {
  const std::string samples[] = {
      "# ~\nname a\n\nanim idle\ndelay 3\nbbox 1 2 3 4\nframe none\n",
      "; ~\n[Begin Action 1]\nClsn2: 1\n\nClsn2[0] = 1, 2, 3, 4\n\n0,0, 0,0, 3\n",
      "// ~\n{\"hitspark\": 1,\n\n\"animations\": {\"a\": {\"frames\": [\n\n\n{\"ticks\": "
      "3},]}}}\n"};
  for (const std::string& clean : samples) {
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + clean, "\xFF\xFE" + as_utf16(clean, false),
          "\xFE\xFF" + as_utf16(clean, true), as_utf16(clean, false), as_utf16(clean, true),
          replaced(clean, '\n', "\r\n"), replaced(clean, '\n', "\r"),
          replaced(clean, '\n', "\r\r\n"), replaced(clean, ' ', "\t"),
          replaced(clean, '~', "caf\xE9 \x83\x5C\x95"), clean + "\x1A", clean + "\0\0"s}) {
      const auto loaded = load_text(saved);
      ASSERT_TRUE(succeeds(loaded)) << saved;
      EXPECT_TRUE(loaded->model.def() == def_of(clean) && loaded->findings.empty()) << saved;
      EXPECT_EQ(loaded->sources[0].frames[0].place.line, 7) << saved;
    }
  }
}

TEST(Loading, NamesBecomeValidUtf8) {
  EXPECT_EQ(def_of("type none\nname Ren\xE9").name, "René");
  EXPECT_EQ(def_of(as_utf16("type none\nname ", false) + "\x3D\xD8\x25\xDD\x00\xDC"s).name,
            "🔥\uFFFD");
  EXPECT_EQ(formats::valid_utf8("\xC0\xAF\xED\xA0\x80火"), "\u00C0\u00AF\u00ED\u00A0\u0080火");
  EXPECT_EQ(formats::in_quotes("a\x1B[\u009Bb"), "\"a?[?b\"");
}

TEST(Loading, BadInputGetsItsCause) {
  const Folder folder;
  EXPECT_TRUE(
      fails(load_model(folder.path / "gone.txt"), ErrorCode::not_found, "gone.txt: no such file"));
  EXPECT_TRUE(fails(load_model(folder.path), ErrorCode::bad_file, "is a folder"));
  EXPECT_TRUE(fails(load_text(""), ErrorCode::bad_file, "the file is empty"));
  EXPECT_TRUE(
      fails(load_text("anim idle\nframe a\n\0b"s), ErrorCode::bad_file, ":3: there is a NUL"));
  EXPECT_TRUE(fails(load_text("\xFF\xFE\0\0a\0\0\0"s), ErrorCode::bad_file, "UTF-32"));
  EXPECT_TRUE(
      fails(load_model(folder.write("a.AIR", "hello")), ErrorCode::bad_file, "[Begin Action N]"));
  EXPECT_TRUE(
      fails(load_text("type none", {.tick_rate = 0}), ErrorCode::out_of_range, "tick_rate"));
  std::filesystem::resize_file(folder.write("huge.txt", ""), formats::max_file_bytes + 1);
  EXPECT_TRUE(fails(load_model(folder.path / "huge.txt"), ErrorCode::out_of_range, "64 MiB"));
}

TEST(Loading, AGameFolderMustBeOne) {
  const Folder folder;
  const auto model = folder.write("a.txt", "type none");
  EXPECT_TRUE(fails(load_model(model, {.game_folder = folder.path / "nope"}), ErrorCode::not_found,
                    "nope: this game folder does not exist"));
  EXPECT_TRUE(
      fails(load_model(model, {.game_folder = model}), ErrorCode::not_found, "is not a folder"));
}

TEST(Loading, ContentOutranksTheExtension) {
  const Folder folder;
  EXPECT_EQ(formats::load_file(folder.write("火.air", "anim idle\nframe none"))->format,
            formats::Format::openbor);
  EXPECT_EQ(formats::load_file(folder.write("a.png", "[Begin Action 1]\n0,0,0,0,1"))->format,
            formats::Format::mugen);
}

TEST(Json, KeepsOrderLinesAndRawControlCharacters) {
  const auto json =
      formats::parse_json("{\"b\": \"x\ny\t//\", /*\n*/ \"a\":\n[1,\n2,], \"b\": null}", "f");
  ASSERT_TRUE(succeeds(json));
  EXPECT_EQ(json->items[0].text, "x\ny\t//");
  EXPECT_EQ(json->items[1].key_line, 3);
  EXPECT_EQ(json->find("a")->items[1].line, 5);
  EXPECT_EQ(json->duplicate(), &json->items[2]);
  for (const char* bad :
       {"[,]", "[1,,]", "[1 2]", "[1/**/2]", "{\"a\":,}", "[1] x", "[1", "/*", "", "[1-2]"}) {
    EXPECT_TRUE(fails(formats::parse_json(bad, "f"), ErrorCode::bad_file, "f:1: ")) << bad;
  }
  EXPECT_TRUE(
      fails(formats::parse_json(std::string(100'000, '['), "f"), ErrorCode::out_of_range, "nests"));
  EXPECT_TRUE(fails(formats::parse_json("[" + repeated("0,", formats::max_json_items + 1), "f"),
                    ErrorCode::out_of_range, "in one list"));
}

TEST(Numbers, AreReadAndPrintedExactly) {
  const auto steps = [](const char* text) { return formats::parse_decimal(text).fixed().raw(); };
  EXPECT_EQ(steps("0.001953125"), 1);
  EXPECT_EQ(steps("-1953125e-9"), -1);
  EXPECT_EQ(steps("0.00195312499999999999999999"), 0);
  EXPECT_EQ(steps("1e2147483647"), INT32_MAX);
  EXPECT_EQ(steps("1e-99999999999"), 0);
  EXPECT_EQ(formats::parse_decimal("9223372036854775808").integer(), std::nullopt);
  Random random(2);
  for (int i = 0; i < 2000; ++i) {
    const Fixed number = random.fixed(-max_position, max_position);
    ASSERT_EQ(formats::parse_decimal(formats::to_text(number)).fixed(), number);
    ASSERT_EQ(std::stod(formats::to_text(number)), number.to_double());
  }
}

TEST(TickRates, FramesDoNotDriftAndWaitsDoNotVanish) {
  const ModelDef def =
      def_of("anim idle\ndelay 1\nattack 1 1 1 1 1 0 0 0 1\n" + repeated("frame none\n", 1000),
             {.tick_rate = 60});
  EXPECT_EQ(def.tick_rate, 60);
  int time = 0;
  int hundredths = 0;
  for (const Frame& frame : def.animations[0].frames) {
    time += frame.ticks;
    ASSERT_LE(std::abs(time * 100 - ++hundredths * 60), 50);
  }
  EXPECT_EQ(time, 600);
  EXPECT_EQ(def.attacks[0].pause, 1);
  EXPECT_EQ(def.attacks[0].immunity, 12);
  EXPECT_EQ(formats::nearest_tick(5, 200, 60), 2);
}

TEST(TickRates, AnAttackFrameThatLosesItsTimeIsWarnedAbout) {
  // At 60 ticks a second, the frames last 1, 0, 1 and 0 ticks, and the last stays on show.
  const std::string text =
      "anim attack\ndelay 1\nframe none\nattack 1 1 1 1 1\n" + repeated("frame none\n", 3);
  const auto loaded = load_text(text, {.tick_rate = 60});
  ASSERT_EQ(loaded->findings.size(), 1U);
  EXPECT_EQ(findings_of(text, {.tick_rate = 60}),
            "5 stepped-over: frame 1 of \"attack\" has an attack, and is too short to get a tick "
            "at 60 ticks a second\n");
  EXPECT_EQ(findings_of(text, {.tick_rate = 100}), "");
}

std::string counts_of(const Model& model) {
  int zones[5] = {};
  for (const Animation& animation : model.def().animations) {
    for (const Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) ++zones[static_cast<int>(zone.role)];
    }
  }
  std::ostringstream counts;
  counts << model.def().animations.size() << '\t' << model.frame_count() << '\t' << zones[0] << '\t'
         << zones[1];
  return counts.str();
}

int check_counts(const char* format, bool has_rules) {
  std::ifstream table(corpus() / format / "expected.tsv");
  int rows = 0;
  std::string file;
  std::string rules;
  std::string counts;
  for (std::getline(table, file); std::getline(table, file, '\t'); ++rows) {
    if (has_rules) std::getline(table, rules, '\t');
    std::getline(table, counts);
    const auto model =
        load_model(corpus() / format / file,
                   {.rules = rules == "openbor4" ? Rules::openbor4 : Rules::openbor3});
    EXPECT_EQ(model ? counts_of(*model) : model.error().text(), counts) << file << " " << rules;
  }
  return rows;
}

TEST(Corpus, OpenBorFilesHaveTheirCountsUnderBothRules) {
  SKIP_WITHOUT_CORPUS();
  EXPECT_EQ(check_counts("openbor", true), 124);
}

TEST(Corpus, AirFilesHaveTheirCounts) {
  SKIP_WITHOUT_CORPUS();
  EXPECT_EQ(check_counts("mugen", false), 15);
}

TEST(Corpus, EveryFileSurvivesConvertAndReload) {
  SKIP_WITHOUT_CORPUS();
  int files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus())) {
    const auto extension = entry.path().extension();
    if (entry.is_directory() || extension == ".md" || extension == ".tsv") continue;
    const auto model = load_model(entry.path());
    EXPECT_TRUE(succeeds(model));
    EXPECT_TRUE(model && def_of(write_model(*model)) == model->def()) << entry.path();
    ++files;
  }
  EXPECT_GT(files, 200);
}

}  // namespace
}  // namespace hitspark::test
