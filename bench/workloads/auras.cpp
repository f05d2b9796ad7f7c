// Fifty wide auras that strike once a second, beside a nested loop and a table of when each may
// strike again. Only the first tick has events, so what is timed is the remembering.
#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

constexpr int aura_radius = 200;
constexpr int victim_radius = 6;
constexpr int aura_repeat = 60;

class AurasInWorld final : public Counter {
 public:
  AurasInWorld(const Things& auras, Things victims, Role role, bool as_crowd)
      : victims_(std::move(victims)) {
    const Zone aura{
        .role = role, .shape = Circle{0, 0, aura_radius}, .senses_bodies = role == Role::sensor};
    spawn_each(world_, model_of({aura}, {.damage = 1, .repeat = aura_repeat}), auras, 1);
    const Model victim = model_of({{Role::body, Circle{0, 0, victim_radius}}});
    if (as_crowd) {
      crowd_ = spawn_crowd(world_, victim, 2);
    } else {
      spawn_each(world_, victim, victims_, 2);
    }
  }

  void run() override {
    if (crowd_) world_.set_crowd(crowd_, with_keys(crowd_of(victims_), victims_));
    found_ = world_.step().size();
  }

 private:
  World world_;
  Things victims_;
  EntityId crowd_;
};

class AurasInTable final : public Counter {
 public:
  AurasInTable(Things auras, Things victims)
      : auras_(std::move(auras)),
        victims_(std::move(victims)),
        due_(auras_.size() * victims_.size()) {}

  void run() override {
    constexpr float reach = aura_radius + victim_radius;
    const int tick = ++tick_;
    std::uint64_t strikes = 0;
    int* due = due_.data();
    for (const Thing& aura : auras_) {
      for (const Thing& victim : victims_) {
        const float x = aura.x - victim.x;
        const float y = aura.y - victim.y;
        if (x * x + y * y <= reach * reach && *due <= tick) {
          *due = tick + aura_repeat;
          ++strikes;
        }
        ++due;
      }
    }
    found_ = strikes;
  }

 private:
  Things auras_;
  Things victims_;
  std::vector<int> due_;
  int tick_ = 0;
};

Workload auras_of(int scale, Role role, bool as_crowd) {
  Generator draw(1);
  const Things auras = scatter(draw, 50, 1000, 1000);
  const Things victims = scatter(draw, 2000 * scale, 1000, 1000);
  return {{"hitspark-world", start<AurasInWorld>(auras, victims, role, as_crowd)},
          {"loop", start<AurasInTable>(auras, victims), "and a table"}};
}

}  // namespace

Workload aura_entities(int scale) { return auras_of(scale, Role::attack, false); }

Workload aura_keyed_crowd(int scale) { return auras_of(scale, Role::attack, true); }

Workload aura_body_sensors(int scale) { return auras_of(scale, Role::sensor, false); }

}  // namespace hitspark::bench
