#include <algorithm>

#include "analysis/moves.hpp"
#include "combat/terms.hpp"
#include "model/ticks.hpp"

namespace hitspark::analysis {
namespace {

Ticks property_of(const NamedNumbers& properties, const std::string& name) {
  const auto found = properties.find(name);
  return found == properties.end() ? std::nullopt : Ticks(static_cast<int>(found->second));
}

bool fells(const FrameData& move, const ModelDef& target) {
  std::int64_t worn = 0;
  for (const FrameData::Swing& swing : move.swings) {
    if (swing.lands)
      worn += combat::knockdown_power(swing.attack->knockdown, swing.attack->type, target);
  }
  return worn > target.knockdown_resistance.raw();
}

/// Of the first of these animations that the target has, in ticks of this rate.
Ticks length_of(const Model& target, std::initializer_list<std::string> names, int tick_rate) {
  for (const std::string& name : names) {
    const Result<int> animation = target.find_animation(name);
    if (!animation) continue;
    const Ticks ticks = frame_data(target, *animation)->busy;
    return ticks ? Ticks(model::nearest_tick(*ticks, target.def().tick_rate, tick_rate)) : ticks;
  }
  return std::nullopt;
}

/// In OpenBOR, a target is held for as long as its own animation lasts.
Advantage openbor_stun(const Attack& attack, const Model& target, int tick_rate) {
  const NamedNumbers& own = target.def().properties;
  const std::string number = attack.type.starts_with("normal") ? attack.type.substr(6) : "";
  const std::string pain = attack.type == "burn"    ? "bpain"
                           : attack.type == "shock" ? "spain"
                                                    : "pain" + number;
  const bool flinches = !own.contains("nopain") && !attack.properties.contains("noreflect");
  const Ticks weakest = property_of(own, "blockpain");
  const bool reels = weakest && attack.damage >= *weakest;
  return {
      flinches ? length_of(target, {pain, "pain", "idle"}, tick_rate) : 0,
      reels ? length_of(target, {"blockpain" + number, "blockpain"}, tick_rate).value_or(0) : 0};
}

}  // namespace

Advantage advantage(const Model& attacker, const FrameData& move, const Model& target) {
  const auto is_timed = [](const FrameData::Swing& swing) { return swing.start.has_value(); };
  if (!move.busy || move.loops || move.swings.empty() ||
      !std::all_of(move.swings.begin(), move.swings.end(), is_timed)) {
    return {};
  }
  const std::vector<Ticks> hits = earliest_hits(move);
  const auto last = std::max_element(hits.begin(), hits.end());
  const Attack& attack = *move.swings[last - hits.begin()].attack;

  const bool openbor =
      attacker.def().rules != Rules::standard && target.def().rules != Rules::standard;
  const Advantage stun = openbor ? openbor_stun(attack, target, attacker.def().tick_rate)
                                 : Advantage{property_of(attack.properties, "hit_stun_ticks"),
                                             property_of(attack.properties, "block_stun_ticks")};
  const std::int64_t left = *move.busy - **last;
  Advantage lead;
  const bool freezes = attack.properties.contains("freezes");
  if (stun.on_hit && !freezes && !fells(move, target.def())) lead.on_hit = *stun.on_hit - left;
  if (stun.on_block && !attack.unblockable) lead.on_block = *stun.on_block - left;
  return lead;
}

}  // namespace hitspark::analysis
