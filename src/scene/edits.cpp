#include "scene/edits.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/common/text.hpp"
#include "scene/values.hpp"

namespace hitspark::scene {
namespace {

using formats::Json;

constexpr std::array<std::string_view, 4> outcome_words{"hit", "block", "clash", "ignore"};

// A misspelt name would match nothing, in silence.
std::string read_attack_name(Values& in, const Json& value, const Scene& scene) {
  std::string name = in.string(value);
  std::vector<std::string_view> known;
  for (const CastMember& member : scene.cast.members()) {
    const ModelDef& def = member.loaded.model.def();
    for (const Attack& attack : def.attacks) known.emplace_back(attack.name);
    for (const ModelDef& projectile : def.projectiles) {
      for (const Attack& attack : projectile.attacks) known.emplace_back(attack.name);
    }
  }
  if (std::find(known.begin(), known.end(), name) != known.end()) return name;
  in.fail(value,
          "no model has an attack " + formats::in_quotes(name) + formats::suggestion(name, known),
          ErrorCode::not_found);
  return name;
}

void read_conditions(Values& in, const Json& when, const Scene& scene, Edit& edit) {
  in.object(when, R"("when")",
            {"attacker", "target", "attack", "outcome", "first_tick", "last_tick"});
  for (const Json& value : in.members(when)) {
    const std::string_view key = value.key;
    if (key == "attacker") edit.attacker = in.named(value, in.entities, "entity");
    if (key == "target") edit.target = in.named(value, in.entities, "entity");
    if (key == "attack") edit.attack = read_attack_name(in, value, scene);
    if (key == "outcome") edit.proposed = static_cast<Outcome>(in.choice(value, outcome_words));
    if (key == "first_tick") edit.first_tick = in.tick(value);
    if (key == "last_tick") edit.last_tick = in.tick(value);
  }
  if (edit.last_tick && *edit.last_tick < edit.first_tick) {
    in.fail(when, R"("last_tick" is before "first_tick")");
  }
}

void read_settings(Values& in, const Json& set, Edit& edit) {
  in.object(
      set, R"("set")",
      {"outcome", "damage", "knockdown", "attacker_pause", "target_pause", "immunity", "user"});
  for (const Json& value : in.members(set)) {
    const std::string_view key = value.key;
    if (key == "outcome") edit.outcome = static_cast<Outcome>(in.choice(value, outcome_words));
    if (key == "damage") edit.damage = in.whole(value, -max_health, max_health);
    if (key == "knockdown") edit.knockdown = in.fixed(value, 0, max_factor);
    if (key == "attacker_pause") edit.attacker_pause = in.whole(value, 0, max_ticks);
    if (key == "target_pause") edit.target_pause = in.whole(value, 0, max_ticks);
    if (key == "immunity") edit.immunity = in.whole(value, 0, max_ticks);
    if (key == "user") edit.user = in.user(value);
  }
  if (edit.outcome == Outcome::clash) {
    in.fail(*set.find("outcome"), "a proposal cannot be made a clash; give both attacks \"clash\"");
  }
}

}  // namespace

bool Edit::matches(const Proposal& proposal, std::size_t by, std::size_t on, int tick) const {
  if (attack && (proposal.attack == nullptr || proposal.attack->name != *attack)) return false;
  return attacker.value_or(by) == by && target.value_or(on) == on &&
         proposed.value_or(proposal.outcome) == proposal.outcome && tick >= first_tick &&
         tick <= last_tick.value_or(tick);
}

void Edit::apply(Proposal& proposal) const {
  proposal.outcome = outcome.value_or(proposal.outcome);
  proposal.damage = damage.value_or(proposal.damage);
  proposal.knockdown = knockdown.value_or(proposal.knockdown);
  proposal.attacker_pause = attacker_pause.value_or(proposal.attacker_pause);
  proposal.target_pause = target_pause.value_or(proposal.target_pause);
  proposal.immunity = immunity.value_or(proposal.immunity);
  proposal.user = user.value_or(proposal.user);
}

Edit read_edit(Values& in, const Json& json, const Scene& scene) {
  Edit edit;
  if (!in.object(json, "an edit", {"when", "set"})) return edit;
  if (const Json* when = json.find("when")) read_conditions(in, *when, scene, edit);
  if (const Json* set = in.required(json, "an edit", "set")) read_settings(in, *set, edit);
  return edit;
}

}  // namespace hitspark::scene
