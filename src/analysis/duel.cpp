#include <algorithm>
#include <hitspark/openbor.hpp>
#include <map>

#include "analysis/moves.hpp"
#include "analysis/near_miss.hpp"
#include "formats/common/frames.hpp"
#include "formats/common/text.hpp"
#include "formats/common/ticks.hpp"
#include "scene/mover.hpp"
#include "world/misses.hpp"

namespace hitspark::analysis {
namespace {

/// A hit's pause stops a move's clock, and an aura can keep it stopped for ever.
constexpr std::int64_t most_extra_ticks = 10'000;
/// A projectile this far beyond the target has left the screen.
constexpr Fixed off_screen = 520;

struct Fighter {
  const Model* model = nullptr;
  Pose pose{};
  EntityId id{};

  [[nodiscard]] const Animation& animation() const {
    return model->def().animations[pose.animation];
  }
};

class Bout {
 public:
  Bout(World world, WorldOptions options, const DuelSetup& setup, Fighter a, Fighter b)
      : setup_(setup),
        options_(options),
        world_(std::move(world)),
        mover_(options.tick_rate),
        a_(a),
        b_(b),
        move_(*frame_data(*a.model, a.pose.animation)) {
    const bool moves = scene::has_motion(a.animation()) || scene::has_motion(b.animation());
    if (moves && options.rules != Rules::standard) origin_ = openbor_stage;
  }

  Result<Duel> play() {
    if (const Status status = set_up(); !status) return status.error();
    const std::int64_t length =
        formats::nearest_tick(last_attack(), a_.model->def().tick_rate, options_.tick_rate);
    const std::int64_t limit =
        setup_.ticks.value_or(std::min<std::int64_t>(length + most_extra_ticks, max_ticks));
    for (; duel_.ticks < limit && !is_over(); ++duel_.ticks) {
      if (const Status status = play_tick(); !status) return status.error();
    }
    if (!duel_.connected) duel_.miss = why_not();
    add_remarks(a_);
    if (setup_.target_move) add_remarks(b_);
    for (ModelId id{1}; world_.model(id); ++id.value) duel_.models.push_back(*world_.model(id));
    return std::move(duel_);
  }

 private:
  /// The tick after which the move starts nothing. Some then wait for an hour.
  [[nodiscard]] std::int64_t last_attack() const {
    std::int64_t last = 0;
    for (const FrameData::Shown& shown : move_.frames) {
      const Frame& frame = a_.animation().frames[shown.frame];
      if (!formats::has_zone(frame, Role::attack) && frame.motion.shots.empty()) continue;
      last = shown.start + shown.ticks.value_or(1);
    }
    return last;
  }

  Status set_up() {
    if (Status status = spawn(a_, 1, {0, -setup_.height}, Facing::right); !status) return status;
    const Vec at{setup_.distance, -setup_.target_height, setup_.depth};
    if (Status status = spawn(b_, 2, at, at.x < 0 ? Facing::right : Facing::left); !status) {
      return status;
    }
    world_.set_state(b_.id, State::blocking, setup_.blocking);
    world_.set_state(b_.id, State::lying, setup_.lying);
    world_.set_state(b_.id, State::invulnerable, is_scenery(b_.model->def()));
    world_.record_zones(true);
    return {};
  }

  /// It has an OpenBOR type, and one that takes no damage.
  static bool is_scenery(const ModelDef& def) {
    return def.rules != Rules::standard && def.allegiance.invulnerable && def.allegiance.team != 0;
  }

  Status spawn(Fighter& fighter, int team, Vec at, Facing facing) {
    const Result<ModelId> model = world_.add(*fighter.model);
    if (!model) return model.error();
    if (Status status = mover_.add_projectiles(world_, *fighter.model); !status) return status;
    const Result<EntityId> id = world_.spawn({.model = *model,
                                              .team = team,
                                              .position = origin_ + at,
                                              .facing = facing,
                                              .animation = fighter.animation().name});
    if (!id) return id.error();
    fighter.id = *id;
    parties_[id->slot] = {&fighter == &a_};
    if (!fighter.pose.frame) {
      mover_.drive(world_, *id, team);
      return {};
    }
    // A frame borrowed from a move stands in for idling, so it must not fight back.
    world_.set_hits(*id, Teams{0});
    return world_.set_frame(*id, *fighter.pose.frame);
  }

  /// Whether the attacker's own part has ended before the coming tick.
  bool has_move_ended() {
    const scene::Playback* playback = mover_.playback_of(a_.id);
    if (playback == nullptr) return true;
    if (playback->is_held()) return !playback->is_moving() || duel_.connected;
    const bool had_ended = std::exchange(had_ended_, playback->has_ended());
    if (a_.model->def().rules == Rules::standard || a_.animation().loop) return had_ended_;
    // OpenBOR's fighters think on every second tick, and keep their last frame until they do.
    return had_ended && duel_.ticks % 2 == 0 && playback->height() < openbor_landing_height;
  }

  bool is_over() {
    if (!world_.alive(a_.id)) return true;
    if (setup_.ticks) return false;
    if (!move_ended_ && has_move_ended()) {
      move_ended_ = true;
      mover_.release(a_.id);
      world_.set_hits(a_.id, Teams{0});
    }
    return move_ended_ && !mover_.has_projectiles();
  }

  /// A duel makes enemies of any two, but a projectile may spare a type that its thrower hits.
  [[nodiscard]] static bool spares(const ModelDef& projectile, const ModelDef& thrower,
                                   const ModelDef& target) {
    const auto hits = [&](const ModelDef& def) {
      return (def.allegiance.hits.value_or(all_teams) & team_bit(target.allegiance.team)) != 0;
    };
    return hits(thrower) && !hits(projectile);
  }

  Status play_tick() {
    if (Status status = mover_.before_step(world_); !status) return status;
    for (const scene::Mover::Projectile& projectile : mover_.spawned()) {
      const bool own = projectile.thrower == a_.id;
      parties_[projectile.id.slot] = {own, projectile.def->name};
      if (spares(*projectile.def, (own ? a_ : b_).model->def(), (own ? b_ : a_).model->def())) {
        world_.set_hits(projectile.id, Teams{0});
      }
    }
    const bool openbor = options_.rules != Rules::standard;
    const List<Proposal> proposals = openbor ? layer_.begin_step(world_) : world_.begin_step();
    if (!duel_.connected) measure(proposals);
    const List<const Event> events = openbor ? layer_.finish_step(world_) : world_.finish_step();
    if (!events.ok()) return events.error();
    for (const Event& event : events) record(event);
    mover_.after_step(world_, events);
    remove_strays();
    return {};
  }

  void record(Event event) {
    const Duel::Party& attacker = parties_[event.attacker.slot];
    const Duel::Party& target = parties_[event.target.slot];
    if (event.kind == EventKind::kill && !target.projectile.empty()) return;
    const bool struck = event.kind == EventKind::hit || event.kind == EventKind::block;
    duel_.connected |= event.kind == EventKind::clash || (struck && attacker.is_attacker);
    event.point = event.point - origin_;
    duel_.events.push_back({duel_.ticks, event, attacker, target});
  }

  void remove_strays() {
    const Fixed left = std::min(setup_.distance, Fixed()) - off_screen;
    const Fixed right = std::max(setup_.distance, Fixed()) + off_screen;
    for (const EntityId id : world_.entities()) {
      if (id == a_.id || id == b_.id) continue;
      const Fixed x = world_.get(id)->position.x;
      if (x < left || x > right) world_.remove(id);
    }
  }

  /// How far apart a push has put the two, if it has moved them and their motion has not.
  [[nodiscard]] std::optional<Fixed> pushed_distance() const {
    const Result<EntityInfo> a = world_.get(a_.id);
    const Result<EntityInfo> b = world_.get(b_.id);
    if (!a || !b || b->position.x - a->position.x == setup_.distance) return std::nullopt;
    if (scene::has_motion(a_.animation()) || scene::has_motion(b_.animation())) return std::nullopt;
    return b->position.x - a->position.x;
  }

  [[nodiscard]] std::string_view refusal_of(EntityId attacker,
                                            std::span<const Proposal> proposals) const {
    for (const Proposal& proposal : proposals) {
      if (proposal.attacker == attacker && proposal.target == b_.id)
        return layer_.refusal(world_, proposal);
    }
    return {};
  }

  void measure(std::span<const Proposal> proposals) {
    const Result<EntityInfo> b = world_.get(b_.id);
    if (!b) return;
    const std::vector<Zone>& b_zones = b_.animation().frames[b->frame].zones;
    for (const PlacedZone& attack : world_.zones()) {
      const Duel::Party& party = parties_[attack.entity.slot];
      if (attack.role != Role::attack || !party.is_attacker) continue;
      if (attack.entity == a_.id && move_ended_) continue;
      const EntityInfo info = *world_.get(attack.entity);
      const Model model = *world_.model(info.model);
      const Attack* data = model.attack_of(
          model.def().animations[info.animation].frames[info.frame].zones[attack.zone]);
      if (data->categories == 0) continue;
      attacked_ = true;
      for (const PlacedZone& target : world_.zones()) {
        if (target.entity != b_.id || target.role == Role::sensor) continue;
        const combat::Miss filter =
            world::why_no_hit(world_, attack.entity, *data, b_.id, b_zones[target.zone]);
        if (filter == combat::Miss::role) continue;
        near_miss_.consider({duel_.ticks, info.frame, filter, refusal_of(attack.entity, proposals),
                             pushed_distance(), party.projectile},
                            attack.collider, target.collider);
      }
    }
  }

  [[nodiscard]] std::string why_not() const {
    const std::string name = formats::in_quotes(a_.animation().name);
    if (near_miss_.any()) return near_miss_.explain(options_.rules);
    if (!move_.attacks()) return name + " has no attack zone on any frame that it shows.\n";
    if (attacked_) return "The target has no body zone while " + name + " is active.\n";
    if (move_.swings.empty()) return "No projectile of " + name + " is active in the duel.\n";
    if (!move_.startup) return "It is not known when " + name + " is active.\n";
    return "The duel ends before " + name + " is active, on tick " +
           std::to_string(*move_.startup) + ".\n";
  }

  void add_remarks(const Fighter& fighter) {
    const Animation::Unknowns& unknown = fighter.animation().unknown;
    const auto add = [&](const std::string& remark) {
      duel_.remarks.push_back(formats::in_quotes(fighter.animation().name) + ": " + remark);
    };
    for (const std::string& remark : unknown.remarks) add(remark);
    if (!unknown.remarks.empty()) return;
    if (unknown.timing || !unknown.attacks.empty()) add("when it attacks is not known");
    if (unknown.range) add("how far it moves is not known");
  }

  const DuelSetup& setup_;
  WorldOptions options_;
  World world_;
  scene::Mover mover_;
  OpenBorLayer layer_;
  Fighter a_;
  Fighter b_;
  FrameData move_;
  Vec origin_{};
  std::map<std::uint32_t, Duel::Party> parties_;  ///< By slot.
  Duel duel_;
  NearMiss near_miss_;
  bool attacked_ = false;
  bool had_ended_ = false;
  bool move_ended_ = false;
};

}  // namespace

Result<Duel> duel(const Model& attacker, const Model& target, const DuelSetup& setup) {
  const Fighter a{&attacker, {setup.move}};
  const Fighter b{&target, setup.target_move ? Pose{*setup.target_move} : idle_pose(target)};
  for (const Fighter& fighter : {a, b}) {
    const Status status = check_animation(*fighter.model, fighter.pose.animation);
    if (!status) return status.error();
  }
  const WorldOptions options =
      setup.world.value_or(WorldOptions{attacker.def().tick_rate, attacker.def().rules});
  Result<World> world = World::create(options);
  if (!world) return world.error();
  return Bout(*std::move(world), options, setup, a, b).play();
}

}  // namespace hitspark::analysis
