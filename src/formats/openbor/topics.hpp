// What the OpenBOR reader reports, besides the topics that all readers share.
#pragma once

#include "formats/common/topics.hpp"

namespace hitspark::formats::openbor {

inline constexpr Topic unknown_word{"unknown-word"};
inline constexpr Topic idle_word{"unknown-word", Note::Level::warning, true};
inline constexpr Topic incomplete{"not-honoured"};
inline constexpr Topic negative_size{"negative-size"};
inline constexpr Topic bad_loop{"bad-loop"};
inline constexpr Topic rules_differ{"rules-differ", Note::Level::note, true};
inline constexpr Topic empty_animation{"empty-animation", Note::Level::note, true};

}  // namespace hitspark::formats::openbor
