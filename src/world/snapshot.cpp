// Saving and restoring a world.
#include "world/sections.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::ByteReader;
using world::damaged;
using world::saved_size;
using world::SavedEntity;
using world::SavedMemo;
using world::SavedWorld;

constexpr std::size_t head_size = world::envelope_size + saved_size<SavedWorld>();
constexpr std::size_t slot_size = sizeof(std::uint32_t);

constexpr std::uint64_t size_for(std::uint64_t slots, std::uint64_t entities, std::uint64_t memos) {
  return head_size + slots * slot_size + entities * saved_size<SavedEntity>() +
         memos * saved_size<SavedMemo>();
}

template <typename Record>
Record read_record(ByteReader& read) {
  Record record;
  record.fields(read);
  return record;
}

// Calls `use` with each memo, in order.
template <typename Use>
void for_each_memo(const combat::HitMemory& memory, Use use) {
  const auto use_if_memo = [&](const auto& item) {
    if (const std::optional<SavedMemo> memo = world::memo_of(item)) use(*memo);
  };
  const combat::Swing* swing = memory.swings.items.begin();
  for (const combat::Mark& mark : memory.marks.items) {
    while (swing != memory.swings.items.end() && swing->attacker <= mark.attacker)
      use_if_memo(*swing++);
    use_if_memo(mark);
  }
  std::for_each(swing, memory.swings.items.end(), use_if_memo);
}

std::uint64_t count_memos(const combat::HitMemory& memory) {
  std::uint64_t count = 0;
  for_each_memo(memory, [&count](const SavedMemo&) { ++count; });
  return count;
}

std::size_t size_of_records(const SavedWorld& saved) {
  return static_cast<std::size_t>(size_for(saved.slots, saved.entities, saved.memos));
}

Error from_newer_release(std::uint32_t version) {
  return {ErrorCode::unsupported,
          "the snapshot has format version " + std::to_string(version) + ", from a newer release"};
}

// Returns the snapshot without whatever follows it.
Result<std::span<const std::byte>> open_envelope(std::span<const std::byte> bytes) {
  if (bytes.size() < world::envelope_size) return damaged("it is cut short");
  std::uint32_t magic = 0;
  std::uint32_t version = 0;
  std::uint64_t checksum = 0;
  std::uint64_t size = 0;
  ByteReader{bytes.data()}(magic, version, checksum, size);
  if (magic != world::snapshot_magic || version == 0) {
    return Error{ErrorCode::bad_snapshot, "the bytes are not a snapshot"};
  }
  if (version > world::snapshot_version) return from_newer_release(version);
  if (size < head_size || size > bytes.size()) return damaged("it is cut short");
  bytes = bytes.first(static_cast<std::size_t>(size));
  if (checksum != world::snapshot_checksum(bytes.subspan(world::checked_offset))) {
    return damaged("its checksum is wrong");
  }
  return bytes;
}

Status check_world(const WorldData& world, const SavedWorld& saved, std::size_t size) {
  if (saved.tick_rate != world.rules.tick_rate ||
      saved.rules != static_cast<int>(world.rules.rules)) {
    return Error{ErrorCode::bad_snapshot, "the snapshot was made with other world options"};
  }
  if (saved.models > world.models.size() ||
      saved.models_fingerprint != models_fingerprint(world, saved.models)) {
    return Error{ErrorCode::bad_snapshot, "the snapshot was made with other models"};
  }
  if (saved.slots > max_members || saved.entities > saved.slots || saved.memos > size ||
      size_for(saved.slots, saved.entities, saved.memos) > size) {
    return damaged("its counts do not match its size");
  }
  if (saved.walls.left > saved.walls.right) return damaged("its walls are crossed");
  return {};
}

// `read` is at the first slot.
Status check_records(const WorldData& world, const SavedWorld& saved, ByteReader read) {
  const std::byte* generations = read.at;
  read.at += saved.slots * slot_size;
  std::uint32_t next_slot = 0;
  for (std::uint32_t i = 0; i < saved.entities; ++i) {
    const auto entity = read_record<SavedEntity>(read);
    std::uint32_t generation = 0;
    if (entity.slot >= next_slot && entity.slot < saved.slots) {
      ByteReader{generations + entity.slot * slot_size}(generation);
    }
    if (generation == 0 || !world::is_sound(world, entity, saved.models)) {
      return damaged("an entity is in an impossible state");
    }
    next_slot = entity.slot + 1;
  }
  SavedMemo previous;
  for (std::uint64_t i = 0; i < saved.memos; ++i) {
    const auto memo = read_record<SavedMemo>(read);
    if (memo.kind >= SavedMemo::kind_count || memo.attacker >> 32 >= saved.slots ||
        memo.target >> 32 >= saved.slots || (memo.kind == SavedMemo::swing && memo.target != 0) ||
        (i > 0 && !(previous.subject() < memo.subject()))) {
      return damaged("its hit memory is impossible");
    }
    previous = memo;
  }
  return {};
}

void restore_records(WorldData& world, const SavedWorld& saved, ByteReader read) {
  world.tick = saved.tick;
  world.spawned = saved.spawned;
  world.walls = saved.walls;
  world.rules.team_hits = saved.team_hits;

  world.entities.reset(saved.slots);
  for (std::uint32_t slot = 0; slot < saved.slots; ++slot) read(world.entities[slot].generation);
  for (std::uint32_t i = 0; i < saved.entities; ++i) {
    world::restore_entity(world, read_record<SavedEntity>(read));
  }
  world.entities.reindex();
  world.memory.swings.items.clear();
  world.memory.marks.items.clear();
  for (std::uint64_t i = 0; i < saved.memos; ++i)
    world::restore_memo(world, read_record<SavedMemo>(read));
  world.hurts.clear();
  world.crowds.clear();
  world.timers_running = true;
}

}  // namespace

std::size_t World::snapshot_size() const {
  const WorldData& world = *data_;
  return static_cast<std::size_t>(
             size_for(world.entities.slots(), world.entities.count(), count_memos(world.memory))) +
         world::sections_size(world);
}

// A remembered hit may bring a second memo, for its swing's count of targets.
std::size_t World::snapshot_bound(std::size_t entities, std::size_t remembered_hits) {
  constexpr std::uint64_t plenty = std::uint64_t{1} << 48;
  const std::uint64_t slots = std::min<std::uint64_t>(entities, plenty);
  const std::uint64_t memos = 2 * std::min<std::uint64_t>(remembered_hits, plenty) + slots;
  const std::uint64_t size = size_for(slots, slots, memos) + world::sections_bound(slots, memos);
  return static_cast<std::size_t>(std::min<std::uint64_t>(size, SIZE_MAX));
}

Result<std::size_t> World::save(std::span<std::byte> buffer) const {
  const WorldData& world = *data_;
  if (world.proposing) return world::step_is_open();
  SavedWorld saved = world::saved_world(world);
  saved.models_fingerprint = models_fingerprint(world, saved.models);
  saved.memos = count_memos(world.memory);
  const std::size_t sections = world::sections_size(world);
  const std::size_t size = size_of_records(saved) + sections;
  if (buffer.size() < size) {
    return Error{ErrorCode::buffer_too_small,
                 "the snapshot needs " + std::to_string(size) + " bytes"};
  }
  world::ByteWriter write{buffer.data()};
  write(world::snapshot_magic, sections == 0 ? 1U : world::snapshot_version, std::uint64_t{0},
        std::uint64_t{size});
  saved.fields(write);
  for (std::uint32_t slot = 0; slot < saved.slots; ++slot) write(world.entities[slot].generation);
  for (std::uint32_t slot = 0; slot < saved.slots; ++slot) {
    if (world.entities[slot].present) world::saved_entity(world, slot).fields(write);
  }
  for_each_memo(world.memory, [&write](SavedMemo memo) { memo.fields(write); });
  if (sections != 0) world::write_sections(world, write);
  world::seal_snapshot(buffer.first(size));
  return size;
}

Status World::restore(std::span<const std::byte> snapshot) {
  WorldData& world = *data_;
  return world::change(world, "restore", [&]() -> Status {
    const Result<std::span<const std::byte>> bytes = open_envelope(snapshot);
    if (!bytes) return bytes.error();
    ByteReader read{bytes->data() + world::envelope_size};
    const auto saved = read_record<SavedWorld>(read);
    if (Status status = check_world(world, saved, bytes->size()); !status) return status;
    const std::span<const std::byte> sections = bytes->subspan(size_of_records(saved));
    std::uint32_t version = 0;
    ByteReader{bytes->data() + sizeof world::snapshot_magic}(version);
    if (version == 1 && !sections.empty()) return damaged("its counts do not match its size");
    if (version > 1 && sections.empty()) return from_newer_release(version);
    if (Status status = check_records(world, saved, read); !status) return status;
    const world::SavedRecords records{saved, read.at + saved.slots * slot_size};
    if (Status status = check_sections(world, records, sections); !status) return status;
    world.index.discard();
    restore_records(world, saved, read);
    restore_sections(world, records, sections);
    return {};
  });
}

}  // namespace hitspark
