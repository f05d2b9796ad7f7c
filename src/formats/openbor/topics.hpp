// What the OpenBOR reader reports, besides the topics that all readers share.
#pragma once

#include "formats/common/topics.hpp"

namespace hitspark::formats::openbor {

inline constexpr Topic unknown_word{"unknown-word"};
inline constexpr Topic idle_word{"unknown-word", Note::Level::warning, true};
inline constexpr Topic incomplete{"not-honoured"};
inline constexpr Topic negative_size{"negative-size"};
inline constexpr Topic bad_loop{"bad-loop"};
inline constexpr Topic bad_frame{"bad-frame", Note::Level::warning, true};
inline constexpr Topic missing_follow_up{"missing-follow-up", Note::Level::warning, true};
inline constexpr Topic missing_model{"missing-model", Note::Level::warning, true};
inline constexpr Topic missing_sound{"missing-sound", Note::Level::warning, true};
inline constexpr Topic missing_file{"missing-file", Note::Level::warning, true};
/// The file can be read, and its game cannot run with it. To `check`, that is an error.
inline constexpr Topic stops_game{"bad-file"};
inline constexpr Topic unused_file{"not-loaded", Note::Level::note, true};
inline constexpr Topic shared_with_parent{"shared-with-parent", Note::Level::note, true};
inline constexpr Topic rules_differ{"rules-differ", Note::Level::note, true};
inline constexpr Topic empty_animation{"empty-animation", Note::Level::note, true};

}  // namespace hitspark::formats::openbor
