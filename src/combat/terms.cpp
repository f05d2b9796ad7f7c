#include "combat/terms.hpp"

namespace hitspark::combat {
namespace {

template <typename Entry>
const Entry* entry_for(const std::vector<Entry>& entries, std::string_view type) {
  const Entry* fallback = nullptr;
  for (const Entry& entry : entries) {
    if (entry.type == type) return &entry;
    if (entry.type.empty()) fallback = &entry;
  }
  return fallback;
}

template <typename Entry>
int scaled(int damage, const std::vector<Entry>& entries, std::string_view type) {
  const Entry* entry = entry_for(entries, type);
  if (entry == nullptr) return damage;
  const std::int64_t result = damage * model::factor_steps(entry->factor) / model::factor_unit;
  return static_cast<int>(std::clamp<std::int64_t>(result, -max_health, max_health));
}

const std::string& flash_of(const Attack& attack, bool blocked, const ModelDef& attacker,
                            const ModelDef& target, Rules rules) {
  const std::string& named = blocked ? attack.block_flash : attack.hit_flash;
  if (!target.own_flashes) {
    if (!named.empty()) return named;
    if (!blocked && rules == Rules::openbor3) return attacker.hit_flash;
  }
  return blocked ? target.block_flash : target.hit_flash;
}

}  // namespace

// Rounds up, so that any power at all fells a target with no resistance.
std::int64_t knockdown_power(Fixed knockdown, std::string_view type, const ModelDef& taker) {
  const Defense* defense = entry_for(taker.defense, type);
  if (defense == nullptr) return knockdown.raw();
  const std::int64_t product = knockdown.raw() * model::factor_steps(defense->knockdown);
  return (std::max<std::int64_t>(product, 0) + model::factor_unit - 1) / model::factor_unit;
}

int scaled_damage(int damage, std::string_view type, const ModelDef* dealer,
                  const ModelDef& taker) {
  return scaled(dealer != nullptr ? scaled(damage, dealer->offense, type) : damage, taker.defense,
                type);
}

void TermsReader::work_out(const Contact& contact) {
  attack_ = contact.attack;
  target_model_ = contact.target_model;
  meeting_ = contact.meeting;
  usual_ = {};
  if (!contact.is_strike()) return;

  const Attack& attack = *contact.attack;
  const std::uint16_t model = contacts_.attacker_of(contact).model;
  const ModelDef& dealer = rules_.def_of(model);
  const ModelDef& taker = rules_.def_of(target_model_);
  const bool blocked = contact.meeting == Meeting::block;
  usual_.damage = blocked ? attack.chip : scaled_damage(attack.damage, attack.type, &dealer, taker);
  usual_.knocks = !blocked && attack.knockdown > 0;
  if (usual_.knocks) usual_.power = knockdown_power(attack.knockdown, attack.type, taker);
  if (!blocked || rules_.rules == Rules::standard) {  // OpenBOR does not pause for a block.
    usual_.attacker_pause = usual_.target_pause = rules_.steps(model, attack.pause);
  }
  usual_.immunity = rules_.steps(model, attack.immunity);
  usual_.repeat = rules_.steps(model, attack.repeat);
  if (!attack.no_flash)
    usual_.flash = flash_of(attack, blocked, dealer, taker, rules_.rules).c_str();
  usual_.sound = (blocked ? attack.block_sound : attack.hit_sound).c_str();
}

const Terms& TermsReader::edited(const Contact& contact) {
  const Proposal& proposal = contacts_.proposals[contact.proposal];
  edited_ = usual(contact);
  if (contact.is_strike()) edited_.damage = proposal.damage;
  if (contact.meeting == Meeting::hit && proposal.knockdown != edited_.knockdown()) {
    edited_.knocks = proposal.knockdown > 0;
    edited_.power = proposal.knockdown.raw();
  }
  edited_.attacker_pause = proposal.attacker_pause;
  edited_.target_pause = proposal.target_pause;
  if (contact.is_strike()) edited_.immunity = proposal.immunity;
  edited_.user = proposal.user;
  return edited_;
}

}  // namespace hitspark::combat
