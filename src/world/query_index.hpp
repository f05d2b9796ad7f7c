// The trees that queries search. Each is built by the first query that needs it after a change.
#pragma once

#include <array>

#include "detect/cover.hpp"
#include "detect/tree.hpp"
#include "world/state.hpp"

namespace hitspark::world {

class QueryIndex {
 public:
  QueryIndex(WorldState& world, const detect::Kernels& kernels)
      : world_(world), kernels_(kernels) {}

  /// Call when an entity comes, or changes its place, zones or team, or is revived. A few such are
  /// kept beside the trees, so that a change between two queries costs only itself.
  void note_change(std::uint32_t slot) {
    if (built_ != 0) [[unlikely]] {
      list_change(slot);
    }
  }

  void note_changes(std::span<const EntityId> ids) {
    for (std::size_t i = 0; i < ids.size() && built_ != 0; ++i) list_change(ids[i].slot);
  }

  /// Call when anything may have changed.
  void discard();

  /// Call before each batch of searches with one filter, whose role is a role.
  void prepare(const Filter& filter);

  /// As `Tree::search`, calling `see(slot, member)` for all that the filter may allow, and others.
  template <typename Score, typename See>
  void search(const Filter& filter, const float& limit, const Score& score, const See& see) {
    for (const std::uint32_t slot : changed_) see(slot, no_member);
    wasted_ += changed_.size();
    entity_trees_[tree_for(filter)].search(filter.teams, limit, score,
                                           [&](detect::Tree::Owner leaf) {
                                             if (!world_.entities[leaf.slot].changed_since_index)
                                               see(leaf.slot, no_member);
                                           });
    if (!wants_members_) return;
    members_for(filter).tree.search(filter.teams, limit, score,
                                    [&](detect::Tree::Owner leaf) { see(leaf.slot, leaf.member); });
  }

  /// An entity or a member that a query met, and with which zone and when.
  struct Met {
    std::uint32_t slot;
    std::uint32_t member;
    std::uint32_t time;
    std::uint32_t zone;
  };

  // Working memory for whoever searches.
  Buffer<Met> met;
  std::vector<SolidHit> solids;

 private:
  /// The game may write to a crowd's arrays between two queries, so they are compared with a copy.
  struct MemberTree {
    detect::Tree tree;
    Buffer<std::byte> copy;
    Buffer<std::uint64_t> crowds;  ///< What else it was built from: see `describe_crowds`.
  };

  static std::size_t tree_for(const Filter& filter) {
    return 2 * static_cast<std::size_t>(filter.role) + (filter.include_dead ? 1 : 0);
  }
  MemberTree& members_for(const Filter& filter) {
    return member_trees_[static_cast<std::size_t>(filter.role)];
  }

  void list_change(std::uint32_t slot);
  void add_leaf(std::uint32_t slot, Choice choice, Buffer<detect::Tree::Leaf>& leaves);
  void index_entities(const Filter& filter);
  [[nodiscard]] bool is_current(const MemberTree& members, const Filter& filter);
  void index_members(MemberTree& members, Role role);
  void describe_crowds(Role role, Buffer<std::uint64_t>& description) const;
  [[nodiscard]] bool has_role(std::uint32_t slot, Role role) const;
  model::Extent extent_of(detect::Stance stance, std::span<const PosedZone> zones, Choice choice,
                          const model::Outline& outline);

  WorldState& world_;
  const detect::Kernels& kernels_;

  std::array<detect::Tree, 2 * model::role_count> entity_trees_;
  std::uint32_t built_ = 0;  ///< A bit for each of those.
  Buffer<std::uint32_t> changed_;
  std::size_t wasted_ = 0;  ///< How many of the changed the queries have looked at.

  std::array<MemberTree, model::role_count> member_trees_;
  bool wants_members_ = false;
  Buffer<std::uint64_t> description_;

  detect::Cover cover_;
  detect::Chunk chunk_;
  detect::Stances stances_;
};

/// How queries see an entity: as the next step will, with no motion.
inline detect::Stance standing_still(const WorldState& world, std::uint32_t slot) {
  const Entity& entity = world.entities[slot];
  return {entity.position,
          entity.pose() ^ (entity.flip_due ? 1 : 0),
          {},
          entity.reshaped ? world.entities.reshaping_of(slot) : Reshaping{},
          entity.reshaped};
}

}  // namespace hitspark::world
