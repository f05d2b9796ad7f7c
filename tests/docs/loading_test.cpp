#include <gtest/gtest.h>

#include <hitspark/formats.hpp>

namespace {

template <typename Log>
std::string load_with_notes(const std::filesystem::path& path, const Log& log) {
  // [snippet load-model]
  std::vector<hitspark::Note> notes;
  const auto model = hitspark::load_model(path, {.tick_rate = 60}, &notes);
  if (!model) return model.error().text();  // "thug.txt:12: this @script has no @end_script"
  for (const hitspark::Note& note : notes) log(note.file, note.line, note.message);
  // [end]
  return model->def().name;
}

TEST(LoadingPage, LoadsOrSaysWhyNot) {
  const auto log = [](const std::string&, int, const std::string& text) { ADD_FAILURE() << text; };
  EXPECT_EQ(load_with_notes(HITSPARK_SOURCE_DIR "/fuzz/seeds/openbor/thug.txt", log), "Thug");
  EXPECT_EQ(load_with_notes("gone.txt", log), "gone.txt: no such file");
}

}  // namespace
