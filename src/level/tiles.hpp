// A level's tiles, as one world has changed them.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "level/level_data.hpp"

namespace hitspark::level {

class Tiles {
 public:
  /// `level` outlives it.
  explicit Tiles(const detail::LevelData& level)
      : level_(&level), chunks_(level.chunks), cells_(level.cells) {}

  /// With a bit for each cell whose tile is not 0.
  [[nodiscard]] const CellMap& cells() const { return cells_; }
  /// For a cell of the grid.
  [[nodiscard]] Tile at(int column, int row) const {
    return (*chunks_[level_->chunk_of(column, row)])[place_in_chunk(column, row)];
  }

  /// For a cell of the grid, and a tile that has a kind. Call `commit` after one or many.
  void set(int column, int row, Tile tile);
  /// Brings the saved form up to date, so that saving and hashing need not look at any tile.
  void commit();

  /// Both are 0 while every tile is the level's own.
  [[nodiscard]] std::size_t saved_size() const { return saved_size_; }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  /// Writes `saved_size` bytes.
  void save(std::byte* out) const;
  /// Whether `save` could have written these bytes for this level.
  [[nodiscard]] bool can_restore(std::span<const std::byte> bytes) const;
  /// For bytes that `can_restore` accepts.
  void restore(std::span<const std::byte> bytes);

 private:
  struct Copy {
    std::size_t index = 0;
    Chunk tiles{};
    std::vector<std::byte> record;
    std::uint64_t hash = 0;
    bool pending = false;  // Its tiles may differ from its record.
  };
  using Copies = std::vector<std::unique_ptr<Copy>>;

  [[nodiscard]] Copies::const_iterator find(std::size_t index) const;
  [[nodiscard]] bool holds(std::size_t index, std::span<const std::byte> record) const;
  [[nodiscard]] Xy first_cell_of(std::size_t index) const;
  Copy& writable(std::size_t index);
  void replace(std::size_t index, const Chunk& tiles);

  const detail::LevelData* level_;
  std::vector<const Chunk*> chunks_;
  CellMap cells_;
  Copies copies_;  // In the order of their indices.
  Copies spares_;
  std::vector<Copy*> pending_;
  std::size_t saved_size_ = 0;
  std::uint64_t hash_ = 0;
};

}  // namespace hitspark::level
