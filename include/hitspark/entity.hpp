// The things in a World: how they are named, made and read.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/model.hpp>
#include <optional>
#include <string_view>

namespace hitspark {

/// A model that was added to a world. All zeroes means none.
struct ModelId {
  std::uint32_t value = 0;  ///< 1 for the first model added, 2 for the next.
  friend bool operator==(const ModelId&, const ModelId&) = default;
};

/// An entity of one world. All zeroes means none. An id outlives its entity safely: calls refuse
/// it, even after its slot is reused. A snapshot brings back the ids that it was saved with.
struct EntityId {
  std::uint32_t slot = 0;  ///< Small and unique among present entities: fit to index an array.
  std::uint32_t generation = 0;

  /// False for none.
  explicit operator bool() const { return generation != 0; }
  friend bool operator==(const EntityId&, const EntityId&) = default;
};

/// The health of an entity that has none, and of a crowd's members.
inline constexpr int no_health = -1;

/// The member index of an entity that is not a crowd.
inline constexpr std::uint32_t no_member = UINT32_MAX;

/// States belong to the game. A knockdown sets `falling`, and `blasted` if the attack blasts; only
/// the game clears them.
enum class State : std::uint8_t {
  invulnerable = 0,  ///< Cannot be hit or block. Its sensors still sense.
  blocking = 1,      ///< Blocks attackers that face the other way than it does.
  falling = 2,       ///< Its attack zones are inert, unless it is blasted.
  blasted = 3,       ///< Its attack zones also hit its allies, even when it is falling or dead.
  lying = 4,         ///< Its attack zones are inert, and only ground attacks reach it.
  swept = 5,         ///< Its pairs are tested along both sides' motion, so nothing tunnels.
};

/// A new entity.
struct EntityDef {
  ModelId model{};
  /// If given, it replaces the model's whole Allegiance.
  std::optional<int> team{};
  Vec position{};
  Facing facing = Facing::right;
  /// Read during the call. If empty, `idle` if the model has it, or else its first animation.
  std::string_view animation{};
  std::optional<int> health{};  ///< In place of the model's; 0 for none.
  EntityId owner{};             ///< It never hits its owner.
  /// Orders events and breaks true ties, lower first. If left out, the count of earlier spawns.
  /// Give unique keys, and the order of creation decides nothing.
  std::optional<std::uint32_t> key{};
  std::uint64_t user = 0;  ///< The game's own. Kept in snapshots, and left out of the hash.
  bool swept = false;      ///< Starts in `State::swept`.
  /// It stands for a crowd: it has no zones or health itself, and lends its model, team, owner, key
  /// and states to the members given to `World::set_crowd`. The model may have no push zone.
  bool crowd = false;
};

/// Damage with no contact: poison, lightning, a fall.
struct Harm {
  int damage = 0;           ///< Before offense and defense. Negative heals.
  std::string_view type{};  ///< As `Attack::type`. Read during the call.
  EntityId attacker{};      ///< Lends its offense if it is present, and is named in the events.
  std::int64_t user = 0;    ///< Reaches `Event::user`.
};

/// A copy of an entity's state.
struct EntityInfo {
  ModelId model{};
  Vec position{};  ///< After the last step's pushes.
  Facing facing = Facing::right;
  Fixed angle{};
  Fixed scale = 1;
  std::optional<Fixed> length{};

  int animation = 0;      ///< An index into the model's animations.
  int frame = 0;          ///< In that animation: the frame that the next step tests.
  bool finished = false;  ///< It does not loop, and its last frame has run out.
  int pause = 0;          ///< Coming steps in which a hit holds it on this frame.
  int immunity = 0;       ///< Coming steps in which it cannot be hit.

  int health = no_health;
  int full_health = no_health;
  bool dead = false;
  bool removed = false;  ///< It goes at the start of the next step.
  bool crowd = false;

  int team = 0;
  EntityId owner{};  ///< May be stale.
  std::uint32_t key = 0;
  std::uint64_t user = 0;

  std::uint32_t states = 0;  ///< Bit n is set for the State of value n.
  /// Whether it is in the state.
  [[nodiscard]] bool is(State state) const {
    return ((states >> static_cast<unsigned>(state)) & 1U) != 0;
  }
};

}  // namespace hitspark
