// The rules of a hit. hitspark proposes it, `judge` edits it, and `react` acts on what came of it.
#include <algorithm>

#include "fighter/match.hpp"

namespace fighter {
namespace {

constexpr int juggle_limit = 3;
constexpr int throw_damage = 130;

// The rows of sparks.png.
enum : int { gold_spark, blue_spark, violet_spark };

bool is_shot(const hs::Attack& attack) { return (attack.categories & shot) != 0; }

void mark(hs::Proposal& hit, Feat feat) { hit.user = static_cast<std::int64_t>(feat); }

}  // namespace

// The way to hold in order to block. It changes as a jumper passes overhead: a cross-up.
int Match::way_of_blow(hs::EntityId attacker, const Fighter& victim) const {
  const hs::EntityInfo from = *world.get(attacker);
  const int way = common::toward(info(victim).position.x - from.position.x);
  const bool fireball = from.model == fireball_model_;
  return way == 0 || fireball ? sign_of(from.facing) : way;
}

void Match::judge(hs::Proposal& hit) {
  if (hit.outcome == hs::Outcome::clash) return;
  Fighter& victim = state.fighters[world.user(hit.target)];
  const Phase phase = key_of(hit.target_animation, hit.target_frame).phase;
  const int way = way_of_blow(hit.attacker, victim);
  const bool crouching = victim.pad.y > 0;
  const bool guarding = (is_free(victim) || is_blocking(victim)) && victim.pad.x == way;

  if (hit.attack->categories == grab) {
    if (victim.move == Move::reel || is_blocking(victim)) hit.outcome = hs::Outcome::ignore;
  } else if (phase == Phase::mirror && is_shot(*hit.attack)) {
    hit.outcome = hs::Outcome::ignore;
  } else if (victim.juggles >= juggle_limit) {
    hit.outcome = hs::Outcome::ignore;
    call_out(victim, Feat::juggle_limit);
  } else if (phase == Phase::parry) {
    hit.outcome = hs::Outcome::block;
    hit.damage = 0;
    hit.attacker_pause += 10;
    mark(hit, Feat::parry);
  } else if (guarding && (hit.attack->categories & (crouching ? low : high)) != 0) {
    hit.outcome = hs::Outcome::block;
    hit.damage = hit.attack->chip;
    mark(hit, crouching ? Feat::low_block : Feat::high_block);
  } else if (phase == Phase::armoured && victim.has_armour) {
    hit.damage /= 2;
    hit.knockdown = 0;
    mark(hit, Feat::armour);
  } else if (phase == Phase::wind_up) {
    hit.damage += hit.damage / 4;
    hit.attacker_pause = hit.target_pause += 4;
    mark(hit, Feat::counter_hit);
  } else {
    hit.damage = hit.damage * std::max(3, 10 - victim.combo) / 10;
    if (way != sign_of(hit.facing)) mark(hit, Feat::cross_up);
  }
}

void Match::react(const hs::Event& event) {
  using enum hs::EventKind;
  if (event.kind == clash) state.sparks.push_back({event.point, violet_spark});
  if (world.get(event.target)->model == fireball_model_) return;
  Fighter& victim = state.fighters[world.user(event.target)];
  Fighter& foe = foe_of(victim);
  if (event.kind == touch) {
    reflect(victim, event.attacker);
  } else if (event.kind == kill) {
    ++state.totals.kills;
    ++foe.wins;
    state.round_ends_in = 180;
    fell(victim, {-4 * sign_of(info(victim).facing), -8});
  } else if (event.kind == hit && event.attack->categories == grab) {
    if (foe.move != Move::seize) return;
    if (victim.move == Move::seize) return escape(victim);
    start(foe, Move::hold);
    start(victim, Move::held);
  } else if (event.kind == hit || event.kind == block) {
    take_blow(victim, event);
  }
}

void Match::take_blow(Fighter& victim, const hs::Event& event) {
  const auto feat = static_cast<Feat>(event.user);
  const bool blocked = event.kind == hs::EventKind::block;
  Fighter& foe = foe_of(victim);
  const bool special = feat == Feat::parry || feat == Feat::armour;
  state.sparks.push_back({event.point, special ? violet_spark : blocked ? blue_spark : gold_spark});
  if (feat != Feat::none) call_out(blocked || special ? victim : foe, feat);
  if (feat == Feat::parry) return start(victim, Move::deflect);
  if (event.attacker == foe.id) foe.may_cancel = def_of(foe.move).rank > 0;
  victim.has_armour = false;
  if (feat == Feat::armour) return;

  victim.stun = static_cast<int>(event.attack->user);
  if (blocked) {
    victim.stun -= 4;
    start(victim, feat == Feat::low_block ? Move::block_low : Move::block_high);
    return knock_back(victim, event);
  }
  ++state.totals.hits;
  ++victim.combo;
  if (event.damage < event.attack->damage) count(Feat::scaled_hit);
  if (event.attacker == foe.id &&
      key_of(event.attacker_animation, event.attacker_frame).phase == Phase::cut) {
    count(Feat::sword_hit);
  }
  if (!world.alive(event.attacker) && is_shot(*event.attack)) count(Feat::third_burn);
  if (feat == Feat::counter_hit) victim.stun += 8;
  if (event.knockdown) return fell(victim, event.launch());
  if (is_airborne(victim)) return fell(victim, {hs::Fixed(1.25) * sign_of(event.facing), -7});
  start(victim, Move::reel);
  knock_back(victim, event);
}

// A victim in the corner has nowhere to go, so the attacker slides back instead.
void Match::knock_back(Fighter& victim, const hs::Event& event) {
  const int way = way_of_blow(event.attacker, victim);
  victim.velocity = {(is_shot(*event.attack) ? 3 : 5) * way, 0};
  if (!is_shot(*event.attack) && info(victim).position.x * way >= stage_reach - girth) {
    foe_of(victim).velocity.x = -victim.velocity.x;
    count(Feat::corner);
  }
}

void Match::fell(Fighter& victim, hs::Vec velocity) {
  ++victim.juggles;
  victim.velocity = velocity;
  start(victim, Move::fall);
}

// A throw deals its damage only when the time to escape has run out.
void Match::struggle(Fighter& victim) {
  Fighter& foe = foe_of(victim);
  if (foe.move != Move::hold) return start(victim, Move::idle);
  if (victim.wanted_ticks > 0 && victim.wanted == Move::seize) return escape(victim);
  if (!info(victim).finished) return;
  world.hurt(victim.id, {.damage = throw_damage, .attacker = foe.id});
  fell(victim, {6 * sign_of(info(foe).facing), -8});
  call_out(foe, Feat::thrown);
}

void Match::escape(Fighter& victim) {
  for (Fighter& each : state.fighters) {
    start(each, Move::block_high);
    each.stun = 14;
    each.velocity = {7 * way_of_blow(foe_of(each).id, each), 0};
  }
  call_out(victim, Feat::escape);
}

void Match::reflect(Fighter& me, hs::EntityId fireball) {
  const hs::EntityInfo was = *world.get(fireball);
  world.set_team(fireball, info(me).team);
  world.set_owner(fireball, me.id);
  world.set_facing(fireball, hs::opposite(was.facing));
  world.new_swing(fireball);
  state.sparks.push_back({was.position, blue_spark});
  call_out(me, Feat::reflection);
}

void Match::call_out(Fighter& me, Feat feat) {
  count(feat);
  me.call = feat;
  me.call_ticks = 50;
}

}  // namespace fighter
