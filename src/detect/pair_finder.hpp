// Picks a method for each search. Every method gives the same pairs in the same order.
#pragma once

#include <hitspark/detector.hpp>

#include "detect/grid_search.hpp"
#include "detect/sieve.hpp"

namespace hitspark::detect {

/// Tests ask for a method by name; it is used wherever it applies.
enum class Method : std::uint8_t {
  automatic,
  nested,
  direct,
  grid,
  sieve_attackers,
  sieve_targets
};

class PairFinder {
 public:
  explicit PairFinder(const Kernels& kernels = best_kernels(), Method method = Method::automatic)
      : kernels_(kernels), method_(method) {}

  /// The pairs that touch, with their times, in the order of the sides' members and zones. The span
  /// lives until the next search.
  std::span<const Pair> touching(const Side& attackers, const Side& targets);

  [[nodiscard]] const Kernels& kernels() const { return kernels_; }

 private:
  /// Returns whether the pairs found are known to overlap on all three axes.
  bool search(const Side& attackers, const Side& targets);
  bool search_all(const Side& attackers, const Side& targets);
  void search_nested(const Side& attackers, const Side& targets);
  void search_directly(const Side& attackers, const Side& targets);

  const Kernels& kernels_;
  Method method_;
  Chunk chunk_;
  Sieve sieve_;
  Chunk few_targets_;
  Buffer<PlacedExtent> placed_;
  GridSearch grid_;
  Buffer<Pair> pairs_;
};

}  // namespace hitspark::detect
