// Readable failures for the library's values.
#pragma once

#include <gtest/gtest.h>

#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <ostream>

namespace hitspark {

inline std::ostream& operator<<(std::ostream& out, Fixed value) {
  const auto precision = out.precision(16);
  out << value.to_double();
  out.precision(precision);
  return out;
}

inline std::ostream& operator<<(std::ostream& out, Vec value) {
  return out << "(" << value.x << ", " << value.y << ", " << value.z << ")";
}

inline std::ostream& operator<<(std::ostream& out, Normal value) {
  return out << "(" << value.x() << ", " << value.y() << ", " << value.z() << ")";
}

namespace test {

/// EXPECT_TRUE(succeeds(call())) prints the error.
template <typename Outcome>
testing::AssertionResult succeeds(const Outcome& outcome) {
  if (outcome.ok()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << outcome.error().text();
}

/// The call failed with this code, and its text holds `words`.
template <typename Outcome>
testing::AssertionResult fails(const Outcome& outcome, ErrorCode code, const char* words = "") {
  if (outcome.ok()) return testing::AssertionFailure() << "the call succeeded";
  const Error& error = outcome.error();
  if (error.code == code && error.text().find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "code " << int(error.code) << ": " << error.text();
}

}  // namespace test
}  // namespace hitspark
