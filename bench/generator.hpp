// SplitMix64, from which every scene is drawn.
#pragma once

#include <cstdint>

namespace hitspark::bench {

constexpr std::uint64_t mix(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
  return z ^ (z >> 31);
}

class Generator {
 public:
  explicit Generator(std::uint64_t seed) : state_(seed) {}

  /// From `low` to `high`, both included. Always takes one draw.
  int between(int low, int high) {
    state_ += 0x9E3779B97F4A7C15;
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(mix(state_) % span));
  }

  /// From `low` up to `high`.
  float real(float low, float high) {
    constexpr int steps = 1 << 24;
    return low + (high - low) * static_cast<float>(between(0, steps - 1)) / steps;
  }

 private:
  std::uint64_t state_;
};

}  // namespace hitspark::bench
