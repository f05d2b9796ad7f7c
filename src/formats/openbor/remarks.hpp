// What an animation does that hitspark does not play, and what its game does not allow.
#pragma once

#include "formats/openbor/draft.hpp"

namespace hitspark::formats::openbor {

bool leaves_the_ground(const Animation& animation);

/// Call it once the animation has its shots.
void add_remarks(Draft& draft, const Flight& flight, const Settings& settings);

/// Reports an animation whose number is beyond its game's limit.
void check_limit(const std::string& name, Place place, const Settings& settings, Context& context);

}  // namespace hitspark::formats::openbor
