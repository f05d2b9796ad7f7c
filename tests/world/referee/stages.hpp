// The stages of the referee's step, and what they hand each other.
#pragma once

#include <tuple>

#include "detect/trail.hpp"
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
/// Those of the frame, and then the entity's own.
std::vector<const Zone*> zones_in(const Entity& entity, const Frame& frame);
std::set<int> groups_in(const Referee& referee, const Entity& entity, const Frame& frame);
/// A time in the ticks of the entity's model, as steps of the world.
int steps_of(const Referee& referee, const Entity& entity, int ticks);
/// Returns whether the frames that it passes on to at once turn the entity around.
bool run_from(const Referee& referee, Entity& entity, int frame, int ticks);
/// For an entity whose model has just been replaced.
void carry_clock_over(const Referee& referee, Entity& entity, const ModelDef& old);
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
  std::shared_ptr<const detect::Trail> trail{};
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
void note_trails(Referee& referee);
std::uint64_t squared_distance(Vec a, Vec b);

// pushing.cpp

/// Returns the `solid` events.
std::vector<Event> push(Referee& referee);

// contacts.cpp

/// In the order that the events of one time, attacker and target take.
enum class Outcome { sensed_body, sensed_attack, clash, block, hit, solid };

/// The outcome and both groups. Two parties keep one contact of each; a hit and a block share
/// theirs.
using Topic = std::tuple<Outcome, int, int>;

/// What a contact does. Times are in steps.
struct Terms {
  int damage = 0;
  std::optional<std::int64_t> power{};  ///< Its knockdown in 1/256, if it has any before defense.
  int attacker_pause = 0;
  int target_pause = 0;
  int immunity = 0;
  std::int64_t user = 0;
};

struct Contact {
  Outcome outcome;
  const Party* attacker;
  const StandingZone* attack_zone;
  const Party* target;
  const StandingZone* target_zone;
  Impact impact;
  Terms terms{};
  bool is_repeat = false;  ///< The swing has counted the target before.
  SolidHit solid{};

  [[nodiscard]] const Attack& attack() const { return *attack_zone->attack; }
  [[nodiscard]] bool is_strike() const {
    return outcome == Outcome::block || outcome == Outcome::hit;
  }
  [[nodiscard]] int group() const { return attack_zone->attack != nullptr ? attack().group : 0; }
  [[nodiscard]] Topic topic() const {
    return {is_strike() ? Outcome::hit : outcome, group(),
            outcome == Outcome::clash ? reversed().group() : 0};
  }
  [[nodiscard]] Contact reversed() const {
    return {outcome, target, target_zone, attacker, attack_zone, impact, terms};
  }
};
using Contacts = std::vector<Contact>;

bool attacks_are_live(const EntityInfo& info);
/// Every two zones that touch and pass the filters that need no memory.
Contacts detect(Referee& referee, const std::vector<Party>& parties);

// solids.cpp

/// Drops what lies out of sight or beyond a solid, and adds a contact for each solid that is met.
void cut_at_solids(Referee& referee, const std::vector<Party>& parties, Contacts& contacts);
Event solid_event(const Party& party, std::uint16_t zone, const SolidHit& hit);

// memory.cpp

/// The most targets of a swing; 0 for no limit.
int limit_of(const Attack& attack);
bool has_room(const Swing& swing, const Attack& attack, bool is_repeat);
/// Starts one if need be. The party can be remembered.
Swing& edit_swing(Referee& referee, const Party& party, int group);
void forget(Referee& referee);
void drop_remembered(Referee& referee, Contacts& contacts);
void remember_hit(Referee& referee, const Contact& strike, bool counted, int pause);
void remember(Referee& referee, const Contacts& contacts);

// leaving.cpp

/// By body and sensor: whether a zone that reports leaving holds it at the end of the tick.
using Insides = std::map<std::pair<Name, Name>, bool>;

/// The id and key of each entity, by slot.
using Roll = std::map<std::uint32_t, std::pair<EntityId, std::uint32_t>>;

Insides find_insides(const Referee& referee, const Contacts& contacts);
/// `before` has the entities that this step removed too.
std::vector<Event> report_leaving(Referee& referee, const Roll& before, const Insides& insides,
                                  const Contacts& contacts);

// proposing.cpp

/// Gives each contact its terms, and lets the game edit them.
void propose(Referee& referee, Contacts& contacts,
             const std::function<void(std::vector<Proposal>&)>& edit);
int damage_between(const ModelDef& dealer, const ModelDef& taker, int damage,
                   std::string_view type);
/// Its kind, who met where, and nothing of what it does.
Event event_of(EventKind kind, const Contact& contact);
Normal normal_of(const Referee& referee, const Contact& contact);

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
void knock_down(Referee& referee, const Contacts& contacts, std::vector<Event>& events);
void self_destruct(Referee& referee, const Contacts& used_up, const Contacts& contacts,
                   Kills& kills);

}  // namespace hitspark::test::referee
