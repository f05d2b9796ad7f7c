// A move's frame data as words and as JSON, for the commands that show it.
#pragma once

#include <hitspark/analysis.hpp>
#include <string>
#include <vector>

namespace hitspark::cli {

/// A number, or `?` for one that is unknown.
std::string number_text(std::optional<std::int64_t> number);
std::string pixels_text(std::optional<Fixed> pixels);
/// To a quarter of a pixel, since motion ends on any fraction.
std::string range_text(std::optional<Fixed> pixels);
/// A number, or `?`, or `forever` for a time of the move that never ends.
std::string ticks_text(analysis::Ticks ticks, const analysis::FrameData& move);

/// Its traits, its projectiles, and what its numbers leave out.
std::string move_notes(const Animation& animation, const analysis::FrameData& move);

std::string move_json(const Animation& animation, const analysis::FrameData& move,
                      analysis::Advantage advantage);

}  // namespace hitspark::cli
