// Where a target can stand and be struck. A World is asked about every point of a grid.
#pragma once

#include <hitspark/world.hpp>
#include <span>
#include <string>
#include <vector>

namespace hitspark::cli::viewer {

/// One frame of the attacker's.
struct Strike {
  const Frame* frame = nullptr;
  Facing facing = Facing::right;
};

/// The target holds one frame and faces the attacker, and nobody is pushed.
class ReachMapper {
 public:
  /// `strikes` is how many will be mapped in all: the more there are, the coarser the grid.
  ReachMapper(const Model& attacker, const Frame& target, WorldOptions options,
              std::size_t strikes);

  struct Maps {
    int cell = 1;  ///< Pixels between the points of the grid.
    /// For each strike, `{"side", "top"}`: rectangles of points in x and y, and in x and z.
    std::vector<std::string> strikes{};
  };

  /// The strikes of one move, on one grid.
  Result<Maps> map(std::span<const Strike> strikes) const;

 private:
  const Model& attacker_;
  std::vector<Zone> target_;
  WorldOptions options_;
  std::int64_t points_per_strike_;
};

}  // namespace hitspark::cli::viewer
