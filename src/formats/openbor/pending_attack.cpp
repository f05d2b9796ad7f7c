#include "formats/openbor/pending_attack.hpp"

#include <algorithm>

#include "formats/common/text.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr int usual_immunity = 40;
constexpr int fast_immunity = 10;

constexpr std::array<std::string_view, 5> elements = {"blast", "burn", "freeze", "shock", "steal"};

// The versions number the types differently, so a model holds their names.
std::string type_of_number(int number, bool v4) {
  if (number >= 0 && number < 4) return normal_type(number + 1);
  if (number >= 4 && number < 9) return std::string(elements[number - 4]);
  if (number >= 9 && number < 15) return normal_type(number - 4);
  if (number == (v4 ? 16 : 15)) return "item";
  const int shift = v4 ? 22 : 10;
  return number > shift + 10 ? normal_type(number - shift) : "type" + std::to_string(number);
}

std::string type_argument(const Arguments& arguments, bool v4) {
  std::string word = lowered(arguments.word(0));
  if (v4 && std::find(elements.begin(), elements.end(), word) != elements.end()) return word;
  return type_of_number(arguments.integer(0), v4);
}

// A blast flies 2.083 times as far.
Vec blast_launch(Vec usual) { return {usual.x * 25 / 12, usual.y, usual.z}; }

// A sound of no name is the game's own, so silence keeps its word.
std::string sound_of(const Arguments& arguments) {
  return same_word(arguments.word(0), "none") ? "none" : arguments.name(0);
}

// The engine takes a negative count for none.
int count_at(const Arguments& arguments, std::size_t i, int most) {
  return std::max(0, arguments.integer(i, -INT32_MAX, most));
}

}  // namespace

PendingAttack::PendingAttack(bool v4, const Settings& settings)
    : v4_(v4),
      settings_(&settings),
      data_{.type = "normal", .launch = v4 ? settings.launch : Vec{}, .immunity = usual_immunity} {}

void PendingAttack::set_property(const std::string& name, int value) {
  data_.properties[name] = value;
  if (value == 0) data_.properties.erase(name);
}

// Level 1 is what `unblockable` says alone.
void PendingAttack::set_noblock(int level) {
  data_.unblockable = level > 0;
  set_property("noblock", level > 1 ? std::min(level, max_health) : 0);
}

std::size_t PendingAttack::read_line(const Arguments& arguments) {
  const std::string_view word = arguments.verb().name;
  const bool blast = word == "blast";
  const std::size_t next = blast ? 5 : 6;
  if (v4_ && same_word(arguments.word(0), "none")) return next + 3;

  if (word.starts_with("attack")) {
    data_.type = normal_type(leading_integer(word.substr(6)));
  } else {
    data_.type = word == "itembox" ? "item" : word;
  }
  data_.damage = arguments.integer(4, -max_health, max_health);
  const bool drops = !blast && word != "freeze" && word != "lose";
  data_.knockdown = drops ? count_at(arguments, 5, max_factor) : blast ? 1 : 0;
  set_noblock(arguments.integer(next));
  data_.no_flash = arguments.integer(next + 1) != 0;
  data_.pause = count_at(arguments, next + 2, max_ticks);
  if (blast || !v4_) data_.launch = blast ? blast_launch(settings_->launch) : settings_->launch;
  data_.blast |= blast;
  freezes_ |= word == "freeze";
  return next + 3;
}

void PendingAttack::apply(const Arguments& arguments) {
  const auto speed = [&](std::size_t i) { return arguments.fixed(i, max_reach.to_int()); };
  const auto on = [&](std::size_t i = 0) { return arguments.integer(i) != 0; };
  const Op op = arguments.verb().op;
  if (op == Op::force) data_.damage = arguments.integer(0, -max_health, max_health);
  if (op == Op::damage_type) data_.type = type_argument(arguments, v4_);
  if (op == Op::drop) data_.knockdown = count_at(arguments, 0, max_factor);
  if (op == Op::dropv) data_.launch = {speed(1), -speed(0), speed(2)};
  if (op == Op::launch_back) data_.launch.x = speed(0);
  if (op == Op::launch_up) data_.launch.y = -speed(0);
  if (op == Op::launch_z) data_.launch.z = speed(0);
  if (op == Op::noblock) set_noblock(arguments.integer(0));
  if (op == Op::pause) data_.pause = count_at(arguments, 0, max_ticks);
  if (op == Op::immunity)
    data_.immunity = on() ? count_at(arguments, 0, max_ticks) : usual_immunity;
  if (op == Op::fastattack && on()) data_.immunity = fast_immunity;
  // It lands again as soon as the target's immunity lets it.
  if (op == Op::ignoreattackid && on()) data_.repeat = 1;
  if (op == Op::otg) {
    data_.ground = arguments.integer(0) == 2 ? Ground::only : on() ? Ground::also : Ground::never;
  }
  if (op == Op::counter) data_.counter = on();
  if (op == Op::noreflect) set_property("noreflect", on());
  if (op == Op::freeze_mode) freezes_ = on();
  if (op == Op::damageonlanding) data_.blast = on(1);
  if (op == Op::blast_mode) data_.blast = on();
  if (op == Op::noflash) data_.no_flash = on();
  if (op == Op::hitflash) data_.hit_flash = arguments.name(0);
  if (op == Op::blockflash) data_.block_flash = arguments.name(0);
  if (op == Op::hitfx) data_.hit_sound = sound_of(arguments);
  if (op == Op::blockfx) data_.block_sound = sound_of(arguments);
  if (op == Op::stun) freezes_ = true;
  if (op != Op::attack_property) return;
  const std::string_view word = arguments.verb().name;
  const char* name = word == "jugglecost"     ? "jugglecost"
                     : word.ends_with("cost") ? "guardcost"
                                              : "nokill";
  set_property(name, arguments.integer(0, -max_health, max_health));
}

Attack PendingAttack::attack() const {
  // An item is picked up by the first that touches it, and hurts nobody.
  if (data_.type == "item") {
    return {.type = "item", .unblockable = true, .max_targets = 1, .no_flash = true};
  }
  Attack attack = data_;
  if (freezes_) attack.properties["freezes"] = 1;
  if (freezes_ || attack.properties.contains("noreflect")) attack.knockdown = 0;
  if (settings_->blockratio) attack.chip = std::max(attack.damage / 4, 0);
  return attack;
}

}  // namespace hitspark::formats::openbor
