// Many crowds, many teams and many corpses, each beside the same stage in two crowds or teams.
#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

// 9,000 bullets of two teams, dealt out to the crowds, among 2,000 targets of a third.
class ManyCrowds final : public Counter {
 public:
  ManyCrowds(int count, bool shootable) : bullets_(count) {
    Generator draw(1);
    spawn_each(world_, model_of({small_zone(Role::body)}), scatter(draw, 2000, 4000, 4000), 2);
    std::vector<Zone> zones{small_zone(Role::attack)};
    if (shootable) zones.push_back(small_zone(Role::body));
    const ModelId model = *world_.add(model_of(zones));
    for (int i = 0; i < count; ++i) {
      crowds_.push_back(*world_.spawn({.model = model, .team = i % 2, .crowd = true}));
    }
    for (const Thing& bullet : scatter(draw, 9000, 4000, 4000)) {
      bullets_[bullet.key % count].push_back(bullet);
    }
  }

  void run() override {
    for (std::size_t i = 0; i < crowds_.size(); ++i) {
      world_.set_crowd(crowds_[i], with_keys(crowd_of(bullets_[i]), bullets_[i]));
    }
    found_ = world_.step().size();
  }

 private:
  World world_;
  std::vector<EntityId> crowds_;
  std::vector<Things> bullets_;
};

Workload many_crowds(int scale, bool shootable) {
  return {{"hitspark-world", start<ManyCrowds>(30 * scale, shootable)},
          {"base", start<ManyCrowds>(2, shootable), "the same bullets in two crowds"}};
}

// Each huddle is of one team, and far from the others, so nothing is hit.
Start huddles(int count, int each, int teams) {
  return start<StillWorld>([=](World& world) {
    Generator draw(1);
    const ModelId model = *world.add(model_of({small_zone(Role::body), small_zone(Role::attack)}));
    for (int huddle = 0; huddle < count; ++huddle) {
      for (const Thing& thing : scatter(draw, each, 60, 60)) {
        const Vec position{thing.x + 500.0 * huddle, thing.y};
        static_cast<void>(
            *world.spawn({.model = model, .team = huddle % teams, .position = position}));
      }
    }
  });
}

Workload many_teams(int scale, int count) {
  return {{"hitspark-world", huddles(count, 25 * scale, count)},
          {"base", huddles(count, 25 * scale, 2), "the same huddles in two teams"}};
}

// A pile of the dead, under the attacks of team 1.
Start corpses(int scale, int team) {
  return start<StillWorld>([=](World& world) {
    Generator draw(1);
    spawn_each(world, model_of({small_zone(Role::attack)}), scatter(draw, 50 * scale, 60, 60), 1);
    const Things pile = scatter(draw, 500 * scale, 60, 60);
    for (const EntityId id : spawn_each(world, model_of({small_zone(Role::body)}), pile, team)) {
      world.kill(id);
    }
  });
}

}  // namespace

Workload crowds(int scale) { return many_crowds(scale, false); }

Workload crowds_shootable(int scale) { return many_crowds(scale, true); }

Workload teams_8(int scale) { return many_teams(scale, 8); }

Workload teams_64(int scale) { return many_teams(scale, 64); }

Workload teams_corpses(int scale) {
  return {{"hitspark-world", corpses(scale, 2)},
          {"base", corpses(scale, 1), "the corpses in the attackers' team"}};
}

}  // namespace hitspark::bench
