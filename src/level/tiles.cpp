#include "level/tiles.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "level/tile_changes.hpp"

namespace hitspark::level {
namespace {

bool same_bytes(std::span<const std::byte> a, std::span<const std::byte> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end());
}

std::uint64_t hash_of_record(std::span<const std::byte> record) {
  if (record.empty()) return 0;
  base::Hash hash;
  for (const std::byte byte : record) hash.add(byte);
  return hash.value();
}

}  // namespace

Tiles::Copies::const_iterator Tiles::find(std::size_t index) const {
  return std::partition_point(copies_.begin(), copies_.end(),
                              [&](const auto& copy) { return copy->index < index; });
}

bool Tiles::holds(std::size_t index, std::span<const std::byte> record) const {
  return chunks_[index] != level_->chunks[index] && same_bytes((*find(index))->record, record);
}

Xy Tiles::first_cell_of(std::size_t index) const {
  const auto columns = static_cast<std::int64_t>(level_->chunk_columns);
  return Xy{static_cast<std::int64_t>(index) % columns,
            static_cast<std::int64_t>(index) / columns} *
         chunk_side;
}

Tiles::Copy& Tiles::writable(std::size_t index) {
  auto place = find(index);
  if (chunks_[index] == level_->chunks[index]) {
    if (spares_.empty()) spares_.push_back(std::make_unique<Copy>());
    place = copies_.insert(place, std::move(spares_.back()));
    spares_.pop_back();
    (*place)->index = index;
    (*place)->tiles = *chunks_[index];
    chunks_[index] = &(*place)->tiles;
  }
  Copy& copy = **place;
  if (!copy.pending) pending_.push_back(&copy);
  copy.pending = true;
  return copy;
}

void Tiles::set(int column, int row, Tile tile) {
  if (at(column, row) == tile) return;
  writable(level_->chunk_of(column, row)).tiles[place_in_chunk(column, row)] = tile;
  cells_.set(column, row, tile != 0);
}

void Tiles::replace(std::size_t index, const Chunk& tiles) {
  Chunk& own = writable(index).tiles;
  const Xy first = first_cell_of(index);
  for (int i = 0; i < chunk_side * chunk_side; ++i) {
    if (own[i] == tiles[i]) continue;
    own[i] = tiles[i];
    cells_.set(static_cast<int>(first.x) + i % chunk_side,
               static_cast<int>(first.y) + i / chunk_side, tiles[i] != 0);
  }
}

void Tiles::commit() {
  RecordSpace space;
  for (Copy* copy : pending_) {
    const Chunk* original = level_->chunks[copy->index];
    const std::span<const std::byte> record =
        write_record(copy->index, *original, copy->tiles, space);
    saved_size_ += record.size() - copy->record.size();
    hash_ -= copy->hash;
    copy->record.assign(record.begin(), record.end());
    copy->hash = hash_of_record(record);
    hash_ += copy->hash;
    copy->pending = false;
    if (!record.empty()) continue;
    chunks_[copy->index] = original;
    const auto place = copies_.begin() + (find(copy->index) - copies_.cbegin());
    spares_.push_back(std::move(*place));
    copies_.erase(place);
  }
  pending_.clear();
}

void Tiles::save(std::byte* out) const {
  for (const auto& copy : copies_) out = std::copy(copy->record.begin(), copy->record.end(), out);
}

bool Tiles::can_restore(std::span<const std::byte> bytes) const {
  RecordSpace space;
  for (std::size_t least = 0; !bytes.empty();) {
    const std::optional<Record> record = take_record(bytes, chunks_.size());
    if (!record || record->index < least) return false;
    least = record->index + 1;
    if (holds(record->index, record->bytes)) continue;
    const Chunk& original = *level_->chunks[record->index];
    Chunk tiles = original;
    if (!apply_record(*record, level_->kinds.size(), tiles) ||
        !same_bytes(write_record(record->index, original, tiles, space), record->bytes)) {
      return false;
    }
    const Xy first = first_cell_of(record->index);
    for (int i = 0; i < chunk_side * chunk_side; ++i) {
      if (tiles[i] != 0 && !level_->has_cell(static_cast<int>(first.x) + i % chunk_side,
                                             static_cast<int>(first.y) + i / chunk_side)) {
        return false;
      }
    }
  }
  return true;
}

// A rollback undoes few of the changes, so chunks that already match are left alone.
void Tiles::restore(std::span<const std::byte> bytes) {
  std::size_t next = 0;
  const auto undo_copies_before = [&](std::size_t index) {
    for (; next < copies_.size() && copies_[next]->index < index; ++next) {
      replace(copies_[next]->index, *level_->chunks[copies_[next]->index]);
    }
  };
  while (const std::optional<Record> record = take_record(bytes, chunks_.size())) {
    undo_copies_before(record->index);
    if (!holds(record->index, record->bytes)) {
      Chunk tiles = *level_->chunks[record->index];
      apply_record(*record, level_->kinds.size(), tiles);
      replace(record->index, tiles);
    }
    ++next;
  }
  undo_copies_before(chunks_.size());
  commit();
}

}  // namespace hitspark::level
