// The portable form of a world's changes to its tiles: a record for each changed chunk, in order.
//
//   record: the chunk's index, the count of runs, then the runs
//   run:    cells passed over, cells set, their tile
//
// Every number is an unsigned LEB128. A run starts at a changed cell, and ends at the last changed
// one that it reaches through equal tiles, so any set of tiles has just one form.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "level/level_data.hpp"

namespace hitspark::level {

/// Room for the record of a chunk whose every cell is a run.
using RecordSpace = std::array<std::byte, 8 + 5 * std::tuple_size_v<Chunk>>;

/// Empty if nothing differs.
std::span<const std::byte> write_record(std::size_t index, const Chunk& original, const Chunk& now,
                                        RecordSpace& space);

struct Record {
  std::size_t index;
  std::span<const std::byte> bytes;
};

/// Takes a record from the front of `bytes`. Nothing if it is cut short or names no chunk.
std::optional<Record> take_record(std::span<const std::byte>& bytes, std::size_t chunk_count);

/// Applies a record that `take_record` gave. False if a run leaves the chunk or names no kind.
bool apply_record(const Record& record, std::size_t kind_count, Chunk& chunk);

}  // namespace hitspark::level
