#include "combat/event_list.hpp"

#include <tuple>

#include "combat/terms.hpp"

namespace hitspark::combat {

void EventList::add_leave(Order body, Order sensor, const Event& event) {
  order_.push_back({{body.first, sensor.first},
                    {body.second, sensor.second},
                    static_cast<std::uint32_t>(later_.size()),
                    false});
  later_.push_back(event);
}

void EventList::add_kill(Order victim, const Event& event) {
  order_.push_back(
      {{victim.first, 0}, {victim.second, 0}, static_cast<std::uint32_t>(later_.size()), true});
  later_.push_back(event);
}

std::span<Event> EventList::write(const Rulebook& rules, const Contacts& contacts) {
  // By Meeting.
  constexpr EventKind kinds[] = {EventKind::touch, EventKind::touch, EventKind::clash,
                                 EventKind::block, EventKind::hit,   EventKind::solid};
  events_.clear();
  events_.append(early_.view());
  early_.clear();
  Event* const first = events_.room_for(contacts.list.size());
  Event* event = first;
  TermsReader reader(rules, contacts);
  for (const Contact& contact : contacts.list) {
    prefetch_after(contacts, contact, *event);
    const Terms& terms = reader.of(contact);
    event->kind = kinds[static_cast<std::size_t>(contact.meeting)];
    event->knockdown = false;
    event->damage = terms.damage;
    event->health = no_health;
    event->flash = terms.flash;
    event->sound = terms.sound;
    event->user = terms.user;
    event->normal = {};
    event->tile = event->column = event->row = 0;
    describe(contacts, contact, *event);
    if (contact.meeting == Meeting::solid) [[unlikely]] {
      describe_solid(contacts.solids[contact.attacker], *event);
    }
    ++event;
  }
  events_.end_at(event);
  return {first, event};
}

std::span<const Event> EventList::finish() {
  if (order_.empty()) return events_.view();
  const auto place = [](const Ordered& o) {
    return std::tie(o.is_kill, o.entities[0], o.keys[0], o.entities[1], o.keys[1]);
  };
  std::sort(order_.begin(), order_.end(), [&](const Ordered& a, const Ordered& b) {
    return place(a) != place(b) ? place(a) < place(b) : a.event < b.event;
  });
  order_.end_at(std::unique(order_.begin(), order_.end(), [&](const Ordered& a, const Ordered& b) {
    return place(a) == place(b);
  }));
  for (const Ordered& ordered : order_) events_.push_back(later_[ordered.event]);
  order_.clear();
  later_.clear();
  return events_.view();
}

}  // namespace hitspark::combat
