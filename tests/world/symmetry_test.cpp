// With every mechanism in use, a mirrored stage gives a mirrored result, and the order of spawning
// decides nothing.
#include <gtest/gtest.h>

#include <hitspark/collider.hpp>
#include <hitspark/world.hpp>
#include <sstream>

#include "support/printing.hpp"
#include "world/refereed/cast.hpp"

namespace hitspark::test {
namespace {

Shape mirrored(const Shape& shape, Fixed width) {
  return place(shape, {.position = {width}, .facing = Facing::left})->shape();
}

Level mirrored(const Level& level) {
  LevelDef def{level.grid(),
               {},
               {level.kinds().begin(), level.kinds().end()},
               {level.solids().begin(), level.solids().end()}};
  TileGrid& grid = def.grid;
  grid.origin.x = -grid.origin.x - grid.columns * grid.tile_width;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = grid.columns - 1; column >= 0; --column)
      def.tiles.push_back(level.tile(column, row));
  }
  for (TileKind& kind : def.kinds) {
    for (Solid& solid : kind.solids) solid.shape = mirrored(solid.shape, grid.tile_width);
  }
  for (Solid& solid : def.solids) {
    solid.shape = mirrored(solid.shape, 0);
    solid.position.x = -solid.position.x;
  }
  return *Level::create(def);
}

/// One seed's fight, on a stage that is mirrored if `side` is -1.
class StagedFight {
 public:
  StagedFight(int seed, int side, bool spawns_backward)
      : random_(seed), style_(setting(), random_), side_(side) {
    const Level level = random_level(random_, style_);
    world.set_level(side < 0 ? mirrored(level) : level);
    world.record_normals(true);
    std::vector<EntityDef> defs;
    for (std::uint32_t key = 1; key <= 10; ++key) {
      defs.push_back({.model = *world.add(random_model(random_, style_, false)),
                      .team = random_.between(0, 2),
                      .position = staged(style_.random_position(random_)),
                      .facing = random_.one_in(2) == (side < 0) ? Facing::left : Facing::right,
                      .key = key,
                      .user = key,
                      .swept = random_.one_in(3)});
    }
    if (spawns_backward) std::reverse(defs.begin(), defs.end());
    for (const EntityDef& def : defs) EXPECT_TRUE(world.spawn(def));
  }

  /// Returns all that happened, as on the plain stage.
  std::string play_tick() {
    for (const EntityId id : world.entities()) direct(id);
    for (Proposal& proposal : world.begin_step()) {
      if (random_.one_in(4)) proposal.damage = random_.between(0, 9);
      if (random_.one_in(6)) proposal.outcome = Outcome::ignore;
    }
    std::ostringstream text;
    for (const Event& event : world.finish_step()) {
      text << "event " << static_cast<int>(event.kind) << " " << world.user(event.attacker) << ">"
           << world.user(event.target) << staged(event.point) << event.time << " "
           << event.attack_zone << " " << event.target_zone << " " << event.damage << " "
           << side_ * event.normal.raw()[0] << " " << event.normal.raw()[1] << "\n";
    }
    for (const EntityId id : world.entities())
      text << staged(world.get(id)->position) << world.get(id)->health << "\n";
    return text.str();
  }

  World world;

 private:
  static Setting setting() {
    using enum Feature;
    return {
        .teams = 3,
        .width = 80,
        .height = 40,
        .zone_size = 22,
        .always = {groups, max_hits, stopping, sight, trails, sensors, leaving, pushing, planar},
        .never = {far_from_origin, strays, long_shapes, large_shapes}};
  }

  [[nodiscard]] Vec staged(Vec way) const { return {side_ < 0 ? -way.x : way.x, way.y, way.z}; }

  // Some calls are refused, such as turning a mask, which is part of the fight.
  void direct(EntityId id) {
    const Vec at = world.get(id)->position;
    if (random_.one_in(2)) world.move(id, at + staged(style_.random_stride(random_)));
    if (random_.one_in(6)) world.set_angle(id, random_.fixed(-180, 180));
    if (random_.one_in(6)) world.set_zones(id, random_zones(random_, style_));
    if (random_.one_in(9)) world.new_swing(id);
    if (random_.one_in(9)) world.set_pause(id, 2);
    if (random_.one_in(9)) world.hurt(id, {5});
    if (random_.one_in(30)) {
      EXPECT_TRUE(world.carve(*place(Circle{0, 0, 20}, {.position = at})));
    }
  }

  Random random_;
  Style style_;
  int side_;
};

const int staged_fights = std::getenv("HITSPARK_THOROUGH") != nullptr ? 300 : 12;

TEST(Symmetry, AMirroredStageGivesAMirroredResult) {
  for (int seed = 0; seed < staged_fights; ++seed) {
    StagedFight plain(seed, 1, false);
    StagedFight other(seed, -1, false);
    for (int tick = 0; tick < 10; ++tick)
      ASSERT_EQ(other.play_tick(), plain.play_tick()) << "seed " << seed << ", tick " << tick;
  }
}

TEST(Symmetry, TheOrderOfSpawningDecidesNothing) {
  std::string all;
  for (int seed = 0; seed < staged_fights; ++seed) {
    StagedFight plain(seed, 1, false);
    StagedFight other(seed, 1, true);
    for (int tick = 0; tick < 10; ++tick) {
      const std::string text = plain.play_tick();
      ASSERT_EQ(other.play_tick(), text) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(other.world.hash(), plain.world.hash()) << "seed " << seed << ", tick " << tick;
      all += text;
    }
  }
  for (const char* kind : {"event 0", "event 3", "event 5", "event 6", "event 7"})
    EXPECT_NE(all.find(kind), std::string::npos) << kind;
}

}  // namespace
}  // namespace hitspark::test
