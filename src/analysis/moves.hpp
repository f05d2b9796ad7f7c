// What the analyses share about a move.
#pragma once

#include <hitspark/analysis.hpp>

#include "scene/playback.hpp"

namespace hitspark::analysis {

/// OpenBOR ends an attack only when the entity is less than this far from its floor.
inline constexpr Fixed openbor_landing_height = 4;

/// OpenBOR 3.0 cuts heights on screen toward zero, and its floor lies well below the screen's top.
inline constexpr Vec openbor_stage{0, 0, 200};

/// Fails unless the model has an animation of that index.
Status check_animation(const Model& model, int animation);

/// The frame data of an animation that exists, and its shots as they were fired.
FrameData frame_data(const Model& model, int animation, std::vector<scene::Firing>& firings);

/// The tick of the move on which each swing hits one target at the earliest; nothing for one that
/// cannot. The times of the swings must be known.
std::vector<Ticks> earliest_hits(const FrameData& move);

}  // namespace hitspark::analysis
