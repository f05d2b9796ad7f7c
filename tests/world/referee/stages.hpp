// The stages of the referee's step, and what they hand each other.
#pragma once

#include <tuple>

#include "world/referee/referee.hpp"

namespace hitspark::test::referee {

// clock.cpp

/// A frame's animation, and its index in that.
struct FrameIndex {
  int animation = 0;
  int frame = 0;
};

/// For a frame that is numbered through the model; nothing if the model lacks it.
std::optional<FrameIndex> find_frame(const Model& model, std::uint32_t number);
const Frame& frame_at(const Model& model, FrameIndex index);
const Frame& frame_of(const Referee& referee, const Entity& entity);
bool has_attack(const Frame& frame);
/// A time in the ticks of the entity's model, as steps of the world.
int steps_of(const Referee& referee, const Entity& entity, int ticks);
void start_animation(const Referee& referee, Entity& entity, int animation);
void hold_frame(Entity& entity, FrameIndex index);
void count_down_timers(Referee& referee);
void advance(Referee& referee);

// placing.cpp

/// The entity's key, its slot, and the member's key.
using Order = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

struct StandingZone {
  std::uint16_t index;
  const Zone* zone;
  const Attack* attack;
  Collider collider;
};

/// An entity, or a member of a crowd.
struct Party {
  Entity* entity = nullptr;
  std::uint32_t member = no_member;
  std::uint32_t member_key = 0;
  Placement placement{};
  FrameIndex frame_index{};
  const Frame* frame = nullptr;
  std::vector<StandingZone> zones{};

  [[nodiscard]] const EntityInfo& info() const { return entity->info; }
  [[nodiscard]] Name name() const { return {entity->id.slot, member_key}; }
  [[nodiscard]] Order order() const { return {info().key, entity->id.slot, member_key}; }
  [[nodiscard]] bool can_be_remembered() const { return !info().crowd || entity->members.keyed; }
  [[nodiscard]] bool is_swept() const { return info().is(State::swept) || entity->members.swept; }
};

/// How zones are placed. Queries and pushes see them exactly as given, and standing still.
struct View {
  Rules rules = Rules::standard;
  bool moving = false;
};

Party place_entity(const Referee& referee, Entity& entity, View view);
/// The entities by key, with a crowd's members by index in its stead, but for those that are
/// parked.
std::vector<Party> place_everyone(Referee& referee, View view);
/// When and where two zones meet under the rules, if they do.
std::optional<Impact> meet(const Party& a, const StandingZone& a_zone, const Party& b,
                           const StandingZone& b_zone, bool swept, Rules rules);
std::uint64_t squared_distance(Vec a, Vec b);

// pushing.cpp

void push(Referee& referee);

// contacts.cpp

/// In the order that the events of one time, attacker and target take.
enum class Outcome { sensed_body, sensed_attack, clash, block, hit };

struct Contact {
  Outcome outcome;
  const Party* attacker;
  const StandingZone* attack_zone;
  const Party* target;
  const StandingZone* target_zone;
  Impact impact;

  [[nodiscard]] const Attack& attack() const { return *attack_zone->attack; }
  [[nodiscard]] bool is_strike() const { return outcome >= Outcome::block; }
  [[nodiscard]] Contact reversed() const {
    return {outcome, target, target_zone, attacker, attack_zone, impact};
  }
};
using Contacts = std::vector<Contact>;

/// Every two zones that touch and pass the filters that need no memory.
Contacts detect(Referee& referee, const std::vector<Party>& parties);

// memory.cpp

/// The most targets of a swing; 0 for no limit.
int limit_of(const Attack& attack);
/// Whether the attacker's swing has counted the target before.
bool is_repeat(const Memory& memory, const Contact& strike);
/// Starts one if need be. The party can be remembered.
Swing& edit_swing(Referee& referee, const Party& party);
void forget(Referee& referee);
void drop_remembered(Referee& referee, Contacts& contacts);
void remember_hit(Referee& referee, const Contact& strike, bool counted, int pause);
void remember(Referee& referee, const Contacts& contacts);

// resolving.cpp

void drop_clashed_swings(Referee& referee, Contacts& contacts);
void keep_one_for_each_pair(Referee& referee, Contacts& contacts);
void drop_weaker_hits(Referee& referee, Contacts& contacts);
/// Returns the strikes that used up an attack with `self_destruct`.
Contacts limit_targets(Referee& referee, Contacts& contacts);
void sort_as_events(Contacts& contacts);

// damage.cpp

/// By victim. Of two kills of one victim, the first stands.
using Kills = std::map<Order, Event>;

void heal(Referee& referee, const Contacts& contacts);
/// One event for each contact.
std::vector<Event> deal_damage(Referee& referee, const Contacts& contacts, Kills& kills);
void knock_down(Referee& referee, std::vector<Event>& events);
void self_destruct(Referee& referee, const Contacts& used_up, const Contacts& contacts,
                   Kills& kills);

}  // namespace hitspark::test::referee
