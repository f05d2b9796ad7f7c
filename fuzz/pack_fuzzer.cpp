// Reads the input as an OpenBOR pack: checks the game, and plays the moves of what loads.
#include <hitspark/analysis.hpp>

#include "formats/roster.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hitspark;
  using fuzz::require;
  static const fuzz::ScratchGame scratch;
  const std::filesystem::path pack =
      scratch.write("game.pak", {reinterpret_cast<const char*>(data), size});

  for (const Error& error : analysis::check({&pack, 1}).errors) {
    require(formats::valid_utf8(error.text()) == error.text(), "an error is UTF-8");
    require(
        !error.message.starts_with("animation \"") && !error.message.starts_with("projectile \""),
        "a reader checks all that Model does");
  }
  const Result<formats::Roster> roster = formats::Roster::open(pack);
  if (!roster) return 0;
  for (const formats::Roster::Member& member : roster->members()) {
    require(member.file.find("../") != 0, "no name leads out of the pack");
    const Result<formats::Loaded> loaded = roster->load(member, {});
    if (!loaded) continue;
    const Model& model = loaded->model;
    for (int move = 0; move < std::ssize(model.def().animations); ++move) {
      require(analysis::frame_data(model, move).ok(), "every move has frame data");
      const auto duel = analysis::duel(model, model, {.move = move, .distance = 60, .ticks = 40});
      require(!duel || duel->connected || !duel->miss.empty(), "a miss has a reason");
    }
  }
  return 0;
}
