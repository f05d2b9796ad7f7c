// Rollback, memory, and the layouts that make a spatial index fall off a cliff.
#include <cstdlib>
#include <deque>
#include <utility>

#include "ours.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hitspark::bench {
namespace {

// On every tick a late input arrives: go back eight ticks, and play and save each again.
class Rollback final : public Contender {
 public:
  explicit Rollback(Scene scene) : scene_(std::move(scene)), world_(scene_) {
    const std::size_t entities = scene_.entities();
    for (auto& snapshot : snapshots_) {
      snapshot.resize(World::snapshot_bound(entities, entities * entities));
    }
    save(0);
  }

  void advance() override {
    scene_.advance();
    inputs_.push_back({.swarms = scene_.swarms, .tick = scene_.tick});
    if (inputs_.size() > depth) inputs_.pop_front();
  }

  void run() override {
    require(world_.world().restore(snapshot(inputs_.front().tick - 1)));
    for (const Scene& input : inputs_) {
      world_.step(input);
      save(input.tick);
    }
  }

  [[nodiscard]] Answer answer() const override { return {.entities = world_.tally()}; }

 private:
  static constexpr std::size_t depth = 8;

  std::span<std::byte> snapshot(int tick) { return snapshots_[tick % snapshots_.size()]; }

  void save(int tick) {
    const Result<std::size_t> saved = world_.world().save(snapshot(tick));
    if (!saved) require(saved.error());
  }

  Scene scene_;
  SceneWorld world_;
  std::deque<Scene> inputs_;
  std::array<std::vector<std::byte>, depth + 1> snapshots_;
};

Contest rollback_contest(const Options& options) {
  const auto scene = std::make_shared<const Scene>(known_scene("brawl").make());
  return {.reference = start_reference(scene, grid_variants),
          .entries = {{"hitspark-world", [=] { return std::make_unique<Rollback>(*scene); }},
                      piloted_entry("loop", scene, loop_variants, options)},
          .goals = {{"hitspark-world", {"loop"}, 20, Goal::Kind::times_slower}},
          .warm_up = 100,
          .ticks = 2000};
}

#ifdef __GLIBC__
// horde10 on its first tick, except that each attack that would touch something is put with a
// neighbour that does not. Counts, sizes and density are the same, and no memory goes to pairs.
Scene quiet_horde() {
  Scene scene = known_scene("horde10").make();
  scene.advance();
  scene.frozen = true;
  const Group attacks(scene, scene.passes[0].attacks);
  const Group bodies(scene, scene.passes[0].bodies);
  const auto finder = grid_variants(bodies, attacks).front().make(bodies, attacks);
  finder->run();
  std::vector<bool> touching(attacks.count);
  for (const Hit& hit : finder->hits()) touching[hit.asking] = true;

  Swarm& swarm = scene.swarms[0];
  for (std::size_t i = 0; i < swarm.size(); ++i) {
    std::size_t quiet = i;
    while (touching[quiet]) quiet = (quiet + 1) % swarm.size();
    for (const std::size_t axis : {0, 1}) swarm.position[axis][i] = swarm.position[axis][quiet];
    swarm.frame[i] = swarm.frame[quiet];
    swarm.facing[i] = swarm.facing[quiet];
  }
  return scene;
}

// All that the allocator has handed out, with its own overhead, touched or not.
double heap_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

// What an engine holds after some ticks, apart from its copy of the game's arrays.
double held_bytes(const Entry& entry, const Scene& scene) {
  const double start = heap_bytes();
  const auto copy = std::make_unique<Scene>(scene);
  const double with_copy = heap_bytes();
  const std::unique_ptr<Contender> contender = entry.start();
  for (int tick = 0; tick < 4; ++tick) contender->run();
  return heap_bytes() - with_copy - (with_copy - start);
}

Contest memory_contest(bool per_member) {
  const auto scene = std::make_shared<const Scene>(quiet_horde());
  const auto members = static_cast<double>(scene->passes[0].attacks.count);
  const auto entities = static_cast<double>(scene->passes[0].bodies.count);

  // Halving the crowd shows what its members cost. All the rest is charged to the entities.
  const auto halved = std::make_shared<Scene>(*scene);
  halved->passes[0].attacks.count /= 2;
  Entry world = world_entry(scene);
  const double whole = held_bytes(world, *scene);
  const double for_members = std::max(0.0, 2 * (whole - held_bytes(world_entry(halved), *halved)));
  world.bytes = per_member ? for_members / members : (whole - for_members) / entities;

  Contest contest{.reference = start_reference(scene, grid_variants),
                  .warm_up = 1,
                  .ticks = 2,
                  .known = {{1, Tally{}}}};
  if (per_member) {
    Entry detector = detector_entry(scene);
    detector.bytes = held_bytes(detector, *scene) / (members + entities);
    contest.entries.push_back(detector);
  }
  contest.entries.push_back(world);
  for (const Entry& entry : contest.entries) {
    contest.goals.push_back({entry.engine, {}, per_member ? 32.0 : 128.0, Goal::Kind::bytes});
  }
  return contest;
}
#endif

// Each cliff starts from a horde, of the usual size or ten times it, and rearranges it.
void leave_alone(Scene& /*scene*/) {}

void put_one_far_away(Scene& scene) {
  for (Swarm& swarm : scene.swarms) {
    const std::int32_t far = (max_position - 100).raw();
    swarm.pens.push_back({{far, far}, {max_position.raw(), max_position.raw()}});
    swarm.pen[0] = 1;
    swarm.position[0][0] = swarm.position[1][0] = max_position - 50;
  }
}

// One attack and one body cover the whole field.
void make_one_huge(Scene& scene) {
  for (Side* side : {&scene.passes[0].attacks, &scene.passes[0].bodies}) {
    Swarm& swarm = scene.swarms[side->swarm];
    const std::int32_t half = swarm.pens[0].high[0] / 2;
    swarm.animated = false;
    swarm.phase[0] = static_cast<std::uint16_t>(side->shapes.frames());
    swarm.position[0][0] = swarm.position[1][0] = Fixed::from_raw(half);
    side->shapes.add_frame({{-half, -half, half, half}});
  }
}

// The line grows with the crowd, so that each entity has the same few pairs.
template <int step_x, int step_y>
void line_up(Scene& scene) {
  Generator draw(9);
  for (Swarm& swarm : scene.swarms) {
    const int length = static_cast<int>(swarm.size()) * 19 * Fixed::one;
    swarm.pens = {{.high = {length * step_x, length * step_y}}};
    for (std::size_t i = 0; i < swarm.size(); ++i) {
      const int along = draw.between(0, length);
      const int speed = swarm.velocity[0][i].raw();
      for (const auto& [axis, step] : {std::pair{0, step_x}, std::pair{1, step_y}}) {
        swarm.position[axis][i] = Fixed::from_raw(along * step);
        swarm.velocity[axis][i] = Fixed::from_raw(speed * step);
      }
    }
  }
}

// Every pair touches, so the crowds are small: 100 a side, or 1,000.
void pile_up(Scene& scene) {
  const auto count = static_cast<int>(scene.swarms[0].size() / 200);
  Generator draw(10);
  scene = {};
  add_pass(scene, draw, {count, 1, 1, 1, 0, 8, 16, 2}, {count, 1, 1, 1, 0, 24, 48, 4});
  line_up<0, 0>(scene);
}

void move_to_the_limit(Scene& scene) {
  for (Swarm& swarm : scene.swarms) {
    Pen& pen = swarm.pens[0];
    const std::array shift{max_position.raw() - pen.high[0], -max_position.raw()};
    for (const std::size_t axis : {0, 1}) {
      pen.low[axis] += shift[axis];
      pen.high[axis] += shift[axis];
      for (Fixed& position : swarm.position[axis]) position += Fixed::from_raw(shift[axis]);
    }
  }
}

Contest cliff_contest(void (*arrange)(Scene&), bool tenfold) {
  const auto scene = std::make_shared<Scene>(known_scene(tenfold ? "horde10" : "horde").make());
  arrange(*scene);
  return {.reference = start_reference(scene, cgal_variants),
          .entries = {detector_entry(scene), world_entry(scene)},
          .warm_up = 2,
          .ticks = tenfold ? 2 : 8,
          .entities = scene->entities()};
}

}  // namespace

Listings rollback_scenes() { return {{"rollback", rollback_contest}}; }

Listings memory_scenes() {
#ifdef __GLIBC__
  return {{"memory-entity", [](const Options&) { return memory_contest(false); }},
          {"memory-member", [](const Options&) { return memory_contest(true); }}};
#else
  return {};
#endif
}

Listings cliff_scenes() {
  const std::vector<std::pair<std::string, void (*)(Scene&)>> cliffs{
      {"none", leave_alone},  {"far", put_one_far_away},   {"huge", make_one_huge},
      {"row", line_up<1, 0>}, {"column", line_up<0, 1>},   {"diagonal", line_up<1, 1>},
      {"point", pile_up},     {"limit", move_to_the_limit}};
  Listings listings;
  for (const auto& cliff : cliffs) {
    for (const bool tenfold : {false, true}) {
      listings.push_back({"cliff-" + cliff.first + (tenfold ? "10" : ""),
                          [=](const Options&) { return cliff_contest(cliff.second, tenfold); },
                          tenfold});
    }
  }
  return listings;
}

}  // namespace hitspark::bench
