// The order of a step: remove, push, detect and filter, cut at solids, propose, (the game),
// resolve, apply, advance.
#include "combat/proposals.hpp"
#include "world/animation.hpp"
#include "world/trails.hpp"
#include "world/world_data.hpp"

namespace hitspark {
namespace {

using detail::WorldData;
using world::Entity;

void report_hurts(WorldData& world) {
  for (const world::Hurt& hurt : world.hurts) {
    const Entity& victim = world.entities[hurt.target.slot];
    if (victim.removed) continue;
    Event event{.kind = EventKind::hurt,
                .attacker = hurt.attacker,
                .target = hurt.target,
                .point = victim.position,
                .damage = hurt.damage,
                .health = hurt.health,
                .user = hurt.user};
    world.events.add_early(event);
    event.kind = EventKind::kill;
    event.damage = 0;
    if (hurt.fatal != 0)
      world.events.add_kill({world.entities.order_of(hurt.target.slot), 0}, event);
  }
  world.hurts.clear();
}

// What the game asked for since the last step: removals, kills, and turns that animations begin
// with.
void do_what_is_due(WorldData& world) {
  report_hurts(world);
  world::Entities& entities = world.entities;
  entities.drop_removed();
  for (const std::uint32_t slot : entities.due) {
    Entity& entity = entities[slot];
    if (entity.flip_due) entity.facing = opposite(entity.facing);
    if (entity.unreported_kill) {
      world.events.add_kill({entities.order_of(slot), 0}, {.kind = EventKind::kill,
                                                           .target = entities.id_of(slot),
                                                           .point = entity.position,
                                                           .health = entity.health});
    }
    entity.flip_due = entity.unreported_kill = entity.listed_as_due = false;
  }
  entities.due.clear();
}

void record_zones(WorldData& world) {
  world.zones.clear();
  if (!world.records_zones) return;
  for (const std::uint32_t slot : world.entities.by_key()) {
    const auto record = [&](std::uint32_t member, const detect::Stance& stance) {
      if (stance.pose == detect::no_pose) return;
      for (const model::PosedZone& zone : world.zones_of(slot, stance.pose)) {
        if (const auto collider = collider_of(stance, *zone.zone, world.rules.rules)) {
          world.zones.push_back(
              {world.entities.id_of(slot), member, zone.index, zone.role, *collider});
        }
      }
    };
    if (world.entities[slot].solo) {
      record(no_member, world.entities.stance_of(slot));
    } else if (const Crowd* crowd = world.crowds.find(slot)) {
      const detect::Side side = world.side_of(slot, *crowd);
      for (std::uint32_t i = 0; i < side.count; ++i) record(i, stance_of(side, i));
    }
  }
}

void count_timers_down(WorldData& world) {
  if (!std::exchange(world.timers_running, false)) return;
  bool running = false;
  world.entities.for_each([&](std::uint32_t slot) { running |= count_down(world.entities, slot); });
  world.timers_running = running;
}

void add_normals(WorldData& world, std::span<Proposal> proposals) {
  if (!world.records_normals) return;
  Proposal* proposal = proposals.data();
  for (const combat::Contact& contact : world.contacts.list) {
    if (contact.is_proposed()) proposal++->normal = world.contact_finder.tests.normal_of(contact);
  }
}

void apply(WorldData& world) {
  const std::span<Event> events = world.events.write(world.rules, world.contacts);
  for (std::size_t i = 0; world.records_normals && i < events.size(); ++i) {
    events[i].normal = world.contact_finder.tests.normal_of(world.contacts.list[i]);
  }
  count_timers_down(world);
  world.timers_running |= world.damage.apply(events);
}

void detect_and_filter(WorldData& world) {
  world.contacts.clear();
  const std::span<const std::uint32_t> stopped = world.cutter.find_solids();
  world.contact_finder.find(world.neighbours.find(stopped, world.contacts.parties));
}

void advance(WorldData& world) {
  world::note_trails(world);
  world::advance_animations(world);
  world.crowds.clear();
  ++world.tick;
}

void first_half(WorldData& world) {
  world.index.discard();
  do_what_is_due(world);
  world.pusher.push();
  record_zones(world);
  world.forgetter.age();
  detect_and_filter(world);
  world.cutter.cut(world.neighbours);
  world.resolver.choose_zones();
}

std::span<const Event> second_half(WorldData& world) {
  world.index.discard();
  world.resolver.resolve();
  world.forgetter.report_leaving();
  apply(world);
  advance(world);
  return world.events.finish();
}

}  // namespace

std::span<const Event> World::step() {
  if (data_->proposing) {
    static_cast<void>(data_->fail("step", world::step_is_open()));  // It goes to `first_error`.
    return {};
  }
  first_half(*data_);
  return second_half(*data_);
}

List<Proposal> World::begin_step() {
  WorldData& world = *data_;
  if (world.proposing) return world.fail("begin_step", world::step_is_open());
  first_half(world);
  propose(world.rules, world.contacts);
  world.proposing = true;
  const std::span proposals(world.contacts.proposals.begin(), world.contacts.proposals.end());
  add_normals(world, proposals);
  return proposals;
}

List<const Event> World::finish_step() {
  WorldData& world = *data_;
  if (!world.proposing) {
    return world.fail("finish_step", {ErrorCode::wrong_half, "there was no begin_step before it"});
  }
  if (const Status status = take_edits(world.rules, world.contacts); !status) {
    return world.fail("finish_step", status.error());
  }
  world.proposing = false;
  return second_half(world);
}

}  // namespace hitspark
