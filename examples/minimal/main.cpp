// [snippet minimal]
#include <cstdio>
#include <hitspark/hitspark.hpp>

namespace hs = hitspark;

int main() {
  // Zones are in pixels from the entity's position; y grows down.
  const hs::Zone head{.role = hs::Role::attack, .shape = hs::Circle{0, 0, 2}, .attack = "pierce"};
  const hs::Attack pierce{.name = "pierce", .damage = 8, .self_destruct = true};
  const hs::Zone body{.role = hs::Role::body, .shape = hs::Box{-10, -80, 10, 0}};

  hs::World world;
  const hs::ModelId arrow_model = *world.add(*hs::Model::from_zones({head}, {pierce}));
  const hs::ModelId ogre_model = *world.add(*hs::Model::from_zones({body}));

  hs::Vec at{0, -60};
  const auto arrow = *world.spawn({.model = arrow_model, .team = 1, .position = at, .swept = true});
  const auto ogre = *world.spawn({.model = ogre_model, .team = 2, .position = {300}, .health = 20});

  // The arrow flies further in a tick than the ogre is wide, and still hits.
  for (int tick = 0; tick < 60 && world.alive(arrow); ++tick) {
    at.x += 45;
    world.move(arrow, at);
    for (const hs::Event& event : world.step()) {
      if (event.kind != hs::EventKind::hit || event.target != ogre) continue;
      std::printf("tick %d: hit at (%.0f, %.0f) for %d, %d health left\n", tick,
                  event.point.x.to_double(), event.point.y.to_double(), event.damage, event.health);
    }
  }
}
// [end]
