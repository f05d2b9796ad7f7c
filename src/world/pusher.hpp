// The pushing of a step: keeps push zones out of solids, between the walls, and apart.
#pragma once

#include "combat/event_list.hpp"
#include "world/line_pusher.hpp"
#include "world/plane_pusher.hpp"

namespace hitspark::world {

class Pusher {
 public:
  Pusher(WorldState& world, const detect::Kernels& kernels, combat::EventList& events)
      : world_(world),
        events_(events),
        search_(kernels),
        line_(world, bodies_, search_),
        plane_(world, bodies_, search_) {}

  void push();

 private:
  /// A surface that stopped a body.
  struct Touch {
    std::uint64_t order;
    std::uint32_t sequence;
    SolidHit hit;
    std::uint16_t zone;
  };

  void list_bodies();
  void place(PushBody& body);
  bool place_plainly(const Entity& entity, PushBody& body);
  bool place_and_hold(PushBody& body);
  void list_rects();
  [[nodiscard]] Vec slide(const PushBody& body, Vec from, Vec displacement);
  void shift(const PushBody& body, const Vec& by);
  void shift_within_bounds(const PushBody& body);
  void apply_shifts();
  void report_touches();

  WorldState& world_;
  combat::EventList& events_;
  PushBodies bodies_;
  detect::RectSearch search_;
  LinePusher line_;
  PlanePusher plane_;
  level::Touches touched_;
  Buffer<Touch> touches_;
};

}  // namespace hitspark::world
