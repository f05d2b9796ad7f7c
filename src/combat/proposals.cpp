#include "combat/proposals.hpp"

#include "combat/terms.hpp"

namespace hitspark::combat {
namespace {

Outcome outcome_of(Meeting meeting) {
  if (meeting == Meeting::hit) return Outcome::hit;
  return meeting == Meeting::block ? Outcome::block : Outcome::clash;
}

Meeting meeting_for(Outcome outcome) {
  if (outcome == Outcome::hit) return Meeting::hit;
  if (outcome == Outcome::block) return Meeting::block;
  return outcome == Outcome::clash ? Meeting::clash : Meeting::nothing;
}

bool has_terms(const Proposal& proposal, const Terms& terms) {
  return proposal.damage == terms.damage && proposal.knockdown == terms.knockdown() &&
         proposal.attacker_pause == terms.attacker_pause &&
         proposal.target_pause == terms.target_pause && proposal.immunity == terms.immunity &&
         proposal.user == terms.user;
}

// What is wrong with an edit, or null.
const char* fault_in(const Proposal& edit, const Contact& contact, const Terms& usual) {
  if (edit.outcome == Outcome::ignore) return nullptr;
  if (edit.outcome > Outcome::ignore) return "there is no such outcome";
  if ((edit.outcome == Outcome::clash) != (contact.meeting == Meeting::clash)) {
    return "a clash can only be kept or ignored, and nothing else can become one";
  }
  if (edit.damage < -max_health || edit.damage > max_health) {
    return "damage must be within 1000000000 of zero";
  }
  if (edit.knockdown < 0 || edit.knockdown > max_factor)
    return "knockdown must be from 0 to 100000";
  // A slow model's own time can be longer than the limit, once it is in steps.
  const auto is_time = [](int ticks, int own) {
    return ticks >= 0 && ticks <= std::max(max_ticks, own);
  };
  if (!is_time(edit.attacker_pause, usual.attacker_pause)) {
    return "attacker_pause must be from 0 to 1000000";
  }
  if (!is_time(edit.target_pause, usual.target_pause))
    return "target_pause must be from 0 to 1000000";
  return is_time(edit.immunity, usual.immunity) ? nullptr : "immunity must be from 0 to 1000000";
}

}  // namespace

void propose(const Rulebook& rules, Contacts& contacts) {
  TermsReader reader(rules, contacts);
  Proposal* proposal = contacts.proposals.room_for(contacts.list.size());
  for (const Contact& contact : contacts.list) {
    if (!contact.is_proposed()) continue;
    prefetch_after(contacts, contact, *proposal);
    const Terms& terms = reader.usual(contact);
    proposal->outcome = outcome_of(contact.meeting);
    proposal->damage = terms.damage;
    proposal->knockdown = terms.knockdown();
    proposal->attacker_pause = terms.attacker_pause;
    proposal->target_pause = terms.target_pause;
    proposal->immunity = terms.immunity;
    proposal->user = 0;
    proposal->normal = {};
    proposal->target_attack = contacts.target_attack_of(contact);
    describe(contacts, contact, *proposal++);
  }
  contacts.proposals.end_at(proposal);
}

Status take_edits(const Rulebook& rules, Contacts& contacts) {
  TermsReader reader(rules, contacts);
  contacts.edits.clear();
  std::uint32_t index = 0;
  for (Contact& contact : contacts.list) {
    if (!contact.is_proposed()) continue;
    const Proposal& proposal = contacts.proposals[index++];
    base::prefetch_stream(&contact);
    base::prefetch_stream(&proposal);
    const Terms& usual = reader.usual(contact);
    if (proposal.outcome == outcome_of(contact.meeting) && has_terms(proposal, usual)) continue;
    if (const char* fault = fault_in(proposal, contact, usual)) {
      return Error{ErrorCode::out_of_range, "proposal " + std::to_string(index - 1) + ": " + fault};
    }
    contacts.edits.push_back({&contact, index - 1});
  }
  for (const auto [contact, proposal] : contacts.edits) {
    contact->proposal = proposal;
    contact->meeting = meeting_for(contacts.proposals[proposal].outcome);
    contact->needs |= model::needs::memory | model::needs::damage;
    contacts.needs |= contact->needs;
  }
  if (!contacts.edits.empty()) contacts.drop_nothings();
  return {};
}

}  // namespace hitspark::combat
