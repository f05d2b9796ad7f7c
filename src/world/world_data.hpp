// What a World points to: its state, and the working memory of its steps and queries.
#pragma once

#include <memory>
#include <vector>

#include "combat/damage.hpp"
#include "combat/resolver.hpp"
#include "world/contacts.hpp"
#include "world/cutter.hpp"
#include "world/forgetting.hpp"
#include "world/neighbours.hpp"
#include "world/pusher.hpp"
#include "world/query_index.hpp"
#include "world/state.hpp"

namespace hitspark {

/// No result depends on anything here but the WorldState.
struct detail::WorldData : world::WorldState {
  using WorldState::WorldState;

  const detect::Kernels& kernels = detect::best_kernels();
  bool proposing = false;  ///< It is between `begin_step` and `finish_step`.
  bool timers_running = false;
  std::vector<Model> retired;  ///< Events may still point into them.

  combat::Contacts contacts;
  combat::EventList events;
  world::Pusher pusher{*this, kernels, events};
  world::Cutter cutter{*this, kernels, contacts};
  world::Forgetter forgetter{*this, events};
  world::NeighbourFinder neighbours{*this, kernels};
  world::ContactFinder contact_finder{*this, contacts};
  combat::Resolver resolver{rules, memory, contacts};
  combat::Damage damage{rules, entities, contacts, events};
  bool records_normals = false;
  bool records_zones = false;
  std::vector<PlacedZone> zones;

  world::QueryIndex index{*this, kernels};
  std::vector<Found> found;
  std::vector<Found> excepted;
  base::Buffer<EntityId> listed;
  base::Buffer<std::uint32_t> tie_ranks;  ///< For the hash.
  detect::Chunk rows;
  std::vector<Zone> loaded_zones;

  std::shared_ptr<std::optional<Error>> first_error = std::make_shared<std::optional<Error>>();

  /// The failure of a call, which becomes `first_error` if the game ignores it.
  [[nodiscard]] Status fail(const char* call, Error error) const;
};

namespace world {

Error unknown_model();
Error position_beyond_limit();
Error step_is_open();
/// For an id that is stale, or names a crowd where none will do.
Error id_error(const Entities& entities, EntityId id);
Status check_team(int team);
Status check_count(const char* name, int value, int most);

/// Every call that changes a world goes through one of these three. `make` may return a failure,
/// having changed nothing.
template <typename Make>
HITSPARK_INLINE Status change(detail::WorldData& world, const char* call, Make make) {
  if (world.proposing) [[unlikely]] {
    return world.fail(call, step_is_open());
  }
  if constexpr (std::is_void_v<decltype(make())>) {
    make();
    return {};
  } else {
    const Status status = make();
    return status ? Status{} : world.fail(call, status.error());
  }
}

/// For an entity, which may be a crowd.
template <typename Make>
HITSPARK_INLINE Status change_entity(detail::WorldData& world, const char* call, EntityId id,
                                     Make make) {
  if (!world.entities.contains(id)) [[unlikely]] {
    return world.fail(call, id_error(world.entities, id));
  }
  return change(world, call, [&] { return make(world.entities[id.slot]); });
}

/// For one that is no crowd, and a change that queries may see.
template <typename Make>
HITSPARK_INLINE Status change_solo(detail::WorldData& world, const char* call, EntityId id,
                                   Make make) {
  if (!world.entities.contains_solo(id)) [[unlikely]] {
    return world.fail(call, id_error(world.entities, id));
  }
  world.index.note_change(id.slot);
  return change(world, call, [&] { return make(world.entities[id.slot]); });
}

}  // namespace world
}  // namespace hitspark
