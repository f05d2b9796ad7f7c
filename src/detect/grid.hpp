// An index of rectangles, built anew for each search by one counting sort. Rectangles of very
// different sizes go in separate layers, each with its own shape of cell, so that one huge zone
// does not slow the rest.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "detect/kernels.hpp"

namespace hitspark::detect {

/// What the grid shapes its cells for. Only `largest` must be true; the rest affects speed alone.
struct SizeGuess {
  Size usual;    ///< Most are no larger.
  Size largest;  ///< None is larger.
};

class Grid {
 public:
  /// `rects` must outlive the searches.
  void build(const Kernels& kernels, std::span<const Rect> rects, SizeGuess sizes,
             SizeGuess query_sizes);

  /// Appends the matches of up to `batch_size` queries. Those of one rectangle come in the order of
  /// the queries.
  void search(const Kernels& kernels, std::span<const Rect> queries, Buffer<Match>& matches);

  /// Ends the searches, and lends its memory: a number for each rectangle.
  std::uint32_t* recycle() { return order_.begin(); }

 private:
  /// A rectangle that is not in the first layer.
  struct Outsized {
    std::uint32_t rect;
    std::uint32_t layer;
  };

  static constexpr std::uint32_t size_classes = 3;
  static constexpr std::size_t most_in_strips = 128;
  static constexpr std::size_t layer_count = size_classes * size_classes;

  void assign_layers(std::span<const Rect> rects, SizeGuess sizes, Size usual_query);
  template <typename Use>
  void for_each_batch(const Kernels& kernels, std::span<const Rect> rects, Packed* packed, Use use);

  std::array<Layer, layer_count> layers_;
  std::array<std::size_t, layer_count> counts_{};
  Buffer<Outsized> outsized_;
  Buffer<std::uint32_t> starts_;  ///< For the cells of every layer, one layer after another.
  Buffer<Packed> entries_;
  Buffer<std::uint32_t> order_;
  Buffer<Block> blocks_;
};

}  // namespace hitspark::detect
