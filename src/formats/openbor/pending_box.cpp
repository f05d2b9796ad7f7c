#include "formats/openbor/pending_box.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/common/text.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

Fixed within_reach(std::int64_t steps) {
  const std::int64_t reach = max_reach.raw();
  return Fixed::from_raw(static_cast<std::int32_t>(std::clamp(steps, -reach, reach)));
}

std::string name_of_box(Role role) {
  return role == Role::attack ? "attack box" : role == Role::body ? "bbox" : "ebox";
}

}  // namespace

void PendingBox::apply(const Arguments& arguments, bool v4, std::size_t depth) {
  const Op op = arguments.verb().op;
  if (op == Op::box) {
    read_line(arguments, v4, depth);
  } else if (op == Op::box_depth || op == Op::box_back || op == Op::box_front) {
    if (op != Op::box_front) back_ = arguments.integer(0);
    if (op != Op::box_back) front_in_3_ = front_in_4_ = arguments.integer(op == Op::box_depth);
    depth_place_ = arguments.place();
  } else {
    int& field = op == Op::box_x       ? x_
                 : op == Op::box_y     ? y_
                 : op == Op::box_width ? width_
                                       : height_;
    field = arguments.integer(0);
    if (!fresh_) place_ = arguments.place();
    fresh_ = true;
  }
}

void PendingBox::read_line(const Arguments& arguments, bool v4, std::size_t depth) {
  const PendingBox before = *this;
  x_ = arguments.integer(0);
  y_ = arguments.integer(1);
  width_ = arguments.integer(2);
  height_ = arguments.integer(3);
  place_ = arguments.place();
  fresh_ = whole_line_ = true;
  if (before.fresh_ && before.width_ != 0 && before.height_ != 0) {
    arguments.context().report_lazily(unused_box, before.place_, [&] {
      return "this " + name_of_box(role_) + " has no effect: line " + std::to_string(place_.line) +
             " replaces it before any frame";
    });
  }
  if (v4 && same_word(arguments.word(0), "none")) return;

  depth_place_ = place_;
  front_in_4_ = back_ = arguments.integer(depth);
  if (role_ == Role::attack) return;
  front_in_3_ = arguments.integer(depth + 1);
  if (arguments.size() > depth + 1) front_in_4_ = front_in_3_;
}

bool PendingBox::exists(bool v4) const {
  return v4 ? (x_ | y_ | width_ | height_) != 0 : width_ != 0 && height_ != 0;
}

// A negative reach gives a span that is back to front.
PendingBox::Span PendingBox::depth_in(bool v4, const Stance& stance) const {
  constexpr std::int64_t one = Fixed::one;
  const bool attack = role_ == Role::attack;
  // Cut, not rounded, so that the last position that hits is the engine's.
  const std::int64_t usual = (stance.grabdistance + 3 * million) * one / (3 * million);
  if (v4) {
    if (attack && back_ == 0 && front_in_4_ == 0) return {-(usual / one * one), usual / one * one};
    return {-one * back_, one * front_in_4_};
  }
  std::int64_t centre = 0;
  std::int64_t reach = back_ == 0 && attack ? usual : one * back_;
  if (front_in_3_ > back_) {
    reach = (std::int64_t{front_in_3_} - back_) / 2 * one;
    centre = (std::int64_t{back_} - stance.offset_y) * one + reach;
  }
  // 3.0 lets two boxes be one apart; the attack carries that.
  if (attack) reach += reach < 0 ? -one : one;
  return {centre - reach, centre + reach};
}

void PendingBox::compare_rules(const Stance& stance, Context& context) const {
  if (exists(false) != exists(true)) {
    // A whole line with only one size is more likely a slip than a way to clear the box.
    const bool slip = !stance.v4 && whole_line_ && (width_ != 0 || height_ != 0);
    if (!fresh_) return;
    context.report_lazily(slip ? unused_box : rules_differ, place_, [&] {
      return "this " + name_of_box(role_) + " has no " + (width_ == 0 ? "width" : "height") +
             ": OpenBOR 3.0 drops it, and 4.0 keeps it as a " +
             (width_ == height_ ? "point" : "line");
    });
    return;
  }
  const Span old = depth_in(false, stance);
  const Span now = depth_in(true, stance);
  const std::int64_t gap = std::max(std::abs(old.back - now.back), std::abs(old.front - now.front));
  if (!exists(false) || gap <= 2 * Fixed::one || (back_ | front_in_3_ | front_in_4_) == 0) return;
  context.report_lazily(rules_differ, depth_place_, [&] {
    const auto shown = [](Span span) {
      return to_text(within_reach(span.back)) + " to " + to_text(within_reach(span.front));
    };
    return "this " + name_of_box(role_) + " covers depths " + shown(old) + " in OpenBOR 3.0, and " +
           shown(now) + " in 4.0";
  });
}

bool PendingBox::add_to(Frame& frame, const Stance& stance, Context& context) {
  if (context.purpose() == Purpose::check) compare_rules(stance, context);
  fresh_ = whole_line_ = false;
  if (!exists(stance.v4)) return false;

  const std::int64_t left = std::int64_t{x_} - stance.offset_x + std::min(width_, 0);
  const std::int64_t top = std::int64_t{y_} - stance.offset_y + std::min(height_, 0);
  Span depth = depth_in(stance.v4, stance);
  if (width_ < 0 || height_ < 0 || depth.back > depth.front) {
    const bool size = width_ < 0 || height_ < 0;
    context.report_lazily(negative_size, size ? place_ : depth_place_, [&] {
      return "this " + name_of_box(role_) + " has a negative " + (size ? "size" : "depth") +
             ", and is read as the space between its edges";
    });
  }
  if (depth.back > depth.front) std::swap(depth.back, depth.front);
  if (std::max(-depth.back, depth.front) > max_reach.raw()) {
    context.report(clamped, depth_place_,
                   "this depth reaches more than 32000 px, and is cut to that");
  }
  Zone& zone = frame.zones.emplace_back();
  zone.role = role_;
  const std::int64_t right = left + std::abs(width_);
  const std::int64_t bottom = top + std::abs(height_);
  // Authors park a body far away to make its frame safe, and it is as safe at the limit.
  const bool parked =
      role_ == Role::body && std::max({left, top, -right, -bottom}) > max_reach.to_int();
  zone.shape = parked ? box_within_reach(left, top, right, bottom)
                      : importable_box(context, place_, left, top, right, bottom);
  zone.depth = {within_reach(depth.back), within_reach(depth.front)};
  return true;
}

void PendingBox::abandon(Context& context, std::string_view reason) const {
  if (!fresh_ || width_ == 0 || height_ == 0) return;
  context.report_lazily(unused_box, place_, [&] {
    return "this " + name_of_box(role_) + " has no effect: " + std::string(reason);
  });
}

}  // namespace hitspark::formats::openbor
