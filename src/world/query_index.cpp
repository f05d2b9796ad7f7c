#include "world/query_index.hpp"

#include <cstring>

namespace hitspark::world {
namespace {

using detect::Column;

// Calls `use(column, T{})` for each column that places a member, where T is as large as its values.
template <typename Use>
void for_each_column(const Crowd& crowd, Use use) {
  using detect::column_of;
  Column x = column_of(crowd.x);
  Column y = column_of(crowd.y);
  // Two words that lie side by side are compared as one.
  if (detect::side_by_side(x, y)) {
    y = {nullptr, 0, std::exchange(x.element, detect::Element::float64)};
  }
  for (const Column& column :
       {x, y, column_of(crowd.z), column_of(crowd.frame), column_of(crowd.facing),
        column_of(crowd.motion_x), column_of(crowd.motion_y), column_of(crowd.motion_z),
        column_of(crowd.angle), column_of(crowd.scale), column_of(crowd.length)}) {
    if (column.first == nullptr) {
      use(column, nullptr);
    } else if (column.element == detect::Element::uint8) {
      use(column, std::uint8_t{});
    } else if (column.element == detect::Element::uint16) {
      use(column, std::uint16_t{});
    } else if (column.element == detect::Element::float64) {
      use(column, std::uint64_t{});
    } else {
      use(column, std::uint32_t{});
    }
  }
}

template <typename T>
constexpr std::size_t copied_size = std::is_null_pointer_v<T> ? 0 : sizeof(T);

template <typename T>
bool equals_copy(const Column& column, const std::byte* copy, std::size_t count) {
  if (column.stride == sizeof(T)) return std::memcmp(column.first, copy, count * sizeof(T)) == 0;
  const auto difference = [&, kept = Column{copy, sizeof(T)}](std::size_t i) {
    return detect::element_at<T>(column, i) ^ detect::element_at<T>(kept, i);
  };
  std::uint64_t differences = 0;
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4) {
    differences |= difference(i) | difference(i + 1) | difference(i + 2) | difference(i + 3);
  }
  for (; i < count; ++i) differences |= difference(i);
  return differences == 0;
}

}  // namespace

void QueryIndex::list_change(std::uint32_t slot) {
  Entity& entity = world_.entities[slot];
  if (entity.changed_since_index || !entity.solo) return;
  if (changed_.size() > 8 + world_.entities.count() / 16) return discard();
  entity.changed_since_index = true;
  changed_.push_back(slot);
}

void QueryIndex::discard() {
  for (const std::uint32_t slot : changed_) world_.entities[slot].changed_since_index = false;
  changed_.clear();
  built_ = 0;
  wasted_ = 0;
}

// It holds the position too, for `find_nearest`.
HITSPARK_INLINE model::Extent QueryIndex::extent_of(detect::Stance stance,
                                                    std::span<const PosedZone> zones, Choice choice,
                                                    const model::Outline& outline) {
  if (!stance.reshaped) return model::moved(united(outline.extent, {}), stance.position);
  model::Extent extent = model::moved({}, stance.position);
  stance.motion = {};
  for (const model::Extent& part : cover_.of(stance, zones, choice, outline, Rules::standard)) {
    extent = united(extent, part);
  }
  return extent;
}

// The plain way, which serves any entity.
HITSPARK_NOINLINE void QueryIndex::add_leaf(std::uint32_t slot, Choice choice,
                                            Buffer<detect::Tree::Leaf>& leaves) {
  const detect::Stance stance = standing_still(world_, slot);
  const model::Outline outline = world_.outline_of(slot, stance.pose, choice);
  if (outline.fill == model::Outline::Fill::empty) return;
  leaves.push_back({extent_of(stance, world_.zones_of(slot, stance.pose), choice, outline),
                    {slot & 0xFFFFFF, world_.entities[slot].team, no_member}});
}

void QueryIndex::index_entities(const Filter& filter) {
  const Choice choice = model::choice_of(filter.role);
  detect::Tree& tree = entity_trees_[tree_for(filter)];
  Buffer<detect::Tree::Leaf>& leaves = tree.start();
  leaves.room_for(world_.entities.count());
  world_.entities.for_each([&, include_dead = filter.include_dead](std::uint32_t slot) {
    const Entity& entity = world_.entities[slot];
    if (!entity.solo || entity.removed || (entity.dead && !include_dead)) return;
    if (entity.reshaped || entity.has_own_zones || entity.flip_due) [[unlikely]] {
      return add_leaf(slot, choice, leaves);
    }
    const ModelData& model = world_.model_of(slot);
    if (!model.has(choice)) return;
    const model::Outline& outline = model.outline(choice, entity.pose());
    if (outline.fill == model::Outline::Fill::empty) return;
    detect::Tree::Leaf* leaf = leaves.end();
    leaf->extent = moved(united(outline.extent, {}), entity.position);
    leaf->owner = {slot & 0xFFFFFF, entity.team, no_member};
    leaves.end_at(leaf + 1);
  });
  tree.build();
  built_ |= 1U << tree_for(filter);
}

bool QueryIndex::has_role(std::uint32_t slot, Role role) const {
  return world_.entities[slot].present && world_.model_of(slot).has(model::choice_of(role));
}

// All that a tree of members depends on, but for the values in the arrays.
void QueryIndex::describe_crowds(Role role, Buffer<std::uint64_t>& description) const {
  description.clear();
  for (const auto& [slot, members] : world_.crowds.all()) {
    if (!has_role(slot, role)) continue;
    std::uint64_t elements = 0;
    for_each_column(members, [&](const Column& column, auto /*size*/) {
      elements =
          16 * elements + (column.first == nullptr ? 8 : 0) + static_cast<int>(column.element);
    });
    description.push_back(std::uint64_t{slot} << 32 | members.count);
    description.push_back(elements << 8 | world_.entities[slot].team);
    description.push_back(world_.model_of(slot).fingerprint);
  }
}

// Only the crowds that the filter allows have to be as they were.
bool QueryIndex::is_current(const MemberTree& members, const Filter& filter) {
  describe_crowds(filter.role, description_);
  if (!std::equal(description_.begin(), description_.end(), members.crowds.begin(),
                  members.crowds.end())) {
    return false;
  }
  const std::byte* copy = members.copy.begin();
  bool same = true;
  for (const HandedCrowds::Handed& crowd : world_.crowds.all()) {
    if (!has_role(crowd.slot, filter.role) || crowd.members.count == 0) continue;
    const bool allowed = (filter.teams & team_bit(world_.entities[crowd.slot].team)) != 0;
    for_each_column(crowd.members, [&]<typename T>(const Column& column, T /*size*/) {
      if constexpr (copied_size<T> != 0) {
        same = same && (!allowed || equals_copy<T>(column, copy, crowd.members.count));
        copy += crowd.members.count * sizeof(T);
      }
    });
  }
  return same;
}

void QueryIndex::index_members(MemberTree& members, Role role) {
  const Choice choice = model::choice_of(role);
  describe_crowds(role, members.crowds);
  members.copy.clear();
  Buffer<detect::Tree::Leaf>& leaves = members.tree.start();
  for (const HandedCrowds::Handed& crowd : world_.crowds.all()) {
    if (!has_role(crowd.slot, role)) continue;
    const detect::Side side = world_.side_of(crowd.slot, crowd.members);
    for_each_column(crowd.members, [&]<typename T>(const Column& column, T /*size*/) {
      std::byte* out = members.copy.room_for(side.count * copied_size<T>);
      for (std::size_t i = 0; copied_size<T> != 0 && i < side.count; ++i, out += sizeof(T)) {
        std::memcpy(out, static_cast<const std::byte*>(column.first) + i * column.stride,
                    sizeof(T));
      }
      members.copy.end_at(out);
    });
    const ModelData& model = world_.model_of(crowd.slot);
    for (std::size_t first = 0; first < side.count; first += detect::chunk_size) {
      const std::size_t count = std::min(detect::chunk_size, side.count - first);
      stances_.load(kernels_, side, first, count, chunk_);
      for (std::size_t i = 0; i < count; ++i) {
        const detect::Stance stance = stances_[i];
        if (stance.pose == detect::no_pose) continue;
        const model::Outline& outline = model.outline(choice, stance.pose);
        if (outline.fill == model::Outline::Fill::empty) continue;
        leaves.push_back({extent_of(stance, model.all_zones.of(stance.pose), choice, outline),
                          {crowd.slot & 0xFFFFFF, world_.entities[crowd.slot].team,
                           static_cast<std::uint32_t>(first + i)}});
      }
    }
  }
  members.tree.build();
}

void QueryIndex::prepare(const Filter& filter) {
  if (wasted_ > 64 + world_.entities.count()) discard();
  if ((built_ >> tree_for(filter) & 1) == 0) index_entities(filter);

  const std::span<const HandedCrowds::Handed> crowds = world_.crowds.all();
  wants_members_ =
      std::any_of(crowds.begin(), crowds.end(), [&](const HandedCrowds::Handed& crowd) {
        return has_role(crowd.slot, filter.role) &&
               (filter.teams & team_bit(world_.entities[crowd.slot].team)) != 0;
      });
  if (wants_members_ && !is_current(members_for(filter), filter)) {
    index_members(members_for(filter), filter.role);
  }
}

}  // namespace hitspark::world
