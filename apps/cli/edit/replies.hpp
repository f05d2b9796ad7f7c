// What the page is told. page/api.js describes each as JSON.
#pragma once

#include <hitspark/analysis.hpp>

#include "edit/open_model.hpp"

namespace hitspark::cli::editor {

/// The model, with one animation in full: the one of this name, or else its first.
std::string state_json(const OpenModel& open_model, const std::string& animation,
                       const std::optional<Model>& opponent);

/// The pictures of an animation's frames.
Result<std::string> sprites_json(OpenModel& open_model, const std::string& animation);

/// The numbers of a move, as members of an object.
formats::JsonObject figures_json(const Model& model, const analysis::FrameData& move,
                                 const Model& target);

/// Where the move connects; null if the model lacks it.
std::string region_json(const Model& model, const std::string& animation, const Model& target);

/// The lines that saving would change, file by file.
std::string difference_json(const Unsaved& unsaved);

}  // namespace hitspark::cli::editor
