#include "scene/changes.hpp"

#include <array>
#include <utility>

#include "formats/common/text.hpp"

namespace hitspark::scene {

using formats::Json;

int Values::whole(const Json& value, int low, int high) {
  return static_cast<int>(integer(value, low, high));
}

Vec Values::vec(const Json& value) {
  std::array<Fixed, 3> axes{};
  numbers(value, axes, 2, max_position, "[x, y] or [x, y, z]");
  return {axes[0], axes[1], axes[2]};
}

Facing Values::facing(const Json& value) {
  constexpr std::array<std::string_view, 2> words{"right", "left"};
  return static_cast<Facing>(choice(value, words));
}

int Values::team(const Json& value) {
  return static_cast<int>(integer(value, 0, team_count - 1, "team"));
}

Teams Values::teams(const Json& list) {
  Teams set = 0;
  for (const Json& item : elements(list)) set |= team_bit(team(item));
  return set;
}

int Values::health(const Json& value) { return whole(value, 0, max_health); }

std::uint32_t Values::key(const Json& value) {
  return static_cast<std::uint32_t>(integer(value, 0, UINT32_MAX));
}

int Values::animation(const Json& value, const Model& model) {
  const Result<int> index = model.find_animation(string(value));
  if (index) return *index;
  fail(value, index.error().message, index.error().code);
  return 0;
}

std::size_t Values::named(const Json& value, const Names& names, std::string_view what) {
  const auto found = names.find(string(value));
  if (found != names.end()) return found->second;
  if (!ok()) return 0;
  constexpr std::size_t most_listed = 20;
  std::string cause = "no " + std::string(what) + " is named " + formats::in_quotes(value.text);
  std::size_t listed = 0;
  for (auto it = names.begin(); it != names.end() && listed < most_listed; ++it) {
    cause += (listed++ == 0 ? "; the scene has " : ", ") + it->first;
  }
  if (listed < names.size()) cause += " and " + std::to_string(names.size() - listed) + " more";
  fail(value, cause, ErrorCode::not_found);
  return 0;
}

namespace {

bool is_null(const Json& value) { return value.kind == Json::Kind::null; }

template <typename Value>
Effect call(Status (World::*set)(EntityId, Value), std::type_identity_t<Value> value) {
  return [set, value](World& world, Actor& actor) { return (world.*set)(actor.id, value); };
}

/// As `call`, but a crowd keeps the value in its own pose.
template <typename Value>
Effect pose(Status (World::*set)(EntityId, Value), Value CrowdPose::*field,
            std::type_identity_t<Value> value) {
  return [set, field, value](World& world, Actor& actor) {
    if (!actor.crowd) return (world.*set)(actor.id, value);
    (*actor.crowd).*field = value;
    return Status();
  };
}

Effect read_position(Values& in, const Json& value, const Model& /*model*/) {
  return [at = in.vec(value)](World& world, Actor& actor) {
    if (!actor.crowd) return actor.jumped ? world.teleport(actor.id, at) : world.move(actor.id, at);
    if (!actor.jumped) actor.travelled += at - actor.crowd->position;
    actor.crowd->position = at;
    return Status();
  };
}

Effect read_teleport(Values& in, const Json& value, const Model& /*model*/) {
  return [on = in.boolean(value)](World& world, Actor& actor) {
    if (!on) return Status();
    actor.jumped = true;
    actor.travelled = {};
    return actor.crowd ? Status() : world.teleport(actor.id, world.get(actor.id)->position);
  };
}

Effect read_animation(Values& in, const Json& value, const Model& model) {
  const Effect play = pose<int>(&World::play, &CrowdPose::animation, in.animation(value, model));
  return [play](World& world, Actor& actor) {
    if (actor.crowd) actor.crowd->frame = 0;
    actor.restarted = true;
    actor.held = false;
    return play(world, actor);
  };
}

Effect read_held_frame(Values& in, const Json& value, const Model& model) {
  const int frame = in.whole(value, 0, max_frames - 1);
  const Effect hold = pose(&World::set_frame, &CrowdPose::frame, frame);
  return [hold, frame, model](World& world, Actor& actor) -> Status {
    const int index = actor.crowd ? actor.crowd->animation : world.get(actor.id)->animation;
    const Animation& animation = model.def().animations[index];
    actor.held = true;
    if (std::cmp_less(frame, animation.frames.size())) return hold(world, actor);
    return Error{ErrorCode::out_of_range, "animation " + formats::in_quotes(animation.name) +
                                              " has no frame " + std::to_string(frame) +
                                              "; its last is " +
                                              std::to_string(animation.frames.size() - 1)};
  };
}

Effect read_velocity(Values& in, const Json& value, const Model& /*model*/) {
  return [velocity = in.vec(value)](World& /*world*/, Actor& actor) {
    actor.velocity = velocity;
    return Status();
  };
}

Effect read_owner(Values& in, const Json& value, const Model& /*model*/) {
  std::optional<std::size_t> owner;
  if (!is_null(value)) owner = in.named(value, in.entities, "entity");
  return [owner](World& world, Actor& actor) {
    actor.owner = owner;
    return world.set_owner(actor.id, {});
  };
}

Effect read_hits(Values& in, const Json& value, const Model& /*model*/) {
  return call(&World::set_hits, is_null(value) ? std::nullopt : std::optional(in.teams(value)));
}

Effect read_length(Values& in, const Json& value, const Model& /*model*/) {
  if (is_null(value)) return pose(&World::set_length, &CrowdPose::length, std::nullopt);
  return pose(&World::set_length, &CrowdPose::length, in.fixed(value, 0, max_reach));
}

template <State state>
Effect read_state(Values& in, const Json& value, const Model& /*model*/) {
  return [on = in.boolean(value)](World& world, Actor& actor) {
    return world.set_state(actor.id, state, on);
  };
}

template <Status (World::*act)(EntityId)>
Effect read_order(Values& in, const Json& value, const Model& /*model*/) {
  return [given = in.boolean(value)](World& world, Actor& actor) {
    return given ? (world.*act)(actor.id) : Status();
  };
}

// `team` resets `hits` and `invulnerable`, an animation may flip the facing, and `frame` counts in
// the new animation: hence the order.
constexpr auto key_table = std::to_array<ChangeKey>({
    {"team", true,
     [](Values& in, const Json& v, const Model&) { return call(&World::set_team, in.team(v)); }},
    {"key", true,
     [](Values& in, const Json& v, const Model&) { return call(&World::set_key, in.key(v)); }},
    {"teleport", false, read_teleport},
    {"at", true, read_position},
    {"facing", true,
     [](Values& in, const Json& v, const Model&) {
       return pose(&World::set_facing, &CrowdPose::facing, in.facing(v));
     }},
    {"animation", true, read_animation},
    {"health", true,
     [](Values& in, const Json& v, const Model&) {
       return call(&World::set_health, in.health(v));
     }},
    {"frame", false, read_held_frame},
    {"velocity", false, read_velocity},
    {"angle", false,
     [](Values& in, const Json& v, const Model&) {
       return pose(&World::set_angle, &CrowdPose::angle, in.fixed(v, -max_position, max_position));
     }},
    {"scale", false,
     [](Values& in, const Json& v, const Model&) {
       return pose(&World::set_scale, &CrowdPose::scale, in.fixed(v, 0, max_position));
     }},
    {"length", false, read_length},
    {"owner", false, read_owner},
    {"hits", false, read_hits},
    {"immunity", false,
     [](Values& in, const Json& v, const Model&) {
       return call(&World::set_immunity, in.whole(v, 0, max_ticks));
     }},
    {"swept", false, read_state<State::swept>},
    {"invulnerable", false, read_state<State::invulnerable>},
    {"blocking", false, read_state<State::blocking>},
    {"falling", false, read_state<State::falling>},
    {"blasted", false, read_state<State::blasted>},
    {"lying", false, read_state<State::lying>},
    {"kill", false, read_order<&World::kill>},
    {"remove", false, read_order<&World::remove>},
});

}  // namespace

std::span<const ChangeKey> change_keys() { return key_table; }

}  // namespace hitspark::scene
