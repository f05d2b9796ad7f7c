// Entities, animation, teams, hit memory, damage, events and snapshots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <hitspark/collider.hpp>
#include <hitspark/crowd.hpp>
#include <hitspark/entity.hpp>
#include <hitspark/event.hpp>
#include <hitspark/model.hpp>
#include <hitspark/proposal.hpp>
#include <hitspark/query.hpp>
#include <hitspark/result.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hitspark {

/// Fixed for the life of a world.
struct WorldOptions {
  int tick_rate = 60;  ///< Steps a second, 1 to `max_tick_rate`.
  Rules rules = Rules::standard;
};

namespace detail {
struct WorldData;
}  // namespace detail

/// The game says where things are; `step()` says what hit what.
///
/// A call that fails changes nothing, and every call that takes an id fails for a stale one. Use a
/// world from one thread at a time; separate worlds are independent and may share models.
class World {
 public:
  /// A world with the default options.
  World();
  /// Fails for options beyond their limits.
  static Result<World> create(const WorldOptions& options);
  ~World();
  /// A world that was moved from can only be assigned to or destroyed.
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;

  // The stage

  /// Keeps a copy of the model for the life of the world. A world holds up to 65,535.
  Result<ModelId> add(const Model& model);
  /// Live reload. Entities keep their id, swing and health, and their place in the animation of the
  /// same name. Fails if one of them could not go on: its animation, or an attack that its own
  /// zones name, is gone. The old model lives on, for the events that point into it.
  Status replace(ModelId id, const Model& model);
  /// The model as it was added or replaced.
  [[nodiscard]] Result<Model> model(ModelId id) const;
  /// Sets a row of the team table. At first each team hits every team but its own.
  Status set_team_hits(int team, Teams hits);
  /// Push zones are kept between these two x, `left <= right`. At first there are no walls. A value
  /// beyond `max_position` takes a wall away.
  Status set_walls(Fixed left, Fixed right);
  /// A world has at most one level. This replaces it, and forgets all changes to its tiles.
  Status set_level(const std::optional<Level>& level);
  /// As it was set, without the changes.
  [[nodiscard]] std::optional<Level> level() const;
  /// What a cell holds now; 0 outside the grid, or with no level.
  [[nodiscard]] Tile tile(int column, int row) const;
  Status set_tile(int column, int row, Tile tile);
  /// Empties the cells that the shape overlaps, if their tile has a solid of those categories.
  /// Returns how many.
  Result<std::size_t> carve(const Collider& shape, Categories solids = all_categories);

  // Entities

  /// It takes part from the next step on, and in queries at once.
  Result<EntityId> spawn(const EntityDef& def);
  /// Flags it to go at the start of the next step. Until then `get` still reads it.
  Status remove(EntityId id);
  /// It dies now, and the next step reports that. It stays until it is removed; if it is removed
  /// before that step, nothing is reported.
  Status kill(EntityId id);
  /// False if it is dead, flagged for removal or gone.
  [[nodiscard]] bool alive(EntityId id) const;
  /// A copy of its state.
  [[nodiscard]] Result<EntityInfo> get(EntityId id) const;
  /// Its `EntityDef::user`, or 0 if it is gone: the quick way from an event to the game's object.
  [[nodiscard]] std::uint64_t user(EntityId id) const;
  /// All that are present, ordered by key. The span lives until this is called again.
  std::span<const EntityId> entities();

  /// It travelled here in a straight line from where the last step left it. More than `max_reach`
  /// in a tick is an error for a swept entity, and a teleport for any other.
  Status move(EntityId id, Vec position);
  /// It appears here, and meets nothing on the way.
  Status teleport(EntityId id, Vec position);
  /// Facing left mirrors its zones.
  Status set_facing(EntityId id, Facing facing);
  /// Degrees, as in a Placement. Refused, unless 0, for a model with a mask.
  Status set_angle(EntityId id, Fixed angle);
  /// Refused, unless 1, for a model with a mask, and if a zone would pass `max_reach`.
  Status set_scale(EntityId id, Fixed scale);
  /// For the zones that stretch; refused if the model has none. `nullopt` restores their own.
  Status set_length(EntityId id, std::optional<Fixed> length);

  /// Starts an animation from its first frame, and with it a new swing.
  Status play(EntityId id, std::string_view animation);
  /// The same, by the index from `Model::find_animation`.
  Status play(EntityId id, int animation);
  /// Holds a frame of the current animation, counted from 0, until the next `play`. For a game
  /// with its own animation clock. The swing goes on.
  Status set_frame(EntityId id, int frame);
  /// Goes to a frame of the current animation, `ticks` of the model's ticks into it, and plays on
  /// from there. The swing goes on.
  Status seek(EntityId id, int frame, int ticks = 0);
  /// Delays its animation by `ticks` steps, 0 to `max_ticks`, in place of any pause that it is in.
  Status set_pause(EntityId id, int ticks);
  /// Forgets what its attacks have hit, so that they can hit it again.
  Status new_swing(EntityId id);
  /// Gives it up to `max_zones` zones of its own, after those of its frame, until the next call.
  /// They are copied, are placed as its frame's are, and name its model's attacks. No masks.
  Status set_zones(EntityId id, std::span<const Zone> zones);
  /// Moves many entities in one call: member i of `values` belongs to `ids[i]`. Reads `x`, `y`, `z`
  /// (0 if left out) and, if given, `facing` and `frame`; other columns are refused. A frame is
  /// numbered through the model and held; one of another animation starts a new swing.
  Status update(std::span<const EntityId> ids, const Crowd& values);

  /// Sets or clears a state.
  Status set_state(EntityId id, State state, bool on);
  /// 0 kills it, and more revives it. Raises its full health if need be. Refused for a crowd, and
  /// it cannot revive one that is flagged for removal.
  Status set_health(EntityId id, int health);
  /// Deals damage now, and the next step reports it. The dead and the invulnerable take none, and
  /// immunity is no help. Refused for a crowd.
  Status hurt(EntityId id, const Harm& harm);
  /// It cannot be hit in the next `ticks` steps, 0 to `max_ticks`.
  Status set_immunity(EntityId id, int ticks);
  /// Replaces what it took from its model's Allegiance.
  Status set_team(EntityId id, int team);
  /// The teams that it hits, in place of the team table. `nullopt` returns to its model's
  /// Allegiance, if it has kept that, and else to the table.
  Status set_hits(EntityId id, std::optional<Teams> hits);
  /// It never hits its owner. `{}` for none.
  Status set_owner(EntityId id, EntityId owner);
  /// See `EntityDef::key`.
  Status set_key(EntityId id, std::uint32_t key);
  /// See `EntityDef::user`.
  Status set_user(EntityId id, std::uint64_t user);

  /// Hands over the members of an entity spawned with `crowd`, for one step. The arrays are read in
  /// place, by queries and by that step, and must stay valid until it or `restore` returns. A crowd
  /// that is not handed over is empty in that step, and forgets its hits.
  Status set_crowd(EntityId id, const Crowd& members);

  // The step

  /// One tick: push, detect, resolve, report, advance animations. The span lives until the next
  /// step, so the game may spawn and remove as it reads. Once its buffers have grown to the work, a
  /// step does not allocate. It never drops a hit for lack of room.
  std::span<const Event> step();
  /// The first half of a step: what would happen. The game may edit the proposals, read the world
  /// and query it. Until `finish_step`, every change is refused, and so are `save` and `step`.
  List<Proposal> begin_step();
  /// The second half. If it refuses an edit, nothing has changed: mend the proposal and call again.
  List<const Event> finish_step();
  /// The number of steps taken.
  [[nodiscard]] std::uint64_t tick() const;

  /// Whether proposals and the events of contacts have a `normal`. Off at first, as it costs time
  /// for each.
  void record_normals(bool on);
  /// Whether steps keep their zones for `zones()`. Off at first, as it costs time for every zone.
  void record_zones(bool on);
  /// The zones of the last step, by key. The span lives until the next step.
  [[nodiscard]] std::span<const PlacedZone> zones() const;

  // Queries see the latest positions and frames, exactly as given whatever the rules, and change no
  // state. Each lists an entity or member once, ordered by time and then key. A span lives until
  // the next query that returns one.

  /// What covers the point.
  Result<std::span<const Found>> find_at(Vec point, const Filter& filter = {});
  /// What the shape touches, along its motion if it has one.
  std::span<const Found> find_in(const Collider& collider, const Filter& filter = {});
  /// What the ray or beam meets.
  Result<std::span<const Found>> find_along(const Ray& ray, const Filter& filter = {});
  /// The first thing that it meets. `ok()` says whether the ray is valid, and the optional
  /// whether anything was met: `if (const auto found = *world.find_first(ray))`.
  Result<std::optional<Found>> find_first(const Ray& ray, const Filter& filter = {});
  /// The one whose position is nearest, of those whose frame has a zone of the filter's role.
  Result<std::optional<Found>> find_nearest(Vec point, const Filter& filter = {});

  // The same for one query or a batch, into the caller's own list, which is cleared first. The
  // finds come in the order of the queries.
  Status find_at(OneOrMany<Vec> points, const Filter& filter, std::vector<Found>& found);
  Status find_in(OneOrMany<Collider> colliders, const Filter& filter, std::vector<Found>& found);
  Status find_along(OneOrMany<Ray> rays, const Filter& filter, std::vector<Found>& found);
  Status find_first(OneOrMany<Ray> rays, const Filter& filter, std::vector<Found>& found);
  Status find_nearest(OneOrMany<Vec> points, const Filter& filter, std::vector<Found>& found);

  /// The first failure of a call on this world whose result nobody looked at, for the game's log.
  [[nodiscard]] std::optional<Error> first_error() const;
  /// Makes room for the next.
  void clear_first_error();

  // Snapshots hold all of the state but the models, the level and the crowds' arrays. Their bytes
  // are the same on every platform, and later releases read them.

  /// The bytes that `save` would write now.
  [[nodiscard]] std::size_t snapshot_size() const;
  /// Bytes enough for any world that has never held more than `entities` at once, and remembers at
  /// most `remembered_hits` hits and touches. Each attacker remembers one for each target, until
  /// its swing ends; a member of a crowd that has clashed or been used up counts as one too. It
  /// leaves out changed tiles, zones from `set_zones`, trails, and calls of `hurt` since the last
  /// step.
  static std::size_t snapshot_bound(std::size_t entities, std::size_t remembered_hits);
  /// Returns the bytes written. Does not allocate.
  [[nodiscard]] Result<std::size_t> save(std::span<std::byte> buffer) const;
  /// The world must have the same options and level, and begin with the same models in the same
  /// order. Bytes after the snapshot's end are ignored. A damaged snapshot is refused.
  [[nodiscard]] Status restore(std::span<const std::byte> snapshot);
  /// For finding desyncs. It leaves out ids and `user`, so peers that give the same keys agree
  /// whatever order they spawned in. Comparable within one `simulation_version`.
  [[nodiscard]] std::uint64_t hash() const;

 private:
  friend struct detail::Access;
  explicit World(const WorldOptions& options);

  std::unique_ptr<detail::WorldData> data_;
};

}  // namespace hitspark
