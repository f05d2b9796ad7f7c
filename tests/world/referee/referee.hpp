// A plain twin of World, to check it by: nested loops and std::map, and nothing of the library's
// but its geometry, trails and level searches, which have checks of their own. It is a value, so a
// copy is its snapshot.
#pragma once

#include <functional>
#include <hitspark/hitspark.hpp>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "level/view.hpp"

namespace hitspark::test::referee {

struct Member {
  Placement placement{};
  std::uint32_t frame = 0;  ///< Numbered through the model.
  std::uint32_t key = 0;    ///< Its index, in a crowd with no keys.
};

/// A crowd, as it was handed over for this step.
struct Members {
  std::vector<Member> list{};
  bool keyed = false;
  bool swept = false;
};

/// Where an entity's trail zones were at the last step.
struct Trails {
  Fixed angle{};
  Fixed scale{};
  std::vector<Shape> shapes{};
};

struct Entity {
  EntityId id{};
  EntityInfo info{};
  Vec start{};  ///< Where the last step or teleport left it.
  std::optional<Teams> hits{};
  bool has_model_allegiance = false;
  bool kill_is_unreported = false;

  std::int64_t worn = 0;  ///< Knockdown resistance that is used up, in 1/256.
  int steps_to_refill = 0;

  /// In this frame. A step adds the model's tick rate, and a tick is the world's, so both are
  /// exact.
  std::int64_t elapsed = 0;
  bool frame_is_held = false;
  bool swing_ended = false;  ///< Every group's, since the last step.
  std::set<int> ended_groups{};
  bool owes_a_hold = false;  ///< The last step had advanced it when the game paused it.
  bool flip_is_due = false;

  std::vector<Zone> own_zones{};
  Trails trails{};
  Members members{};
};

/// What memory knows an entity or a member by: the entity's slot, and the member's key or else 0.
using Name = std::pair<std::uint32_t, std::uint32_t>;

struct Swing {
  struct Hit {
    std::optional<int> steps_to_repeat{};
    bool counted = false;          ///< It took one of the places of `max_targets`.
    bool waits_for_pause = false;  ///< It cannot repeat while the attacker is paused.
  };

  std::string animation{};  ///< For a member: the one that it began in.

  bool clashed = false;
  int targets_counted = 0;
  int hits_counted = 0;
  std::map<Name, Hit> hits{};
  std::set<Name> sensed_by{};
};

struct Memory {
  std::map<std::pair<Name, int>, Swing> swings{};  ///< By attacker and group.
  std::set<Name> destroyed{};
  /// By body and sensor: whether it is owed a `leave` event.
  std::map<std::pair<Name, Name>, bool> bodies_in_sensors{};
};

struct Hurt {
  Event event;
  bool fatal;
};

/// Its calls mean what World's mean. They check nothing, so give them only what a World accepts.
struct Referee {
  WorldOptions options{};
  std::vector<Model> models{};
  std::map<int, Teams> team_hits{};
  Fixed left_wall = Fixed::from_raw(-INT32_MAX);
  Fixed right_wall = Fixed::from_raw(INT32_MAX);
  std::map<std::uint32_t, Entity> entities{};  ///< By slot.
  std::uint32_t spawned = 0;
  Memory memory{};
  std::vector<Hurt> hurts{};
  std::shared_ptr<const level::View> level{};
  bool records_normals = false;

  std::vector<PlacedZone> zones{};  ///< As the last step tested them.
  /// How often each rule has decided something, which shows that the fights put it to work.
  std::map<std::string_view, int> tally{};

  void set_team_hits(int team, Teams hits);
  void set_walls(Fixed left, Fixed right);
  void spawn(EntityId id, const EntityDef& def);
  void remove(EntityId id);
  void kill(EntityId id);
  void move(EntityId id, Vec position);
  void teleport(EntityId id, Vec position);
  void set_facing(EntityId id, Facing facing);
  void set_angle(EntityId id, Fixed angle);
  void set_scale(EntityId id, Fixed scale);
  void set_length(EntityId id, std::optional<Fixed> length);
  void play(EntityId id, int animation);
  void set_frame(EntityId id, int frame);
  /// One row of `World::update`.
  void update(EntityId id, Vec position, std::optional<Facing> facing,
              std::optional<std::uint32_t> frame);
  void set_state(EntityId id, State state, bool on);
  void set_health(EntityId id, int health);
  void set_immunity(EntityId id, int ticks);
  void set_team(EntityId id, int team);
  void set_hits(EntityId id, std::optional<Teams> hits);
  void set_owner(EntityId id, EntityId owner);
  void set_key(EntityId id, std::uint32_t key);
  void set_user(EntityId id, std::uint64_t user);
  void set_crowd(EntityId id, Members members);

  void seek(EntityId id, int frame, int ticks);
  void set_pause(EntityId id, int ticks);
  void new_swing(EntityId id);
  void set_zones(EntityId id, const std::vector<Zone>& own);
  void replace(ModelId id, const Model& model);
  void hurt(EntityId id, const Harm& harm);

  /// `edit` is the game's turn, between the two halves.
  std::vector<Event> step(const std::function<void(std::vector<Proposal>&)>& edit);

  Entity& at(EntityId id) { return entities.at(id.slot); }
  /// All that are present, by key.
  std::vector<Entity*> by_key();
  [[nodiscard]] const Model& model_of(const Entity& entity) const {
    return models.at(entity.info.model.value - 1);
  }
  void count(std::string_view outcome) { ++tally[outcome]; }
};

}  // namespace hitspark::test::referee
