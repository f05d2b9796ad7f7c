// A hundred queries among 2,000 bodies, beside a plain loop over them for each.
#include <cmath>

#include "workloads/list.hpp"
#include "workloads/stage.hpp"

namespace hitspark::bench {
namespace {

struct Questions {
  Things bodies;
  Things from;
  Things to;  ///< For rays.

  explicit Questions(int scale) {
    Generator draw(1);
    const int count = 2000 * scale;
    const float side = field_for(count, 50);
    bodies = scatter(draw, count, side, side);
    from = scatter(draw, 100, side, side);
    to = scatter(draw, 100, side, side);
  }
};

enum class Bodies : std::uint8_t { upright, turned, crowd };

/// Returns how many it found.
using WorldQuery = std::size_t (*)(World& world, const Thing& from, const Thing& to);

class AskWorld final : public Counter {
 public:
  AskWorld(int scale, Bodies bodies, WorldQuery query) : asked_(scale), query_(query) {
    const Model model = model_of({small_zone(Role::body)});
    if (bodies == Bodies::crowd) {
      world_.set_crowd(spawn_crowd(world_, model, 0), crowd_of(asked_.bodies));
      return;
    }
    const std::vector<EntityId> ids = spawn_each(world_, model, asked_.bodies, 1);
    world_.step();
    for (std::size_t i = 0; bodies == Bodies::turned && i < ids.size(); ++i) {
      world_.set_angle(ids[i], asked_.bodies[i].angle);
    }
  }

  void run() override {
    found_ = 0;
    for (std::size_t i = 0; i < asked_.from.size(); ++i) {
      found_ += query_(world_, asked_.from[i], asked_.to[i]);
    }
  }

 private:
  Questions asked_;
  WorldQuery query_;
  World world_;
};

std::size_t ask_at(World& world, const Thing& at, const Thing& /*to*/) {
  return world.find_at({at.x, at.y})->size();
}

std::size_t ask_nearest(World& world, const Thing& at, const Thing& /*to*/) {
  return world.find_nearest({at.x, at.y})->has_value() ? 1 : 0;
}

std::size_t ask_first(World& world, const Thing& from, const Thing& to) {
  return world.find_first({{from.x, from.y}, {to.x, to.y}})->has_value() ? 1 : 0;
}

using LoopQuery = std::size_t (*)(const Things& bodies, const Thing& from, const Thing& to);

class AskLoop final : public Counter {
 public:
  AskLoop(int scale, LoopQuery query) : asked_(scale), query_(query) {}

  void run() override {
    found_ = 0;
    for (std::size_t i = 0; i < asked_.from.size(); ++i) {
      found_ += query_(asked_.bodies, asked_.from[i], asked_.to[i]);
    }
  }

 private:
  Questions asked_;
  LoopQuery query_;
};

std::size_t loop_at(const Things& bodies, const Thing& at, const Thing& /*to*/) {
  int count = 0;
  for (const Thing& body : bodies) {
    count += int{std::abs(at.x - body.x) <= 8} & int{std::abs(at.y - body.y) <= 8};
  }
  return count;
}

std::size_t loop_nearest(const Things& bodies, const Thing& at, const Thing& /*to*/) {
  float least = INFINITY;
  const Thing* nearest = nullptr;
  for (const Thing& body : bodies) {
    const float squared = (at.x - body.x) * (at.x - body.x) + (at.y - body.y) * (at.y - body.y);
    if (squared < least) {
      least = squared;
      nearest = &body;
    }
  }
  // Reads the one that it found, so that the compiler must keep track of which it is.
  return nearest != nullptr && nearest->x >= 0 ? 1 : 0;
}

// The slab test, in fractions of the ray.
std::size_t loop_first(const Things& bodies, const Thing& from, const Thing& to) {
  const float per_x = 1 / (to.x - from.x);
  const float per_y = 1 / (to.y - from.y);
  const float half_x = 8 * std::abs(per_x);
  const float half_y = 8 * std::abs(per_y);
  float first = 1;
  for (const Thing& body : bodies) {
    const float x = (body.x - from.x) * per_x;
    const float y = (body.y - from.y) * per_y;
    const float enters = std::max(x - half_x, y - half_y);
    const float leaves = std::min(x + half_x, y + half_y);
    if (enters <= leaves && leaves >= 0 && enters < first) first = enters;
  }
  return first < 1 ? 1 : 0;
}

Workload asking(int scale, Bodies bodies, WorldQuery ours, LoopQuery rival) {
  // The loop sees turned boxes as upright ones.
  return {.ours = {"hitspark-world", start<AskWorld>(scale, bodies, ours)},
          .rival = {"loop", start<AskLoop>(scale, rival)},
          .counts_agree = bodies != Bodies::turned};
}

}  // namespace

Workload query_at(int scale) { return asking(scale, Bodies::upright, ask_at, loop_at); }

Workload query_at_turned(int scale) { return asking(scale, Bodies::turned, ask_at, loop_at); }

Workload query_first(int scale) { return asking(scale, Bodies::upright, ask_first, loop_first); }

Workload query_nearest(int scale) {
  return asking(scale, Bodies::upright, ask_nearest, loop_nearest);
}

Workload query_nearest_crowd(int scale) {
  return asking(scale, Bodies::crowd, ask_nearest, loop_nearest);
}

}  // namespace hitspark::bench
