// Who is shown where on each tick of a scene. Most things keep their velocity and their pose from
// one tick to the next, so only what changes is written.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <unordered_map>

#include "view/table.hpp"

namespace hitspark::cli::viewer {

/// An entity, or a member of a crowd.
struct Figure {
  int entity = 0;
  int pose = 0;
  Vec at{};
  int health = 0;
  int full_health = 0;
};

class Recording {
 public:
  /// Shows the figure in this tick. `key` is the same for it in every tick.
  void show(std::uint64_t key, const Figure& figure);
  /// Those that were not shown in it have gone.
  void end_tick();

  /// A Change of page/data.js for each tick.
  [[nodiscard]] const JsonList& ticks() const { return ticks_; }

 private:
  struct Shown {
    int number = 0;
    int tick = 0;
    Figure figure{};
    Vec velocity{};
  };

  std::unordered_map<std::uint64_t, Shown> shown_;
  int count_ = 0;
  JsonList ticks_;
  JsonList placed_;
  JsonList posed_;
  JsonList steered_;
};

}  // namespace hitspark::cli::viewer
