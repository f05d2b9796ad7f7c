// Exact tests that cost more than two upright boxes do: sweeps, masks and turned shapes.
#include <cmath>
#include <numbers>

#include "workloads/list.hpp"
#include "workloads/point_grid.hpp"

namespace hitspark::bench {
namespace {

// Fast circles of radius 3, against slow ones of radius 10.
struct SweptCircles {
  float side;
  Things shots;
  Things foes;

  explicit SweptCircles(int count) : side(field_for(count, 60)) {
    Generator draw(1);
    shots = scatter(draw, count, side, side, 30);
    foes = scatter(draw, count, side, side, 3);
  }
};

class SweepInDetector final : public Counter {
 public:
  explicit SweepInDetector(int count) : circles_(count) {}

  void run() override {
    const Crowd shots = with_motion(crowd_of(circles_.shots), circles_.shots);
    const Crowd foes = with_motion(crowd_of(circles_.foes), circles_.foes);
    found_ = detector_.detect(shot_, shots, foe_, foes)->size();
  }

 private:
  SweptCircles circles_;
  Model shot_ = model_of({{Role::attack, Circle{0, 0, 3}}});
  Model foe_ = model_of({{Role::body, Circle{0, 0, 10}}});
  Detector detector_;
};

class SweepInGrid final : public Counter {
 public:
  explicit SweepInGrid(int count) : circles_(count), grid_(circles_.side, 48) {}

  void run() override {
    std::uint64_t hits = 0;
    grid_.fill(circles_.foes);
    for (const Thing& shot : circles_.shots) {
      grid_.near(shot.x - shot.vx / 2, shot.y - shot.vy / 2, 32,
                 [&](int foe) { hits += meet(shot, circles_.foes[foe]) ? 1 : 0; });
    }
    found_ = hits;
  }

 private:
  static bool meet(const Thing& shot, const Thing& foe) {
    const float vx = shot.vx - foe.vx;
    const float vy = shot.vy - foe.vy;
    float x = shot.x - foe.x;
    float y = shot.y - foe.y;
    const float ago = std::clamp((x * vx + y * vy) / (vx * vx + vy * vy), 0.0F, 1.0F);
    x -= ago * vx;
    y -= ago * vy;
    return x * x + y * y <= 13 * 13;
  }

  SweptCircles circles_;
  PointGrid grid_;
};

constexpr int cave_side = 1024;

// A byte for each pixel; a tenth of them are rock.
std::vector<std::uint8_t> draw_caves() {
  std::vector<std::uint8_t> pixels(static_cast<std::size_t>(cave_side) * cave_side);
  for (int x = 0; x < cave_side; ++x) {
    const double ridge = std::sin(x * 0.021);
    const double ripple = std::sin(x * 0.05);
    for (int y = 0; y < cave_side; ++y) {
      pixels[y * cave_side + x] = ridge + std::sin(y * 0.017 + ripple) > 1.2 ? 1 : 0;
    }
  }
  return pixels;
}

class CavesInWorld final : public Counter {
 public:
  CavesInWorld(const Mask& caves, Things bullets) : bullets_(std::move(bullets)) {
    spawn_each(world_, model_of({{Role::body, caves}}), {Thing{}}, 1);
    crowd_ = spawn_crowd(world_, model_of({{Role::attack, Circle{0, 0, 3}}}), 2);
  }

  void run() override {
    world_.set_crowd(crowd_, crowd_of(bullets_));
    found_ = world_.step().size();
  }

 private:
  World world_;
  Things bullets_;
  EntityId crowd_;
};

class CavesInBytes final : public Counter {
 public:
  CavesInBytes(std::vector<std::uint8_t> pixels, Things bullets)
      : pixels_(std::move(pixels)), bullets_(std::move(bullets)) {}

  void run() override {
    found_ = std::count_if(bullets_.begin(), bullets_.end(),
                           [&](const Thing& bullet) { return touches_rock(bullet); });
  }

 private:
  [[nodiscard]] bool touches_rock(const Thing& bullet) const {
    const auto pixel = [](float at) { return std::clamp(static_cast<int>(at), 0, cave_side - 1); };
    const auto gap = [](float at, int start) {
      return at - std::clamp(at, static_cast<float>(start), static_cast<float>(start) + 1);
    };
    for (int y = pixel(bullet.y - 3); y <= pixel(bullet.y + 3); ++y) {
      for (int x = pixel(bullet.x - 3); x <= pixel(bullet.x + 3); ++x) {
        if (pixels_[y * cave_side + x] == 0) continue;
        const float across = gap(bullet.x, x);
        const float down = gap(bullet.y, y);
        if (across * across + down * down <= 3 * 3) return true;
      }
    }
    return false;
  }

  std::vector<std::uint8_t> pixels_;
  Things bullets_;
};

// A crowd of attacks against a crowd of bodies, all of one shape.
class TwoCrowds final : public Counter {
 public:
  TwoCrowds(int count, const Shape& shape, bool turned)
      : attack_crowd_(spawn_crowd(world_, model_of({{Role::attack, shape}}), 1)),
        body_crowd_(spawn_crowd(world_, model_of({{Role::body, shape}}), 2)),
        turned_(turned) {
    Generator draw(1);
    const float side = field_for(count, 60);
    attacks_ = scatter(draw, count, side, side);
    bodies_ = scatter(draw, count, side, side);
  }

  void run() override {
    hand_over(attack_crowd_, attacks_);
    hand_over(body_crowd_, bodies_);
    found_ = world_.step().size();
  }

 private:
  void hand_over(EntityId id, const Things& things) {
    world_.set_crowd(id, turned_ ? with_angles(crowd_of(things), things) : crowd_of(things));
  }

  World world_;
  EntityId attack_crowd_;
  EntityId body_crowd_;
  bool turned_;
  Things attacks_;
  Things bodies_;
};

constexpr Box crate{-12, -12, 12, 12};

Workload turned_beside_upright(int scale, const Shape& shape) {
  return {.ours = {"hitspark-world", start<TwoCrowds>(2000 * scale, shape, true)},
          .rival = {"base", start<TwoCrowds>(2000 * scale, crate, false), "upright boxes"},
          .counts_agree = false};
}

}  // namespace

Workload swept_detector(int scale) {
  return {{"hitspark", start<SweepInDetector>(2000 * scale)},
          {"grid", start<SweepInGrid>(2000 * scale)}};
}

Workload mask_bullets(int scale) {
  Generator draw(1);
  const Things bullets = scatter(draw, 5000 * scale, cave_side, cave_side);
  const std::vector<std::uint8_t> pixels = draw_caves();
  const Mask caves =
      *Mask::create({.alpha = pixels.data(), .width = cave_side, .height = cave_side});
  return {{"hitspark-world", start<CavesInWorld>(caves, bullets)},
          {"loop", start<CavesInBytes>(pixels, bullets), "a byte for each pixel"}};
}

Workload turned_capsules(int scale) {
  return turned_beside_upright(scale, Capsule{-15, 0, 15, 0, 5});
}

Workload turned_boxes(int scale) { return turned_beside_upright(scale, crate); }

Workload turned_octagons(int scale) {
  std::vector<Point> corners;
  for (int i = 0; i < 8; ++i) {
    const double angle = i * std::numbers::pi / 4;
    corners.push_back({14 * std::cos(angle), 14 * std::sin(angle)});
  }
  return turned_beside_upright(scale, *Polygon::create(corners));
}

}  // namespace hitspark::bench
