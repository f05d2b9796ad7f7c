// A world whose entities have names and whose events read as text, so that a test states a whole
// step in one line.
#pragma once

#include <hitspark/hitspark.hpp>
#include <map>
#include <string>
#include <vector>

#include "support/printing.hpp"

namespace hitspark::test {

/// A zone from `left` to `right`, tall enough that y never matters.
inline Zone span(Role role, Fixed left, Fixed right) { return {role, Box{left, -10, right, 10}}; }
inline Zone body(Fixed left = -10, Fixed right = 10) { return span(Role::body, left, right); }
inline Zone fist(Fixed left = 10, Fixed right = 40) { return span(Role::attack, left, right); }

/// One frame that never ends. Its attack zones use the nameless attack.
inline ModelDef still(std::vector<Zone> zones, const Attack& attack = {.damage = 10}) {
  return {.attacks = {attack}, .animations = {{"idle", {{forever, std::move(zones)}}}}};
}

inline ModelDef moving(std::vector<Frame> frames, const Attack& attack = {.damage = 10},
                       bool loop = false) {
  return {.attacks = {attack}, .animations = {{"move", std::move(frames), loop}}};
}

inline Zone strike(const char* attack, Fixed left = 10, Fixed right = 40) {
  return {.role = Role::attack, .shape = Box{left, -10, right, 10}, .attack = attack};
}

/// One frame that never ends, with attacks by name.
inline ModelDef armed(std::vector<Zone> zones, std::vector<Attack> attacks) {
  return {.attacks = std::move(attacks), .animations = {{"idle", {{forever, std::move(zones)}}}}};
}

inline ModelDef pusher(const Shape& shape, int weight = 1, Axes axes = Axes::x) {
  return still({{.role = Role::push, .shape = shape, .weight = weight, .axes = axes}});
}

inline const char* name_of(EventKind kind) {
  constexpr const char* names[] = {"hit",  "block", "clash", "touch",
                                   "kill", "leave", "hurt",  "solid"};
  return names[static_cast<int>(kind)];
}

class Arena {
 public:
  explicit Arena(const WorldOptions& options = {}) : world(*World::create(options)) {}

  EntityId add(char name, const ModelDef& model, EntityDef def) {
    def.model = *world.add(*Model::create(model));
    def.user = static_cast<unsigned char>(name);
    return ids_[name] = *world.spawn(def);
  }

  EntityId add(char name, const ModelDef& model, int team, Fixed x, Facing facing = Facing::right) {
    return add(name, model, {.team = team, .position = {x, 0}, .facing = facing, .health = 100});
  }

  EntityId operator[](char name) const { return ids_.at(name); }
  [[nodiscard]] EntityInfo info(char name) const { return *world.get(ids_.at(name)); }

  [[nodiscard]] Vec at(char name) const { return info(name).position; }
  void move_by(char name, Vec way) { world.move(ids_.at(name), at(name) + way); }

  /// Such as "hit a>b, kill a>b". A member's index follows its crowd's name.
  std::string step() {
    events = world.step();
    return told();
  }

  /// The same in two halves, with `edit` called on each proposal.
  template <typename Edit>
  std::string step(Edit edit) {
    for (Proposal& proposal : world.begin_step()) edit(proposal);
    const List<const Event> finished = world.finish_step();
    EXPECT_TRUE(succeeds(finished));
    events = finished;
    return told();
  }

  /// The events of the last step. One that is gone is "?".
  [[nodiscard]] std::string told() const {
    std::string text;
    for (const Event& event : events) {
      text.append(text.empty() ? "" : ", ").append(name_of(event.kind)).append(" ");
      text += party(event.attacker, event.attacker_member) + ">";
      text += party(event.target, event.target_member);
    }
    return text;
  }

  /// The ticks that have events, such as "0: hit a>b; 5: hit a>b".
  std::string run(int ticks) {
    std::string text;
    for (; ticks > 0; --ticks) {
      const std::string tick = std::to_string(world.tick());
      const std::string line = step();
      if (!line.empty()) text.append(text.empty() ? "" : "; ").append(tick + ": ").append(line);
    }
    return text;
  }

  [[nodiscard]] std::string party(EntityId id, std::uint32_t member) const {
    if (!id) return "";
    if (!world.get(id)) return "?";
    return static_cast<char>(world.user(id)) + (member == no_member ? "" : std::to_string(member));
  }

  World world;
  std::span<const Event> events;

 private:
  std::map<char, EntityId> ids_;
};

inline std::vector<std::byte> saved(const World& world) {
  std::vector<std::byte> bytes(world.snapshot_size());
  EXPECT_EQ(*world.save(bytes), bytes.size());
  return bytes;
}

}  // namespace hitspark::test
