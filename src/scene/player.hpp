// Plays a scene one tick at a time, doing what a game would do around its World.
#pragma once

#include <cstddef>
#include <hitspark/openbor.hpp>
#include <hitspark/world.hpp>
#include <span>
#include <vector>

#include "scene/mover.hpp"
#include "scene/scene.hpp"

namespace hitspark::scene {

class Player {
  struct Progress {
    std::size_t next_replacement = 0;
    std::size_t next_tile_change = 0;
    std::size_t next_spawn = 0;
    std::size_t next_change = 0;
    std::vector<std::size_t>
        cast{};  ///< For each of the scene's models, the one that stands for it.
    std::vector<Actor> actors{};
    std::vector<std::size_t> entity_in_slot{};
    std::vector<const ModelDef*> projectile_in_slot{};
    Mover mover;
    std::optional<OpenBorLayer> openbor{};
  };

 public:
  /// All that is needed to play on from between two ticks.
  struct Checkpoint {
    std::vector<std::byte> snapshot;
    Progress progress;
  };

  /// A crowd's member in this tick, as the World reads it.
  struct Row {
    Vec position;
    Vec motion;
    Fixed angle;
    Fixed scale;
    Fixed length;
    std::uint32_t key;
    std::uint16_t frame;
    Facing facing;
  };

  /// The scene must outlive the player.
  static Result<Player> create(const Scene& scene);

  /// The tick that `step` plays next.
  [[nodiscard]] int tick() const { return static_cast<int>(world_.tick()); }
  [[nodiscard]] bool finished() const { return tick() >= scene_->ticks; }

  /// Moves the entities, spawns those that are due and applies the script. `step` does this itself;
  /// call it first to see the world as the tick will find it.
  Status prepare();
  /// Plays a tick. The span lives until the next. An error names the line at fault.
  Result<std::span<const Event>> step();

  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const World& world() const { return world_; }
  /// An index into the scene's entities, for one that is present or that the last events name. A
  /// projectile has its thrower's.
  [[nodiscard]] std::size_t index_of(EntityId id) const {
    return progress_.entity_in_slot[id.slot];
  }
  /// For the same entities: its model if it is a projectile that another has fired, or else null.
  [[nodiscard]] const ModelDef* projectile_of(EntityId id) const {
    return progress_.projectile_in_slot[id.slot];
  }
  /// For the same entities: the scene's model that it, or its thrower, has now.
  [[nodiscard]] const CastMember& cast_member_of(EntityId id) const;
  /// The zone that an index names, for an entity on this frame: one of the frame's, or of its own.
  [[nodiscard]] const Zone& zone_of(EntityId id, const Frame& frame, std::size_t index) const;
  /// None until that entity has spawned, and stale once it has gone.
  [[nodiscard]] EntityId id_of(std::size_t index) const { return progress_.actors[index].id; }

  /// Where one of the scene's entities is, or nothing if it has yet to spawn or is removed.
  [[nodiscard]] std::optional<Vec> position_of(std::size_t index) const;

  /// The members of a crowd that is present, as of the last `prepare`. A spent one is beyond
  /// `max_position`.
  [[nodiscard]] std::span<const Row> members_of(EntityId id) const { return crowds_[index_of(id)]; }

  /// Call it before `prepare`.
  [[nodiscard]] Result<Checkpoint> save() const;
  /// Takes a checkpoint from any player of the same scene.
  Status restore(const Checkpoint& checkpoint);

 private:
  Player(const Scene& scene, World world);

  [[nodiscard]] const Model& model_of(const Entity& entity) const;
  [[nodiscard]] bool present(const Actor& actor) const;
  [[nodiscard]] Error blame(std::size_t entity, int line, const Error& error) const;
  [[nodiscard]] Error on_this_tick(int line, const Error& error) const;
  Status recast(const std::vector<std::size_t>& cast);
  Status change_stage();
  Status replace(const Replacement& replacement);
  std::span<const Event> step_world();
  Status move(Actor& actor);
  Status spawn(std::size_t index);
  Status hand_over(std::size_t index);
  Status set_owner(Actor& actor);
  Status play_motion();
  void name_slot(EntityId id, std::size_t index, const ModelDef* projectile);

  const Scene* scene_;
  World world_;
  Progress progress_;
  bool prepared_ = false;
  std::vector<std::size_t> spawn_order_;
  std::vector<std::vector<Row>> crowds_;  ///< For each entity.
};

}  // namespace hitspark::scene
