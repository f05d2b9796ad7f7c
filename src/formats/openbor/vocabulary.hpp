// The commands and animation names that the engine knows.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace hitspark::formats::openbor {

/// What a command sets. Each group is handled in one place, and is told by its first member.
enum class Op : std::uint8_t {
  ignored,     ///< No bearing on hits.
  unhonoured,  ///< Changes hits in a way that a model cannot hold.
  script,
  reference,  ///< Only names a file or a model, which `check` looks for.
  edelay,

  anim,
  frame,
  offset,
  delay,
  loop,
  flipframe,
  attackone,
  slot,

  move,
  movez,
  movea,
  seta,
  jumpframe,
  dive,
  dropframe,
  landframe,
  other_frame,
  followanim,
  followcond,
  spawnframe,
  subentity,
  throwframe,
  shootframe,
  tossframe,
  starvelocity,
  own_projectile,

  box,
  box_depth,
  box_x,
  box_y,
  box_width,
  box_height,
  box_back,
  box_front,

  force,
  damage_type,
  drop,
  dropv,
  launch_back,
  launch_up,
  launch_z,
  noblock,
  pause,
  immunity,
  fastattack,
  ignoreattackid,
  otg,
  counter,
  noreflect,
  freeze_mode,
  damageonlanding,
  blast_mode,
  noflash,
  hitflash,
  blockflash,
  hitfx,
  blockfx,
  stun,
  attack_property,

  name,
  type,
  subtype,
  subclass,
  health,
  grabdistance,
  candamage,
  projectilehit,
  hitenemy,
  offense,
  defense,
  defense_factor,
  defense_knockdown,
  knockdowncount,
  nodrop,
  blockback,
  flash,
  bflash,
  noatflash,
  block_value,
  property,
  projectile,
  speed,
  speedf,
  nomove,
  remove,
  jumpheight,
  antigravity,
};

struct Verb {
  std::string name;  ///< In lower case.
  Op op = Op::ignored;
  bool only_in_4 = false;
};

/// Ignores case. Null for a word that is no command.
const Verb* find_verb(std::string_view word);
std::span<const std::string_view> verb_names();

/// The damage type of the command `attackN`.
inline std::string normal_type(int number) {
  return number > 1 ? "normal" + std::to_string(number) : "normal";
}

/// One spelling for each animation: `attack` and `attack1` give the same. Takes lower case.
std::string animation_key(std::string_view name);
bool is_animation_name(std::string_view name, bool v4);
/// The name without the number at its end.
std::string_view without_number(std::string_view name);
/// `; did you mean "attack2"?`, or nothing.
std::string animation_suggestion(std::string_view name);

}  // namespace hitspark::formats::openbor
