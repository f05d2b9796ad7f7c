#include "duel.hpp"

#include <algorithm>

#include "event_log.hpp"
#include "formats/common/numbers.hpp"
#include "frame_data.hpp"
#include "idle_pose.hpp"
#include "layout.hpp"
#include "loading.hpp"
#include "near_miss.hpp"

namespace hitspark::cli {
namespace {

using formats::to_text;

Result<Pose> find_pose(const scene::CastMember& member, const std::string& name) {
  const Result<int> animation = member.loaded.model.find_animation(name);
  if (!animation) return Error{animation.error().code, animation.error().message, member.file};
  return Pose{*animation};
}

struct Fighter {
  const scene::CastMember* member = nullptr;
  Pose pose{};
  EntityId id{};

  [[nodiscard]] const Model& model() const { return member->loaded.model; }
  [[nodiscard]] const Animation& animation() const {
    return model().def().animations[pose.animation];
  }
  [[nodiscard]] std::string name() const {
    const std::string& own = model().def().name;
    return own.empty() ? member->name : member->name + " (" + own + ")";
  }
};

class Duel {
 public:
  Duel(const scene::Cast& cast, World world, const DuelOptions& options)
      : options_(options),
        world_options_(cast.world_options()),
        world_(std::move(world)),
        a_{&cast.members().front()},
        b_{&cast.members().back()} {}

  Status set_up() {
    const Result<Pose> move = find_pose(*a_.member, options_.move);
    if (!move) return move.error();
    const Result<Pose> answer = options_.target_move.empty()
                                    ? idle_pose(b_.model())
                                    : find_pose(*b_.member, options_.target_move);
    if (!answer) return answer.error();
    a_.pose = *move;
    b_.pose = *answer;
    if (Status status = spawn(a_, 0, {0, -options_.height}, Facing::right); !status) return status;
    const Vec at{options_.distance, -options_.target_height, options_.depth};
    if (Status status = spawn(b_, 1, at, at.x < 0 ? Facing::right : Facing::left); !status) {
      return status;
    }
    world_.set_state(b_.id, State::blocking, options_.blocking);
    world_.set_state(b_.id, State::lying, options_.lying);
    world_.record_zones(true);
    return {};
  }

  void play(bool json) {
    if (!json) print(heading());
    const FrameData move = frame_data(a_.model(), a_.animation());
    // A move is over once its own clock has run out, and a hit's pause stops that clock. An aura
    // can keep it stopped for ever, hence the limit.
    const std::int64_t limit =
        options_.ticks.value_or(std::min<std::int64_t>(move.settled + 10'000, max_ticks));
    std::int64_t remaining = options_.ticks ? limit : move.settled;
    EventLog log(json, static_cast<int>(std::min(remaining, limit)) - 1);
    bool connected = false;
    for (int tick = 0; tick < limit && remaining > 0 && world_.alive(a_.id); ++tick) {
      const EntityInfo a = *world_.get(a_.id);
      const Result<EntityInfo> b = world_.get(b_.id);
      for (const Event& event : world_.step()) {
        log.add(tick, event, name_of(event.attacker), name_of(event.target));
        const bool struck = event.kind == EventKind::hit || event.kind == EventKind::block;
        connected |= event.kind == EventKind::clash || (struck && event.attacker == a_.id);
      }
      if (world_.get(a_.id)->pause == 0) --remaining;
      if (!connected && b) measure(tick, a, *b);
    }
    if (!connected) {
      log.remark("Miss. " + why_not(move));
    } else if (!json) {
      print("In all: " + log.summary() + ".\n");
    }
  }

 private:
  Status spawn(Fighter& fighter, int index, Vec at, Facing facing) {
    if (fighter.model().def().animations.empty()) {
      return Error{ErrorCode::not_found, "the model has no animation", fighter.member->file};
    }
    const Result<EntityId> id = world_.spawn({.model = scene::model_id(index),
                                              .team = index + 1,
                                              .position = at,
                                              .facing = facing,
                                              .animation = fighter.animation().name});
    if (!id) return Error{id.error().code, id.error().message, fighter.member->file};
    fighter.id = *id;
    if (!fighter.pose.frame) return {};
    // A frame borrowed from a move stands in for idling, so it must not fight back.
    world_.set_hits(*id, Teams{0});
    return world_.set_frame(*id, *fighter.pose.frame);
  }

  [[nodiscard]] std::string_view name_of(EntityId id) const {
    return (id == a_.id ? a_ : b_).member->name;
  }

  [[nodiscard]] std::string heading() const {
    std::vector<std::string> stance{to_text(options_.distance) + " px away"};
    if (options_.depth != 0) stance.push_back("at depth " + to_text(options_.depth));
    if (options_.target_height != 0) stance.push_back(to_text(options_.target_height) + " px up");
    if (options_.blocking) stance.emplace_back("blocking");
    if (options_.lying) stance.emplace_back("lying");
    const std::string from = options_.height != 0 ? ", " + to_text(options_.height) + " px up" : "";
    const std::string doing =
        b_.pose.frame ? " holds frame " + std::to_string(*b_.pose.frame) + " of " : " plays ";
    return a_.name() + " plays " + a_.animation().name + from + "; " + b_.name() + doing +
           b_.animation().name + ", " + joined(stance, ", ") + "; " + describe(world_options_) +
           "\n";
  }

  /// How far apart the two now stand, if that is not as they were placed. Only a push moves them.
  [[nodiscard]] std::optional<Fixed> pushed_distance() const {
    const Result<EntityInfo> a = world_.get(a_.id);
    const Result<EntityInfo> b = world_.get(b_.id);
    if (!a || !b || b->position.x - a->position.x == options_.distance) return std::nullopt;
    return b->position.x - a->position.x;
  }

  void measure(int tick, const EntityInfo& a, const EntityInfo& b) {
    const std::vector<Zone>& a_zones = a_.animation().frames[a.frame].zones;
    const std::vector<Zone>& b_zones = b_.animation().frames[b.frame].zones;
    const std::optional<Fixed> pushed = pushed_distance();
    for (const PlacedZone& attack : world_.zones()) {
      if (attack.entity != a_.id || attack.role != Role::attack) continue;
      const Attack* data = a_.model().attack_of(a_zones[attack.zone]);
      attacked_ = true;
      for (const PlacedZone& target : world_.zones()) {
        const bool open = target.role == Role::body ||
                          (target.role == Role::guard && !data->unblockable) ||
                          (target.role == Role::attack && data->counter);
        if (target.entity != b_.id || !open) continue;
        near_miss_.consider(
            {tick, a.frame, data, b_zones[target.zone].meets, options_.lying, pushed},
            attack.collider, target.collider);
      }
    }
  }

  [[nodiscard]] std::string why_not(const FrameData& move) const {
    const std::string name = formats::in_quotes(a_.animation().name);
    if (near_miss_.any()) return near_miss_.explain(world_options_.rules);
    if (move.swings.empty()) return name + " has no attack zone on any frame that it shows.\n";
    if (attacked_) return "The target has no body zone while " + name + " is active.\n";
    return "The duel ends before " + name + " is active, on tick " +
           std::to_string(move.startup()) + ".\n";
  }

  const DuelOptions& options_;
  WorldOptions world_options_;
  World world_;
  Fighter a_;
  Fighter b_;
  NearMiss near_miss_;
  bool attacked_ = false;
};

}  // namespace

Exit duel(const DuelOptions& options, const CommonOptions& common) {
  scene::Cast cast(common.load);
  for (const auto& [name, file] : {std::pair("A", options.attacker), {"B", options.target}}) {
    if (const Status status = cast.add_file(name, to_path(file)); !status) {
      return fail(status.error());
    }
  }
  if (const Status status = cast.settle(); !status) return fail(status.error());
  Result<World> world = cast.make_world();
  if (!world) return fail(world.error());
  Duel fight(cast, *std::move(world), options);
  if (const Status status = fight.set_up(); !status) return fail(status.error());
  report_loading(cast, common.json);
  fight.play(common.json);
  return Exit::done;
}

}  // namespace hitspark::cli
