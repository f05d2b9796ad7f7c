#include <gtest/gtest.h>

#include <hitspark/formats.hpp>
#include <hitspark/openbor.hpp>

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

TEST(OpenBorPage, ABrokenGuardPlaysItsAnimation) {
  const std::string text =
      "type player\nhealth 9\nguardpoints 1\nanim idle\nbbox -9 0 18 9\nframe none\nanim "
      "guardbreak\nframe none\n"
      "anim attack\ndelay 1\nloop 1\nguardcost 1\nattack 0 0 9 9 1\nframe none\nattack 0\nframe "
      "none";
  hitspark::World world = *hitspark::World::create({200, hitspark::Rules::openbor3});
  const auto model = *world.add(*hitspark::read_model(std::as_bytes(std::span(text)), "a.txt"));
  ASSERT_TRUE(world.spawn({.model = model, .animation = "attack"}).ok());
  const auto target = *world.spawn({.model = model, .facing = hitspark::Facing::left});
  world.set_state(target, hitspark::State::blocking, true);
  // [snippet openbor-layer]
  hitspark::OpenBorLayer openbor;  // For a rollback, copy it beside each snapshot.
  for (int tick = 0; tick < 60; ++tick) {
    for (const hitspark::Event& event : openbor.step(world)) {
      const auto* points = openbor.points(world, event.target);
      if (points != nullptr && points->guard_broken) world.play(event.target, "guardbreak");
    }
  }
  // [end]
  EXPECT_EQ(world.get(target)->animation, 1);
}

}  // namespace
