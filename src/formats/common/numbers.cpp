#include "formats/common/numbers.hpp"

#include <algorithm>

#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

constexpr std::uint32_t billion = 1'000'000'000;

std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

// True for a minus.
bool take_sign(std::string_view& text) {
  const bool minus = text.starts_with('-');
  if (minus || text.starts_with('+')) text.remove_prefix(1);
  return minus;
}

std::uint64_t with_digit(std::uint64_t number, unsigned digit) {
  return number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : number * 10 + digit;
}

int take_exponent(std::string_view& text) {
  if (text.empty() || lowered(text[0]) != 'e') return 0;
  const int exponent = leading_integer(text.substr(1));
  std::string_view rest = text.substr(1);
  take_sign(rest);
  if (!take_digits(rest).empty()) text = rest;
  return exponent;
}

}  // namespace

std::int64_t Decimal::scaled(std::uint32_t scale) const {
  constexpr std::uint64_t most_whole = std::uint64_t{1} << 40;
  const std::uint64_t fraction = (std::uint64_t{billionths} * scale + billion / 2) / billion;
  const auto size = static_cast<std::int64_t>(std::min(whole, most_whole) * scale + fraction);
  return negative ? -size : size;
}

Fixed Decimal::fixed() const {
  const auto steps = std::clamp<std::int64_t>(scaled(Fixed::one), -INT32_MAX, INT32_MAX);
  return Fixed::from_raw(static_cast<std::int32_t>(steps));
}

std::optional<std::int64_t> Decimal::integer() const {
  if (has_fraction || whole > std::uint64_t{INT64_MAX} + (negative ? 1 : 0)) return std::nullopt;
  return static_cast<std::int64_t>(negative ? 0 - whole : whole);
}

Decimal parse_decimal(std::string_view text) {
  std::string_view rest = text;
  Decimal number{.negative = take_sign(rest)};
  const std::string_view before = take_digits(rest);
  std::string_view after;
  if (rest.starts_with('.')) {
    rest.remove_prefix(1);
    after = take_digits(rest);
  }
  if (before.empty() && after.empty()) return {};

  // The power of ten of each digit in turn.
  std::int64_t power = static_cast<std::int64_t>(before.size()) + take_exponent(rest);
  for (const std::string_view digits : {before, after}) {
    for (const char c : digits) {
      auto digit = static_cast<unsigned>(c - '0');
      if (--power >= 0) {
        number.whole = with_digit(number.whole, digit);
        continue;
      }
      number.has_fraction |= digit != 0;
      if (power < -9) continue;
      for (std::int64_t i = -9; i < power; ++i) digit *= 10;
      number.billionths += digit;
    }
  }
  for (power = std::min<std::int64_t>(power, 20); power > 0; --power) {
    number.whole = with_digit(number.whole, 0);
  }
  number.length = text.size() - rest.size();
  return number;
}

int leading_integer(std::string_view text) {
  const bool negative = take_sign(text);
  std::int64_t size = 0;
  for (const char c : take_digits(text)) {
    size = std::min<std::int64_t>(size * 10 + (c - '0'), INT32_MAX);
  }
  return static_cast<int>(negative ? -size : size);
}

std::string to_text(Fixed number) {
  const std::int64_t steps = number.raw() < 0 ? -std::int64_t{number.raw()} : number.raw();
  std::string text = (number.raw() < 0 ? "-" : "") + std::to_string(steps / Fixed::one);
  if (steps % Fixed::one != 0) text += '.';
  for (std::int64_t rest = steps % Fixed::one; rest != 0; rest = rest * 10 % Fixed::one) {
    text += static_cast<char>('0' + rest * 10 / Fixed::one);
  }
  return text;
}

}  // namespace hitspark::formats
