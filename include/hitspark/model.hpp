// What a kind of entity is made of: zones in frames in animations, and the data of its attacks.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/result.hpp>
#include <hitspark/shapes.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hitspark {

/// The most frames in a model, over all its animations.
inline constexpr int max_frames = 65'535;
/// The most zones in one frame.
inline constexpr int max_zones = 256;
/// Attack groups are numbered from 0 to `group_count - 1`.
inline constexpr int group_count = 32;
/// The longest frame, pause, immunity or repeat, in ticks.
inline constexpr int max_ticks = 1'000'000;
/// The highest tick rate, in ticks a second.
inline constexpr int max_tick_rate = 1000;
/// The most health, and the most damage or healing.
inline constexpr int max_health = 1'000'000'000;
/// The highest damage factor, push weight, knockdown power and knockdown resistance.
inline constexpr int max_factor = 100'000;

/// Teams are numbered from 0 to `team_count - 1`.
inline constexpr int team_count = 64;
/// A set of teams, one bit each.
using Teams = std::uint64_t;
inline constexpr Teams all_teams = ~Teams{0};
/// The set that holds one team; empty for a number that is no team.
constexpr Teams team_bit(int team) { return team >= 0 && team < team_count ? Teams{1} << team : 0; }

/// Kinds of attack, one bit each, that the game defines: high, low, throw, projectile.
using Categories = std::uint32_t;
inline constexpr Categories all_categories = ~Categories{0};

/// How positions are compared.
enum class Rules : std::uint8_t {
  standard = 0,  ///< Exactly as given.
  openbor3 = 1,  ///< As OpenBOR 3.0: x in whole pixels, and y as it appears on screen.
  openbor4 = 2,  ///< As OpenBOR 4.0: all in whole pixels.
};

/// What a zone does.
enum class Role : std::uint8_t {
  attack = 0,  ///< Hurts.
  body = 1,    ///< Can be hurt.
  guard = 2,   ///< Blocks an attack that touches it, even one that touches the body too.
  sensor = 3,  ///< Reports touches and spends nothing: grazing, pick-ups.
  push = 4,    ///< Keeps entities apart, and out of solids.
};

/// Whether an attack reaches a target that is lying.
enum class Ground : std::uint8_t { never = 0, also = 1, only = 2 };

/// What an attack does at the solids of a level.
enum class Solids : std::uint8_t {
  pass = 0,
  stop = 1,  ///< Its path ends at the first, with a `solid` event. Nothing beyond is met.
};

/// Along which axes two push zones are parted. If theirs differ, it is along x; but a zone of
/// weight 0 takes the other's.
enum class Axes : std::uint8_t {
  x = 0,   ///< By their bounding boxes.
  xy = 1,  ///< By their true shapes: a game seen from above.
  xz = 2,  ///< By their width and depth: the floor of a belt-scroller.
};

/// Named numbers, each within `max_health` of zero, for rules that lie outside a World: a game's
/// own, or one engine's. A name that ends in `_ticks` is a time, which loading converts.
using NamedNumbers = std::map<std::string, double>;

/// What an attack zone does when it lands. Times are in the model's ticks, 0 to `max_ticks`.
struct Attack {
  std::string name{};  ///< Unique in its model.
  int damage = 0;      ///< Before offense and defense. Negative heals.
  std::string type{};  ///< Selects the attacker's Offense and the target's Defense.
  /// It meets the zones that share a bit with this.
  Categories categories = 1;

  Fixed knockdown{};   ///< Wears down the target's resistance, which falls when that is below 0.
  Vec launch{};        ///< A felled target's velocity, for an attacker facing right. Only carried.
  bool blast = false;  ///< A felled target's own attack zones go live, also against its allies.
  Ground ground = Ground::never;

  bool counter = false;  ///< The target's attack zones count as body zones.
  bool clash = false;    ///< Two such attacks that meet cancel, and both swings are spent.
  int priority = 0;      ///< Of two that would hit each other, the higher lands alone.
  bool unblockable = false;
  int chip = 0;  ///< Damage through a block, not scaled. Not negative.

  int max_targets = 0;  ///< Per swing; 0 for no limit, or 1 with `self_destruct` alone.
  /// The attacker is killed and removed once its swing is used up: a bullet.
  bool self_destruct = false;
  int repeat = 0;    ///< Hits the same target again after this many ticks; 0 for never.
  int pause = 0;     ///< Holds both animations for this many ticks.
  int immunity = 0;  ///< The target cannot be hit for this many ticks.

  // Carried to the event for the game to use.
  bool no_flash = false;  ///< The event names no flash, whatever the models say.
  std::string hit_flash{};
  std::string hit_sound{};
  std::string block_flash{};
  std::string block_sound{};
  std::int64_t user = 0;
  std::string user_text{};
  NamedNumbers properties{};
  bool damage_unknown = false;  ///< Its file leaves it to the game, so tools show no `damage`.

  /// Attacks of different groups have separate swings: contact damage beside a claw.
  int group = 0;
  /// The swing is used up after so many hits and blocks, repeats included; 0 for no limit.
  int max_hits = 0;
  Solids solids = Solids::pass;
  /// It meets a zone only if no solid lies between the attacker's position and the contact.
  bool needs_sight = false;

  friend bool operator==(const Attack&, const Attack&) = default;
};

/// A shape with a role. A field that is for other roles must keep its default.
struct Zone {
  Role role = Role::body;
  Shape shape{};
  Depth depth{};  ///< Around the entity's z.
  /// Attack zones: the name of its Attack. If empty, the attack with no name, or one that does
  /// nothing but report.
  std::string attack{};
  /// Bodies, guards and sensors of attacks: the attacks that it meets.
  Categories meets = all_categories;
  /// Sensors: sense body zones in place of attack zones.
  bool senses_bodies = false;
  /// Push zones: the lighter of two gives more way. 0 for one that is never moved.
  int weight = 1;
  /// Boxes and capsules: take the length that the entity or crowd member is given.
  bool stretches = false;
  /// Attack zones and sensors of bodies, but no mask: it also covers, to within a pixel, the ground
  /// that it passed over since the last step, as it moved, turned or changed shape.
  bool trail = false;
  /// Sensors of bodies: a `leave` event follows each `touch`.
  bool reports_leaving = false;
  std::int64_t user = 0;  ///< The game's own, such as which part of a boss this is.
  Axes axes = Axes::x;    ///< Push zones.
  /// Attack and push zones: the solids that they meet.
  Categories meets_solids = all_categories;

  friend bool operator==(const Zone&, const Zone&) = default;
};

/// For `Frame::ticks`: the frame never ends.
inline constexpr int forever = -1;

/// What an entity does as it enters a frame. The tools play this; a World moves nothing. Each is
/// given for an entity that faces right, and lies within `max_reach`.
struct FrameMotion {
  /// The firing of one of the model's `projectiles`.
  struct Shot {
    std::string projectile{};  ///< Its name. It starts in its idle animation.
    Vec at{};                  ///< From the entity, before the frame's step.
    Vec velocity{};            ///< In pixels a second.
    bool expires = false;      ///< It goes when that animation ends.
    /// Animations. If it has one for what happens, it stops, plays that, and then goes.
    std::string on_landing{};
    std::string on_hit{};
    friend bool operator==(const Shot&, const Shot&) = default;
  };

  Vec step{};                     ///< It moves by this, once.
  std::optional<Vec> velocity{};  ///< In pixels a second. It holds until the entity lands.
  Fixed floor{};                  ///< It stands this high above the ground during the frame.
  std::vector<Shot> shots{};      ///< At most `max_zones`.

  friend bool operator==(const FrameMotion&, const FrameMotion&) = default;
};

/// The zones that hold for a while.
struct Frame {
  int ticks = 1;              ///< 0 to `max_ticks`, or `forever`. A frame of 0 is stepped over.
  std::vector<Zone> zones{};  ///< Where several touch at once, the first counts.
  bool flip = false;          ///< The entity turns around as its animation enters this frame.
  FrameMotion motion{};

  friend bool operator==(const Frame&, const Frame&) = default;
};

/// A run of frames. One that does not loop stays on its last frame, zones and all.
struct Animation {
  /// What its file leaves to the running game. The tools show these as unknown.
  struct Unknowns {
    bool timing = false;                 ///< When its attacks start and end.
    bool range = false;                  ///< How far it moves.
    std::vector<std::string> attacks{};  ///< Attacks that it makes, and that no zone stands for.
    std::vector<std::string> remarks{};  ///< What is left out, for people: "scripts are not run".
    friend bool operator==(const Unknowns&, const Unknowns&) = default;
  };

  std::string name{};           ///< Unique in its model.
  std::vector<Frame> frames{};  ///< At least one.
  bool loop = false;
  int loop_start = 0;  ///< The frame that a loop returns to.
  int loop_end = 0;    ///< A loop returns in place of entering this frame; 0 for after the last.

  // For the tools that play motion. Each frame is entered only from an earlier one.
  bool floats = false;              ///< Gravity is off.
  std::optional<int> drop_frame{};  ///< Entered when the entity stops rising.
  std::optional<int> land_frame{};  ///< Entered when it lands.
  Unknowns unknown{};

  friend bool operator==(const Animation&, const Animation&) = default;
};

/// Scales the damage that a model deals. Factors are rounded to 1/10,000, within `max_factor`.
struct Offense {
  std::string type{};  ///< An attack type; empty for every type that has no entry of its own.
  double factor = 1;
  friend bool operator==(const Offense&, const Offense&) = default;
};

/// Scales what a model takes. Factors are rounded to 1/10,000, within `max_factor`.
struct Defense {
  std::string type{};    ///< An attack type; empty for every type that has no entry of its own.
  double factor = 1;     ///< On damage: 0 is immune, 2 is weak.
  double knockdown = 1;  ///< On knockdown power.
  friend bool operator==(const Defense&, const Defense&) = default;
};

/// Who hits whom, for entities that are spawned with no team of their own.
struct Allegiance {
  int team = 0;
  std::optional<Teams> hits{};          ///< In place of the world's team table.
  std::optional<Teams> blasted_hits{};  ///< While blasted, in place of `hits` and its own team.
  bool invulnerable = false;
  friend bool operator==(const Allegiance&, const Allegiance&) = default;
};

/// Everything in a model.
struct ModelDef {
  std::string name{};
  int tick_rate = 60;             ///< Ticks a second. A world of another rate converts.
  Rules rules = Rules::standard;  ///< What it was made for. The world's rules are what apply.
  int health = 0;                 ///< 0 for none: it can be hit, and never dies of it.
  std::vector<Attack> attacks{};
  std::vector<Animation> animations{};

  Allegiance allegiance{};
  std::vector<Offense> offense{};
  std::vector<Defense> defense{};
  /// The knockdown power that it withstands. Refills after a fall, or a second with no such hit.
  Fixed knockdown_resistance{};
  bool blocks_behind = false;  ///< Its blocking state also stops attacks from behind.

  /// Shown when it is hit, or blocks, by an attack that names no flash.
  std::string hit_flash{};
  std::string block_flash{};
  bool own_flashes = false;  ///< Its flashes are shown even if the attack names one.

  // For the tools that play motion. Neither number is negative.
  Fixed gravity{};                      ///< In pixels a second, each second.
  Fixed max_fall_speed{};               ///< In pixels a second; 0 for no limit.
  std::vector<ModelDef> projectiles{};  ///< What its frames fire. They fire nothing themselves.
  NamedNumbers properties{};

  friend bool operator==(const ModelDef&, const ModelDef&) = default;
};

namespace detail {
struct ModelData;
}  // namespace detail

/// A checked, immutable model. Copies share their data, and any number of threads may use them.
class Model {
 public:
  /// Fails, naming the animation, frame and zone, for anything beyond the limits above.
  static Result<Model> create(ModelDef def);
  /// A model of one frame: a bullet, a pick-up, a ship.
  static Result<Model> from_zones(std::vector<Zone> zones, std::vector<Attack> attacks = {});

  // With no moves of its own, a model is never left empty.
  Model(const Model&) = default;
  Model& operator=(const Model&) = default;

  /// Lives as long as any copy of this model.
  [[nodiscard]] const ModelDef& def() const;

  /// The index in `def().animations`. An exact match comes first, then one that ignores ASCII
  /// case; in a model made for OpenBOR's rules, `attack` and `attack1` are one name. The error
  /// lists the known names.
  [[nodiscard]] Result<int> find_animation(std::string_view name) const;

  /// Crowds number a model's frames straight through, in the order of its animations. This is the
  /// number of an animation's first frame, or `frame_count()` for an index that is no animation.
  [[nodiscard]] int first_frame(int animation) const;
  /// Frames in all its animations.
  [[nodiscard]] int frame_count() const;

  /// The attack that an attack zone of this model names; null for other zones. Lives as `def()`.
  [[nodiscard]] const Attack* attack_of(const Zone& zone) const;

 private:
  friend struct detail::Access;
  explicit Model(std::shared_ptr<const detail::ModelData> data) : data_(std::move(data)) {}

  std::shared_ptr<const detail::ModelData> data_;
};

}  // namespace hitspark
