#include "world/forgetting.hpp"

namespace hitspark::world {

using combat::Mark;
using combat::slot_named;
using combat::Swing;

namespace {

constexpr int filter_bits = 5;  // The filter has 32 bits for each place in the table.

std::size_t top_bits(std::uint64_t name, int bits) {
  return static_cast<std::size_t>(name * 0x9E3779B97F4A7C15 >> (64 - bits));
}

}  // namespace

// Its place, or the free one that it would take.
Forgetter::Member& Forgetter::member_named(std::uint64_t name) {
  std::size_t place = top_bits(name, table_bits_);
  while (members_[place].name != name && members_[place].name != Member::free) {
    place = (place + 1) & (members_.size() - 1);
  }
  return members_[place];
}

// Returns false if the table is too small.
bool Forgetter::list_members() {
  members_.assign(std::size_t{1} << table_bits_, {});
  maybe_named_.reset(members_.size() << filter_bits);
  std::size_t count = 0;
  std::uint64_t previous = Member::free;
  const auto list = [&](std::uint64_t name) {
    if (2 * count > members_.size() || !world_.entities[slot_named(name)].is_crowd()) return;
    if (std::exchange(member_named(name).name, name) == name) return;
    maybe_named_.add(top_bits(name, table_bits_ + filter_bits));
    ++count;
  };
  for (const Swing& swing : world_.memory.swings.items) list(swing.attacker);
  for (const Mark& mark : world_.memory.marks.items) {
    if (std::exchange(previous, mark.attacker) != mark.attacker) list(mark.attacker);
    list(mark.target());
  }
  member_count_ = count;
  return 2 * count <= members_.size();
}

// Every key of the crowd is read, so a filter of bits turns nearly all away before the table.
void Forgetter::look_through(std::uint32_t slot, const Crowd& crowd) {
  const detect::Side side = world_.side_of(slot, crowd);
  std::uint32_t keys[detect::chunk_size];
  for (std::size_t first = 0; first < side.count; first += detect::chunk_size) {
    const std::size_t count = std::min(detect::chunk_size, side.count - first);
    detect::load(side, crowd.key, first, count, keys);
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t name = combat::memory_name(slot, keys[i]);
      if (!maybe_named_.has(top_bits(name, table_bits_ + filter_bits))) continue;
      Member& member = member_named(name);
      const auto index = static_cast<std::uint32_t>(first + i);
      const std::uint32_t frame = detect::read(crowd.frame, index);
      if (member.name != name || frame >= side.table->frame_count()) continue;
      // A parked slot may still hold a key that a live member has taken.
      if (member.index != no_member && stance_of(side, index).pose == detect::no_pose) continue;
      member = {name, index, frame};
    }
  }
}

void Forgetter::find_members() {
  while (table_bits_ > 6 && 16 * member_count_ < std::size_t{1} << table_bits_) --table_bits_;
  const auto is_keyed = [this](const HandedCrowds::Handed& crowd) {
    return detect::given(crowd.members.key) && world_.entities[crowd.slot].present;
  };
  const std::span<const HandedCrowds::Handed> crowds = world_.crowds.all();
  if (std::none_of(crowds.begin(), crowds.end(), is_keyed)) {
    members_.clear();
    return;
  }
  while (!list_members()) ++table_bits_;
  for (const HandedCrowds::Handed& crowd : crowds) {
    if (member_count_ != 0 && is_keyed(crowd)) look_through(crowd.slot, crowd.members);
  }
}

HITSPARK_INLINE bool Forgetter::is_present(std::uint64_t name) {
  const Entity& entity = world_.entities[slot_named(name)];
  return entity.solo ||
         (entity.present && !members_.empty() && member_named(name).index != no_member);
}

Forgetter::Whereabouts Forgetter::whereabouts_of(std::uint64_t name) {
  if (!is_present(name)) return {};
  const std::uint32_t slot = slot_named(name);
  const Entity& entity = world_.entities[slot];
  if (entity.new_swing && entity.solo) return {true};
  if (entity.solo) {
    return {true,
            world_.groups_of(slot, entity.frame) & ~world_.entities.details(slot).ended_groups};
  }
  const model::TimedFrame& frame = world_.model_of(slot).frames[member_named(name).frame];
  return {true, frame.groups, static_cast<std::uint16_t>(frame.animation + 1)};
}

void Forgetter::age() {
  if (world_.memory.empty()) return;
  find_members();
  Whereabouts attacker;
  std::uint64_t previous = Member::free;
  const auto look_at = [&](std::uint64_t name) {
    if (std::exchange(previous, name) != name) attacker = whereabouts_of(name);
  };
  const auto is_swinging = [&](std::uint8_t group, std::uint16_t animation) {
    return (attacker.swinging >> group & 1) != 0 &&
           (animation == combat::any_animation || animation == attacker.animation);
  };

  world_.memory.swings.items.erase_if([&](const Swing& swing) {
    look_at(swing.attacker);
    // A destroyed bullet stays harmless until the game takes it away.
    if (swing.end == Swing::End::destroyed) return !attacker.present;
    return !is_swinging(swing.group, swing.animation);
  });

  Buffer<Mark>& marks = world_.memory.marks.items;
  Mark* kept = marks.begin();
  for (Mark mark : marks) {
    look_at(mark.attacker);
    const bool held =
        mark.after_pause && mark.wait == 1 && world_.entities[slot_named(mark.attacker)].pause > 0;
    if (mark.wait != Mark::never && mark.wait != 0 && !held) --mark.wait;
    if (mark.wait == 0 && !mark.counted) continue;
    const bool goes_on = mark.kind() == Mark::Kind::inside
                             ? attacker.present
                             : is_swinging(mark.group(), mark.animation);
    if (goes_on && is_present(mark.target())) {
      *kept++ = mark;
    } else if (mark.reports_leaving) {
      report_leave(mark);
    }
  }
  marks.end_at(kept);
}

void Forgetter::report_leave(const Mark& mark) {
  const auto order_of = [this](std::uint64_t name) {
    return combat::EventList::Order{world_.entities.order_of(slot_named(name)),
                                    static_cast<std::uint32_t>(name)};
  };
  const auto member_of = [this](std::uint64_t name) {
    return members_.empty() ? no_member : member_named(name).index;
  };
  events_.add_leave(order_of(mark.attacker), order_of(mark.target()),
                    {.kind = EventKind::leave,
                     .attacker = world_.entities.id_of(slot_named(mark.attacker)),
                     .target = world_.entities.id_of(slot_named(mark.target())),
                     .attacker_member = member_of(mark.attacker),
                     .target_member = member_of(mark.target()),
                     .user = static_cast<std::uint32_t>(mark.attacker)});
}

void Forgetter::report_leaving() {
  const auto has_left = [](const Mark& mark) {
    return mark.reports_leaving && mark.wait < Mark::renewed;
  };
  Buffer<Mark>& marks = world_.memory.marks.items;
  if (std::none_of(marks.begin(), marks.end(), has_left)) return;
  find_members();  // Again, for those that came and went in this step.
  marks.erase_if([&](const Mark& mark) {
    if (has_left(mark)) report_leave(mark);
    return has_left(mark);
  });
}

}  // namespace hitspark::world
