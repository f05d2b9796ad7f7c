// The data of each kind of page, as page/data.js describes it.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"
#include "view/drawings.hpp"

namespace hitspark::cli::viewer {

/// The cast's first member is shown. Its second, if it has one, is the opponent.
Result<std::string> model_data(const scene::Cast& cast, Drawings& drawings);

/// Plays the scene, and keeps as much from `first_tick` on as one page can hold.
Result<std::string> scene_data(const scene::Scene& scene, int first_tick, Drawings& drawings);

/// The level's solids, as it was made.
std::string level_data(const Level& level, Drawings& drawings);

/// page/index.html with its style and scripts, from embed_page.cmake.
std::string_view page_template();

}  // namespace hitspark::cli::viewer
