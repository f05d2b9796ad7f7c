#include "fighter/computer.hpp"

#include <algorithm>
#include <utility>

namespace fighter {

Pad Computer::play(const Match& match) {
  const Fighter& me = match.state.fighters[side_];
  const Fighter& foe = match.state.fighters[1 - side_];
  const hs::Vec at = match.info(me).position;
  const hs::Vec gap = match.info(foe).position - at;
  const int forward = gap.x < 0 ? -1 : 1;
  const hs::Fixed distance = common::magnitude(gap.x);

  const bool fireball = std::ranges::any_of(match.state.fireballs, [&](hs::EntityId id) {
    const hs::EntityInfo info = *match.world.get(id);
    return info.team != side_ && common::magnitude(info.position.x - at.x) < 120;
  });
  const bool swing = def_of(foe.move).attack.damage > 0 && distance < 150;
  const bool new_threat = !std::exchange(was_threatened_, fireball || swing) && was_threatened_;

  if (me.move == Move::held) return {.pressed = dice_.one_in(40) ? Button::seize : Button::none};
  if (me.move == Move::jump) return {.pressed = me.velocity.y > 3 ? Button::light : Button::none};
  if (foe.move == Move::fall && is_free(me) && distance < 130) {
    const bool in_reach = foe.velocity.y > 2 && gap.y > -95;
    return {.x = distance > 60 ? forward : 0, .pressed = in_reach ? Button::light : Button::none};
  }
  if (me.may_cancel && foe.move == Move::reel && dice_.one_in(8)) {
    if (me.move == Move::slash) return {.pressed = Button::special};
    return {.y = distance < 90 ? dice_.between(0, 1) : 0, .pressed = Button::heavy};
  }
  if (new_threat && fireball) return answer_fireball(forward);
  if (new_threat && !dice_.one_in(3)) return answer_attack(foe.move, forward);
  if ((me.move == Move::reel || me.move == Move::rise) && stick_.x != -forward) {
    return commit({-forward, dice_.between(0, 1)}, 14);
  }
  if (!is_free(me) || --busy_ticks_ > 0) return stick_;
  if (foe.move == Move::down) return commit({-forward}, 40);
  return attack(distance, forward);
}

Pad Computer::commit(Pad pad, int ticks) {
  stick_ = {pad.x, std::max(pad.y, 0)};
  busy_ticks_ = ticks;
  return pad;
}

Pad Computer::answer_fireball(int forward) {
  const int roll = dice_.between(1, 5);
  if (roll <= 2) return commit({0, 1, Button::special}, 20);
  if (roll == 3) return commit({forward, -1}, 10);
  return commit({roll == 4 ? -forward : 0}, 40);
}

Pad Computer::answer_attack(Move attack, int forward) {
  const int roll = dice_.between(1, 10);
  if (roll <= 3) return commit({.pressed = Button::parry}, 4);
  if (roll <= 5) return commit({forward, 0, Button::heavy}, 4);
  return commit({-forward, def_of(attack).attack.categories == low ? 1 : 0}, 24);
}

Pad Computer::attack(hs::Fixed distance, int forward) {
  const int roll = dice_.between(1, 10);
  if (distance > 170) {
    return roll <= 3 ? commit({.pressed = Button::special}, 4) : commit({forward}, 16);
  }
  if (distance > 95) {
    if (roll <= 2) return commit({forward, -1}, 10);
    if (roll <= 4) return commit({dice_.one_in(2) ? forward : 0, 0, Button::heavy}, 4);
    return commit({roll == 5 ? -forward : forward}, 12);
  }
  if (roll <= 3)
    return distance < 72 ? commit({.pressed = Button::seize}, 4) : commit({forward}, 6);
  if (roll <= 7) return commit({0, roll % 2, Button::light}, 4);
  if (roll == 8) return commit({0, 1, Button::heavy}, 4);
  return roll == 9 ? commit({forward, -1}, 10) : commit({-forward, dice_.between(0, 1)}, 18);
}

}  // namespace fighter
