// What a snapshot holds beyond the records of saved_state.hpp. Each section is a u32 tag, a u64
// size and that many bytes. They come in the order of their tags, and only if they hold something.
#pragma once

#include <optional>

#include "world/saved_state.hpp"

namespace hitspark::world {

/// The records of a snapshot that is being read, which have been checked.
struct SavedRecords {
  SavedWorld world;
  const std::byte* entities;

  /// Nothing if the slot is free.
  [[nodiscard]] std::optional<SavedEntity> entity_in(std::uint32_t slot) const;
};

std::size_t sections_size(const WorldState& world);
void write_sections(const WorldState& world, ByteWriter& write);

/// Changes nothing of the state.
Status check_sections(detail::WorldData& world, const SavedRecords& records,
                      std::span<const std::byte> bytes);
/// For sections that have passed, once the records are restored.
void restore_sections(detail::WorldData& world, const SavedRecords& records,
                      std::span<const std::byte> bytes);

/// The most that sections add for so many entities, swings and marks.
std::uint64_t sections_bound(std::uint64_t entities, std::uint64_t remembered);

}  // namespace hitspark::world
