// How files and the command line spell the library's enums. Each list is in its enum's order.
#pragma once

#include <array>
#include <hitspark/model.hpp>
#include <string_view>

namespace hitspark::formats {

inline constexpr std::array<std::string_view, 3> rules_words = {"default", "openbor3", "openbor4"};
inline constexpr std::array<std::string_view, 5> role_words = {"attack", "body", "guard", "sensor",
                                                               "push"};
inline constexpr std::array<std::string_view, 3> ground_words = {"never", "also", "only"};
inline constexpr std::array<std::string_view, 2> solids_words = {"pass", "stop"};
inline constexpr std::array<std::string_view, 3> axes_words = {"x", "xy", "xz"};

inline std::string_view word_of(Solids solids) { return solids_words[static_cast<int>(solids)]; }
inline std::string_view word_of(Axes axes) { return axes_words[static_cast<int>(axes)]; }
inline std::string_view word_of(Rules rules) { return rules_words[static_cast<int>(rules)]; }
inline std::string_view word_of(Role role) { return role_words[static_cast<int>(role)]; }
inline std::string_view word_of(Ground ground) { return ground_words[static_cast<int>(ground)]; }

}  // namespace hitspark::formats
