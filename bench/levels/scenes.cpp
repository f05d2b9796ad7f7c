// Levels as scenes of the benchmark.
#include <hitspark/hitspark.hpp>

#include "generator.hpp"
#include "levels/range.hpp"
#include "ours.hpp"
#include "timing.hpp"

namespace hitspark::bench {
namespace levels {
namespace {

class WorldShooter final : public Shooter {
 public:
  explicit WorldShooter(const SharedRange& shared) : Shooter(shared) {
    require(world_.set_level(*Level::from_rows(range().rows, tile_side, tile_side)));
  }

  // As the peers are given floats, hitspark is given its own numbers.
  void advance() override {
    Shooter::advance();
    rays_.clear();
    for (const Shot& shot : volley()) {
      const Vec from{shot.x, shot.y};
      rays_.push_back({from, from + Vec{shot.dx, shot.dy}, range().radius});
    }
  }

  void run() override {
    require(world_.find_first(rays_, {.teams = 0, .solids = all_categories}, found_));
    for (const Found& hit : found_) {
      record(hit.time, hit.point.x.to_double(), hit.point.y.to_double(), hit.normal.x(),
             hit.normal.y());
    }
  }

 private:
  World world_;
  std::vector<Ray> rays_;
  std::vector<Found> found_;
};

Entry shooter_entry(const std::string& engine, const SharedRange& range) {
  return {engine, [range] { return std::make_unique<WorldShooter>(range); }};
}

Entry quickest_of(const std::vector<Entry>& entries) {
  std::vector<double> times;
  for (const Entry& entry : entries) {
    const std::unique_ptr<Contender> shooter = entry.start();
    std::vector<double> ticks(9);
    for (double& seconds : ticks) {
      shooter->advance();
      seconds = seconds_of([&] { shooter->run(); });
    }
    times.push_back(*std::min_element(ticks.begin(), ticks.end()));
  }
  return entries[std::min_element(times.begin(), times.end()) - times.begin()];
}

Contest against_peers(float radius, int reach) {
  const SharedRange range = make_range(128, radius, reach);
  return {.entries = {shooter_entry("hitspark-world", range), quickest_of(box2d_entries(range)),
                      quickest_of(chipmunk_entries(range))},
          .goals = {{"hitspark-world", {"box2d", "chipmunk"}, 5}},
          .counts_agree = true};
}

constexpr float bullet_radius = 2;
constexpr int bullet_reach = 24;

Contest on_a_larger_map() {
  return {.entries = {shooter_entry("hitspark-world", make_range(405, bullet_radius, bullet_reach)),
                      shooter_entry("base", make_range(128, bullet_radius, bullet_reach))},
          .goals = {{"hitspark-world", {"base"}, 1.3, Goal::Kind::times_slower}}};
}

// Saves and restores a world whose ground of single pixels has 100 craters.
class Craters final : public Contender {
 public:
  explicit Craters(const Level& ground) {
    require(world_.set_level(ground));
    Generator random(5);
    for (int i = 0; i < 100; ++i) {
      const Vec at{random.between(0, 4096), random.between(600, 4096)};
      carved_ += *world_.carve(*place(Circle{0, 0, random.between(16, 64)}, {.position = at}));
    }
    bytes_.resize(world_.snapshot_size());
  }

  void run() override { require(world_.restore(std::span(bytes_).first(*world_.save(bytes_)))); }
  [[nodiscard]] Answer answer() const override { return {.count = carved_}; }
  [[nodiscard]] std::size_t size() const { return bytes_.size(); }

 private:
  World world_;
  std::vector<std::byte> bytes_;
  std::uint64_t carved_ = 0;
};

Contest craters() {
  constexpr int side = 4096;
  std::vector<std::uint8_t> pixels(std::size_t{side} * side);
  for (int x = 0; x < side; ++x) {
    for (int y = 400 + sin(x, 200).to_int(); y < side; ++y) pixels[std::size_t{side} * y + x] = 1;
  }
  const Level ground = *Level::from_image({pixels.data(), side, side});
  return {.entries = {{.engine = "hitspark-world",
                       .start = [ground] { return std::make_unique<Craters>(ground); },
                       .bytes = static_cast<double>(Craters(ground).size())}},
          .goals = {{"hitspark-world", {}, 256'000, Goal::Kind::bytes}}};
}

}  // namespace
}  // namespace levels

Listings level_scenes() {
  using namespace levels;
  return {
      {"level-bullets", [](const Options&) { return against_peers(bullet_radius, bullet_reach); }},
      {"level-rays", [](const Options&) { return against_peers(0, 400); }},
      {"level-bullets-x10", [](const Options&) { return on_a_larger_map(); }},
      {"level-craters", [](const Options&) { return craters(); }}};
}

}  // namespace hitspark::bench
