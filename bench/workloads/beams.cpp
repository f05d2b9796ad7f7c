// Long, thin attacks, whose bounds hold far more than they touch.
#include <array>
#include <cmath>
#include <numbers>

#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

constexpr float laser_length = 1500;
constexpr float laser_radius = 4;
constexpr float mote_radius = 6;

// Takes each laser for a capsule.
class LasersInLoop final : public Counter {
 public:
  LasersInLoop(Things lasers, Things motes)
      : lasers_(std::move(lasers)), motes_(std::move(motes)) {}

  void run() override {
    found_ = 0;
    for (const Thing& laser : lasers_) found_ += hits_of(laser);
  }

 private:
  [[nodiscard]] int hits_of(const Thing& laser) const {
    constexpr float reach = laser_radius + mote_radius;
    const float radians = laser.angle * std::numbers::pi_v<float> / 180;
    const float cosine = std::cos(radians);
    const float sine = std::sin(radians);
    int hits = 0;
    for (const Thing& mote : motes_) {
      const float x = mote.x - laser.x;
      const float y = mote.y - laser.y;
      const float aside = y * cosine - x * sine;
      if (std::abs(aside) > reach) continue;
      const float along = x * cosine + y * sine;
      const float beyond = along - std::clamp(along, 0.0F, laser_length);
      hits += int{aside * aside + beyond * beyond <= reach * reach};
    }
    return hits;
  }

  Things lasers_;
  Things motes_;
};

// Lasers at every angle, across a screen of 5,000 small circles.
Workload lasers_of(int scale, const Shape& shape) {
  Generator draw(1);
  const Things lasers = scatter(draw, 50 * scale, 1920, 1080);
  const Things motes = scatter(draw, 5000, 1920, 1080);
  const auto set_up = [=](World& world) {
    const std::vector<EntityId> ids =
        spawn_each(world, model_of({{Role::attack, shape}}), lasers, 1);
    for (std::size_t i = 0; i < ids.size(); ++i) world.set_angle(ids[i], lasers[i].angle);
    spawn_each(world, model_of({{Role::body, Circle{0, 0, mote_radius}}}), motes, 2);
  };
  return {{"hitspark-world", start<StillWorld>(set_up)},
          {"loop", start<LasersInLoop>(lasers, motes)}};
}

// Half of the attacks are small, a quarter are level beams and a quarter are upright ones.
class MixedBeams final : public Counter {
 public:
  MixedBeams(int count, bool in_one_call) : in_one_call_(in_one_call) {
    Generator draw(1);
    const float side = field_for(count, 200);
    attacks_ = scatter(draw, count, side, side);
    bodies_ = scatter(draw, count, side, side);
    for (const Thing& attack : attacks_) {
      frames_.push_back(static_cast<std::uint8_t>(std::max(draw.between(-1, 2), 0)));
      by_shape_[frames_.back()].push_back(attack);
    }
  }

  void run() override {
    if (in_one_call_) {
      Crowd attacks = crowd_of(attacks_);
      attacks.frame = frames_.data();
      found_ = detector_.detect(all_shapes_, attacks, body_, crowd_of(bodies_))->size();
      return;
    }
    found_ = 0;
    for (std::size_t i = 0; i < by_shape_.size(); ++i) {
      found_ +=
          detector_.detect(one_shape_[i], crowd_of(by_shape_[i]), body_, crowd_of(bodies_))->size();
    }
  }

 private:
  const Zone small_ = small_zone(Role::attack);
  const Zone level_{Role::attack, Box{0, -2, 4000, 2}};
  const Zone upright_{Role::attack, Box{-2, 0, 2, 4000}};
  const Model all_shapes_ =
      *Model::create({.animations = {{"idle", {{1, {small_}}, {1, {level_}}, {1, {upright_}}}}}});
  const std::array<Model, 3> one_shape_{model_of({small_}), model_of({level_}),
                                        model_of({upright_})};
  const Model body_ = model_of({small_zone(Role::body)});

  bool in_one_call_;
  Things attacks_;
  std::vector<std::uint8_t> frames_;
  std::array<Things, 3> by_shape_;
  Things bodies_;
  Detector detector_;
};

}  // namespace

Workload lasers_capsule(int scale) {
  return lasers_of(scale, Capsule{0, 0, laser_length, 0, laser_radius});
}

Workload lasers_box(int scale) {
  return lasers_of(scale, Box{0, -laser_radius, laser_length, laser_radius});
}

Workload mixed_beams(int scale) {
  return {{"hitspark", start<MixedBeams>(5000 * scale, true)},
          {"base", start<MixedBeams>(5000 * scale, false), "one call for each shape"}};
}

}  // namespace hitspark::bench
