#include "fighter/match.hpp"

#include <algorithm>

namespace fighter {
namespace {

constexpr hs::Fixed gravity = 0.6;
constexpr hs::Fixed fireball_speed = 4.5;

Move move_for(Pad pad, int forward) {
  const bool down = pad.y > 0;
  if (pad.pressed == Button::light) return down ? Move::low_kick : Move::jab;
  if (pad.pressed == Button::special) return down ? Move::reflect : Move::cast;
  if (pad.pressed == Button::seize) return Move::seize;
  if (pad.pressed == Button::parry) return Move::parry;
  return down ? Move::launcher : pad.x == forward ? Move::smash : Move::slash;
}

}  // namespace

Match::Match() : fireball_model_(*world.add(fireball_model())) {
  const hs::ModelId model = *world.add(fighter_model());
  for (const int side : {0, 1}) {
    state.fighters[side].id =
        *world.spawn({.model = model, .team = side, .user = static_cast<std::uint64_t>(side)});
  }
  world.set_walls(-stage_reach, stage_reach);
  start_round();
}

void Match::start_round() {
  for (const hs::EntityId fireball : state.fireballs) world.remove(fireball);
  state.fireballs.clear();
  for (Fighter& me : state.fighters) {
    const bool first = world.user(me.id) == 0;
    me = {.id = me.id, .pose = def_of(Move::idle).keys[0].pose, .wins = me.wins};
    world.set_health(me.id, full_health);
    world.teleport(me.id, {first ? -110 : 110, 0});
    world.set_facing(me.id, first ? hs::Facing::right : hs::Facing::left);
    start(me, Move::idle);
  }
}

void Match::tick(const std::array<Pad, 2>& pads) {
  common::age_sparks(state.sparks, spark_ticks);
  if (state.round_ends_in > 0 && --state.round_ends_in == 0) start_round();

  // Both choose before either moves, so that neither sees the other's new place.
  for (const int side : {0, 1}) {
    read(state.fighters[side], state.round_ends_in > 0 ? Pad{} : pads[side]);
  }
  for (Fighter& me : state.fighters) {
    if (info(me).pause == 0) choose(me);
  }
  for (Fighter& me : state.fighters) {
    if (info(me).pause == 0) travel(me);
    pose(me);
  }
  for (const hs::EntityId id : state.fireballs) {
    const hs::EntityInfo fireball = *world.get(id);
    if (fireball.pause > 0) continue;
    world.move(id, fireball.position + hs::Vec{fireball_speed * sign_of(fireball.facing), 0});
    if (common::magnitude(fireball.position.x) > stage_reach + 60) world.remove(id);
  }

  for (hs::Proposal& hit : world.begin_step()) judge(hit);
  for (const hs::Event& event : world.finish_step()) react(event);
  std::erase_if(state.fireballs, [&](hs::EntityId id) { return !world.alive(id); });
}

void Match::start(Fighter& me, Move move) {
  me.move = move;
  me.may_cancel = false;
  me.has_armour = move == Move::smash;
  world.play(me.id, static_cast<int>(move));
  world.set_state(me.id, hs::State::falling, move == Move::fall);
}

void Match::read(Fighter& me, Pad pad) {
  me.pad = pad;
  if (me.call_ticks > 0) --me.call_ticks;
  if (me.wanted_ticks > 0 && info(me).pause == 0) --me.wanted_ticks;
  if (pad.pressed == Button::none) return;
  me.wanted = move_for(pad, sign_of(info(me).facing));
  me.wanted_ticks = me.wanted == Move::cast && has_fireball(me) ? 0 : 6;
}

bool Match::has_fireball(const Fighter& me) const {
  return std::ranges::any_of(state.fireballs,
                             [&](hs::EntityId id) { return world.get(id)->owner == me.id; });
}

void Match::choose(Fighter& me) {
  const hs::EntityInfo now = info(me);
  const bool wants = me.wanted_ticks > 0;
  if (is_free(me)) {
    act_freely(me);
  } else if (me.move == Move::held) {
    struggle(me);
  } else if (is_airborne(me)) {
    if (wants && me.move == Move::jump) start(me, Move::air_kick);
  } else if (me.move == Move::reel || is_blocking(me)) {
    if (--me.stun <= 0) start(me, Move::idle);
  } else if (wants && me.may_cancel && def_of(me.wanted).rank > def_of(me.move).rank) {
    start(me, me.wanted);
  } else if (key_of(now.animation, now.frame).phase == Phase::fire) {
    state.fireballs.push_back(
        *world.spawn({.model = fireball_model_,
                      .team = now.team,
                      .position = now.position + hs::Vec{56 * sign_of(now.facing), -80},
                      .facing = now.facing,
                      .owner = me.id}));
  } else if (now.finished && !now.dead && me.move != Move::cheer) {
    start(me, me.move == Move::down ? Move::rise : Move::idle);
  }
  if (me.move == me.wanted && static_cast<int>(me.move) != now.animation) me.wanted_ticks = 0;
}

void Match::act_freely(Fighter& me) {
  const hs::EntityInfo now = info(me);
  const hs::EntityInfo foe = info(foe_of(me));
  me.combo = me.juggles = 0;
  const int forward = common::toward(foe.position.x - now.position.x);
  if (forward != 0) world.set_facing(me.id, forward > 0 ? hs::Facing::right : hs::Facing::left);

  Move next = me.pad.y > 0 ? Move::crouch : me.pad.x != 0 ? Move::walk : Move::idle;
  if (me.pad.y < 0) next = Move::jump;
  if (me.move == Move::deflect && !now.finished) next = Move::deflect;
  if (me.wanted_ticks > 0) next = me.wanted;
  if (foe.dead) next = Move::cheer;

  if (next == Move::jump) me.velocity = {hs::Fixed(3.5) * me.pad.x, -13};
  if (next == Move::walk) me.velocity.x = hs::Fixed(me.pad.x == forward ? 2.75 : 2.0) * me.pad.x;
  if (next != me.move) start(me, next);
}

void Match::travel(Fighter& me) {
  hs::Vec at = info(me).position + me.velocity;
  if (!is_airborne(me)) {
    me.velocity.x = common::magnitude(me.velocity.x) < 0.5 ? 0 : me.velocity.x * 0.8;
  } else if (at.y < 0) {
    me.velocity.y += gravity;
  } else {
    at.y = 0;
    me.velocity = {};
    start(me, me.move == Move::fall ? Move::down : Move::idle);
  }
  world.move(me.id, at);
}

// The bones ease toward the frame's pose from wherever they were, so no model could hold the sword.
void Match::pose(Fighter& me) {
  const hs::EntityInfo now = info(me);
  const Key& key = key_of(now.animation, now.frame);
  const bool cutting = key.phase == Phase::cut;
  me.pose = blend(me.pose, key.pose, cutting || key.phase == Phase::strike ? 0.7 : 0.35);

  const Skeleton bones(me.pose);
  const hs::Vec hilt = bones.sword_arm.end;
  const hs::Zone sword{.role = hs::Role::attack,
                       .shape = hs::Capsule{hilt.x, hilt.y, bones.tip.x, bones.tip.y, 3},
                       .attack = def_of(me.move).name,
                       .trail = true};
  world.set_zones(me.id, {&sword, cutting ? 1U : 0U});
}

}  // namespace fighter
