// An output stream for RapidJSON, which dictates its names.
#pragma once

#include <string>

namespace hitspark::formats {

// NOLINTBEGIN(readability-identifier-naming)
struct StringSink {
  using Ch = char;
  std::string text;

  void Put(char c) { text += c; }
  static void Flush() {}
};
// NOLINTEND(readability-identifier-naming)

}  // namespace hitspark::formats
