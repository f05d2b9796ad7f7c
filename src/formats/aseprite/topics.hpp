// What the Aseprite reader reports.
#pragma once

#include "formats/common/context.hpp"

namespace hitspark::formats::aseprite::topics {

inline constexpr Topic unmatched_names{"unmatched-names", Note::Level::note};
inline constexpr Topic guessed_role{"guessed-role", Note::Level::note};
inline constexpr Topic drawn_facing_left{"drawn-facing-left", Note::Level::note};
inline constexpr Topic partial_sheet{"partial-sheet", Note::Level::note};
inline constexpr Topic attack_on_first_frame{"attack-on-first-frame"};
inline constexpr Topic stray_key{"stray-key"};
inline constexpr Topic stray_tag{"stray-tag"};
inline constexpr Topic renamed_tag{"renamed-tag"};
inline constexpr Topic unread_zones{"unread-zones"};
inline constexpr Topic sizes_disagree{"sizes-disagree"};
inline constexpr Topic bad_user_data{"bad-user-data"};

}  // namespace hitspark::formats::aseprite::topics
