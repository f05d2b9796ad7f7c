// Phrases for messages to people.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace hitspark::formats {

/// A file's own words for a message: in quotes, cut short, and with no control characters.
std::string in_quotes(std::string_view text);

/// "1 frame", "2 frames".
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});

/// The known word that `word` is a likely slip for, ignoring case; empty if none is near.
std::string_view likely_word(std::string_view word, std::span<const std::string_view> known);

/// `; did you mean "WORD"?`, or nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace hitspark::formats
