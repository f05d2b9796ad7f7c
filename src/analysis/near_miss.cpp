#include "analysis/near_miss.hpp"

#include <algorithm>
#include <cstdlib>

#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"

namespace hitspark::analysis {
namespace {

Fixed gap_between(Fixed low, Fixed high, Fixed other_low, Fixed other_high) {
  if (other_low > high) return other_low - high;
  return other_high < low ? other_high - low : Fixed();
}

Fixed magnitude(Fixed value) { return std::max(value, -value); }

std::int64_t size_of(Vec gap) {
  return std::int64_t{magnitude(gap.x).raw()} + magnitude(gap.y).raw() + magnitude(gap.z).raw();
}

/// How far the attack must slide along one axis to touch the target, whatever their depths.
std::optional<Fixed> slide(const Collider& attack, const Collider& target, Fixed Vec::*axis,
                           int direction) {
  const Result<Collider> still = place(target.shape());
  const auto reaches = [&](std::int32_t steps) {
    Vec motion;
    motion.*axis = Fixed::from_raw(direction * steps);
    const Result<Collider> slid = place(attack.shape(), {.position = motion, .motion = motion});
    return still && slid && sweep(*slid, *still).has_value();
  };
  std::int32_t low = 0;
  std::int32_t high = max_reach.raw();
  if (!reaches(high)) return std::nullopt;
  while (low < high) {
    const std::int32_t middle = low + (high - low) / 2;
    if (reaches(middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return Fixed::from_raw(direction * high);
}

/// Round shapes are further apart than their bounds are, so measure between the shapes themselves.
Vec refined(Vec gap, const Collider& attack, const Collider& target) {
  for (const auto& [along, across] : {std::pair(&Vec::x, &Vec::y), std::pair(&Vec::y, &Vec::x)}) {
    if (gap.*across != 0) continue;
    std::optional<Fixed> distance = slide(attack, target, along, 1);
    const std::optional<Fixed> backward = slide(attack, target, along, -1);
    if (!distance || (backward && -*backward < *distance)) distance = backward;
    if (!distance) continue;
    gap.*along = *distance;
    break;
  }
  return gap;
}

std::string rule_against(const NearMiss::Approach& approach) {
  switch (approach.filter) {
    case combat::Miss::team:
    case combat::Miss::owner:
      return "the attack does not hit the target's type";
    case combat::Miss::inert:
      return "the attacker has been felled or killed";
    case combat::Miss::dead:
    case combat::Miss::immune:
      return "the target cannot be hit";
    case combat::Miss::lying:
      return "the attack does not reach a target that is lying";
    case combat::Miss::standing:
      return "the attack reaches only a target that is lying (try --lying)";
    case combat::Miss::category:
      return "the target's zone meets none of the attack's categories";
    default:
      if (!approach.refusal.empty()) return std::string(approach.refusal);
      return "the target's own attack came first, or had the higher priority";
  }
}

}  // namespace

void NearMiss::consider(const Approach& approach, const Collider& attack, const Collider& target) {
  if (closest_ && closest_->touches) return;
  if (overlaps(attack, target)) {
    closest_ = Closest{approach, {}, true};
    return;
  }
  const Box a = attack.bounds();
  const Box b = target.bounds();
  Vec gap{gap_between(a.left, a.right, b.left, b.right),
          gap_between(a.top, a.bottom, b.top, b.bottom),
          gap_between(attack.depth().back, attack.depth().front, target.depth().back,
                      target.depth().front)};
  const auto is_closer = [&] { return !closest_ || size_of(gap) < size_of(closest_->gap); };
  if (!is_closer()) return;
  if (!std::holds_alternative<Box>(attack.shape()) ||
      !std::holds_alternative<Box>(target.shape())) {
    gap = refined(gap, attack, target);
  }
  if (is_closer()) closest_ = Closest{approach, gap, false};
}

std::string NearMiss::explain(Rules rules) const {
  const auto& [approach, gap, touches] = *closest_;
  const std::string when =
      "tick " + std::to_string(approach.tick) + " (frame " + std::to_string(approach.frame) +
      (approach.projectile.empty() ? "" : " of " + formats::in_quotes(approach.projectile)) + ")";
  if (touches) {
    return "The zones touch on " + when + ", but a rule filters the hit:\n  " +
           rule_against(approach) + "\n";
  }
  std::string text = "The attack comes closest on " + when + ":\n";
  const auto add = [&](const char* axis, Fixed by, const char* before, const char* beyond) {
    if (by == 0) return;
    text += "  " + formats::to_text(magnitude(by)) + " px " + (by > 0 ? before : beyond) + " on " +
            axis + "\n";
  };
  add("x", gap.x, "short", "past the target");
  add(rules == Rules::openbor3 ? "y (on screen, where depth shifts it)" : "y", gap.y, "too high",
      "too low");
  add("z (depth)", gap.z, "behind the target", "in front of the target");
  if (gap == Vec{}) text += "  their outlines meet, but they share no pixel\n";
  if (approach.pushed_to) {
    text += "By then their push zones have moved them " +
            formats::to_text(magnitude(*approach.pushed_to)) + " px apart.\n";
  }
  return text;
}

}  // namespace hitspark::analysis
