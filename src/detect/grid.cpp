#include "detect/grid.hpp"

#include <algorithm>
#include <bit>

namespace hitspark::detect {
namespace {

// The index of the cell that holds a coordinate, given 2^32 over the size of a cell.
std::uint32_t cell_index(std::int32_t coordinate, std::uint32_t per_cell) {
  const std::uint32_t from_lowest = static_cast<std::uint32_t>(coordinate) ^ 0x8000'0000U;
  return static_cast<std::uint32_t>(std::uint64_t{from_lowest} * per_cell >> 32);
}

// The finest unit in which two rectangles that overlap are never half the 16-bit range apart.
// Below a quarter of a pixel, the range would wrap too often.
int packing_shift(Size a, Size b) {
  const std::int32_t span = std::max(a.width + b.width, a.height + b.height);
  int shift = 6;
  while ((span >> shift) >= INT16_MAX - 2) ++shift;
  return shift;
}

// For each mask of a block: the places of its set bits, and how many there are.
struct SetBits {
  Match places[1 << block_size][block_size] = {};
  std::uint8_t counts[1 << block_size] = {};

  constexpr SetBits() {
    for (std::uint32_t mask = 0; mask < 1 << block_size; ++mask) {
      for (std::uint32_t bit = 0; bit < block_size; ++bit) {
        if ((mask >> bit & 1) != 0) places[mask][counts[mask]++] = {bit, 0};
      }
    }
  }
};
constexpr SetBits set_bits;

}  // namespace

// A usual query then reads two rows, and three cells of each.
void Grid::Layer::shape_cells(Size usual_query) {
  const auto per_cell = [](std::int32_t size) {
    return UINT32_MAX / static_cast<std::uint32_t>(std::max(size, 1));
  };
  per_column = per_cell((largest.width + usual_query.width) / 2);
  per_row = per_cell(largest.height + usual_query.height);
  // More cells keep distant rectangles apart; fewer keep a large table in the cache.
  const std::uint32_t wanted = std::max({256U, std::min(4 * count, 32768U), count});
  cells = 1U << (31 - std::countl_zero(wanted));
}

std::uint32_t Grid::Layer::cell_at(std::uint32_t column, std::uint32_t row) const {
  const auto row_start = static_cast<std::uint32_t>(std::uint64_t{row_offset(row)} * cells >> 32);
  return (row_start + column) & (cells - 1);
}

std::uint32_t Grid::Layer::cell_of(const Rect& rect) const {
  return first_cell + cell_at(cell_index(rect.left, per_column), cell_index(rect.top, per_row));
}

void Grid::assign_layers(SizeGuess sizes, Size usual_query) {
  layers_ = {};
  layer_of_.clear();
  const std::int64_t narrow = std::int64_t{2} * (sizes.usual.width + usual_query.width + 1);
  const std::int64_t low = std::int64_t{2} * (sizes.usual.height + usual_query.height + 1);
  if (sizes.largest.width <= narrow && sizes.largest.height <= low) {
    layers_[0] = {static_cast<std::uint32_t>(rects_.size()), sizes.largest};
    return;
  }
  const auto size_class = [](std::int32_t size, std::int64_t small) {
    return static_cast<std::size_t>(size > small) + static_cast<std::size_t>(size > 32 * small);
  };
  std::uint8_t* out = layer_of_.resize(rects_.size());
  for (const Rect& rect : rects_) {
    const Size size{rect.right - rect.left, rect.bottom - rect.top};
    const std::size_t index =
        size_class(size.width, narrow) * size_classes + size_class(size.height, low);
    Layer& layer = layers_[index];
    ++layer.count;
    layer.largest = {std::max(layer.largest.width, size.width),
                     std::max(layer.largest.height, size.height)};
    *out++ = static_cast<std::uint8_t>(index);
  }
}

template <typename LayerOf>
void Grid::sort_into_cells(const Kernels& kernels, LayerOf layer_of) {
  const std::span<const Rect> rects = rects_;
  // Each cell's cursor sits one place on, so that it ends as the start of the next cell.
  std::uint32_t* cursors = starts_.begin() + 1;
  std::fill(starts_.begin(), starts_.end(), 0);
  for (std::size_t i = 0; i < rects.size(); ++i) ++cursors[layer_of(i).cell_of(rects[i])];
  std::uint32_t total = 0;
  for (std::uint32_t& start : starts_) total += std::exchange(start, total);

  Packed* entries = entries_.resize(rects.size() + padding);
  std::fill_n(entries + rects.size(), padding, Packed{});
  std::uint32_t* order = order_.resize(rects.size());
  for (std::size_t first = 0; first < rects.size(); first += most_queries) {
    const std::size_t end = std::min(first + most_queries, rects.size());
    kernels.pack(rects.subspan(first, end - first), shift_, false, packed_);
    for (std::size_t i = first; i < end; ++i) {
      const std::uint32_t entry = cursors[layer_of(i).cell_of(rects[i])]++;
      entries[entry] = packed_[i - first];
      order[entry] = static_cast<std::uint32_t>(i);
    }
  }
}

void Grid::build(const Kernels& kernels, std::span<const Rect> rects, SizeGuess sizes,
                 SizeGuess query_sizes) {
  rects_ = rects;
  shift_ = packing_shift(sizes.largest, query_sizes.largest);
  assign_layers(sizes, query_sizes.usual);
  std::uint32_t cells = 0;
  for (Layer& layer : layers_) {
    if (layer.count == 0) continue;
    layer.shape_cells(query_sizes.usual);
    layer.first_cell = cells;
    cells += layer.cells;
  }
  starts_.resize(cells + 1);
  if (layer_of_.empty()) {
    sort_into_cells(kernels, [only = layers_[0]](std::size_t) { return only; });
  } else {
    sort_into_cells(kernels, [this](std::size_t i) { return layers_[layer_of_[i]]; });
  }
}

// Any query, in any number of rows. Returns the entries listed.
std::size_t Grid::add_runs(const Layer& layer, const Rect& query, std::uint32_t index) {
  const std::uint32_t* starts = starts_.begin() + layer.first_cell;
  std::size_t entries = 0;
  const auto add = [&](std::uint32_t first_cell, std::uint32_t end_cell) {
    const Run run{starts[first_cell], starts[end_cell], index};
    Run* out = runs_.room_for(1);
    *out = run;
    runs_.end_at(out + (run.begin != run.end ? 1 : 0));
    entries += run.end - run.begin;
  };
  const std::uint32_t column = cell_index(query.left - layer.largest.width, layer.per_column);
  const std::uint32_t row = cell_index(query.top - layer.largest.height, layer.per_row);
  const std::uint32_t columns = cell_index(query.right, layer.per_column) - column + 1;
  const std::uint32_t rows = cell_index(query.bottom, layer.per_row) - row + 1;
  if (rows > most_rows || std::uint64_t{row_spacing} * rows * (columns + 1) > layer.cells) {
    add(0, layer.cells);  // Its rows might share cells, and they cover much of the table anyway.
    return entries;
  }
  for (std::uint32_t r = row; r != row + rows; ++r) {
    const std::uint32_t cell = layer.cell_at(column, r);
    add(cell, std::min(cell + columns, layer.cells));
    if (cell + columns > layer.cells) add(0, cell + columns - layer.cells);
  }
  return entries;
}

// Lists the runs of queries from `next` on, until there is enough work for a batch that stays in
// the cache, and makes room for their blocks. Returns the first query left.
std::size_t Grid::list_runs(const Layer layer, std::span<const Rect> queries, std::size_t next) {
  constexpr std::size_t enough_entries = 8192;
  const std::uint32_t* starts = starts_.begin() + layer.first_cell;
  const std::uint32_t most_columns = layer.cells / (2 * row_spacing) - 1;
  std::size_t entries = 0;
  runs_.clear();
  Run* out = runs_.room_for(2 * queries.size());
  for (; next < queries.size() && entries < enough_entries; ++next) {
    const Rect& query = queries[next];
    const auto index = static_cast<std::uint32_t>(next);
    const std::uint32_t column = cell_index(query.left - layer.largest.width, layer.per_column);
    const std::uint32_t row = cell_index(query.top - layer.largest.height, layer.per_row);
    const std::uint32_t columns = cell_index(query.right, layer.per_column) - column + 1;
    const std::uint32_t last_row = cell_index(query.bottom, layer.per_row);
    const std::uint32_t upper = layer.cell_at(column, row);
    const std::uint32_t lower = layer.cell_at(column, last_row);
    if (last_row - row > 1 || columns > most_columns ||
        std::max(upper, lower) + columns > layer.cells) [[unlikely]] {
      runs_.end_at(out);
      entries += add_runs(layer, query, index);
      out = runs_.room_for(2 * queries.size());
      continue;
    }
    // The usual case of `add_runs`, one row or two, with no branch.
    const Run first{starts[upper], starts[upper + columns], index};
    const Run second{starts[lower], starts[lower + columns * (last_row - row)], index};
    *out = first;
    out += first.begin != first.end ? 1 : 0;
    *out = second;
    out += second.begin != second.end ? 1 : 0;
    entries += first.end - first.begin + second.end - second.begin;
  }
  runs_.end_at(out);
  blocks_.resize(runs_.size() + entries / block_size);
  return next;
}

// Packed rectangles are rounded and wrap around, so what passed is tested again, exactly.
void Grid::confirm(std::span<const Rect> queries, Buffer<Match>& matches) {
  Match* candidate = candidates_.resize(blocks_.size() * block_size);
  for (const Block block : blocks_) {
    const Match* places = set_bits.places[block.hits];
    for (std::uint32_t i = 0; i < block_size; ++i) {
      candidate[i] = {places[i].rect + block.first, places[i].query + block.query};
    }
    candidate += set_bits.counts[block.hits];
  }
  candidates_.end_at(candidate);

  const Rect* rects = rects_.data();
  const std::uint32_t* order = order_.begin();
  Match* out = matches.room_for(candidates_.size());
  for (const Match entry : candidates_) {
    const Match match{order[entry.rect], entry.query};
    *out = match;
    out += model::overlap(rects[match.rect], queries[match.query]) ? 1 : 0;
  }
  matches.end_at(out);
}

void Grid::search(const Kernels& kernels, std::span<const Rect> queries, Buffer<Match>& matches) {
  kernels.pack(queries, shift_, true, packed_);
  for (const Layer& layer : layers_) {
    for (std::size_t next = 0; layer.count != 0 && next < queries.size();) {
      next = list_runs(layer, queries, next);
      blocks_.end_at(kernels.scan(runs_.view(), packed_, entries_.begin(), blocks_.begin()));
      confirm(queries, matches);
    }
  }
}

}  // namespace hitspark::detect
