// Saving, restoring and hashing a world.
#include "world/saved_state.hpp"

namespace hitspark {
namespace {

using combat::Memo;
using detail::WorldData;
using world::ByteReader;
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

Error damaged(const char* cause) {
  return {ErrorCode::bad_snapshot, std::string("the snapshot is damaged: ") + cause};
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
  if (version > world::snapshot_version) {
    return Error{ErrorCode::unsupported, "the snapshot has format version " +
                                             std::to_string(version) + ", from a newer release"};
  }
  if (size < head_size || size > bytes.size()) return damaged("it is cut short");
  bytes = bytes.first(static_cast<std::size_t>(size));
  if (checksum != world::snapshot_checksum(bytes.subspan(world::checked_offset))) {
    return damaged("its checksum is wrong");
  }
  return bytes;
}

Status check_world(const WorldData& world, const SavedWorld& saved, std::size_t size) {
  const auto& options = world.rules.options;
  if (saved.tick_rate != options.tick_rate || saved.rules != static_cast<int>(options.rules)) {
    return Error{ErrorCode::bad_snapshot, "the snapshot was made with other world options"};
  }
  if (saved.models > world.catalog.models.size() ||
      saved.models_fingerprint != world.catalog.fingerprint(saved.models)) {
    return Error{ErrorCode::bad_snapshot, "the snapshot was made with other models"};
  }
  if (saved.slots > max_members || saved.entities > saved.slots || saved.memos > size ||
      size_for(saved.slots, saved.entities, saved.memos) != size) {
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
  Memo previous;
  for (std::uint64_t i = 0; i < saved.memos; ++i) {
    const Memo memo = read_record<SavedMemo>(read).memo;
    if (static_cast<int>(memo.kind) >= Memo::kind_count || memo.attacker >> 32 >= saved.slots ||
        memo.target >> 32 >= saved.slots || (i > 0 && !(previous.subject() < memo.subject()))) {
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

  world::Entities& entities = world.entities;
  entities.resize(saved.slots);
  for (std::uint32_t slot = 0; slot < saved.slots; ++slot) {
    entities.figures[slot] = {};
    entities.fighters[slot] = {};
    read(entities.figures[slot].generation);
  }
  for (std::uint32_t i = 0; i < saved.entities; ++i) {
    world::restore_entity(world, read_record<SavedEntity>(read));
  }
  entities.reindex();
  Memo* memos = world.memory.replace(static_cast<std::size_t>(saved.memos));
  for (std::uint64_t i = 0; i < saved.memos; ++i) memos[i] = read_record<SavedMemo>(read).memo;

  world.crowds.clear();
  world.chores = true;
  world.roster.invalidate();
  world.reporter.watch_timers();
}

}  // namespace

std::size_t World::snapshot_size() const {
  return static_cast<std::size_t>(size_for(data_->entities.figures.size(), data_->entities.count(),
                                           data_->memory.memos().size()));
}

// A remembered hit may bring a second memo, for its swing's count of targets.
std::size_t World::snapshot_bound(std::size_t entities, std::size_t remembered_hits) {
  constexpr std::uint64_t plenty = std::uint64_t{1} << 48;
  const std::uint64_t slots = std::min<std::uint64_t>(entities, plenty);
  const std::uint64_t memos = 2 * std::min<std::uint64_t>(remembered_hits, plenty) + slots;
  return static_cast<std::size_t>(std::min<std::uint64_t>(size_for(slots, slots, memos), SIZE_MAX));
}

Result<std::size_t> World::save(std::span<std::byte> buffer) const {
  const WorldData& world = *data_;
  const std::size_t size = snapshot_size();
  if (buffer.size() < size) {
    return Error{ErrorCode::buffer_too_small,
                 "the snapshot needs " + std::to_string(size) + " bytes"};
  }
  world::ByteWriter write{buffer.data()};
  write(world::snapshot_magic, world::snapshot_version, std::uint64_t{0}, std::uint64_t{size});
  world::saved_world(world).fields(write);
  const auto& figures = world.entities.figures;
  for (const world::Figure& figure : figures) write(figure.generation);
  for (std::uint32_t slot = 0; slot < figures.size(); ++slot) {
    if (figures[slot].present) world::saved_entity(world, slot).fields(write);
  }
  for (const Memo& memo : world.memory.memos()) SavedMemo{memo}.fields(write);
  world::seal_snapshot(buffer.first(size));
  return size;
}

Status World::restore(std::span<const std::byte> snapshot) {
  const Result<std::span<const std::byte>> bytes = open_envelope(snapshot);
  if (!bytes) return bytes.error();
  ByteReader read{bytes->data() + world::envelope_size};
  const auto saved = read_record<SavedWorld>(read);
  if (Status status = check_world(*data_, saved, bytes->size()); !status) return status;
  if (Status status = check_records(*data_, saved, read); !status) return status;
  restore_records(*data_, saved, read);
  return {};
}

// Entities and memos are hashed apart and summed, and named by key, so that slots do not matter.
std::uint64_t World::hash() const {
  const WorldData& world = *data_;
  const world::Entities& entities = world.entities;
  base::Hash hash;
  const auto add = [&hash](const auto&... values) { hash.add(values...); };
  std::uint64_t sum = 0;
  const auto finish = [&] { sum += std::exchange(hash, {}).value(); };

  for (std::uint32_t slot = 0; slot < entities.figures.size(); ++slot) {
    if (!entities.figures[slot].present) continue;
    SavedEntity saved = world::saved_entity(world, slot);
    saved.shared_fields(add);
    add(world.model_of(slot).data->fingerprint);
    if (entities.contains(saved.owner)) add(entities.fighters[saved.owner.slot].key);
    finish();
  }
  const auto add_party = [&](std::uint64_t name) {
    add(entities.fighters[static_cast<std::size_t>(name >> 32)].key,
        static_cast<std::uint32_t>(name));
  };
  for (const Memo& memo : world.memory.memos()) {
    add(memo.kind, memo.value);
    add_party(memo.attacker);
    if (memo.kind != Memo::Kind::swing) add_party(memo.target);
    finish();
  }
  world::saved_world(world).shared_fields(add);
  add(world.rules.options.tick_rate, world.rules.options.rules, sum);
  return hash.value();
}

}  // namespace hitspark
