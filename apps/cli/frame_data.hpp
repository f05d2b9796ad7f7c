// The timing and strength of a move, as a fighting game's manual would give them.
#pragma once

#include <cstdint>
#include <hitspark/model.hpp>
#include <optional>
#include <vector>

namespace hitspark::cli {

/// A count of ticks; nothing for one that never ends.
using Duration = std::optional<std::int64_t>;

/// A run of frames with an attack zone.
struct Swing {
  std::int64_t start = 0;
  Duration ticks = 0;
  const Attack* attack = nullptr;  ///< Its strongest. Lives as long as the model.
};

/// Of one pass through an animation, with no hit pause.
struct FrameData {
  std::int64_t settled = 0;  ///< The ticks that it takes to show every frame that is reached.
  Duration ticks = 0;
  std::vector<Swing> swings{};
  std::optional<Fixed> reach{};  ///< The foremost edge of its attack zones.

  // These need a swing.
  [[nodiscard]] std::int64_t startup() const { return swings.front().start; }
  /// From the start of the first swing to the end of the last.
  [[nodiscard]] Duration active() const;
  [[nodiscard]] Duration recovery() const;
  /// If every swing lands.
  [[nodiscard]] std::int64_t damage() const;
};

FrameData frame_data(const Model& model, const Animation& animation);

}  // namespace hitspark::cli
