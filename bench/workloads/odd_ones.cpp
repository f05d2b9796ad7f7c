// One odd entity or model in a plain horde, beside the same horde without it.
#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

enum class Oddity : std::uint8_t { none, turned, unused_model };

Start horde_with(Oddity oddity, int shot_count, int foe_count) {
  return start<StillWorld>([=](World& world) {
    Generator draw(1);
    const float side = field_for(shot_count, 115);
    const std::vector<EntityId> shots = spawn_each(world, model_of({small_zone(Role::attack)}),
                                                   scatter(draw, shot_count, side, side), 1);
    const std::vector<EntityId> foes = spawn_each(world, model_of({small_zone(Role::body)}),
                                                  scatter(draw, foe_count, side, side), 2);
    if (oddity == Oddity::turned) {
      world.set_angle(shots[0], 30);
      world.set_scale(foes[0], 2);
    } else if (oddity == Oddity::unused_model) {
      const Box huge{-2000, -2000, 2000, 2000};
      static_cast<void>(*world.add(model_of({{Role::body, huge}, {Role::attack, huge}})));
    }
  });
}

}  // namespace

Workload one_unused_model(int scale) {
  return {{"hitspark-world", horde_with(Oddity::unused_model, 2000 * scale, 30)},
          {"base", horde_with(Oddity::none, 2000 * scale, 30), "without that model"}};
}

Workload one_turned(int scale) {
  const int count = 2000 * scale;
  return {{"hitspark-world", horde_with(Oddity::turned, count, count)},
          {"base", horde_with(Oddity::none, count, count), "none turned or scaled"}};
}

}  // namespace hitspark::bench
