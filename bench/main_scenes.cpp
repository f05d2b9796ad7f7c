// The seven scenes that all ten engines run, and crowds so small that only overhead counts.
#include <map>
#include <utility>

#include "ours.hpp"

namespace hitspark::bench {
namespace {

// Reads each position once, and finds nothing: no engine can be quicker.
class Floor final : public Contender {
 public:
  explicit Floor(Scene scene) : scene_(std::move(scene)) {}

  void advance() override { scene_.advance(); }

  void run() override {
    // Sixteen sums side by side, so that memory sets the pace and not the adder.
    std::array<std::int32_t, 16> lanes{};
    std::int32_t bits = 0;
    for (const Swarm& swarm : scene_.swarms) {
      for (std::span<const Fixed> rest : swarm.position) {
        for (; rest.size() >= lanes.size(); rest = rest.subspan(lanes.size())) {
          for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i] ^= rest[i].raw();
        }
        for (const Fixed value : rest) bits ^= value.raw();
      }
    }
    for (const std::int32_t lane : lanes) bits ^= lane;
    sink_ = bits;
  }

  [[nodiscard]] Answer answer() const override { return {}; }

 private:
  Scene scene_;
  volatile std::int32_t sink_ = 0;
};

struct Plan {
  int warm_up;
  int ticks;
  double detector_goal;
  double world_goal;
};

Plan plan_of(const std::string& name) {
  const std::map<std::string, Plan> plans{{"brawl", {100, 4000, 4, 2}}, {"shmup", {8, 200, 10, 7}},
                                          {"danmaku", {8, 64, 18, 18}}, {"horde", {8, 32, 10, 6}},
                                          {"horde10", {4, 8, 10, 6}},   {"clump", {8, 32, 4, 2}},
                                          {"mixed", {8, 64, 6, 3.5}}};
  return plans.at(name);
}

Contest main_contest(const KnownScene& known, const Options& options) {
  const auto scene = std::make_shared<const Scene>(known.make());
  const Plan plan = plan_of(known.name);
  const std::vector<std::string> rivals{"loop", "box2d", "chipmunk", "bullet", "rtree", "cgal"};
  return {.reference = start_reference(scene, grid_variants),
          .entries = {detector_entry(scene),
                      world_entry(scene),
                      piloted_entry("loop", scene, loop_variants, options),
                      piloted_entry("grid", scene, grid_variants, options),
                      piloted_entry("box2d", scene, box2d_variants, options),
                      piloted_entry("chipmunk", scene, chipmunk_variants, options),
                      piloted_entry("bullet", scene, bullet_variants, options),
                      piloted_entry("rtree", scene, rtree_variants, options),
                      piloted_entry("cgal", scene, cgal_variants, options),
                      {"floor", [=] { return std::make_unique<Floor>(*scene); }}},
          .goals = {{"hitspark", rivals, plan.detector_goal},
                    {"hitspark-world", rivals, plan.world_goal},
                    {"hitspark", {"grid"}, 2},
                    {"hitspark-world", {"grid"}, 1}},
          .warm_up = plan.warm_up,
          .ticks = plan.ticks,
          .known = {{1, known.tick_1}, {10, known.tick_10}}};
}

Contest small_contest(int count, const Options& options) {
  Generator draw(100 + count);
  const auto scene = std::make_shared<Scene>();
  add_pass(*scene, draw, {count, 1, 320, 240, 6, 8, 16, 2}, {count, 1, 320, 240, 2, 24, 48, 4});
  return {.reference = start_reference(scene, grid_variants),
          .entries = {detector_entry(scene), piloted_entry("loop", scene, loop_variants, options)},
          .goals = {{"hitspark", {"loop"}, 100, Goal::Kind::nanoseconds_over}},
          .warm_up = 100,
          .ticks = 4000};
}

Contest halves_contest(const KnownScene& known) {
  const auto scene = std::make_shared<const Scene>(known.make());
  const Plan plan = plan_of(known.name);
  return {.reference = start_reference(scene, grid_variants),
          .entries = {world_entry(scene, true), {"base", world_entry(scene).start}},
          .goals = {{"hitspark-world", {"base"}, 1.25, Goal::Kind::times_slower}},
          .warm_up = plan.warm_up,
          .ticks = plan.ticks};
}

}  // namespace

Listings halves_scenes() {
  Listings listings;
  for (const KnownScene& known : known_scenes()) {
    listings.push_back({"halves-" + known.name,
                        [&known](const Options&) { return halves_contest(known); },
                        known.name == "horde10"});
  }
  return listings;
}

Listings main_scenes() {
  Listings listings;
  for (const KnownScene& known : known_scenes()) {
    listings.push_back({known.name,
                        [&known](const Options& options) { return main_contest(known, options); },
                        known.name == "horde10"});
  }
  return listings;
}

Listings small_scenes() {
  Listings listings;
  for (int count = 1; count <= 10; ++count) {
    listings.push_back({"small-" + std::to_string(count),
                        [count](const Options& options) { return small_contest(count, options); }});
  }
  return listings;
}

}  // namespace hitspark::bench
