#include "world/plain_strikes.hpp"

#include "detect/upright.hpp"

namespace hitspark::world {
namespace {

using combat::Contact;
using combat::Party;
using detect::Corners;
using detect::Neighbours;
using model::PlainZones;

constexpr std::uint16_t rest_facts = Party::upright | Party::swept | Party::destroyed;

template <bool circles>
HITSPARK_INLINE bool zones_touch(const Party& seeker, const PosedZone& attack, const Party& target,
                                 const PosedZone& body, bool extents_overlap) {
  if constexpr (!circles) return extents_overlap;
  return extents_overlap && touches(detect::Upright{moved(attack.extent, seeker.position), true},
                                    detect::Upright{moved(body.extent, target.position), true});
}

template <bool circles, bool remembers>
HITSPARK_NOINLINE const Neighbours* strike_each(const WorldState& world, const Party* parties,
                                                combat::Recall* recalls, const Neighbours* pair,
                                                const Neighbours* end, Contact*& written,
                                                std::uint8_t& all_needs) {
  constexpr PlainZones::Form form = circles ? PlainZones::circles : PlainZones::boxes;
  Contact* out = written;
  unsigned needs = 0;
  for (; pair != end; ++pair) {
    base::prefetch(&parties[pair[look_ahead].target]);
    base::prefetch_stream(out);
    const Party& seeker = parties[pair->seeker];
    const Party& target = parties[pair->target];
    if ((seeker.facts & (rest_facts | Party::attacking)) != (Party::upright | Party::attacking) ||
        (target.facts & (rest_facts | Party::hittable | Party::lying | Party::blocking)) !=
            (Party::upright | Party::hittable) ||
        (seeker.pose.attacks.form & target.pose.bodies.form) != form) [[unlikely]] {
      break;
    }
    if (&seeker == &target || !may_meet(world, seeker, target)) [[unlikely]] {
      continue;
    }
    const Corners::Offset from = Corners::offset_of(seeker.position);
    const Corners::Offset to = Corners::offset_of(target.position);
    const PosedZone* attack = seeker.pose.first_zone + seeker.pose.attacks.first;
    const PosedZone* body = target.pose.first_zone + target.pose.bodies.first;
    if (seeker.pose.attacks.count + target.pose.bodies.count > 2) {
      // A bit for each two zones, so that finding the first that touch takes no branch.
      std::uint64_t touching = 0;
      for (unsigned a = seeker.pose.attacks.count; a-- > 0;) {
        unsigned bits = Corners(attack[a].extent, from)
                            .overlapped(std::span(body, target.pose.bodies.count), to);
        for (unsigned b = 0; circles && bits >> b != 0; ++b) {
          if (!zones_touch<circles>(seeker, attack[a], target, body[b], (bits >> b & 1) != 0))
            bits &= ~(1U << b);
        }
        touching = touching << 8 | bits;
      }
      const int first = std::countr_zero(touching) & 63;
      attack += first / 8;
      body += first % 8;
      if ((attack->needs & model::needs::every_zone) != 0 && (touching & (touching - 1)) != 0)
          [[unlikely]] {
        break;
      }
    }
    const Corners own(attack->extent, from);
    const Corners other(body->extent, to);
    const bool touch = zones_touch<circles>(seeker, *attack, target, *body, own.overlaps(other));
    bool is_repeat = false;
    if ((remembers || circles) && !touch) continue;
    if (remembers && !recalls[pair->seeker].allows_strike(*attack->attack, target, is_repeat))
      continue;

    // Written always, and kept if they touch.
    const unsigned its_needs = attack->needs | seeker.needs_as_attacker | target.needs_as_target;
    const std::uint8_t group = attack->group;
    if constexpr (circles) {
      out->impact.point =
          meeting_point(detect::Upright{moved(attack->extent, seeker.position), true},
                        detect::Upright{moved(body->extent, target.position), true});
    } else {
      own.write_centre(other, out->impact.point);
    }
    out->attacker = pair->seeker;
    out->target = pair->target;
    out->attack = attack->attack;
    out->attack_zone = attack->index;
    out->target_zone = body->index;
    out->impact.time = end_of_tick;
    out->proposal = Contact::unedited;
    out->meeting = combat::Meeting::hit;
    out->group = group;
    out->target_group = 0;
    out->needs = static_cast<std::uint8_t>(its_needs);
    out->is_repeat = is_repeat;
    out->target_model = target.model;
    needs |= its_needs;
    out += touch ? 1 : 0;
  }
  written = out;
  all_needs |= static_cast<std::uint8_t>(needs);
  return pair;
}

}  // namespace

const Neighbours* strike_plainly(const WorldState& world, combat::Contacts& contacts,
                                 combat::Recall* recalls, const Neighbours* pair,
                                 const Neighbours* end) {
  const Party* parties = contacts.parties.begin();
  const bool circles = parties[pair->seeker].pose.attacks.form == PlainZones::circles;
  const auto strike = recalls != nullptr
                          ? (circles ? strike_each<true, true> : strike_each<false, true>)
                          : (circles ? strike_each<true, false> : strike_each<false, false>);
  Contact* const first = contacts.list.room_for(static_cast<std::size_t>(end - pair));
  Contact* written = first;
  pair = strike(world, parties, recalls, pair, end, written, contacts.needs);
  if (written != first && !contacts.list.empty() && !precedes(first[-1], *first))
    contacts.in_order = false;
  contacts.list.end_at(written);
  return pair;
}

}  // namespace hitspark::world
