#include "formats/mugen/move.hpp"

#include <algorithm>
#include <set>

#include "formats/common/frames.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/mugen/hit_def.hpp"
#include "formats/mugen/motion.hpp"
#include "formats/mugen/swings.hpp"

namespace hitspark::formats::mugen {
namespace {

constexpr Topic absent_action{"missing-action", Note::Level::warning, true};
constexpr Topic idle_hit_def{"idle-hitdef", Note::Level::note, true};

/// How far controllers are followed: into an element that is held, and in all.
constexpr int held_ticks = 120;
constexpr int most_ticks = 2000;

std::optional<int> constant_number(const Section& keys, std::string_view key) {
  const std::optional<double> value = constant(keys, key, 0, std::nullopt);
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

// The number of the state in which a Helper controller's helper attacks.
std::optional<int> helper_attack(const Controller& controller, const States& states) {
  if (controller.kind != Kind::helper) return std::nullopt;
  const std::optional<int> number = constant_number(controller.keys, "stateno");
  const auto state = number ? states.by_number.find(*number) : states.by_number.end();
  return state != states.by_number.end() && state->second.has(Kind::hit_def) ? number
                                                                             : std::nullopt;
}

class MoveBuilder {
 public:
  MoveBuilder(int number, const State& state, Character& character)
      : state_(state), all_(character), type_(state.letter("type", 's')) {
    move_ = {number, {.name = std::to_string(number)}, {state.place}};
  }

  Action build() {
    if (const Action* action = choose_action()) play(*action);
    if (move_.animation.frames.empty()) {
      move_.animation.frames.emplace_back();
      move_.source.frames.push_back({state_.place});
      unknown().timing = unknown().range = true;
    }
    account_for_the_rest();
    unknown().remarks.assign(remarks_.begin(), remarks_.end());
    return std::move(move_);
  }

 private:
  Animation::Unknowns& unknown() { return move_.animation.unknown; }

  const Action* find_action(const Section& keys, std::string_view key, int file) {
    const Setting* named = keys.find(key);
    const std::optional<int> number = constant_number(keys, key);
    if (const auto found = all_.actions.find(number.value_or(0)); !number) {
      remarks_.insert(named == nullptr ? "it plays on with whatever action came before"
                                       : "its action is " + in_quotes(named->value));
    } else if (found == all_.actions.end()) {
      remarks_.insert("there is no action " + std::to_string(*number));
      all_.context.report(absent_action, {named->line, file},
                          "state " + move_.animation.name + " attacks with action " +
                              std::to_string(*number) + ", and there is none");
    } else {
      return &found->second;
    }
    return nullptr;
  }

  // A ChangeAnim on the first tick alone stands in for the header's `anim`.
  const Action* choose_action() {
    const std::vector<Act> acts = schedule_of(state_, {}, 1, all_.work);
    for (const Act& act : acts) {
      if (!act.is(Kind::change_anim) || !act.sure()) continue;
      if (act.tick == 0 || act.controller == opening_)
        opening_ = act.tick == 0 ? act.controller : nullptr;
    }
    if (opening_ == nullptr) return find_action(state_.header, "anim", state_.place.file);
    if (constant(opening_->keys, "elem", 0, 1) != 1)
      remarks_.insert("it starts at a later element, and is played from the first");
    return find_action(opening_->keys, "value", opening_->place.file);
  }

  void play(const Action& action) {
    const std::vector<std::int64_t> starts = starts_of(action.animation);
    const bool ends = action.animation.frames.back().ticks != forever && starts.back() > 0;
    const auto last_tick = static_cast<int>(
        std::min<std::int64_t>(starts.back() + (ends ? 0 : held_ticks), most_ticks));
    const std::vector<Act> acts =
        schedule_of(state_, {.starts = starts, .ends = ends}, last_tick, all_.work);
    const std::optional<std::int64_t> end =
        find_end(acts, ends ? std::optional(starts.back()) : std::nullopt);

    Path path = path_of(state_, acts, last_tick + 1, all_.constants);
    for (const Act& act : acts) {
      if (act.is(Kind::projectile) && act.tick < end.value_or(most_ticks))
        fire(act, path.ticks[act.tick]);
    }
    std::vector<int> cuts;
    for (int tick = 0; tick <= last_tick; ++tick) {
      if (path.ticks[tick] != FrameMotion{}) cuts.push_back(tick);
    }
    move_.animation.floats = !cuts.empty();

    const auto holds = [](const Frame& frame) { return frame.ticks == forever; };
    if (std::any_of(action.animation.frames.begin(), action.animation.frames.end() - 1, holds))
      remarks_.insert("a hold before the last element is passed over");
    const bool can_hit = state_.letter("movetype", 'i') != 'i' || state_.has(Kind::state_type_set);
    if (!can_hit && state_.has(Kind::hit_def))
      remarks_.insert("its movetype is I, so it cannot hit");
    const std::vector<Arming> armings = can_hit ? armings_of(acts) : std::vector<Arming>{};
    const Arming* swinging = nullptr;
    for (const Stretch& stretch : stretches_of(action.animation, starts, end, armings, cuts)) {
      if (stretch.owner != nullptr && stretch.owner != swinging)
        begin_swing(*stretch.owner, swinging != nullptr, action, stretch);
      swinging = stretch.owner;
      add_frame(action, stretch);
      if (stretch.start <= last_tick)
        move_.animation.frames.back().motion = path.ticks[static_cast<std::size_t>(stretch.start)];
      if (swinging == nullptr) continue;
      const std::int64_t until =
          stretch.ticks == forever ? most_ticks : stretch.start + stretch.ticks;
      unknown().range |= path.range_unknown_from.value_or(most_ticks) < until;
      if (path.left_out_from.value_or(most_ticks) < until)
        remarks_.insert("motion that depends on the game is left out");
    }
  }

  // Also works out when the character can act again, if the state leads back to standing.
  std::optional<std::int64_t> find_end(std::span<const Act> acts,
                                       std::optional<std::int64_t> length) {
    const auto first = [&](Kind kind) {
      return std::find_if(acts.begin(), acts.end(), [&](const Act& act) {
        return act.is(kind) && act.sure() && act.tick > 0 &&
               (kind != Kind::ctrl_set || constant(act.controller->keys, "value", 0, 0) == 1);
      });
    };
    const auto leaving = first(Kind::change_state);
    if (leaving == acts.end()) {
      remarks_.insert("the game decides when it ends");
      return length;
    }
    const Section& keys = leaving->controller->keys;
    const int next = constant_number(keys, "value").value_or(0);
    const bool recovers = next == 0 || next == 11 || constant(keys, "ctrl", 0, 0) == 1;
    const auto freed = std::min(first(Kind::ctrl_set), leaving);
    if (type_ != 'a' && (recovers || freed != leaving)) regained_ = leaving->tick - freed->tick;
    if (!recovers) remarks_.insert("it goes on in state " + std::to_string(next));
    return leaving->tick;
  }

  void begin_swing(const Arming& arming, bool follows_another, const Action& action,
                   const Stretch& stretch) {
    if (follows_another) {
      move_.animation.frames.push_back({.ticks = 0});
      move_.source.frames.push_back(action.source.frames[stretch.element]);
    }
    std::string damages;
    for (const Act& choice : arming.choices) {
      accounted_.insert(choice.controller);
      const std::optional<double> damage = constant(choice.controller->keys, "damage", 0, 0);
      damages += (damages.empty() ? "" : " or ") +
                 (damage ? std::to_string(static_cast<int>(*damage)) : "?");
    }
    const Act& played = arming.choices[0];
    unknown().timing |= played.certainty == Act::Certainty::untimed;
    if (arming.choices.size() > 1) {
      remarks_.insert("the game chooses a HitDef of " + damages +
                      " damage, and the first is shown");
    } else if (!played.sure()) {
      remarks_.insert("a HitDef acts only if its condition holds");
    }
  }

  void add_frame(const Action& action, const Stretch& stretch) {
    Frame frame{stretch.ticks, action.animation.frames[stretch.element].zones};
    finish_frame(frame,
                 stretch.owner != nullptr ? attack_for(*stretch.owner->choices[0].controller) : "",
                 type_, all_.constants);
    if (stretch.owner != nullptr && !stretch.has_boxes) bridge_gap(frame);
    move_.animation.frames.push_back(std::move(frame));
    move_.source.frames.push_back(action.source.frames[stretch.element]);
  }

  // A World ends a swing at a frame with no attack zone, so a gap has one that meets nothing.
  void bridge_gap(Frame& frame) {
    const Attack gap{.name = "gap", .categories = 0};
    if (!std::exchange(all_.has_gap_attack, true)) {
      all_.imported.def.attacks.push_back(gap);
      all_.imported.attack_places.emplace_back();
    }
    if (frame.zones.size() < max_zones)
      frame.zones.push_back({.role = Role::attack, .shape = Box{}, .attack = gap.name});
  }

  // Such as "210/2", for the state's second controller of this kind.
  [[nodiscard]] std::string name_for(const Controller& controller) const {
    const auto same_kind = [&](const Controller& other) { return other.kind == controller.kind; };
    return move_.animation.name + "/" +
           std::to_string(std::count_if(state_.controllers.data(), &controller, same_kind) + 1);
  }

  const std::string& attack_for(const Controller& controller) {
    const auto [entry, is_new] = attacks_.try_emplace(&controller);
    if (!is_new) return entry->second;
    Attack attack = attack_of(controller.keys, all_.constants, regained_, remarks_);
    attack.name = entry->second =
        name_for(controller) + (controller.kind == Kind::hit_def ? "" : " shot");
    all_.imported.def.attacks.push_back(std::move(attack));
    all_.imported.attack_places.push_back(controller.place);
    return entry->second;
  }

  void fire(const Act& act, FrameMotion& motion) {
    const Controller& controller = *act.controller;
    std::vector<ModelDef>& projectiles = all_.imported.def.projectiles;
    const auto action =
        all_.actions.find(constant_number(controller.keys, "projanim").value_or(INT32_MIN));
    std::optional<FrameMotion::Shot> shot = shot_of(controller.keys, all_.constants, remarks_);
    if (!shot || action == all_.actions.end() || act.certainty == Act::Certainty::untimed ||
        motion.shots.size() == max_zones || projectiles.size() == max_projectiles) {
      return;
    }
    shot->projectile = name_for(controller);
    if (accounted_.insert(&controller).second) {
      Attack attack = attack_of(controller.keys, all_.constants, std::nullopt, remarks_);
      attack.self_destruct = true;
      projectiles.push_back({.name = shot->projectile,
                             .attacks = {attack},
                             .animations = {action->second.animation}});
      projectiles.back().animations[0].name = "idle";
    }
    if (!act.sure()) remarks_.insert("a projectile is fired only if its condition holds");
    // Of conditional ones on one tick, which are alternatives, the first is played.
    if (act.sure() || motion.shots.empty()) motion.shots.push_back(*shot);
  }

  // Whatever was not played is still told of.
  void account_for_the_rest() {
    bool changes_action = false;
    for (const Controller& controller : state_.controllers) {
      changes_action |= controller.kind == Kind::change_anim && &controller != opening_;
      if (const std::optional<int> number = helper_attack(controller, all_.states))
        remarks_.insert("its helper attacks in state " + std::to_string(*number));
    }
    if (changes_action) remarks_.insert("a later ChangeAnim is not followed");
    const bool was_played = !unknown().timing;
    const bool has_swing = !attacks_.empty();
    for (const Controller& controller : state_.controllers) {
      const bool strikes = controller.kind == Kind::hit_def;
      if ((!strikes && controller.kind != Kind::projectile) || accounted_.count(&controller) != 0)
        continue;
      if (!strikes || !has_swing) {
        unknown().attacks.push_back(attack_for(controller));
        unknown().timing |= !has_swing;
      }
      if (!strikes) remarks_.insert("a projectile that depends on the game is not played");
      if (!strikes || !was_played) continue;
      remarks_.insert("a HitDef owns no Clsn1 of this action");
      if (changes_action) continue;
      all_.context.report(idle_hit_def, controller.place,
                          "this HitDef of state " + move_.animation.name +
                              " is never armed while its action has a Clsn1");
    }
  }

  const State& state_;
  Character& all_;
  char type_;
  Action move_;
  const Controller* opening_ = nullptr;  ///< The ChangeAnim that chooses its action.
  std::optional<int> regained_;          ///< For `attack_of`.
  std::map<const Controller*, std::string> attacks_;
  std::set<const Controller*> accounted_;  ///< HitDefs and Projectiles that are played, or may be.
  std::set<std::string> remarks_;
};

}  // namespace

bool is_move(const State& state, const States& states) {
  return std::any_of(
      state.controllers.begin(), state.controllers.end(), [&](const Controller& controller) {
        return controller.kind <= Kind::projectile || helper_attack(controller, states);
      });
}

Action move_of(int number, const State& state, Character& character) {
  return MoveBuilder(number, state, character).build();
}

void finish_frame(Frame& frame, const std::string& attack, char type, const Constants& constants) {
  for (Zone& zone : frame.zones) {
    if (zone.role != Role::attack) continue;
    zone.attack = attack;
    if (attack.empty()) zone.role = Role::sensor;
  }
  // The engine pushes only those whose bodies touch.
  if (has_zone(frame, Role::body) && frame.zones.size() < max_zones)
    frame.zones.push_back({Role::push, constants.push_box(type), constants.body_depth});
}

}  // namespace hitspark::formats::mugen
