// Damages a real snapshot as the input says, repairs its checksum so that the decoder sees it, and
// plays on from whatever is accepted.
#include <hitspark/world.hpp>
#include <vector>

#include "support.hpp"
#include "world/snapshot_bytes.hpp"

namespace {

using namespace hitspark;
using fuzz::require;
using Bytes = std::vector<std::byte>;

Model make_fighter() {
  const Zone body{.shape = Box{-10, -40, 10, 0}};
  const Zone push{.role = Role::push, .shape = Box{-8, -40, 8, 0}};
  const Zone sensor{.role = Role::sensor, .shape = Circle{0, -20, 30}};
  const Zone blade{.role = Role::attack,
                   .shape = Capsule{0, -20, 40, -20, 2},
                   .attack = "cut",
                   .stretches = true};
  const Attack cut{.name = "cut",
                   .damage = 3,
                   .knockdown = 1,
                   .max_targets = 2,
                   .repeat = 3,
                   .pause = 2,
                   .immunity = 2};
  const Attack whip{
      .name = "whip", .damage = 1, .repeat = 2, .group = 1, .max_hits = 9, .solids = Solids::stop};
  return *Model::create(
      {.tick_rate = 50,
       .health = 20,
       .attacks = {cut, whip},
       .animations = {{"cut", {{3, {body, push, blade}}, {0, {}}, {2, {body, sensor}, true}}, true},
                      {"rest", {{1, {body, push}}, {forever, {body}}}}},
       .knockdown_resistance = 2});
}

Model make_bullet() {
  const std::uint8_t alpha[] = {1, 0, 1, 1};
  return *Model::from_zones(
      {{.role = Role::attack, .shape = *Mask::create({alpha, 2, 2}), .attack = "shot"}},
      {{.name = "shot", .damage = 1, .max_targets = 3, .self_destruct = true}});
}

World make_stage() {
  static const Model models[] = {make_fighter(), make_bullet()};
  World stage;
  for (const Model& model : models) require(bool(stage.add(model)), "a model is added");
  static const Level level = *Level::from_rows({"....#", "#####"}, 16, 16);
  stage.set_level(level);
  return stage;
}

Bytes save(const World& stage) {
  Bytes bytes(stage.snapshot_size());
  require(bool(stage.save(bytes)), "a world saves into the size that it asks for");
  return bytes;
}

void play(World& stage, int ticks) {
  static const Fixed x[] = {0, 25, 50};
  static const Fixed y[] = {-10, -20, -30};
  static const std::uint32_t keys[] = {4, 5, 6};
  for (int tick = 0; tick < ticks; ++tick) {
    for (const EntityId id : stage.entities()) {
      const EntityInfo info = *stage.get(id);
      // Either may be refused, for an entity at the edge of the world or one that is no crowd.
      stage.move(id, info.position + Vec{1});
      stage.set_crowd(id, {.count = 3, .x = x, .y = y, .key = keys});
    }
    stage.step();
  }
}

Bytes make_snapshot() {
  World stage = make_stage();
  const EntityId first = *stage.spawn({.model = {1}, .team = 1});
  stage.remove(*stage.spawn({.model = {1}}));
  const EntityId second = *stage.spawn(
      {.model = {1}, .team = 2, .position = {25}, .facing = Facing::left, .swept = true});
  stage.set_length(second, 60);
  stage.set_angle(second, 10);
  require(stage.spawn({.model = {1}, .team = 2, .position = {45}, .animation = "rest"}) &&
              stage.spawn({.model = {2}, .team = 1, .position = {90, -9}, .owner = first}) &&
              stage.spawn({.model = {2}, .team = 3, .crowd = true}),
          "entities spawn");
  // These give the snapshot its sections.
  const Point corners[] = {{0, -20}, {60, -25}, {60, -15}};
  const Zone own[] = {
      {.role = Role::attack, .shape = *Polygon::create(corners), .attack = "whip", .trail = true},
      {.role = Role::sensor,
       .shape = Circle{0, -20, 50},
       .senses_bodies = true,
       .reports_leaving = true}};
  require(bool(stage.set_zones(first, own)), "zones are set");
  play(stage, 2);
  require(stage.set_tile(1, 1, 0) && stage.hurt(second, {.damage = 1, .attacker = first}) &&
              stage.set_pause(first, 0) && stage.set_pause(first, 2),
          "the game has its say");
  return save(stage);
}

// The first byte chooses between whole snapshots and a list of (offset, byte) edits, which keep
// enough of one intact to get past the counts and the models' fingerprint.
Bytes damage(const Bytes& original, std::span<const std::byte> input) {
  if (input.empty() || input[0] == std::byte{'H'}) return {input.begin(), input.end()};
  Bytes bytes = original;
  for (std::size_t at = 1; at + 3 <= input.size(); at += 3) {
    const auto offset =
        static_cast<std::size_t>(input[at]) << 8 | static_cast<std::size_t>(input[at + 1]);
    bytes[offset % bytes.size()] = input[at + 2];
  }
  return bytes;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Bytes original = make_snapshot();
  Bytes bytes = damage(original, std::as_bytes(std::span(data, size)));
  if (bytes.size() >= world::envelope_size) world::seal_snapshot(bytes);

  World stage = make_stage();
  require(bool(stage.restore(original)), "a whole snapshot is accepted");
  if (!stage.restore(bytes)) {
    require(save(stage) == original, "a refused snapshot leaves the world as it was");
    return 0;
  }
  World twin = make_stage();
  require(bool(twin.restore(save(stage))), "what was accepted can be saved and restored");
  for (World* each : {&stage, &twin}) {
    play(*each, 3);
    const auto added = each->spawn({.model = {1}, .team = 4});
    play(*each, 3);
    if (added) each->remove(*added);
    require(bool(each->find_at({20, -20})), "a query runs");
  }
  require(stage.hash() == twin.hash(), "a restored copy plays the same");
  require(bool(twin.restore(save(stage))), "what it plays into can be restored");
  return 0;
}
