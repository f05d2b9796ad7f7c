// Questions about models: frame data, duels, reach maps, differences and checks. Link
// hitspark::analysis. Every function here may be called from any thread, and all but `check`
// work in memory. Words for people are UTF-8, and their wording may change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <hitspark/formats.hpp>
#include <hitspark/world.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hitspark::analysis {

/// A count of ticks. Nothing for one that never ends, or that is not known.
using Ticks = std::optional<std::int64_t>;

/// One pass through an animation, from (0, 0, 0) on flat ground and facing right, with its motion
/// played and no hit. Times are in the model's ticks, and pointers live as long as the model.
struct FrameData {
  /// A frame, for as long as it is on show.
  struct Shown {
    int frame = 0;
    std::int64_t start = 0;
    Ticks ticks = 0;
    Facing facing = Facing::right;
    std::vector<Vec> path{};  ///< The entity on each tick. It stays at the last point.
  };
  /// A run of frames with an attack zone.
  struct Swing {
    Ticks start{};
    Ticks ticks{};  ///< Without those of attacks with no category, which only hold it open.
    Ticks end{};    ///< The tick after its last.
    const Attack* attack = nullptr;  ///< Its strongest.
    std::optional<int> damage{};
    /// False if a target that the earlier swings hit is immune for all of this one.
    bool lands = true;
  };
  /// A projectile that is fired.
  struct Shot {
    int frame = 0;
    Ticks start{};
    const ModelDef* projectile = nullptr;
    std::optional<int> damage{};  ///< Of its strongest attack.
  };

  std::vector<Shown> frames{};
  std::vector<Swing> swings{};
  std::vector<Shot> shots{};

  Ticks ticks{};
  Ticks busy{};              ///< The same, or longer for a move that ends in the air.
  bool loops = false;        ///< It starts again after this pass.
  bool timing_known = true;  ///< If so, a time that is left out is one that never ends.

  // These need a swing.
  Ticks startup{};
  Ticks active{};  ///< From the start of the first swing to the end of the last.
  Ticks recovery{};
  std::optional<std::int64_t> damage{};         ///< Of all the swings.
  std::optional<std::int64_t> landed_damage{};  ///< Of those that can land on one target.
  std::optional<Fixed> reach{};  ///< From the entity to the foremost edge of its attack zones.
  std::optional<Fixed> range{};  ///< The same, from where the entity started.

  std::vector<std::string> remarks{};  ///< What the numbers leave out.

  [[nodiscard]] bool attacks() const { return !swings.empty() || !shots.empty(); }
};

/// `animation` is an index into the model's animations. Fails if there is none such.
Result<FrameData> frame_data(const Model& model, int animation);

/// The ticks by which the attacker can act before its target, if each swing lands as early as it
/// can. Nothing if that is not known, or the move cannot end so: it fells, or cannot be blocked.
struct Advantage {
  Ticks on_hit{};
  Ticks on_block{};
};

/// `move` is the attacker's.
Advantage advantage(const Model& attacker, const FrameData& move, const Model& target);

/// An animation, and the frame of it to hold if it must not play.
struct Pose {
  int animation = 0;
  std::optional<int> frame{};
};

/// Its `idle`, `stand` or `0`; or else the first frame in which it can be hit.
Pose idle_pose(const Model& model);

/// The attacker stands at x = 0 and faces right. The target faces it, on an opposing team.
struct DuelSetup {
  int move = 0;                      ///< An index into the attacker's animations.
  std::optional<int> target_move{};  ///< If left out, the target takes its `idle_pose`.
  Fixed distance{};
  Fixed depth{};
  Fixed height{};  ///< The attacker's, above the ground.
  Fixed target_height{};
  bool blocking = false;  ///< The target is.
  bool lying = false;
  std::optional<int> ticks{};           ///< If left out, until the move and its shots are over.
  std::optional<WorldOptions> world{};  ///< If left out, the attacker's tick rate and rules.
};

struct Duel {
  /// A fighter, or a projectile that it fired.
  struct Party {
    bool is_attacker = true;
    std::string projectile{};
  };
  struct Record {
    int tick = 0;
    Event event{};  ///< Its pointers live as long as `models`.
    Party attacker{};
    Party target{};
  };

  std::vector<Record> events{};
  int ticks = 0;                       ///< That were played.
  bool connected = false;              ///< The move hit, was blocked or clashed.
  std::string miss{};                  ///< If it did not, why: whole lines.
  std::vector<std::string> remarks{};  ///< What the duel leaves out.
  std::vector<Model> models{};
};

/// Plays one move, with its motion and its projectiles.
Result<Duel> duel(const Model& attacker, const Model& target, const DuelSetup& setup);

/// Where a target can stand and be struck by a move, its motion and its projectiles. The target
/// holds the first frame of its `idle_pose` and faces the attacker's starting place. Nobody is
/// pushed, and a projectile is followed for 480 px.
struct ReachMap {
  /// Points of a grid, counted in cells from where the attacker started.
  struct Area {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> struck{};  ///< 1 or 0 for each point, in rows.
  };
  struct Frame {
    int frame = 0;  ///< The attacker's, which strikes or fires.
    Area side{};    ///< In x and y, at z = 0.
    Area top{};     ///< In x and z, at y = 0.
  };

  int cell = 1;  ///< Pixels between the points.
  std::vector<Frame> frames{};
};

/// Tries about `points` for each frame, so fewer give a coarser grid sooner.
Result<ReachMap> reach_map(const Model& attacker, int animation, const Model& target,
                           std::optional<WorldOptions> world = {}, int points = 160'000);

/// One thing that an edit changed.
struct Difference {
  enum class Kind : std::uint8_t { changed = 0, added = 1, removed = 2 };

  Kind kind = Kind::changed;          ///< Only a whole move is added or removed.
  std::optional<std::string> move{};  ///< Nothing for the model as a whole.
  std::string what{};    ///< Such as "startup", "attack 2 pause" or "frame 3 body zones".
  std::string before{};  ///< As JSON: `12`, `true`, or `null` for none or unknown.
  std::string after{};
};

/// The model's own come first, and then each move's: its frame data, its attacks and its frames.
/// Fails only for a model that is too large to write as a native one.
Result<std::vector<Difference>> differences(const Model& before, const Model& after);

struct Finding {
  std::string topic{};  ///< Such as "missing-sprite"; docs/check.md lists them.
  Note note{};
  int more = 0;  ///< Later ones of its topic that were counted and not kept.
};

struct CheckReport {
  std::vector<Error> errors{};
  std::vector<Finding> findings{};
  std::size_t models = 0;
  std::size_t scenes = 0;
  std::size_t passed_over = 0;  ///< Files that are neither.
  /// Of the models, the OpenBOR files whose version had to be guessed.
  std::size_t guessed_openbor3 = 0;
  std::size_t guessed_openbor4 = 0;
  std::size_t levels = 0;
};

/// Finds mistakes in models, scenes, folders of them, and whole OpenBOR games.
CheckReport check(std::span<const std::filesystem::path> paths, const LoadOptions& options = {});

}  // namespace hitspark::analysis
