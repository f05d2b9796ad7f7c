#include "world/lister.hpp"

#include "detect/corners.hpp"
#include "detect/loose_turn.hpp"
#include "detect/sample.hpp"
#include "world/trails.hpp"

namespace hitspark::world {
namespace {

using detect::Corners;
using detect::Label;
using detect::RectList;
using model::Extent;
using model::Outline;
namespace uses = model::uses;

// So small that a sieve could stand for them, and none would pay.
constexpr std::size_t small_crowd = detect::most_byte_windows;

bool may_seek(const Entity& entity) {
  return entity.attacks_are_live() || (!entity.dead && (entity.uses & uses::body_sensors) != 0);
}

// A path this short is simply added to its rectangle.
constexpr Fixed short_path = 64;

bool is_short(Vec motion) { return geometry::within(motion, short_path); }

// Writes rectangles straight into a list that has room for them.
class Writer {
 public:
  Writer(RectList& list, std::size_t room)
      : list_(list),
        rects_(list.rects.room_for(room)),
        owners_(list.owners.room_for(room)),
        labels_(list.labels.room_for(room)) {}

  HITSPARK_INLINE void add(const model::Rect& rect, std::uint32_t owner, Label label) {
    rects_[count_] = rect;
    owners_[count_] = owner;
    labels_[count_++].byte = label.byte;
  }

  /// Call after each run with one label.
  void count(Label label, Teams hits) {
    list_.count(label, hits, count_ - std::exchange(counted_, count_));
  }

  void finish() {
    list_.rects.end_at(rects_ + count_);
    list_.owners.end_at(owners_ + count_);
    list_.labels.end_at(labels_ + count_);
  }

 private:
  RectList& list_;
  model::Rect* rects_;
  std::uint32_t* owners_;
  Label* labels_;
  std::size_t count_ = 0;
  std::size_t counted_ = 0;
};

Label seeker_label(int team, Teams hits, bool swept) {
  if ((hits >> team & 1) != 0) return Label::of(team, Label::hits_allies);
  return Label::of(team, swept ? Label::swept : Label::ordinary);
}

Label target_label(int team, bool swept) {
  return Label::of(team, swept ? Label::swept : Label::ordinary);
}

}  // namespace

bool Lister::may_be_sought(const Entity& entity) const {
  if (entity.can_be_hit()) return true;
  const ModelData& model = *world_.rules.models[entity.model];
  const auto has = [&](Role role) {
    return entity.has_own_zones || model.has(model::choice_of(role));
  };
  return (entity.attacks_are_live() && has(Role::attack)) ||
         (!entity.dead && (has(Role::sensor) || world_.entities.any_uses(uses::body_sensors)));
}

Lister::Entry Lister::as_seeker(std::uint32_t slot, bool swept) {
  const Teams hits = world_.rules.hits_of(world_.entities, slot);
  return {&seekers, Choice::seeking, seeker_label(world_.entities[slot].team, hits, swept), hits};
}

Lister::Entry Lister::as_target(std::uint32_t slot, bool swept) {
  return {&targets, sought_, target_label(world_.entities[slot].team, swept), 0};
}

// The largest source speaks for all.
void Lister::choose_plane() {
  const std::span<const std::uint32_t> slots = world_.entities.by_key();
  // In a small world, choosing costs as much as a good choice saves, so it is seldom done.
  if (slots.size() + world_.crowds.member_count() <= small_crowd && world_.tick % 32 != 0) return;
  plane_ = detect::Plane::xy;
  const HandedCrowds::Handed* largest = nullptr;
  std::size_t count = slots.size();
  for (const HandedCrowds::Handed& crowd : world_.crowds.all()) {
    if (crowd.members.count <= count || !world_.entities[crowd.slot].present) continue;
    largest = &crowd;
    count = crowd.members.count;
  }
  if (count <= detect::Sample::most || (largest != nullptr && !detect::given(largest->members.z)))
    return;
  detect::Sample sample;
  for (std::size_t n = 0; n < detect::Sample::most; ++n) {
    const auto index = static_cast<std::uint32_t>(detect::Sample::pick(n, count));
    const std::uint32_t slot = largest != nullptr ? largest->slot : slots[index];
    const detect::Stance stance = largest != nullptr
                                      ? stance_of(world_.side_of(slot, largest->members), index)
                                      : world_.entities.stance_of(slot);
    if (stance.pose == detect::no_pose) continue;
    const std::span<const PosedZone> zones = world_.zones_of(slot, stance.pose);
    if (!zones.empty()) sample.add(model::moved(zones[0].extent, stance.position));
  }
  plane_ = best_plane(sample, sample);
}

void Lister::add_covered(const Entry& entry, std::uint32_t number, const detect::Stance& stance,
                         std::span<const PosedZone> zones, const Outline& outline) {
  if (outline.fill == Outline::Fill::empty) return;
  several_each = true;
  for (const Extent& extent : cover_.of(stance, zones, entry.choice, outline, world_.rules.rules)) {
    entry.list->add(projected(extent, plane_), number, entry.label, entry.hits);
  }
}

// The plain way, which serves any entity.
void Lister::add_entity(Numbered numbered) {
  const auto [slot, number] = numbered;
  const Entity& entity = world_.entities[slot];
  const detect::Stance stance = world_.entities.stance_of(slot);
  const std::span<const PosedZone> zones = world_.zones_of(slot, stance.pose);
  const bool swept = entity.is(State::swept);
  const bool with_path = swept || (any_swept_ && is_short(stance.motion));
  const auto add = [&, slot = slot, number = number](Entry entry) {
    const Outline outline = world_.outline_of(slot, stance.pose, entry.choice);
    detect::Stance listed = stance;
    if (!with_path) listed.motion = {};
    add_covered(entry, number, listed, zones, outline);
    if (with_path || !any_swept_) return;
    entry.label = Label::of(entity.team, Label::long_path);
    add_covered(entry, number, stance, zones, outline);
  };
  if (may_be_sought(entity)) add(as_target(slot, swept));
  if (!may_seek(entity)) return;
  const Entry seeker = as_seeker(slot, swept);
  add(seeker);
  for (std::size_t i = 0; entity.has_trail && i < zones.size(); ++i) {
    if (const std::optional<detect::Trail> trail = trail_of(world_, slot, zones[i])) {
      seekers.add(projected(trail->extent(), plane_), number, seeker.label, seeker.hits);
    }
  }
}

// Whether its rectangles are its model's outlines, and its team says whom it hits.
HITSPARK_INLINE bool Lister::is_usual(const Entity& entity) const {
  constexpr auto harmless_states = combat::bit_of(State::blocking) | combat::bit_of(State::swept);
  const ModelData& model = *world_.rules.models[entity.model];
  return entity.solo && !entity.dead && !entity.own_hits && !entity.reshaped &&
         !entity.has_own_zones && !entity.has_trail && (entity.states & ~harmless_states) == 0 &&
         !model.has_sparse_outline && !model.def.allegiance.hits &&
         world_.rules.rules == Rules::standard;
}

// Tuned: `add_entity` for the usual ones, a run of the same traits at a time. It numbers them all,
// and sets the rest aside.
template <bool still_and_flat>
void Lister::add_usual_entities(const std::uint32_t* slot, const std::uint32_t* end) {
  constexpr std::ptrdiff_t ahead = 8;
  const Entity* entities = &world_.entities[0];
  const detect::Plane plane = still_and_flat ? detect::Plane::xy : plane_;
  const bool with_paths = !still_and_flat && any_swept_;
  Writer seeking(seekers, static_cast<std::size_t>(end - slot));
  Writer sought(targets, static_cast<std::size_t>(end - slot));
  std::uint32_t number = number_count;

  while (slot != end) {
    const Entity& first = entities[*slot];
    if (!is_usual(first)) {
      if (!first.solo) {
        number += number_members(*slot, number + 1);
      } else if (!first.dead || first.is(State::blasted)) {
        unusual_.push_back({*slot, number});
      }
      ++slot, ++number;
      continue;
    }
    const ModelData& model = *world_.rules.models[first.model];
    const auto outlines_of = [&](Choice choice) {
      return model.has(choice) ? &model.outline(choice, 0) : nullptr;
    };
    const Outline* seeking_outlines = outlines_of(Choice::seeking);
    const Outline* sought_outlines = outlines_of(sought_);
    const Teams hits = world_.rules.team_hits[first.team];
    const Label seeker = seeker_label(first.team, hits, first.is(State::swept));
    const Label target = target_label(first.team, first.is(State::swept));

    for (const Entity::Traits traits = first.traits(); slot != end; ++slot, ++number) {
      if (end - slot > ahead) base::prefetch(&entities[slot[ahead]]);
      const Entity& entity = entities[*slot];
      if (entity.traits() != traits) break;
      const Corners::Offset at = Corners::offset_of(entity.position);
      const Corners path(at, with_paths ? Corners::offset_of(entity.start) : at);
      if (with_paths && path.is_longer_than(short_path)) [[unlikely]] {
        unusual_.push_back({*slot, number});
        continue;
      }
      const std::uint32_t pose = entity.pose();
      if (seeking_outlines != nullptr && seeking_outlines[pose].fill != Outline::Fill::empty) {
        seeking.add(path.spreading(seeking_outlines[pose].extent).rect(plane), number, seeker);
      }
      if (sought_outlines != nullptr && sought_outlines[pose].fill != Outline::Fill::empty &&
          (entity.immunity == 0 || may_be_sought(entity))) {
        sought.add(path.spreading(sought_outlines[pose].extent).rect(plane), number, target);
      }
    }
    seeking.count(seeker, hits);
    sought.count(target, 0);
  }
  number_count = number;
  seeking.finish();
  sought.finish();
}

// Returns how many there are.
std::uint32_t Lister::number_members(std::uint32_t slot, std::uint32_t first) {
  const Crowd* members = world_.crowds.find(slot);
  if (members == nullptr || members->count == 0) return 0;
  crowds.push_back({slot, first, members});
  return static_cast<std::uint32_t>(members->count);
}

// Leaves out the members that are near none of the few in the other list.
detect::Side Lister::sieved(const Entry& entry, const detect::Side& side) {
  const bool seeks = entry.list == &seekers;
  const RectList& others = seeks ? targets : seekers;
  const auto meets = [&](Label other) {
    return (seeks ? entry.hits >> other.team() : others.hits[other.bits()] >> entry.label.team()) %
               2 !=
           0;
  };
  std::size_t few = 0;
  others.for_each_label(
      [&](Label other) { few += meets(other) ? others.counts[other.bits()] : 0; });
  if (few == 0) return side.only({});
  if (!detect::worth_sieving(side.count, few) || others.rects.size() > 4 * side.count ||
      world_.rules.rules != Rules::standard) {
    return side;
  }
  few_.clear();
  for (std::size_t i = 0; few_.size() < few; ++i) {
    if (meets(others.labels[i])) few_.push_back(others.rects[i]);
  }
  return sieve_.thin_out(kernels_, side, few_.view(), plane_, chunk_);
}

// Tuned: a chunk in which each member has its outline for its rectangle.
void Lister::add_each_outline(const Entry& entry, const Outline* outlines,
                              std::uint32_t first_number, const detect::Side& side,
                              std::size_t first) {
  RectList& list = *entry.list;
  const detect::Positions at = chunk_.at;
  model::Rect* rects = list.rects.room_for(at.count);
  kernels_.place(at, chunk_.poses, {&outlines->extent.rect, sizeof *outlines}, rects);
  list.rects.end_at(rects + at.count);
  std::uint32_t* owners = list.owners.room_for(at.count);
  for (std::size_t i = 0; i < at.count; ++i) owners[i] = first_number + side.member(first + i);
  list.owners.end_at(owners + at.count);
  list.labels.end_at(detect::fill(list.labels.room_for(at.count), at.count, entry.label));
  list.count(entry.label, entry.hits, at.count);
}

// Tuned: the turned outline of each member of the chunk.
void Lister::turn_outlines(const Outline* outlines, model::Rect* rects) const {
  const std::size_t count = chunk_.at.count;
  const std::uint32_t* poses = chunk_.poses;
  const std::int32_t* angles = stances_.angles();
  const std::int32_t* scales = stances_.scales();
  for (std::size_t i = 0; i < count; ++i)
    rects[i] = outlines[poses[i] == detect::no_pose ? 0 : poses[i]].extent.rect;
  for (std::size_t i = 0; i < count; ++i)
    rects[i] = detect::loosely_turned(rects[i], poses[i], angles[i], scales[i]);
}

// Tuned: `add_covered` for the members of a chunk that need one rectangle. Lists the rest in
// `aside_`.
template <bool reshaped>
void Lister::add_usual_members(const Entry& entry, const Outline* outlines,
                               std::uint32_t first_number, const detect::Side& side,
                               std::size_t first) {
  if constexpr (reshaped) turn_outlines(outlines, turned_.resize(chunk_.at.count));
  const model::Rect* turned = turned_.begin();
  const bool standard = world_.rules.rules == Rules::standard;
  const bool swept = detect::is_swept(*side.crowd);
  const detect::Plane plane = plane_;
  Writer writer(*entry.list, chunk_.at.count);
  for (std::uint32_t i = 0, count = static_cast<std::uint32_t>(chunk_.at.count); i < count; ++i) {
    const detect::Stance stance = stances_[i];
    if (stance.pose == detect::no_pose || outlines[stance.pose].fill == Outline::Fill::empty)
      continue;
    const Outline& outline = outlines[stance.pose];
    if (!standard || outline.fill != Outline::Fill::compact ||
        (swept && !is_short(stance.motion)) ||
        (reshaped && stance.reshaped && !turns_loosely(stance.reshaping, outline.extent.rect)))
        [[unlikely]] {
      aside_.push_back(i);
      continue;
    }
    Extent extent = moved(Extent{reshaped && stance.reshaped ? turned[i] : outline.extent.rect,
                                 outline.extent.back, outline.extent.front},
                          stance.position);
    if (swept) extent = model::with_path(extent, stance.motion);
    writer.add(projected(extent, plane), first_number + side.member(first + i), entry.label);
  }
  writer.count(entry.label, entry.hits);
  writer.finish();
}

void Lister::add_members(const Entry& entry, const NumberedCrowd& crowd, const detect::Side& side) {
  const ModelData& model = world_.model_of(crowd.slot);
  const Outline* outlines = &model.outline(entry.choice, 0);
  const bool are_outlines = side.plain && world_.rules.rules == Rules::standard &&
                            plane_ == detect::Plane::xy &&
                            (model.compact_choices & bit_of(entry.choice)) != 0;
  entry.list->rects.room_for(side.count);
  entry.list->owners.room_for(side.count);
  entry.list->labels.room_for(side.count);
  for (std::size_t first = 0; first < side.count; first += detect::chunk_size) {
    stances_.load(kernels_, side, first, std::min(detect::chunk_size, side.count - first), chunk_);
    aside_.clear();
    if (are_outlines && chunk_.all_posed) {
      add_each_outline(entry, outlines, crowd.first, side, first);
    } else if (detect::is_reshaped(*side.crowd)) {
      add_usual_members<true>(entry, outlines, crowd.first, side, first);
    } else {
      add_usual_members<false>(entry, outlines, crowd.first, side, first);
    }
    for (const std::uint32_t i : aside_) {
      const detect::Stance stance = stances_[i];
      add_covered(entry, crowd.first + side.member(first + i), stance,
                  model.all_zones.of(stance.pose), outlines[stance.pose]);
    }
  }
}

// A large crowd can be sieved against what is listed, if no other large crowd is among what it
// meets.
void Lister::add_crowds() {
  Teams large_targets = 0;
  Teams hit_by_large = 0;
  for (const bool large : {false, true}) {
    for (const NumberedCrowd& crowd : crowds) {
      const Entity& entity = world_.entities[crowd.slot];
      const ModelData& model = world_.model_of(crowd.slot);
      const bool seeks = model.has(Choice::seeking) && may_seek(entity);
      const bool sought = model.has(sought_) && may_be_sought(entity);
      const bool swept = entity.is(State::swept) || detect::is_swept(*crowd.members);
      const Entry seeker = as_seeker(crowd.slot, swept);
      if ((crowd.members->count > small_crowd) != large) {
        if (!large && seeks) hit_by_large |= seeker.hits;
        if (!large && sought) large_targets |= team_bit(entity.team);
        continue;
      }
      const detect::Side side = world_.side_of(crowd.slot, *crowd.members);
      const auto add = [&](const Entry& entry, bool may_sieve) {
        add_members(entry, crowd, large && may_sieve ? sieved(entry, side) : side);
      };
      if (seeks) add(seeker, (seeker.hits & large_targets) == 0);
      if (sought) add(as_target(crowd.slot, swept), (hit_by_large & team_bit(entity.team)) == 0);
    }
  }
}

void Lister::list() {
  seekers.clear();
  targets.clear();
  crowds.clear();
  unusual_.clear();
  number_count = 0;
  several_each = false;
  sought_ = world_.entities.any_uses(uses::counters) ? Choice::exposed : Choice::sought;
  any_swept_ = world_.entities.any_uses(uses::sweeping);
  for (const HandedCrowds::Handed& crowd : world_.crowds.all()) {
    any_swept_ |= detect::is_swept(crowd.members);
  }
  choose_plane();

  constexpr std::size_t at_once = 1024;
  const std::span<const std::uint32_t> slots = world_.entities.by_key();
  for (std::size_t first = 0; first < slots.size(); first += at_once) {
    const auto some = slots.subspan(first, std::min(at_once, slots.size() - first));
    if (any_swept_ || plane_ != detect::Plane::xy) {
      add_usual_entities<false>(some.data(), some.data() + some.size());
    } else {
      add_usual_entities<true>(some.data(), some.data() + some.size());
    }
  }
  for (const Numbered entity : unusual_) add_entity(entity);
  add_crowds();
}

}  // namespace hitspark::world
