// Seeded draws for property tests, the same with every standard library.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <random>
#include <utility>
#include <vector>

namespace hitspark::test {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(engine_() % span));
  }

  /// Any step of 1/256 from `low` to `high`.
  Fixed fixed(Fixed low, Fixed high) { return Fixed::from_raw(between(low.raw(), high.raw())); }

  bool one_in(int count) { return between(1, count) == 1; }

  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
  }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[between(0, i)]);
    }
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace hitspark::test
