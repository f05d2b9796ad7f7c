#include "world/refereed/comparing.hpp"

#include <sstream>

#include "support/printing.hpp"

namespace hitspark::test {
namespace {

// Each of these calls `see(name, field)` for every field of a value.

std::string_view name_of(const Attack* attack) {
  return attack != nullptr ? attack->name : std::string_view("none");
}

// What an Event and a Proposal share.
template <typename Record, typename See>
void each_shared_field(const Record& record, See see) {
  see("attacker", record.attacker);
  see("attacker_member", static_cast<int>(record.attacker_member));
  see("attack_zone", record.attack_zone);
  see("target", record.target);
  see("target_member", static_cast<int>(record.target_member));
  see("target_zone", record.target_zone);
  see("time", record.time);
  see("point", record.point);
  see("normal", record.normal);
  see("facing", static_cast<int>(record.facing));
  see("damage", record.damage);
  see("knockdown", record.knockdown);
  see("attack", name_of(record.attack));
  see("user", record.user);
  see("attacker_animation", record.attacker_animation);
  see("attacker_frame", record.attacker_frame);
  see("target_animation", record.target_animation);
  see("target_frame", record.target_frame);
}

template <typename See>
void each_field(const Event& event, See see) {
  constexpr std::string_view kinds[] = {"hit",  "block", "clash", "touch",
                                        "kill", "leave", "hurt",  "solid"};
  see("kind", kinds[static_cast<int>(event.kind)]);
  each_shared_field(event, see);
  see("health", event.health);
  see("flash", std::string_view(event.flash));
  see("sound", std::string_view(event.sound));
  see("tile", event.tile);
  see("column", event.column);
  see("row", event.row);
}

template <typename See>
void each_field(const Proposal& proposal, See see) {
  see("outcome", static_cast<int>(proposal.outcome));
  each_shared_field(proposal, see);
  see("target_attack", name_of(proposal.target_attack));
  see("attacker_pause", proposal.attacker_pause);
  see("target_pause", proposal.target_pause);
  see("immunity", proposal.immunity);
}

template <typename See>
void each_field(const Found& found, See see) {
  see("entity", found.entity);
  see("member", static_cast<int>(found.member));
  see("zone", found.zone);
  see("time", found.time);
  see("point", found.point);
  see("normal", found.normal);
  see("query", found.query);
  if (!found.solid) return;
  see("tile", found.solid->tile);
  see("column", found.solid->column);
  see("row", found.solid->row);
  see("solid", found.solid->solid);
}

template <typename See>
void each_field(const PlacedZone& zone, See see) {
  const Box bounds = zone.collider.bounds();
  see("entity", zone.entity);
  see("member", static_cast<int>(zone.member));
  see("zone", zone.zone);
  see("role", static_cast<int>(zone.role));
  see("from", Vec{bounds.left, bounds.top, zone.collider.depth().back});
  see("to", Vec{bounds.right, bounds.bottom, zone.collider.depth().front});
  see("motion", zone.collider.motion());
}

struct Listed {
  EntityId id;
  EntityInfo info;
  bool alive;
};

template <typename See>
void each_field(const Listed& entity, See see) {
  const EntityInfo& info = entity.info;
  see("entity", entity.id);
  see("model", info.model.value);
  see("position", info.position);
  see("facing", static_cast<int>(info.facing));
  see("angle", info.angle);
  see("scale", info.scale);
  see("length", info.length.value_or(-1));
  see("animation", info.animation);
  see("frame", info.frame);
  see("finished", info.finished);
  see("pause", info.pause);
  see("immunity", info.immunity);
  see("health", info.health);
  see("full_health", info.full_health);
  see("alive", entity.alive);
  see("dead", info.dead);
  see("removed", info.removed);
  see("crowd", info.crowd);
  see("team", info.team);
  see("owner", info.owner);
  see("key", info.key);
  see("user", info.user);
  see("states", info.states);
}

std::ostream& operator<<(std::ostream& out, EntityId id) {
  return out << id.slot << "/" << id.generation;
}

template <typename T>
std::string text_of(std::span<const T> list, std::size_t index) {
  if (index >= list.size()) return " nothing";
  std::ostringstream text;
  each_field(list[index],
             [&](const char* name, auto field) { text << " " << name << "=" << field; });
  return text.str();
}

// Much quicker to compare than the text.
template <typename T>
std::string bytes_of(const T& value) {
  std::string bytes;
  each_field(value, [&]<typename Field>(const char* /*name*/, Field field) {
    if constexpr (std::is_same_v<Field, std::string_view>) {
      bytes.append(field).push_back('\0');
    } else {
      bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
    }
  });
  return bytes;
}

template <typename T>
std::string first_difference(const char* noun, std::span<const T> world,
                             std::span<const T> referee) {
  for (std::size_t i = 0; i < std::max(world.size(), referee.size()); ++i) {
    if (i < std::min(world.size(), referee.size()) && bytes_of(world[i]) == bytes_of(referee[i]))
      continue;
    const std::string worlds = text_of(world, i);
    const std::string referees = text_of(referee, i);
    std::ostringstream text;
    text << noun << " " << i << " differs\n  world,   of " << world.size() << ":" << worlds
         << "\n  referee, of " << referee.size() << ":" << referees;
    return text.str();
  }
  return {};
}

}  // namespace

std::string difference(std::span<const Event> world, std::span<const Event> referee) {
  return first_difference("event", world, referee);
}

std::string difference(std::span<const Proposal> world, std::span<const Proposal> referee) {
  return first_difference("proposal", world, referee);
}

std::string difference(std::span<const Found> world, std::span<const Found> referee) {
  return first_difference("find", world, referee);
}

std::string difference(const std::optional<Found>& world, const std::optional<Found>& referee) {
  const auto listed = [](const std::optional<Found>& found) {
    return found ? std::span(&*found, 1) : std::span<const Found>();
  };
  return difference(listed(world), listed(referee));
}

std::string difference(std::span<const PlacedZone> world, std::span<const PlacedZone> referee) {
  return first_difference("recorded zone", world, referee);
}

std::string difference(World& world, referee::Referee& referee) {
  std::vector<Listed> worlds;
  for (const EntityId id : world.entities())
    worlds.push_back({id, *world.get(id), world.alive(id)});
  std::vector<Listed> referees;
  for (const referee::Entity* entity : referee.by_key()) {
    referees.push_back({entity->id, entity->info, !entity->info.dead && !entity->info.removed});
  }
  return first_difference<Listed>("entity", worlds, referees);
}

}  // namespace hitspark::test
