// Does for a World what a game's own physics would: plays its entities' motion and projectiles.
#pragma once

#include <hitspark/world.hpp>
#include <map>
#include <span>
#include <vector>

#include "scene/playback.hpp"

namespace hitspark::scene {

/// A projectile that meets nothing goes after this long.
inline constexpr int projectile_seconds = 10;

/// A model's `idle` animation, or else its first: the one in which a World spawns it.
int default_animation(const Model& model);

/// Whether the animation moves its entity or fires anything.
bool has_motion(const Animation& animation);

/// A copy is a checkpoint. The world keeps the models alive, and so must outlive it.
class Mover {
 public:
  struct Projectile {
    EntityId id{};
    EntityId thrower{};
    const ModelDef* def = nullptr;
  };

  explicit Mover(int tick_rate) : tick_rate_(tick_rate) {}

  /// Adds the model's projectiles to the world. Call it before the first step.
  Status add_projectiles(World& world, const Model& model);

  /// Plays the entity's animation from its start. Its projectiles get `team`, if that is given.
  void drive(const World& world, EntityId id, std::optional<int> team);
  /// Leaves the entity on its frame, to the world.
  void release(EntityId id);
  /// Null for an entity that it does not drive.
  [[nodiscard]] const Playback* playback_of(EntityId id) const;

  /// Spawns and removes projectiles, and puts each entity on its frame and in its place.
  Status before_step(World& world);
  void after_step(const World& world, std::span<const Event> events);

  /// Those that the last `before_step` spawned.
  [[nodiscard]] const std::vector<Projectile>& spawned() const { return spawned_; }
  /// Whether a projectile is in flight, or is about to be.
  [[nodiscard]] bool has_projectiles() const;

 private:
  struct Driven {
    EntityId id;
    const ModelDef* def;
    Playback playback;
    std::optional<int> team;
    Vec placed;  ///< Where it last put the entity, so that a push or a script shows.
    Facing faced;

    // Projectiles only.
    const FrameMotion::Shot* shot = nullptr;
    int age = 0;
    bool struck = false;
    bool bursting = false;
    bool spent = false;
  };
  struct Due {
    Firing firing;
    EntityId thrower;
    const ModelDef* def;  ///< The thrower's.
    std::optional<int> team;
  };

  Status spawn(World& world, const Due& due);
  static Status place(World& world, Driven& driven);
  void think(const World& world, Driven& projectile) const;

  int tick_rate_;
  std::map<const ModelDef*, ModelId> projectile_models_;
  std::vector<Driven> driven_;
  std::vector<Due> due_;
  std::vector<Projectile> spawned_;
};

/// The projectile that a shot of this model names.
const ModelDef& projectile_of(const ModelDef& thrower, const FrameMotion::Shot& shot);

}  // namespace hitspark::scene
