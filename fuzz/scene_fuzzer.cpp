// Reads the input as a scene, and plays its first ticks.
#include "scene/player.hpp"
#include "support.hpp"

namespace {

using namespace hitspark;

constexpr int ticks_played = 12;
constexpr std::size_t most_members = 300;

// A scene may name any file on the machine; a fuzzed one is kept to its own folder.
bool names_other_folders(formats::ByteView bytes) {
  const formats::Document document = formats::open_document(bytes, "scene");
  for (const formats::Json& member : document.json.items) {
    for (const formats::Json& model : member.items) {
      if (model.text.find_first_of("/\\") != std::string::npos) return true;
    }
  }
  return false;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const fuzz::ScratchGame game;
  static const auto model =
      game.write("b.txt", "type enemy\nanim idle\nbbox 1 2 30 40\nattack 1 2 30 40 5\nframe none");
  const auto bytes = std::as_bytes(std::span(data, size));
  if (names_other_folders(bytes)) return 0;
  const auto read = scene::load_scene(game.write("scene.json", formats::as_text(bytes)));
  if (!read) return 0;

  std::size_t members = 0;
  for (const scene::Entity& entity : read->entities) members += entity.members.size();
  if (members > most_members) return 0;
  auto player = scene::Player::create(*read);
  while (player && !player->finished() && player->tick() < ticks_played) {
    const auto events = player->step();
    if (!events) break;
    for (const Event& event : *events) {
      fuzz::require(player->index_of(event.target) < read->entities.size(), "a target has a name");
    }
  }
  return 0;
}
