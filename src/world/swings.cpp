// When hits are forgotten.
#include <algorithm>
#include <bitset>

#include "world/world_data.hpp"

namespace hitspark::world {
namespace {

using combat::Memo;
using detail::WorldData;

std::uint32_t slot_of(std::uint64_t name) { return static_cast<std::uint32_t>(name >> 32); }

RememberedMember* member_from(WorldData& world, std::uint64_t name) {
  return std::partition_point(world.remembered.begin(), world.remembered.end(),
                              [name](const RememberedMember& known) { return known.name < name; });
}

void list_remembered_members(WorldData& world) {
  Buffer<RememberedMember>& members = world.remembered;
  members.clear();
  const auto list = [&](std::uint64_t name) {
    if (world.entities.fighters[slot_of(name)].crowd) members.push_back({name});
  };
  for (const Memo& memo : world.memory.memos()) {
    list(memo.attacker);
    if (memo.kind != Memo::Kind::swing) list(memo.target);
  }
  std::sort(members.begin(), members.end(),
            [](const RememberedMember& a, const RememberedMember& b) { return a.name < b.name; });
  members.end_at(std::unique(
      members.begin(), members.end(),
      [](const RememberedMember& a, const RememberedMember& b) { return a.name == b.name; }));
}

// Every key of the crowd is read, so a filter of bits turns nearly all away before the search.
void find_remembered_members(WorldData& world, const HandedCrowd& crowd) {
  const RememberedMember* first = member_from(world, combat::memory_name(crowd.slot, 0));
  const RememberedMember* last = member_from(world, combat::memory_name(crowd.slot + 1, 0));
  if (first == last || !detect::given(crowd.members.key)) return;

  const auto bit_of = [](std::uint64_t key) {
    return static_cast<std::uint32_t>(key) * 0x9E3779B9U >> 16;
  };
  std::bitset<1 << 16> filter;
  for (const RememberedMember* known = first; known != last; ++known)
    filter[bit_of(known->name)] = true;

  const CatalogModel& model = world.model_of(crowd.slot);
  const detect::Side side(crowd.members);
  std::uint32_t keys[detect::chunk_size];
  for (std::size_t start = 0; start < side.count; start += detect::chunk_size) {
    const std::size_t count = std::min(detect::chunk_size, side.count - start);
    detect::load(side, crowd.members.key, start, count, keys);
    for (std::size_t i = 0; i < count; ++i) {
      if (!filter[bit_of(keys[i])]) continue;
      const std::uint64_t name = combat::memory_name(crowd.slot, keys[i]);
      RememberedMember* known = member_from(world, name);
      if (known == last || known->name != name) continue;
      const std::uint32_t frame = detect::read(crowd.members.frame, start + i);
      if (frame >= model.frame_count) continue;
      known->present = true;
      known->swinging = world.catalog.frames[model.first_frame + frame].attacks;
    }
  }
}

RememberedMember standing_of(WorldData& world, std::uint64_t name) {
  const Figure& figure = world.entities.figures[slot_of(name)];
  if (!figure.present) return {};
  if (!figure.solo) return *member_from(world, name);
  return {name, true, !figure.new_swing && world.catalog.frames[figure.frame].attacks};
}

}  // namespace

void age_memory(WorldData& world) {
  if (world.memory.empty()) return;
  list_remembered_members(world);
  for (const HandedCrowd& crowd : world.crowds) find_remembered_members(world, crowd);
  world.memory.age([&](const Memo& memo) {
    const RememberedMember attacker = standing_of(world, memo.attacker);
    const bool is_swing = memo.kind == Memo::Kind::swing;
    // These two outlast a swing: a destroyed bullet stays harmless until the game takes it away.
    const bool lasts =
        memo.kind == Memo::Kind::sensed_body || (is_swing && memo.value == Memo::destroyed);
    return (lasts ? attacker.present : attacker.swinging) &&
           (is_swing || standing_of(world, memo.target).present);
  });
}

}  // namespace hitspark::world
