#include "formats/openbor/draft.hpp"

#include <algorithm>

#include "formats/common/frames.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

// Equal attacks share a name if they are this near, which keeps the search short.
constexpr std::size_t attacks_compared = 16;

template <typename Slot>
Slot* find_slot(std::vector<Slot>& slots, int number) {
  const auto found = std::find_if(slots.begin(), slots.end(),
                                  [&](const Slot& slot) { return slot.number == number; });
  return found == slots.end() ? nullptr : &*found;
}

bool has_attack(const Frame& frame) {
  return !frame.zones.empty() && frame.zones[0].role == Role::attack;
}

}  // namespace

Draft::Draft(std::string name, Place place, bool v4, const Settings& settings, Context& context)
    : animation{.name = std::move(name)},
      source{.place = place},
      settings_(settings),
      context_(context),
      stance_{v4} {}

Status Draft::apply(const Arguments& arguments, const Header& header) {
  const auto next_frame = static_cast<int>(animation.frames.size());
  switch (arguments.verb().op) {
    case Op::offset:
      stance_.offset_x = arguments.integer(0);
      stance_.offset_y = arguments.integer(1);
      break;
    case Op::loop:
      loop_ = {arguments.place(), arguments.integer(1), arguments.integer(2)};
      if (arguments.integer(0) == 0) loop_.reset();
      break;
    case Op::flipframe:
      flip_ = {arguments.verb().name, frame_argument(arguments, next_frame), arguments.place()};
      break;
    case Op::attackone:
      one_target_ = arguments.integer(0) != 0;
      break;
    case Op::slot:
      slot_ = arguments.integer(0);
      break;
    default:
      if (arguments.verb().op >= Op::box) return apply_to_slot(arguments);
      motion.apply(arguments, next_frame, header);
  }
  return {};
}

Status Draft::apply_to_slot(const Arguments& arguments) {
  constexpr std::size_t body_depth = 4;
  const Verb& verb = arguments.verb();
  if (verb.name.starts_with("ebox")) {
    push_.apply(arguments, stance_.v4, body_depth);
  } else if (verb.name.starts_with("bbox")) {
    BodySlot* slot = find_slot(body_slots_, slot_);
    if (slot == nullptr) slot = &body_slots_.emplace_back(BodySlot{slot_, PendingBox(Role::body)});
    slot->box.apply(arguments, stance_.v4, body_depth);
  } else {
    AttackSlot* slot = find_slot(attack_slots_, slot_);
    if (slot == nullptr) {
      slot = &attack_slots_.emplace_back(
          AttackSlot{slot_, PendingBox(Role::attack), PendingAttack(stance_.v4, settings_)});
    }
    if (verb.op >= Op::force) {
      slot->data.apply(arguments);
    } else {
      slot->box.apply(arguments, stance_.v4,
                      verb.op == Op::box ? slot->data.read_line(arguments) : 0);
    }
  }
  if (attack_slots_.size() + body_slots_.size() <= max_zones) return {};
  return context_.error(arguments.place(), too_many("boxes in an animation", max_zones));
}

const std::string& Draft::name_for(Attack attack, Place place) {
  for (std::size_t back = 1; back <= std::min(attacks.size(), attacks_compared); ++back) {
    const Attack& earlier = attacks[attacks.size() - back];
    attack.name = earlier.name;
    if (attack == earlier) return earlier.name;
  }
  attack.name = animation.name + (attacks.empty() ? "" : "#" + std::to_string(attacks.size() + 1));
  attack_places.push_back(place);
  return attacks.emplace_back(std::move(attack)).name;
}

const Frame& Draft::add_frame(FrameSource from, int ticks, std::int64_t grabdistance) {
  stance_.grabdistance = grabdistance;
  slot_ = 0;
  Frame& frame = animation.frames.emplace_back(Frame{.ticks = ticks});
  for (AttackSlot& slot : attack_slots_) {
    if (slot.box.add_to(frame, stance_, context_)) {
      frame.zones.back().attack = name_for(slot.data.attack(), slot.box.place());
    }
  }
  for (BodySlot& slot : body_slots_) slot.box.add_to(frame, stance_, context_);
  push_.add_to(frame, stance_, context_);
  motion.add_to(frame);
  source.frames.push_back(std::move(from));
  return frame;
}

// The engine leaves a first frame of `delay 0` at once, and stays on any other for ever.
void Draft::settle_zero_delays() {
  std::vector<Frame>& frames = animation.frames;
  bool reached = true;
  for (std::size_t i = frames.size() > 1 ? 1 : 0; i < frames.size(); ++i) {
    const bool last = i + 1 == frames.size();
    if (frames[i].ticks == 0 && is_left_by_falling(animation, i)) {
      frames[i].ticks = forever;
    } else if (frames[i].ticks == 0 && has_attack(frames[i])) {
      context_.report(no_duration, source.frames[i].place,
                      "this attack frame has delay 0, on which OpenBOR stays for ever");
    } else if (frames[i].ticks == 0 && reached && !last) {
      context_.report(
          unreachable_frames, source.frames[i].place,
          "this frame has delay 0, on which OpenBOR stays for ever, so the frames after "
          "it are never reached");
    }
    if (frames[i].ticks == 0) frames[i].ticks = forever;
    reached &= frames[i].ticks != forever;
  }
}

void Draft::settle_loop() {
  const auto count = static_cast<int>(animation.frames.size());
  if (!loop_ || count == 0) return;
  animation.loop = loop_->end >= 0 && loop_->end <= count;
  if (animation.loop) {
    animation.loop_end = loop_->end;
    animation.loop_start = std::clamp(loop_->start, 0, (loop_->end > 0 ? loop_->end : count) - 1);
  }
  if (animation.loop && animation.loop_start == loop_->start) return;
  context_.report_lazily(bad_loop, loop_->place, [&] {
    return "this loop does not fit the " + counted(count, "frame") + " of its animation, and " +
           (animation.loop ? "starts at frame " + std::to_string(animation.loop_start)
                           : "never happens");
  });
}

void Draft::finish(std::string_view reason) {
  for (const AttackSlot& slot : attack_slots_) slot.box.abandon(context_, reason);
  for (const BodySlot& slot : body_slots_) slot.box.abandon(context_, reason);
  push_.abandon(context_, reason);
  attack_slots_ = std::vector<AttackSlot>();
  body_slots_ = std::vector<BodySlot>();

  motion.finish(animation, context_);
  settle_zero_delays();
  settle_loop();
  if (fits(flip_, animation, context_)) animation.frames[flip_.frame].flip = true;
  for (Attack& attack : attacks) {
    if (one_target_) attack.max_targets = 1;
    if (motion.follow_up && motion.follows_on_contact) {
      attack.properties["followanim"] = std::clamp(motion.follow_up->first, 0, max_health);
    }
  }
}

}  // namespace hitspark::formats::openbor
