// Reads little-endian values from a run of bytes.
#pragma once

#include <cstdint>
#include <string>

#include "formats/common/text.hpp"

namespace hitspark::formats {

/// Reading past the end gives zeroes and clears `ok()`, so a caller can ask once, afterwards.
class Cursor {
 public:
  explicit Cursor(ByteView bytes) : rest_(bytes) {}

  [[nodiscard]] bool ok() const { return ok_; }
  [[nodiscard]] ByteView rest() const { return rest_; }

  void fail() {
    ok_ = false;
    rest_ = {};
  }

  ByteView take(std::size_t count) {
    if (count > rest_.size()) {
      fail();
      return {};
    }
    const ByteView taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  void skip(std::size_t count) { take(count); }

  /// An unsigned number of 1 to 8 bytes.
  std::uint64_t bits(std::size_t size) {
    const ByteView bytes = take(size);
    std::uint64_t value = 0;
    for (std::size_t i = bytes.size(); i-- > 0;)
      value = value << 8 | std::to_integer<unsigned>(bytes[i]);
    return value;
  }

  std::uint8_t u8() { return static_cast<std::uint8_t>(bits(1)); }
  std::uint16_t u16() { return static_cast<std::uint16_t>(bits(2)); }
  std::uint32_t u32() { return static_cast<std::uint32_t>(bits(4)); }
  std::int16_t i16() { return static_cast<std::int16_t>(bits(2)); }
  std::int32_t i32() { return static_cast<std::int32_t>(bits(4)); }
  std::string text() { return valid_utf8(as_text(take(u16()))); }

 private:
  ByteView rest_;
  bool ok_ = true;
};

}  // namespace hitspark::formats
