// The words of a line, and the numbers that the engine makes of them.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "formats/common/context.hpp"
#include "formats/common/numbers.hpp"
#include "formats/openbor/vocabulary.hpp"

namespace hitspark::formats::openbor {

/// The part of a line that the engine reads: 511 bytes, less a word that is cut short there.
std::string_view readable_part(std::string_view line);

/// Removes the next word from `line` and returns it; empty at the end, or at a comment.
std::string_view take_token(std::string_view& line);

/// Whether a script follows this command, which may be null.
bool opens_script(const Verb* verb, std::string_view rest);

/// Removes all up to the end of the line that holds `@end_script`. False if there is none.
bool skip_script(std::string_view& text, int& line);

/// A line whose command bears on hits.
struct Command {
  const Verb* verb = nullptr;
  std::string_view rest{};
  Place place{};
};

/// A command's arguments, counted from 0. A missing one is empty, and as a number is 0.
class Arguments {
 public:
  Arguments(const Command& command, Context& context);

  [[nodiscard]] const Verb& verb() const { return *command_.verb; }
  [[nodiscard]] Place place() const { return command_.place; }
  [[nodiscard]] Context& context() const { return context_; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view word(std::size_t i) const { return i < size_ ? words_[i] : ""; }
  /// The name of a model or a file; empty for `none`.
  [[nodiscard]] std::string name(std::size_t i) const;

  // These warn about a word that is not the number that it looks like.
  [[nodiscard]] int integer(std::size_t i) const;
  /// An integer that is kept within limits, with a warning if it is not.
  [[nodiscard]] int integer(std::size_t i, int low, int high) const;
  /// A float, in millionths, within `limit` of zero.
  [[nodiscard]] std::int64_t millionths(std::size_t i, int limit) const;
  [[nodiscard]] Fixed fixed(std::size_t i, int limit) const;

 private:
  void warn(std::size_t i, const std::string& value) const;

  const Command& command_;
  Context& context_;
  std::array<std::string_view, 16> words_;
  std::size_t size_ = 0;
};

inline constexpr std::int64_t million = 1'000'000;
/// In the engine's units, of pixels in 1/100 s.
inline constexpr int max_speed = 100;

/// To the nearest 1/256.
Fixed from_millionths(std::int64_t millionths);
/// A velocity in millionths of the engine's unit, as pixels a second.
inline Fixed per_second(std::int64_t millionths) { return from_millionths(100 * millionths); }

}  // namespace hitspark::formats::openbor
