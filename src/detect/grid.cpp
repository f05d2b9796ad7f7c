#include "detect/grid.hpp"

#include <algorithm>
#include <bit>

namespace hitspark::detect {
namespace {

// The finest unit in which two rectangles that overlap are never half the 16-bit range apart.
// Below a quarter of a pixel, the range would wrap too often.
int packing_shift(Size a, Size b) {
  const std::int32_t span = std::max(a.width + b.width, a.height + b.height);
  int shift = 6;
  while ((span >> shift) >= INT16_MAX - 2) ++shift;
  return shift;
}

int floor_log2(std::size_t value) {
  return 63 - std::countl_zero(static_cast<std::uint64_t>(value) | 1);
}

// A usual query then reads two rows, and about three cells of each.
void shape_cells(Cells& cells, std::size_t count, Size usual_query) {
  cells.column_shift = floor_log2((cells.largest.width + usual_query.width) * 2 / 3);
  const std::int32_t height = std::max(cells.largest.height + usual_query.height, Fixed::one);
  cells.row_shift = floor_log2(height) - 4;
  const std::int32_t units = (height - 1) / (1 << cells.row_shift) + 1;
  cells.row_scale = 256 / units;
  // More cells keep distant rectangles apart; fewer keep a large table in the cache.
  cells.table_bits =
      floor_log2(std::max({std::size_t{1024}, std::min<std::size_t>(3 * count, 32768), count}));
}

// For a few rectangles, one row of narrow columns tells them apart well enough, at half the cost.
void shape_strips(Cells& cells, Size usual_query) {
  cells.transposed = cells.largest.width > cells.largest.height;
  if (cells.transposed) {
    std::swap(cells.largest.width, cells.largest.height);
    std::swap(usual_query.width, usual_query.height);
  }
  cells.column_shift = floor_log2((cells.largest.width + usual_query.width) / 4);
  cells.table_bits = 10;
}

}  // namespace

void Grid::assign_layers(std::span<const Rect> rects, SizeGuess sizes, Size usual_query) {
  layers_ = {};
  counts_ = {rects.size()};
  outsized_.clear();
  const Size small{2 * (sizes.usual.width + usual_query.width + 1),
                   2 * (sizes.usual.height + usual_query.height + 1)};
  const auto is_small = [small](Size size) {
    return ((small.width - size.width) | (small.height - size.height)) >= 0;
  };
  if (is_small(sizes.largest)) {
    layers_[0].cells.largest = sizes.largest;
    return;
  }
  Size largest_small;
  for (const Rect& rect : rects) {
    const Size size = size_of(rect);
    if (size.width <= largest_small.width && size.height <= largest_small.height) [[likely]] {
      continue;
    }
    if (is_small(size)) {
      largest_small = larger(largest_small, size);
      continue;
    }
    const auto size_class = [](std::int32_t length, std::int32_t limit) -> std::uint32_t {
      return length <= limit ? 0 : 1 + static_cast<std::uint32_t>(length / 32 > limit);
    };
    const std::uint32_t layer =
        size_class(size.width, small.width) * size_classes + size_class(size.height, small.height);
    outsized_.push_back({static_cast<std::uint32_t>(&rect - rects.data()), layer});
    layers_[layer].cells.largest = larger(layers_[layer].cells.largest, size);
    ++counts_[layer];
    --counts_[0];
  }
  layers_[0].cells.largest = largest_small;
}

// Calls `use(first, cells)` with the cell, counted through all layers, of each rectangle of a
// batch.
template <typename Use>
void Grid::for_each_batch(const Kernels& kernels, std::span<const Rect> rects, Packed* packed,
                          Use use) {
  std::uint32_t cells[batch_size];
  const Outsized* outsized = outsized_.begin();
  for (std::size_t first = 0; first < rects.size(); first += batch_size) {
    const std::size_t count = std::min(batch_size, rects.size() - first);
    kernels.index(layers_[0], rects.subspan(first, count), cells, packed);
    for (; outsized != outsized_.end() && outsized->rect < first + count; ++outsized) {
      const Layer& layer = layers_[outsized->layer];
      cells[outsized->rect - first] = static_cast<std::uint32_t>(layer.starts - starts_.begin()) +
                                      layer.cells.cell_of(rects[outsized->rect]);
    }
    use(first, std::span<const std::uint32_t>(cells, count));
  }
}

void Grid::build(const Kernels& kernels, std::span<const Rect> rects, SizeGuess sizes,
                 SizeGuess query_sizes) {
  assign_layers(rects, sizes, query_sizes.usual);
  std::array<std::size_t, layer_count + 1> first_cells{};
  for (std::size_t i = 0; i < layer_count; ++i) {
    const bool used = i == 0 || counts_[i] != 0;
    if (i == 0 || counts_[i] > most_in_strips) {
      shape_cells(layers_[i].cells, counts_[i], query_sizes.usual);
    } else if (used) {
      shape_strips(layers_[i].cells, query_sizes.usual);
    }
    first_cells[i + 1] = first_cells[i] + (used ? layers_[i].cells.count() : 0);
  }
  std::uint32_t* starts = starts_.resize(first_cells.back() + 1);
  Packed* entries = entries_.resize(rects.size() + padding);
  std::uint32_t* order = order_.resize(rects.size());
  const int shift = packing_shift(sizes.largest, query_sizes.largest);
  for (std::size_t i = 0; i < layer_count; ++i) {
    layers_[i] = {layers_[i].cells, starts + first_cells[i], entries, shift, order, rects.data()};
  }

  // Each cell's cursor sits one place on, so that it ends as the start of the next cell.
  std::uint32_t* cursors = starts + 1;
  std::fill(starts_.begin(), starts_.end(), 0);
  for_each_batch(kernels, rects, nullptr, [&](std::size_t, std::span<const std::uint32_t> cells) {
    for (const std::uint32_t cell : cells) ++cursors[cell];
  });
  kernels.sum_before({starts, starts_.size()});

  Packed packed[batch_size];
  for_each_batch(kernels, rects, packed,
                 [&](std::size_t first, std::span<const std::uint32_t> cells) {
                   for (std::size_t i = 0; i < cells.size(); ++i) {
                     const std::uint32_t entry = cursors[cells[i]]++;
                     entries[entry] = packed[i];
                     order[entry] = static_cast<std::uint32_t>(first + i);
                   }
                 });
  std::fill_n(entries + rects.size(), padding, Packed{});
}

void Grid::search(const Kernels& kernels, std::span<const Rect> queries, Buffer<Match>& matches) {
  for (std::size_t i = 0; i < layer_count; ++i) {
    if (counts_[i] != 0) kernels.probe(layers_[i], queries, blocks_, matches);
  }
}

}  // namespace hitspark::detect
