// A set of small numbers, one bit each.
#pragma once

#include <bit>
#include <cstdint>

#include "base/buffer.hpp"

namespace hitspark::base {

class Bits {
 public:
  /// Empties it, with room for the numbers below `count`.
  void reset(std::size_t count) { words_.assign(count / 64 + 1, 0); }
  void make_room_for(std::size_t number) {
    while (words_.size() <= number / 64) words_.push_back(0);
  }

  void add(std::size_t number) { words_[number / 64] |= std::uint64_t{1} << number % 64; }
  void remove(std::size_t number) { words_[number / 64] &= ~(std::uint64_t{1} << number % 64); }
  [[nodiscard]] bool has(std::size_t number) const {
    return (words_[number / 64] >> number % 64 & 1) != 0;
  }

  /// The lowest, for a set that has one and has none below `least`.
  [[nodiscard]] std::uint32_t lowest(std::size_t least) const {
    std::size_t word = least / 64;
    while (words_[word] == 0) ++word;
    return static_cast<std::uint32_t>(64 * word + std::countr_zero(words_[word]));
  }

  /// Appends them, from the lowest.
  void list(Buffer<std::uint32_t>& numbers) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      if (words_[word] == 0) continue;
      std::uint32_t* out = numbers.room_for(64);
      for (std::uint64_t left = words_[word]; left != 0; left &= left - 1) {
        *out++ = static_cast<std::uint32_t>(64 * word + std::countr_zero(left));
      }
      numbers.end_at(out);
    }
  }

 private:
  Buffer<std::uint64_t> words_;
};

}  // namespace hitspark::base
