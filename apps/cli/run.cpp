#include "run.hpp"

#include <optional>

#include "event_log.hpp"
#include "layout.hpp"
#include "loading.hpp"
#include "scene/sync_test.hpp"

namespace hitspark::cli {
namespace {

std::string hexadecimal(std::uint64_t number) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(number >> shift) & 15];
  return digits;
}

void print_state(const scene::Scene& scene, const scene::Player& player, bool json) {
  for (std::size_t i = 0; i < scene.entities.size(); ++i) {
    const std::optional<Vec> at = player.position_of(i);
    if (!at) continue;
    const std::string& name = scene.entities[i].name;
    const EntityInfo info = *player.world().get(player.id_of(i));
    const std::string health = info.health != no_health ? std::to_string(info.health) : "";
    if (json) {
      JsonObject line;
      line.text("entity", name).vec("at", *at).raw("health", health.empty() ? "null" : health);
      print(line.str() + "\n");
      continue;
    }
    std::string line = "  " + name + " is at (" + coordinates(*at) + ")";
    if (info.dead) {
      line += ", dead";
    } else if (!health.empty()) {
      line += ", with " + health + " health";
    }
    print(line + "\n");
  }
}

Status play(const scene::Scene& scene, const RunOptions& options, bool json) {
  Result<scene::Player> player = scene::Player::create(scene);
  if (!player) return player.error();
  std::optional<scene::SyncTest> sync_test;
  if (options.sync_test) sync_test.emplace(*scene::Player::create(scene));

  const auto name_of = [&](EntityId id) { return party_of(scene, *player, id); };
  EventLog log(json, scene.ticks - 1);
  while (!player->finished()) {
    const int tick = player->tick();
    const auto events = sync_test ? sync_test->step(*player) : player->step();
    if (!events) return events.error();
    for (const Event& event : *events) {
      log.add(tick, event, name_of(event.attacker), name_of(event.target));
    }
  }

  const std::string ticks = formats::counted(scene.ticks, "tick");
  if (!json) print("In " + ticks + ": " + log.summary() + ".\n");
  if (options.state) print_state(scene, *player, json);
  if (sync_test) log.remark("Sync test passed: " + ticks + " rolled back and replayed.\n");
  if (options.hash) log.remark("hash: " + hexadecimal(player->world().hash()) + "\n");
  return {};
}

}  // namespace

Exit run(const RunOptions& options, const CommonOptions& common) {
  const Result<scene::Scene> scene = scene::load_scene(to_path(options.scene), common.load);
  if (!scene) return fail(scene.error());
  report_loading(scene->cast, common.json);
  if (scene->level) report_loading(*scene->level);
  if (!common.json) {
    print(formats::counted(scene->entities.size(), "entity", "entities") + ", " +
          describe(scene->cast.world_options()) + "\n");
  }
  const Status status = play(*scene, options, common.json);
  if (status) return Exit::done;
  Error error = status.error();
  if (error.file.empty()) error.file = scene->file;
  return fail(error);
}

}  // namespace hitspark::cli
