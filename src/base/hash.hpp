// A 64-bit hash of numbers, the same on every platform. Snapshots store its results, so it must
// never change.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace hitspark::base {

/// SplitMix64's finalizer: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t mix(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
  return z ^ (z >> 31);
}

class Hash {
 public:
  template <typename... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }

  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  template <typename T>
  void add_one(const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      state_ = mix(state_ + 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      add_one(std::string_view(value).size());
      for (const char c : std::string_view(value)) add_one(static_cast<unsigned char>(c));
    } else {
      add_one(value.raw());
    }
  }

  std::uint64_t state_ = 0;
};

}  // namespace hitspark::base
