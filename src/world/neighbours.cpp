#include "world/neighbours.hpp"

#include "base/radix_sort.hpp"

namespace hitspark::world {
namespace {

using combat::Party;
using detect::Neighbours;

HITSPARK_INLINE void describe_entity(const WorldState& world, std::uint32_t slot, Party& party) {
  const Entity& entity = world.entities[slot];
  const ModelData& model = world.model_of(slot);
  const bool upright =
      !entity.reshaped && !entity.has_trail && world.rules.rules == Rules::standard;
  const auto facts = static_cast<std::uint16_t>(combat::facts_of(entity, world.rules.rules) |
                                                Party::known | (upright ? Party::upright : 0));
  // At another tick rate, a repeat of one tick can be several steps.
  const std::uint8_t as_attacker =
      model.def.tick_rate != world.rules.tick_rate ? model::needs::memory : 0;
  const std::uint8_t as_target = entity.health != no_health ? model::needs::damage : 0;
  party.pose = model.poses[entity.pose()];
  party.position = entity.position;
  party.member = no_member;
  party.id = {slot, entity.generation};
  party.key = 0;
  party.model = entity.model;
  party.facts = facts;
  party.team = entity.team;
  party.needs_as_attacker = as_attacker;
  party.needs_as_target = as_target;
  if (entity.has_own_zones) [[unlikely]] {
    const std::span<const PosedZone> zones = world.zones_of(slot, entity.pose());
    party.pose.first_zone = zones.data();
    party.pose.zone_count = static_cast<std::uint16_t>(zones.size());
    party.pose.attacks = party.pose.bodies = {};
  }
}

}  // namespace

Party party_of(const WorldState& world, std::uint32_t slot) {
  Party party;
  describe_entity(world, slot, party);
  return party;
}

detect::Stance stance_of(const WorldState& world, const Party& party) {
  const bool is_member = party.member != no_member;
  detect::Stance stance = is_member
                              ? detect::Stance{party.position, model::pose_of(0, party.pose.facing)}
                              : world.entities.stance_of(party.id.slot);
  if (is_member && (!party.is(Party::upright) || party.is(Party::swept))) {
    read_motion_and_shape(*world.crowds.find(party.id.slot), party.member, stance);
  }
  return stance;
}

// Also puts their numbers in the order of their keys.
void NeighbourFinder::describe_members(const NumberedCrowd& crowd, std::span<std::uint32_t> numbers,
                                       Party* parties) {
  const Crowd& members = *crowd.members;
  const auto key_of = [&](std::uint32_t number) {
    return detect::read(members.key, number - crowd.first, number - crowd.first);
  };
  const bool keyed = detect::given(members.key);
  if (keyed && !std::is_sorted(numbers.begin(), numbers.end(),
                               [&](auto a, auto b) { return key_of(a) < key_of(b); })) {
    keys_[0].clear();
    for (const std::uint32_t number : numbers) {
      keys_[0].push_back(std::uint64_t{key_of(number)} << 32 | number);
    }
    base::radix_sort(keys_[0], keys_[1], 32, [](std::uint64_t both) { return both >> 32; });
    std::transform(keys_[0].begin(), keys_[0].end(), numbers.begin(),
                   [](std::uint64_t both) { return static_cast<std::uint32_t>(both); });
  }

  Party shared = party_of(world_, crowd.slot);
  if (!keyed) shared.facts &= ~Party::known;
  if (detect::is_swept(members)) shared.facts |= Party::swept;
  if (detect::is_reshaped(members)) shared.facts &= ~Party::upright;
  const model::PoseFacts* poses = world_.model_of(crowd.slot).poses.data();
  for (std::size_t first = 0; first < numbers.size(); first += detect::chunk_size) {
    const std::size_t count = std::min(detect::chunk_size, numbers.size() - first);
    std::uint32_t indices[detect::chunk_size];
    std::uint32_t keys[detect::chunk_size];
    for (std::size_t i = 0; i < count; ++i) keys[i] = indices[i] = numbers[first + i] - crowd.first;
    // The lister has seen that each is within the limits.
    const detect::Side side = world_.side_of(crowd.slot, members).only({indices, count});
    chunk_.load(kernels_, side, 0, count);
    if (keyed) detect::load(side, members.key, 0, count, keys);
    const detect::Positions at = chunk_.at;
    for (std::size_t i = 0; i < count; ++i) {
      Party& party = *parties++;
      party.pose = poses[chunk_.poses[i]];
      party.position = {Fixed::from_raw(at.x[i]), Fixed::from_raw(at.y[i]),
                        Fixed::from_raw(at.z[i])};
      party.member = indices[i];
      party.key = keys[i];
      // One by one: a copy of the whole would wait for the store of `facts`, for every member.
      party.id = shared.id;
      party.model = shared.model;
      party.team = shared.team;
      party.needs_as_attacker = shared.needs_as_attacker;
      party.needs_as_target = shared.needs_as_target;
      party.facts = shared.facts;
    }
  }
}

void NeighbourFinder::describe_parties(std::span<const std::uint32_t> also,
                                       Buffer<Party>& parties) {
  constexpr std::size_t ahead = 8;
  near_.reset(lister_.number_count);
  for (const Neighbours pair : pairs_) {
    near_.add(pair.seeker);
    near_.add(pair.target);
  }
  for (const std::uint32_t number : also) near_.add(number);
  numbers_.clear();
  near_.list(numbers_);

  const std::span<const std::uint32_t> slots = world_.entities.by_key();
  Party* party = parties.resize(numbers_.size());
  std::uint32_t* number = numbers_.begin();
  std::uint32_t members_before = 0;
  const auto first_from = [&](std::size_t least) {
    return std::lower_bound(number, numbers_.end(), least);
  };
  const auto describe_entities_below = [&](std::size_t limit) {
    for (const std::uint32_t* end = first_from(limit); number != end; ++number) {
      if (number + ahead < end)
        base::prefetch(&world_.entities[slots[number[ahead] - members_before]]);
      describe_entity(world_, slots[*number - members_before], *party++);
    }
  };
  for (const NumberedCrowd& crowd : lister_.crowds) {
    describe_entities_below(crowd.first);
    const std::span<std::uint32_t> near(number, first_from(crowd.first + crowd.members->count));
    if (!near.empty()) describe_members(crowd, near, party);
    number += near.size();
    party += near.size();
    members_before += static_cast<std::uint32_t>(crowd.members->count);
  }
  describe_entities_below(lister_.number_count);
  for (std::size_t i = 0; !lister_.seekers.labels_are_exact && i < parties.size(); ++i)
    parties[i].facts |= Party::choosy;
}

// A stable counting sort.
HITSPARK_INLINE void NeighbourFinder::sort_by(std::uint32_t Neighbours::*side,
                                              std::span<const Neighbours> pairs,
                                              Neighbours* sorted) {
  cursors_.assign(numbers_.size(), 0);
  std::uint32_t* cursors = cursors_.begin();
  for (const Neighbours& pair : pairs) ++cursors[pair.*side];
  kernels_.sum_before({cursors, numbers_.size()});
  for (const Neighbours pair : pairs) sorted[cursors[pair.*side]++] = pair;
}

void NeighbourFinder::order_pairs() {
  std::uint32_t* party_of = party_of_.resize(lister_.number_count);
  for (std::uint32_t party = 0; party < numbers_.size(); ++party) party_of[numbers_[party]] = party;
  std::size_t descents = 0;
  std::uint32_t previous = 0;
  for (Neighbours& pair : pairs_) {
    pair = {party_of[pair.seeker], party_of[pair.target]};
    descents += std::exchange(previous, pair.target) > pair.target ? 1 : 0;
  }
  // Where the targets come nearly in order, sorting by seeker is likely to be enough.
  const bool hopeful = descents <= pairs_.size() / 64;
  ordered_.clear();
  ordered_.room_for(pairs_.size() + look_ahead);
  Neighbours* ordered = ordered_.resize(pairs_.size());
  if (hopeful) {
    sort_by(&Neighbours::seeker, pairs_.view(), ordered);
  } else {
    std::copy(pairs_.begin(), pairs_.end(), ordered);
  }
  const auto precedes = [](Neighbours a, Neighbours b) {
    return (std::uint64_t{a.seeker} << 32 | a.target) < (std::uint64_t{b.seeker} << 32 | b.target);
  };
  if (!hopeful || (descents != 0 && !std::is_sorted(ordered, ordered_.end(), precedes))) {
    sort_by(&Neighbours::target, ordered_.view(), pairs_.begin());
    sort_by(&Neighbours::seeker, pairs_.view(), ordered);
  }

  // Those with several rectangles can meet more than once.
  if (!lister_.several_each) return;
  ordered_.end_at(std::unique(ordered, ordered_.end(), [](Neighbours a, Neighbours b) {
    return a.seeker == b.seeker && a.target == b.target;
  }));
}

std::span<const Neighbours> NeighbourFinder::find(std::span<const std::uint32_t> also,
                                                  Buffer<Party>& parties) {
  lister_.list();
  pairs_.clear();
  parties.clear();
  search_.run(lister_.seekers, lister_.targets, pairs_);
  if (pairs_.empty() && also.empty()) return {};
  describe_parties(also, parties);
  order_pairs();
  std::fill_n(ordered_.end(), look_ahead, Neighbours{0, 0});
  return ordered_.view();
}

}  // namespace hitspark::world
