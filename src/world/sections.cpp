#include "world/sections.hpp"

#include <algorithm>
#include <tuple>

#include "world/reshaping.hpp"
#include "world/saved_zones.hpp"
#include "world/world_data.hpp"

namespace hitspark::world {
namespace {

using combat::Mark;
using combat::Swing;

// Reads one record after another, first to check them and then again to restore them.
struct Loading {
  detail::WorldData& world;
  const SavedRecords& records;
  bool restoring;
  bool has_level = false;
  bool other_level = false;
  SafeReader read{};
  std::pair<std::uint64_t, std::uint64_t>
      least{};  // Records are in order, and this is the next's least.

  bool comes_next(std::uint64_t major, std::uint64_t minor = 0) {
    return std::exchange(least, {major, minor + 1}) <= std::pair(major, minor);
  }

  [[nodiscard]] bool names_a_slot(std::uint64_t name) const {
    return name >> 32 < records.world.slots;
  }

  // The entity that a record begins with, if it is in order.
  std::optional<SavedEntity> next_entity() {
    std::uint32_t slot = 0;
    read(slot);
    return comes_next(slot) ? records.entity_in(slot) : std::nullopt;
  }
};

template <typename Use>
void for_each_entity(const WorldState& world, Use use) {
  for (std::uint32_t slot = 0; slot < world.entities.slots(); ++slot)
    use(slot, world.entities[slot]);
}

// Each section writes all its records, and reads one, returning whether it is sound.

struct SpawnWraps {
  static constexpr std::uint32_t tag = 1;

  static void write(const WorldState& world, auto& write) {
    if (world.spawned >> 32 != 0) write(static_cast<std::uint32_t>(world.spawned >> 32));
  }

  static bool read(Loading& in) {
    std::uint32_t wraps = 0;
    in.read(wraps);
    if (in.restoring) in.world.spawned |= std::uint64_t{wraps} << 32;
    return in.comes_next(0);
  }
};

struct EntityExtras {
  static constexpr std::uint32_t tag = 2;
  static constexpr std::size_t record_size = 10;

  static void write(const WorldState& world, auto& write) {
    if (!world.entities.has_details() && world.spawned >> 32 == 0) return;
    for_each_entity(world, [&](std::uint32_t slot, const Entity& entity) {
      if (!entity.present || (entity.key_wraps == 0 && !entity.clock_details)) return;
      const combat::Details& details = world.entities.details(slot);
      write(slot, entity.key_wraps, details.ended_groups, std::uint8_t{details.owes_a_hold});
    });
  }

  static bool read(Loading& in) {
    const std::optional<SavedEntity> saved = in.next_entity();
    std::uint8_t key_wraps = 0;
    model::Groups ended = 0;
    std::uint8_t owes_a_hold = 0;
    in.read(key_wraps, ended, owes_a_hold);
    if (!saved || !in.restoring) return saved && owes_a_hold <= 1;
    Entity& entity = in.world.entities[saved->slot];
    entity.key_wraps = key_wraps;
    entity.clock_details = ended != 0 || owes_a_hold != 0;
    combat::Details& details = in.world.entities.edit_details(saved->slot);
    details.ended_groups = ended;
    details.owes_a_hold = owes_a_hold != 0;
    return true;
  }
};

struct Swings {
  static constexpr std::uint32_t tag = 3;

  static void fields(auto&& visit, auto& swing) {
    visit(swing.attacker, swing.group, swing.end, swing.animation, swing.targets, swing.hits);
  }

  static void write(const WorldState& world, auto& write) {
    for (const Swing& swing : world.memory.swings.items) {
      if (!memo_of(swing)) fields(write, swing);
    }
  }

  static bool read(Loading& in) {
    Swing swing;
    fields(in.read, swing);
    if (in.restoring) in.world.memory.swings.note(swing);
    return in.comes_next(swing.attacker, swing.group) && in.names_a_slot(swing.attacker) &&
           swing.group < group_count && swing.end <= Swing::End::destroyed && !memo_of(swing);
  }
};

struct Marks {
  static constexpr std::uint32_t tag = 4;
  static constexpr std::size_t record_size = 23;

  static void write(const WorldState& world, auto& write) {
    for (const Mark& mark : world.memory.marks.items) {
      if (memo_of(mark)) continue;
      write(mark.attacker, mark.about, mark.wait, mark.animation, flags_of(mark));
    }
  }

  static bool read(Loading& in) {
    Mark mark;
    std::uint8_t flags = 0;
    in.read(mark.attacker, mark.about, mark.wait, mark.animation, flags);
    mark.counted = (flags & 1) != 0;
    mark.after_pause = (flags & 2) != 0;
    mark.reports_leaving = (flags & 4) != 0;
    if (in.restoring) in.world.memory.marks.note(mark);
    // A flag of another kind of mark could be lost in the next save.
    const int suitable = mark.kind() == Mark::Kind::hit      ? 1 | 2
                         : mark.kind() == Mark::Kind::inside ? 4
                                                             : 0;
    return in.comes_next(mark.attacker, mark.about) && in.names_a_slot(mark.attacker) &&
           in.names_a_slot(mark.target()) && (flags & ~suitable) == 0 &&
           mark.group() < group_count && mark.kind() <= Mark::Kind::inside;
  }
};

struct Zones {
  static constexpr std::uint32_t tag = 5;

  static void write(const WorldState& world, auto& write) {
    if (world.own_zones.never_used()) return;
    for_each_entity(world, [&](std::uint32_t slot, const Entity& entity) {
      if (!entity.has_own_zones) return;
      const std::span<const Zone> zones = world.own_zones_of(slot);
      write(slot, static_cast<std::uint16_t>(zones.size()));
      for (const Zone& zone : zones) write_zone(write, zone, world.model_of(slot));
    });
  }

  static bool read(Loading& in) {
    const std::optional<SavedEntity> saved = in.next_entity();
    std::uint16_t count = 0;
    in.read(count);
    if (!saved || saved->has(SavedEntity::crowd) || count > max_zones) return false;
    std::vector<Zone>& buffer = in.world.loaded_zones;
    if (buffer.size() < count) buffer.resize(count);
    const std::span<Zone> zones(buffer.data(), count);
    for (Zone& zone : zones) {
      if (!read_zone(in.read, *in.world.rules.models[saved->model], zone)) return false;
    }
    if (in.restoring) in.world.set_own_zones(saved->slot, zones);
    return check_reach(zones, saved->reshaping).ok();
  }
};

struct Trails {
  static constexpr std::uint32_t tag = 6;

  static void write(const WorldState& world, auto& write) {
    if (world.own_zones.never_used()) return;
    for_each_entity(world, [&](std::uint32_t slot, const Entity& entity) {
      if (!entity.has_trail) return;
      const OwnZones::Trails& trails = world.own_zones[slot].trails;
      write(slot, trails.angle, trails.scale, static_cast<std::uint16_t>(trails.shapes.size()));
      for (const Shape& shape : trails.shapes) write_shape(write, shape);
    });
  }

  static bool read(Loading& in) {
    const std::optional<SavedEntity> saved = in.next_entity();
    Placement placement;
    std::uint16_t count = 0;
    in.read(placement.angle, placement.scale, count);
    if (!saved || saved->has(SavedEntity::crowd) || count == 0) return false;
    OwnZones::Trails* trails =
        in.restoring ? &in.world.own_zones.make(saved->slot).trails : nullptr;
    if (trails != nullptr) {
      in.world.entities[saved->slot].has_trail = true;
      trails->angle = placement.angle;
      trails->scale = placement.scale;
      trails->shapes.clear();
    }
    for (; count > 0; --count) {
      const std::optional<Shape> shape = read_shape(in.read);
      if (!shape || !place(*shape, placement)) return false;
      if (trails != nullptr) trails->shapes.push_back(*shape);
    }
    return true;
  }
};

struct Hurts {
  static constexpr std::uint32_t tag = 7;

  static void fields(auto&& visit, auto& hurt) {
    visit(hurt.target.slot, hurt.attacker.slot, hurt.attacker.generation, hurt.damage, hurt.health,
          hurt.user, hurt.fatal);
  }

  static void write(const WorldState& world, auto& write) {
    for (const Hurt& hurt : world.hurts) fields(write, hurt);
  }

  static bool read(Loading& in) {
    Hurt hurt;
    fields(in.read, hurt);
    if (!in.restoring) return in.records.entity_in(hurt.target.slot).has_value() && hurt.fatal <= 1;
    hurt.target = in.world.entities.id_of(hurt.target.slot);
    in.world.hurts.push_back(hurt);
    return true;
  }
};

// Which level it was, and then the changes to its tiles.
struct LevelChanges {
  static constexpr std::uint32_t tag = 8;

  static void write(const WorldState& world, auto& write) {
    if (!world.level) return;
    write(world.level->level().fingerprint());
    const level::Tiles& changes = world.level->changes();
    if (std::byte* bytes = write.take(changes.saved_size())) changes.save(bytes);
  }

  static bool read(Loading& in) {
    std::uint64_t fingerprint = 0;
    in.read(fingerprint);
    const std::span<const std::byte> bytes = std::exchange(in.read.left, {});
    std::optional<level::View>& level = in.world.level;
    in.has_level = true;
    in.other_level = !level || level->level().fingerprint() != fingerprint;
    if (in.other_level) return true;
    if (in.restoring) level->restore(bytes);
    return in.restoring || level->changes().can_restore(bytes);
  }
};

template <typename Use>
void for_each_section(Use use) {
  std::apply(
      [&](auto... section) { (use(section), ...); },
      std::tuple<SpawnWraps, EntityExtras, Swings, Marks, Zones, Trails, Hurts, LevelChanges>());
}

constexpr std::size_t section_head_size = sizeof(std::uint32_t) + sizeof(std::uint64_t);

template <typename Section>
std::uint64_t size_of_section(const WorldState& world) {
  ByteCounter counter;
  Section::write(world, counter);
  return counter.size;
}

Status load_sections(Loading in, std::span<const std::byte> bytes) {
  SafeReader read{bytes};
  std::uint32_t least_tag = 0;
  while (!read.left.empty()) {
    std::uint32_t tag = 0;
    std::uint64_t size = 0;
    read(tag, size);
    if (read.overran || size > read.left.size() || tag < std::exchange(least_tag, tag + 1)) {
      return damaged("its sections do not match its size");
    }
    in.read = {read.left.first(static_cast<std::size_t>(size))};
    in.least = {};
    read.left = read.left.subspan(in.read.left.size());
    std::optional<bool> sound;
    for_each_section([&]<typename Section>(Section /*kind*/) {
      if (Section::tag != tag) return;
      sound = true;
      while (*sound && !in.read.left.empty()) sound = Section::read(in) && !in.read.overran;
    });
    if (!sound) {
      return Error{ErrorCode::unsupported,
                   "the snapshot has section " + std::to_string(tag) + ", from a newer release"};
    }
    if (!*sound) return damaged("a section holds an impossible state");
  }
  if (in.other_level)
    return Error{ErrorCode::bad_snapshot, "the snapshot was made with another level"};
  // As with models, a level that was set since the save does no harm.
  if (in.restoring && !in.has_level && in.world.level) in.world.level->restore({});
  return {};
}

}  // namespace

std::optional<SavedEntity> SavedRecords::entity_in(std::uint32_t slot) const {
  for (std::uint32_t low = 0, high = world.entities; low < high;) {
    const std::uint32_t middle = low + (high - low) / 2;
    SavedEntity saved;
    saved.fields(ByteReader{entities + middle * saved_size<SavedEntity>()});
    if (saved.slot == slot) return saved;
    (saved.slot < slot ? low : high) = saved.slot < slot ? middle + 1 : middle;
  }
  return std::nullopt;
}

std::size_t sections_size(const WorldState& world) {
  std::uint64_t total = 0;
  for_each_section([&]<typename Section>(Section /*kind*/) {
    if (const std::uint64_t size = size_of_section<Section>(world); size != 0)
      total += section_head_size + size;
  });
  return static_cast<std::size_t>(total);
}

void write_sections(const WorldState& world, ByteWriter& write) {
  for_each_section([&]<typename Section>(Section /*kind*/) {
    const std::uint64_t size = size_of_section<Section>(world);
    if (size == 0) return;
    write(Section::tag, size);
    Section::write(world, write);
  });
}

Status check_sections(detail::WorldData& world, const SavedRecords& records,
                      std::span<const std::byte> bytes) {
  return load_sections({world, records, false}, bytes);
}

void restore_sections(detail::WorldData& world, const SavedRecords& records,
                      std::span<const std::byte> bytes) {
  load_sections({world, records, true}, bytes);
  world.memory.swings.commit();
  world.memory.marks.commit();
}

std::uint64_t sections_bound(std::uint64_t entities, std::uint64_t remembered) {
  if (entities == 0) return 0;
  return 5 * section_head_size + sizeof(std::uint32_t) + sizeof(std::uint64_t) +
         entities * EntityExtras::record_size +
         remembered * (Marks::record_size - saved_size<SavedMemo>());
}

}  // namespace hitspark::world
