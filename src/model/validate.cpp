#include <hitspark/collider.hpp>
#include <initializer_list>
#include <set>

#include "geometry/limits.hpp"
#include "model/attack_fields.hpp"
#include "model/model_data.hpp"
#include "model/roles.hpp"

namespace hitspark::model {
namespace {

using Names = std::set<std::string_view>;

struct Range {
  std::string_view name;
  std::int64_t value;
  std::int64_t low;
  std::int64_t high;
};

Status check_ranges(std::initializer_list<Range> ranges) {
  for (const Range& range : ranges) {
    if (range.value >= range.low && range.value <= range.high) continue;
    return Error{ErrorCode::out_of_range, std::string(range.name) + " is " +
                                              std::to_string(range.value) + ", and must be from " +
                                              std::to_string(range.low) + " to " +
                                              std::to_string(range.high)};
  }
  return {};
}

Status check_amount(std::string_view name, Fixed amount) {
  if (amount >= 0 && amount <= max_factor) return {};
  return Error{ErrorCode::out_of_range,
               std::string(name) + " must be from 0 to " + std::to_string(max_factor)};
}

Error inside(const std::string& place, const Status& failure) {
  return {failure.error().code, place + ": " + failure.error().message};
}

std::string quoted(const char* kind, const std::string& name) {
  return std::string(kind) + " \"" + name + "\"";
}

Status check_unique(Names& seen, const char* kind, const std::string& name) {
  if (seen.insert(name).second) return {};
  return Error{ErrorCode::invalid_argument, quoted(kind, name) + " is defined twice"};
}

template <typename T>
Status check_field(const AttackField& field, const T& value) {
  if constexpr (std::is_same_v<T, int> || std::is_enum_v<T>) {
    return check_ranges({{field.key, static_cast<int>(value), field.low, field.high}});
  } else if constexpr (std::is_same_v<T, Fixed>) {
    return check_amount(field.key, value);
  } else if constexpr (std::is_same_v<T, Vec>) {
    if (geometry::within(value, max_reach)) return {};
    return Error{ErrorCode::out_of_range, std::string(field.key) + " must be within 32000 px"};
  } else {
    return {};
  }
}

Status check_attack(const Attack& attack) {
  for (const AttackField& field : attack_fields) {
    const auto check = [&](auto member) { return check_field(field, attack.*member); };
    if (Status status = std::visit(check, field.member); !status) return status;
  }
  return {};
}

// Why one of a zone's fields is not for its role or shape, or null.
const char* misfit_in(const Zone& zone) {
  const Shape& shape = zone.shape;
  if (!zone.attack.empty() && zone.role != Role::attack) {
    return "only an attack zone can name an attack";
  }
  if (zone.senses_bodies && zone.role != Role::sensor) return "only a sensor can sense bodies";
  if (zone.meets != all_categories && !meets_attacks(zone)) {
    return "only a body, a guard or a sensor of attacks can choose the categories that it meets";
  }
  if (zone.weight != 1 && zone.role != Role::push) return "only a push zone can have a weight";
  if (zone.axes != Axes::x && zone.role != Role::push) return "only a push zone can have axes";
  if (zone.meets_solids != all_categories && zone.role != Role::attack && zone.role != Role::push) {
    return "only an attack or push zone can choose the solids that it meets";
  }
  if (zone.stretches && !std::holds_alternative<Box>(shape) &&
      !std::holds_alternative<Capsule>(shape)) {
    return "only a box or a capsule can stretch";
  }
  if (zone.trail && zone.role != Role::attack && !zone.senses_bodies) {
    return "only an attack zone or a sensor of bodies can have a trail";
  }
  if (zone.trail && std::holds_alternative<Mask>(shape)) return "a mask cannot have a trail";
  if (zone.reports_leaving && !zone.senses_bodies) {
    return "only a sensor of bodies can report leaving";
  }
  return nullptr;
}

Status check_zone(const Zone& zone, const Names& attacks) {
  if (Status status = validate_zone(zone); !status) return status;
  if (zone.attack.empty() || attacks.count(zone.attack) != 0) return {};
  return Error{ErrorCode::not_found, "there is no " + quoted("attack", zone.attack)};
}

Status check_frame(const Frame& frame, const Names& attacks) {
  const auto zones = static_cast<std::int64_t>(frame.zones.size());
  Status status = check_ranges(
      {{"ticks", frame.ticks, forever, max_ticks}, {"the number of zones", zones, 0, max_zones}});
  for (std::size_t i = 0; status && i < frame.zones.size(); ++i) {
    status = check_zone(frame.zones[i], attacks);
    if (!status) return inside("zone " + std::to_string(i), status);
  }
  return status;
}

Status check_animation(const Animation& animation, const Names& attacks) {
  const auto frames = static_cast<std::int64_t>(animation.frames.size());
  const std::int64_t loop_end = animation.loop_end == 0 ? frames : animation.loop_end;
  Status status = check_ranges({{"the number of frames", frames, 1, max_frames},
                                {"loop_end", animation.loop_end, 0, frames},
                                {"loop_start", animation.loop_start, 0, loop_end - 1}});
  for (std::size_t i = 0; status && i < animation.frames.size(); ++i) {
    status = check_frame(animation.frames[i], attacks);
    if (!status) return inside("frame " + std::to_string(i), status);
  }
  return status;
}

Status check_factors(Names& seen, const char* kind, const std::string& type,
                     std::initializer_list<double> factors) {
  for (const double factor : factors) {
    if (geometry::within(Fixed(factor), max_factor)) continue;
    return Error{ErrorCode::out_of_range,
                 quoted(kind, type) + ": a factor must be within " + std::to_string(max_factor)};
  }
  return check_unique(seen, kind, type);
}

Status check_header(const ModelDef& def) {
  std::int64_t frames = 0;
  for (const Animation& animation : def.animations) {
    frames += static_cast<std::int64_t>(animation.frames.size());
  }
  Status status = check_ranges({{"tick_rate", def.tick_rate, 1, max_tick_rate},
                                {"rules", static_cast<int>(def.rules), 0, 2},
                                {"health", def.health, 0, max_health},
                                {"team", def.allegiance.team, 0, team_count - 1},
                                {"the number of frames", frames, 0, max_frames}});
  if (status) status = check_amount("knockdown_resistance", def.knockdown_resistance);
  Names offenses;
  for (const Offense& entry : def.offense) {
    if (status) status = check_factors(offenses, "offense", entry.type, {entry.factor});
  }
  Names defenses;
  for (const Defense& entry : def.defense) {
    if (!status) break;
    status = check_factors(defenses, "defense", entry.type, {entry.factor, entry.knockdown});
  }
  return status;
}

}  // namespace

Status validate_zone(const Zone& zone) {
  if (const auto placed = place(zone.shape, {.depth = zone.depth}); !placed) return placed.error();
  if (const char* misfit = misfit_in(zone)) return Error{ErrorCode::invalid_argument, misfit};
  return check_ranges({{"role", static_cast<int>(zone.role), 0, role_count - 1},
                       {"weight", zone.weight, 0, max_factor},
                       {"axes", static_cast<int>(zone.axes), 0, static_cast<int>(Axes::xz)}});
}

Status validate(const ModelDef& def) {
  if (Status status = check_header(def); !status) return status;
  Names attacks;
  for (const Attack& attack : def.attacks) {
    if (Status status = check_unique(attacks, "attack", attack.name); !status) return status;
    if (const Status status = check_attack(attack); !status) {
      return inside(quoted("attack", attack.name), status);
    }
  }
  Names animations;
  for (const Animation& animation : def.animations) {
    if (Status status = check_unique(animations, "animation", animation.name); !status) {
      return status;
    }
    if (const Status status = check_animation(animation, attacks); !status) {
      return inside(quoted("animation", animation.name), status);
    }
  }
  return validate_motion(def);
}

}  // namespace hitspark::model
