#include "formats/mugen/hit_def.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "formats/mugen/states.hpp"

namespace hitspark::formats::mugen {
namespace {

using Known = std::optional<double>;

int whole_number(Known number, int low, int high) {
  return static_cast<int>(std::clamp<double>(number.value_or(0), low, high));
}

bool has_any(const std::string& flags, const char* letters) {
  return flags.find_first_of(letters) != std::string::npos;
}

// How much longer than the attacker a grounded target is held, as Ikemen counts it.
void add_stun(Attack& attack, const Section& keys, const Constants& constants, int regained) {
  const auto add = [&](const char* name, Known own_pause, Known its_pause, Known stun) {
    if (!own_pause || !its_pause || !stun) return;
    const int frozen =
        std::max(whole_number(own_pause, 0, max_ticks) + (constants.made_for_1x ? 1 : 0), 1);
    attack.properties[name] = whole_number(its_pause, 0, max_ticks) +
                              whole_number(stun, 0, max_ticks) - frozen + regained;
  };
  const Known own_pause = constant(keys, "pausetime", 0, 0);
  const Known its_pause = constant(keys, "pausetime", 1, 0);
  Known stun = constant(keys, "ground.hittime", 0, 0);
  if (stun > 0 && !constants.made_for_ikemen) *stun += 1;
  const bool stays_down = constant(keys, "fall", 0, 0) == 0 &&
                          constant(keys, "ground.velocity", 1, 0) == 0 &&
                          !same_word(keys.text("ground.type"), "trip");
  const bool plain = keys.find("p1stateno") == nullptr && keys.find("p2stateno") == nullptr;
  if (stays_down && plain) add("hit_stun_ticks", own_pause, its_pause, stun);
  if (attack.unblockable) return;
  const Known slide =
      constant(keys, "guard.slidetime", 0, constant(keys, "ground.slidetime", 0, 0));
  add("block_stun_ticks", constant(keys, "guard.pausetime", 0, own_pause),
      constant(keys, "guard.pausetime", 1, its_pause), constant(keys, "guard.ctrltime", 0, slide));
}

}  // namespace

Attack attack_of(const Section& keys, const Constants& constants, std::optional<int> regained,
                 std::set<std::string>& remarks) {
  const Known damage = constant(keys, "damage", 0, 0);
  const Known chip = constant(keys, "damage", 1, 0);
  Attack attack;
  attack.damage = whole_number(damage, -max_health, max_health);
  attack.damage_unknown = !damage;
  attack.chip = whole_number(chip, 0, max_health);
  if (!damage) {
    remarks.insert("its damage is " + in_quotes(keys.text("damage")));
  } else if (!chip) {
    remarks.insert("its damage on a block depends on the game");
  }
  attack.priority =
      whole_number(constant(keys, "priority", 0, 4).value_or(4), -max_factor, max_factor);
  attack.pause = whole_number(constant(keys, "pausetime", 0, 0), 0, max_ticks);
  attack.unblockable = !has_any(lowered(keys.text("guardflag")), "hlma");

  if (constant(keys, "fall", 0, 0).value_or(0) != 0 ||
      same_word(keys.text("ground.type"), "trip")) {
    const auto speed = [&](std::size_t axis) {
      return length_of(constant(keys, "ground.velocity", axis, 0).value_or(0) * constants.unit);
    };
    attack.knockdown = 1;
    attack.launch = {-speed(0), speed(1)};
  }

  const std::string targets = keys.text("hitflag").empty() ? "maf" : lowered(keys.text("hitflag"));
  if (has_any(targets, "d")) attack.ground = has_any(targets, "hlma") ? Ground::also : Ground::only;
  if (!has_any(targets, "hm") && attack.ground != Ground::only)
    remarks.insert("its hitflag spares a standing target, which is not played");

  const bool throws = lowered(item_of(keys.text("attr"), 1)).ends_with('t');
  if (constant(keys, "hitonce", 0, throws ? 1 : 0).value_or(0) != 0) attack.max_targets = 1;
  if (keys.find("p1stateno") != nullptr || keys.find("p2stateno") != nullptr)
    remarks.insert("a hit leads to other states, which may deal more damage");
  if (regained) add_stun(attack, keys, constants, *regained);
  return attack;
}

std::optional<FrameMotion::Shot> shot_of(const Section& keys, const Constants& constants,
                                         std::set<std::string>& remarks) {
  const auto pair = [&](std::string_view key, double factor) -> std::optional<Vec> {
    const Known x = constant(keys, key, 0, 0);
    const Known y = constant(keys, key, 1, 0);
    if (!x || !y) return std::nullopt;
    return Vec{length_of(*x * factor), length_of(*y * factor)};
  };
  const std::optional<Vec> at = pair("offset", constants.unit);
  const std::optional<Vec> velocity = pair("velocity", constants.unit * ticks_a_second);
  const std::string_view from = keys.text("postype");
  if (!at || !velocity || !(from.empty() || same_word(from, "p1"))) return std::nullopt;
  if (pair("accel", ticks_a_second) != Vec{} || keys.find("velmul") != nullptr)
    remarks.insert("a projectile's change of speed is not played");
  if (constant(keys, "projhits", 0, 1) != 1)
    remarks.insert("only a projectile's first hit is played");
  if (constant(keys, "projremovetime", 0, -1) != -1)
    remarks.insert("a projectile's time limit is not played");
  return FrameMotion::Shot{.at = *at, .velocity = *velocity};
}

}  // namespace hitspark::formats::mugen
