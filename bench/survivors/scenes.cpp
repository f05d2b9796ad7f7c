// The survivors' tick as a scene of the benchmark.
#include "survivors/game.hpp"

namespace hitspark::bench {
namespace {

// The two games drift apart, as floats round otherwise, but their work stays alike.
Contest survivors_contest(survivors::Map map) {
  return {.entries = {{"hitspark-world", [=] { return survivors::with_world(map); }},
                      {"grid", [=] { return survivors::by_hand(map); }}},
          .goals = {{"hitspark-world", {"grid"}, map.walls ? 1.5 : 3, Goal::Kind::times_slower}}};
}

}  // namespace

Listings survivors_scenes() {
  return {{.name = "survivors",
           .prepare = [](const Options&) { return survivors_contest({}); },
           .family = "workloads"},
          {.name = "survivors-walls",
           .prepare = [](const Options&) { return survivors_contest({.walls = true}); },
           .family = "workloads"}};
}

}  // namespace hitspark::bench
