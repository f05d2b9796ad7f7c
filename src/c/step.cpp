#include "c/world.hpp"

namespace hitspark::c {
namespace {

const hitspark_attack* attack_to_c(hitspark_world& world, const Attack* attack) {
  if (attack == nullptr) return nullptr;
  // Neighbouring events mostly have the same attack.
  if (world.latest_attack == nullptr || world.latest_attack->first != attack) {
    const auto [entry, is_new] = world.attacks.try_emplace(attack);
    if (is_new) entry->second = to_c(*attack);
    world.latest_attack = &*entry;
  }
  return &world.latest_attack->second;
}

// Most events share one that is all zeroes.
const hitspark_surface* surface_to_c(hitspark_world& world, const Event& event) {
  static constexpr hitspark_surface none{};
  if (event.normal == Normal{} && event.kind != EventKind::solid) return &none;
  return &world.surfaces.emplace_back(
      hitspark_surface{to_c(event.normal), event.column, event.row, event.tile, 0, 0, 0, {}});
}

// In place, as copying a whole new struct would wait for the stores that filled it.
void write_event(hitspark_world& world, const Event& event, hitspark_event& out) {
  out.kind = static_cast<hitspark_event_kind>(event.kind);
  out.facing = static_cast<hitspark_facing>(event.facing);
  out.attacker = to_c(event.attacker);
  out.target = to_c(event.target);
  out.attacker_member = member_to_c(event.attacker_member);
  out.target_member = member_to_c(event.target_member);
  out.point = to_c(event.point);
  out.launch = to_c(event.launch());
  out.time = event.time;
  out.damage = event.damage;
  out.health = event.health;
  out.attack_zone = event.attack_zone;
  out.target_zone = event.target_zone;
  out.knockdown = event.knockdown;
  out.attack = attack_to_c(world, event.attack);
  out.flash = event.flash;
  out.sound = event.sound;
  out.user = event.user;
  out.attacker_animation = event.attacker_animation;
  out.attacker_frame = event.attacker_frame;
  out.target_animation = event.target_animation;
  out.target_frame = event.target_frame;
  out.surface = surface_to_c(world, event);
}

hitspark_event_list keep_events(hitspark_world& world, std::span<const Event> events) {
  world.events.resize(events.size());
  world.surfaces.clear();
  world.surfaces.reserve(events.size());
  for (std::size_t i = 0; i < events.size(); ++i) write_event(world, events[i], world.events[i]);
  return list_of<hitspark_event_list>(world.events);
}

hitspark_proposal proposal_to_c(hitspark_world& world, const Proposal& proposal) {
  return {.outcome = static_cast<hitspark_outcome>(proposal.outcome),
          .damage = proposal.damage,
          .knockdown = proposal.knockdown.to_double(),
          .attacker_pause = proposal.attacker_pause,
          .target_pause = proposal.target_pause,
          .immunity = proposal.immunity,
          .user = proposal.user,
          .attack = attack_to_c(world, proposal.attack),
          .target_attack = attack_to_c(world, proposal.target_attack),
          .attacker = to_c(proposal.attacker),
          .target = to_c(proposal.target),
          .attacker_member = member_to_c(proposal.attacker_member),
          .target_member = member_to_c(proposal.target_member),
          .point = to_c(proposal.point),
          .normal = to_c(proposal.normal),
          .time = proposal.time,
          .facing = static_cast<hitspark_facing>(proposal.facing),
          .attack_zone = proposal.attack_zone,
          .target_zone = proposal.target_zone,
          .attacker_animation = proposal.attacker_animation,
          .attacker_frame = proposal.attacker_frame,
          .target_animation = proposal.target_animation,
          .target_frame = proposal.target_frame,
          .reserved = {}};
}

void copy_edits(Call& call, const hitspark_proposal& edited, std::size_t index,
                Proposal& proposal) {
  if (edited.outcome < HITSPARK_OUTCOME_HIT || edited.outcome > HITSPARK_OUTCOME_IGNORE) {
    call.fail({ErrorCode::out_of_range,
               "proposal " + std::to_string(index) + ": outcome has an unknown value"});
    return;
  }
  proposal.outcome = static_cast<Outcome>(edited.outcome);
  proposal.damage = edited.damage;
  proposal.knockdown = edited.knockdown;
  proposal.attacker_pause = edited.attacker_pause;
  proposal.target_pause = edited.target_pause;
  proposal.immunity = edited.immunity;
  proposal.user = edited.user;
}

}  // namespace
}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_event_list hitspark_world_step(hitspark_world* world) {
  return guarded({world, __func__}, [&](Call& call) {
    // World::step has no way to return this failure.
    if (world->proposed) call.fail({ErrorCode::wrong_half, "a step has begun; finish it first"});
    return call.ok() ? keep_events(*world, world->world.step()) : hitspark_event_list{};
  });
}

hitspark_proposal_list hitspark_world_begin_step(hitspark_world* world) {
  return guarded({world, __func__}, [&](Call& call) {
    const List<Proposal> proposals = world->world.begin_step();
    if (!call.accept(proposals)) return hitspark_proposal_list{};
    world->proposed.emplace(proposals.data(), proposals.size());
    world->proposals.clear();
    for (const Proposal& each : proposals) world->proposals.push_back(proposal_to_c(*world, each));
    return hitspark_proposal_list{world->proposals.data(), world->proposals.size()};
  });
}

hitspark_event_list hitspark_world_finish_step(hitspark_world* world) {
  return guarded({world, __func__}, [&](Call& call) {
    const auto proposed = world->proposed.value_or(std::span<Proposal>());
    for (std::size_t i = 0; i < proposed.size(); ++i)
      copy_edits(call, world->proposals[i], i, proposed[i]);
    if (!call.ok()) return hitspark_event_list{};
    const List<const Event> events = world->world.finish_step();
    if (!call.accept(events)) return hitspark_event_list{};
    world->proposed.reset();
    return keep_events(*world, events);
  });
}

hitspark_status hitspark_world_record_normals(hitspark_world* world, bool on) {
  return status_of({world, __func__}, [&] { world->world.record_normals(on); });
}

uint64_t hitspark_world_tick(const hitspark_world* world) {
  return guarded({world, __func__}, [&] { return world->world.tick(); });
}
