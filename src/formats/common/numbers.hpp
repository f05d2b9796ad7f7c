// Decimal text to numbers and back, exactly, with no float arithmetic and no locale.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace hitspark::formats {

/// A decimal number, cut after nine places: enough to round to 1/256 exactly.
struct Decimal {
  std::size_t length = 0;  ///< The characters read; 0 if there was no number.
  bool negative = false;
  std::uint64_t whole = 0;  ///< Saturates.
  std::uint32_t billionths = 0;
  bool has_fraction = false;  ///< Any digit after the point is not 0, however far out.

  /// The number times `scale` (1 to 1,000,000), to the nearest, halves away from 0. Saturates.
  [[nodiscard]] std::int64_t scaled(std::uint32_t scale) const;
  /// To the nearest 1/256. Saturates to a value beyond every limit.
  [[nodiscard]] Fixed fixed() const;
  /// Nothing for a fraction, or a number beyond 64 bits.
  [[nodiscard]] std::optional<std::int64_t> integer() const;
};

/// Reads the longest prefix of the form `-12.5e3`.
Decimal parse_decimal(std::string_view text);

/// An optional sign and the digits that follow, saturated to 32 bits; 0 if there are none.
int leading_integer(std::string_view text);

/// The exact value, with no trailing zeros: `-12.00390625`.
std::string to_text(Fixed number);

}  // namespace hitspark::formats
