// An index of rectangles, built anew for each search by one counting sort.
//
// A rectangle goes in the one cell that holds its top left corner, so there are no duplicates to
// remove. The cells of a row lie side by side in a table that wraps around, and rows begin at
// well-spread places in it: the grid needs no field size, and a far-away member costs nothing.
// Rectangles of very different sizes go in separate layers, each with its own cell shape, so that
// one huge zone does not slow the rest.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "detect/kernels.hpp"
#include "model/buffer.hpp"

namespace hitspark::detect {

using model::Buffer;

struct Size {
  std::int32_t width = 0;
  std::int32_t height = 0;
};

/// What the grid shapes its cells for. Only `largest` must be true; the rest affects speed alone.
struct SizeGuess {
  Size usual;    ///< Most are no larger.
  Size largest;  ///< None is larger.
};

/// A rectangle of the grid that overlaps a query.
struct Match {
  std::uint32_t rect;
  std::uint32_t query;
};

/// Where a row begins, as a fraction of 2^32. Multiples of the golden ratio keep any n rows in a
/// run at least 1 / (`row_spacing` n) of the table apart, for n up to `most_rows`.
constexpr std::uint32_t row_offset(std::uint32_t row) { return row * 0x9E3779B9U; }
inline constexpr std::uint32_t row_spacing = 3;
inline constexpr std::uint32_t most_rows = 4096;

class Grid {
 public:
  /// `rects` must outlive the searches.
  void build(const Kernels& kernels, std::span<const Rect> rects, SizeGuess sizes,
             SizeGuess query_sizes);

  static constexpr std::size_t most_queries = 512;

  /// Appends every match. Those of one rectangle come in the order of the queries.
  void search(const Kernels& kernels, std::span<const Rect> queries, Buffer<Match>& matches);

  /// Ends the searches, and lends its memory: a number for each rectangle.
  std::uint32_t* recycle() { return order_.begin(); }

 private:
  struct Layer {
    std::uint32_t count = 0;
    Size largest;
    std::uint32_t per_column = 0;  ///< 2^32 over the width of a cell.
    std::uint32_t per_row = 0;
    std::uint32_t first_cell = 0;
    std::uint32_t cells = 0;  ///< A power of two.

    void shape_cells(Size usual_query);
    [[nodiscard]] std::uint32_t cell_at(std::uint32_t column, std::uint32_t row) const;
    [[nodiscard]] std::uint32_t cell_of(const Rect& rect) const;
  };

  static constexpr std::size_t size_classes = 3;

  void assign_layers(SizeGuess sizes, Size usual_query);
  template <typename LayerOf>
  void sort_into_cells(const Kernels& kernels, LayerOf layer_of);
  std::size_t list_runs(Layer layer, std::span<const Rect> queries, std::size_t next);
  std::size_t add_runs(const Layer& layer, const Rect& query, std::uint32_t index);
  void confirm(std::span<const Rect> queries, Buffer<Match>& matches);

  std::span<const Rect> rects_;
  int shift_ = 0;  ///< Of the packed rectangles.
  std::array<Layer, size_classes * size_classes> layers_;
  Buffer<std::uint8_t> layer_of_;  ///< For each rectangle; empty if all are in the first.
  Buffer<std::uint32_t> starts_;   ///< The first entry of each cell.
  Buffer<Packed> entries_;
  Buffer<std::uint32_t> order_;  ///< The rectangle of each entry.

  Packed packed_[most_queries] = {};
  Buffer<Run> runs_;
  Buffer<Block> blocks_;
  Buffer<Match> candidates_;
};

}  // namespace hitspark::detect
