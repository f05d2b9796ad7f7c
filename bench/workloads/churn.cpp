// Entities that come and go, beside a cast that does not change.
#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

Model fighter_model() { return model_of({small_zone(Role::body), small_zone(Role::attack)}); }

enum class Keys : std::uint8_t {
  by_default,
  scattered,  ///< As ids from a network are, so that a newcomer may come anywhere in the order.
};

// Before each step, some of two teams' fighters are removed, and as many spawned.
class Churn final : public Counter {
 public:
  Churn(int count, int each_tick, Keys keys)
      : side_(field_for(count, 100)),
        each_tick_(each_tick),
        keys_(keys),
        model_(*world_.add(fighter_model())) {
    for (int i = 0; i < count; ++i) ids_.push_back(spawn());
  }

  void run() override {
    for (int i = 0; i < each_tick_; ++i) {
      EntityId& id = ids_[draw_.between(0, static_cast<int>(ids_.size()) - 1)];
      world_.remove(id);
      id = spawn();
    }
    found_ = world_.step().size();
  }

 private:
  EntityId spawn() {
    ++spawned_;
    EntityDef def{.model = model_,
                  .team = static_cast<int>(spawned_ % 2),
                  .position = {draw_.real(0, side_), draw_.real(0, side_)}};
    if (keys_ == Keys::scattered) def.key = spawned_ * 2'654'435'761U;
    return *world_.spawn(def);
  }

  float side_;
  int each_tick_;
  Keys keys_;
  World world_;
  ModelId model_;
  Generator draw_{1};
  std::uint32_t spawned_ = 0;
  std::vector<EntityId> ids_;
};

Workload churn_beside_no_spawn(int count, int each_tick) {
  return {.ours = {"hitspark-world", start<Churn>(count, each_tick, Keys::by_default)},
          .rival = {"base", start<Churn>(count, 0, Keys::by_default), "no spawn"},
          .counts_agree = false};
}

// Twenty entities are left, after a wave has come and gone.
class AfterPeak final : public Counter {
 public:
  static constexpr int steps = 20;  ///< One alone is too quick to time.

  explicit AfterPeak(int peak) {
    Generator draw(1);
    const Model model = fighter_model();
    for (const int team : {1, 2}) spawn_each(world_, model, scatter(draw, 10, 500, 500), team);
    const std::vector<EntityId> wave =
        spawn_each(world_, model, scatter(draw, peak, 9000, 9000), 1);
    world_.step();
    for (const EntityId id : wave) world_.remove(id);
    world_.step();
  }

  void run() override {
    for (int i = 0; i < steps; ++i) found_ = world_.step().size();
  }

 private:
  World world_;
};

}  // namespace

Workload churn_one(int scale) { return churn_beside_no_spawn(2000 * scale, 1); }

Workload churn_tenth(int scale) { return churn_beside_no_spawn(2000 * scale, 200 * scale); }

Workload churn_one_net_ids(int scale) {
  return {{"hitspark-world", start<Churn>(2000 * scale, 1, Keys::scattered)},
          {"base", start<Churn>(2000 * scale, 1, Keys::by_default), "default keys"}};
}

Workload long_after_peak(int scale) {
  return {.ours = {"hitspark-world", start<AfterPeak>(10'000 * scale)},
          .rival = {"base", start<AfterPeak>(0), "no earlier peak"},
          .calls = AfterPeak::steps};
}

}  // namespace hitspark::bench
