// A repeatable fight, as read from a scene file. docs/formats/scenes.md describes the format.
#pragma once

#include <filesystem>
#include <functional>
#include <hitspark/world.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/level_file.hpp"
#include "scene/cast.hpp"
#include "scene/edits.hpp"

namespace hitspark::scene {

inline constexpr int max_scene_ticks = 100'000'000;
/// Over all of a scene's crowds.
inline constexpr int max_scene_members = 1'000'000;

/// One of a crowd.
struct Member {
  Vec offset{};  ///< From its entity, on the tick that the entity spawns.
  Vec velocity{};
};

struct Entity {
  std::string name{};
  int line = 0;
  std::size_t model = 0;  ///< An index into the cast.
  int spawn_tick = 0;
  std::optional<int> animation{};
  EntityDef def{};  ///< All but the animation.
  std::vector<Member> members{};
  bool motion = false;  ///< Its animations' motion and projectiles are played.
};

/// A World holds no pose for a crowd, whose members bring their own.
struct CrowdPose {
  Vec position{};
  Facing facing = Facing::right;
  int animation = 0;
  int frame = 0;
  Fixed angle{};
  Fixed scale = 1;
  std::optional<Fixed> length{};
};

/// What a game would keep for an entity, beside the World.
struct Actor {
  EntityId id{};  ///< None until it spawns.
  Vec velocity{};
  Vec travelled{};      ///< In this tick.
  bool jumped = false;  ///< It spawned or teleported in this tick, so it has no path.
  std::optional<std::size_t> owner{};  ///< To be set as soon as that entity has spawned.
  std::optional<CrowdPose> crowd{};
  std::vector<bool> spent{};  ///< For each member, whether it has been killed.
  bool restarted = false;     ///< It has begun an animation in this tick.
  bool held = false;          ///< The script has chosen its frame.
  std::shared_ptr<const std::vector<Zone>> zones{};  ///< Its own, if it was given any.
};

/// The entity that a key acts on, and what lies around it.
struct Subject {
  World& world;
  Actor& actor;
  std::span<const Actor> actors;
};

using Effect = std::function<Status(const Subject&)>;

/// One key of an entity or of a script line.
struct Change {
  int tick = 0;
  int line = 0;
  std::size_t entity = 0;
  Effect effect{};
};

/// From this tick on, entities of one model have another. Both are indices into the cast.
struct Replacement {
  int tick = 0;
  int line = 0;
  std::size_t model = 0;
  std::size_t by = 0;
};

/// A script line's change to the level's tiles.
struct TileChange {
  int tick = 0;
  int line = 0;
  std::function<Status(World&)> effect{};
};

struct TeamRow {
  int team = 0;
  Teams hits = 0;
};

struct Walls {
  Fixed left{};
  Fixed right{};
};

struct Scene {
  std::string file{};
  int ticks = 60;
  Cast cast{};
  std::vector<TeamRow> teams{};
  std::optional<Walls> walls{};
  std::vector<Entity> entities{};
  std::vector<Change> changes{};            ///< In the order that they apply.
  std::vector<Replacement> replacements{};  ///< Likewise.
  std::vector<TileChange> tile_changes{};   ///< Likewise.
  std::vector<Edit> edits{};
  std::optional<formats::LoadedLevel> level{};

  /// The index in the cast of what stands for this model on that tick.
  [[nodiscard]] std::size_t member_at(std::size_t model, int tick) const;
  [[nodiscard]] const Model& model_at(std::size_t model, int tick) const {
    return cast.members()[member_at(model, tick)].loaded.model;
  }
};

/// A tick rate or rules in `options` win over the file's. `purpose` is passed on to its models.
Result<Scene> load_scene(const std::filesystem::path& path, const LoadOptions& options = {},
                         formats::Purpose purpose = formats::Purpose::load);

/// The same, for a file that has been read already.
Result<Scene> read_scene(formats::ByteView bytes, const std::filesystem::path& path,
                         const LoadOptions& options, formats::Purpose purpose);

}  // namespace hitspark::scene
