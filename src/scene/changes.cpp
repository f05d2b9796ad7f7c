#include "scene/changes.hpp"

#include <array>
#include <utility>

#include "formats/common/text.hpp"

namespace hitspark::scene {

using formats::Json;

namespace {

bool is_null(const Json& value) { return value.kind == Json::Kind::null; }

template <typename Value>
Effect call(Status (World::*set)(EntityId, Value), std::type_identity_t<Value> value) {
  return [set, value](const Subject& it) { return (it.world.*set)(it.actor.id, value); };
}

/// As `call`, but a crowd keeps the value in its own pose.
template <typename Value>
Effect pose(Status (World::*set)(EntityId, Value), Value CrowdPose::*field,
            std::type_identity_t<Value> value) {
  return [set, field, value](const Subject& it) {
    if (!it.actor.crowd) return (it.world.*set)(it.actor.id, value);
    (*it.actor.crowd).*field = value;
    return Status();
  };
}

Effect read_position(Values& in, const Json& value, const Model& /*model*/) {
  return [at = in.vec(value)](const Subject& it) {
    if (!it.actor.crowd)
      return it.actor.jumped ? it.world.teleport(it.actor.id, at) : it.world.move(it.actor.id, at);
    if (!it.actor.jumped) it.actor.travelled += at - it.actor.crowd->position;
    it.actor.crowd->position = at;
    return Status();
  };
}

Effect read_teleport(Values& in, const Json& value, const Model& /*model*/) {
  return [on = in.boolean(value)](const Subject& it) {
    if (!on) return Status();
    it.actor.jumped = true;
    it.actor.travelled = {};
    return it.actor.crowd ? Status()
                          : it.world.teleport(it.actor.id, it.world.get(it.actor.id)->position);
  };
}

Effect read_animation(Values& in, const Json& value, const Model& model) {
  const Effect play = pose<int>(&World::play, &CrowdPose::animation, in.animation(value, model));
  return [play](const Subject& it) {
    if (it.actor.crowd) it.actor.crowd->frame = 0;
    it.actor.restarted = true;
    it.actor.held = false;
    return play(it);
  };
}

Effect read_held_frame(Values& in, const Json& value, const Model& model) {
  const int frame = in.whole(value, 0, max_frames - 1);
  const Effect hold = pose(&World::set_frame, &CrowdPose::frame, frame);
  return [hold, frame, model](const Subject& it) -> Status {
    const int index =
        it.actor.crowd ? it.actor.crowd->animation : it.world.get(it.actor.id)->animation;
    const Animation& animation = model.def().animations[index];
    it.actor.held = true;
    if (std::cmp_less(frame, animation.frames.size())) return hold(it);
    return Error{ErrorCode::out_of_range, "animation " + formats::in_quotes(animation.name) +
                                              " has no frame " + std::to_string(frame) +
                                              "; its last is " +
                                              std::to_string(animation.frames.size() - 1)};
  };
}

Effect read_velocity(Values& in, const Json& value, const Model& /*model*/) {
  return [velocity = in.vec(value)](const Subject& it) {
    it.actor.velocity = velocity;
    return Status();
  };
}

Effect read_owner(Values& in, const Json& value, const Model& /*model*/) {
  std::optional<std::size_t> owner;
  if (!is_null(value)) owner = in.named(value, in.entities, "entity");
  return [owner](const Subject& it) {
    it.actor.owner = owner;
    return it.world.set_owner(it.actor.id, {});
  };
}

Effect read_hits(Values& in, const Json& value, const Model& /*model*/) {
  return call(&World::set_hits, is_null(value) ? std::nullopt : std::optional(in.teams(value)));
}

Effect read_length(Values& in, const Json& value, const Model& /*model*/) {
  if (is_null(value)) return pose(&World::set_length, &CrowdPose::length, std::nullopt);
  return pose(&World::set_length, &CrowdPose::length, in.fixed(value, 0, max_reach));
}

Effect read_own_zones(Values& in, const Json& value, const Model& model) {
  const auto zones = std::make_shared<const std::vector<Zone>>(in.zones(value, model));
  return [zones](const Subject& it) {
    it.actor.zones = zones;
    return it.world.set_zones(it.actor.id, *zones);
  };
}

Effect read_seek(Values& in, const Json& value, const Model& /*model*/) {
  const bool pair = value.is_array() && value.items.size() == 2;
  if (!pair && !value.is_number()) in.fail(value, R"("seek" is a frame, or [frame, ticks])");
  const auto frame =
      static_cast<int>(in.integer(pair ? value.items[0] : value, 0, max_frames - 1, "seek"));
  const auto ticks = static_cast<int>(pair ? in.integer(value.items[1], 0, max_ticks, "seek") : 0);
  return [frame, ticks](const Subject& it) {
    it.actor.held = true;
    return it.world.seek(it.actor.id, frame, ticks);
  };
}

Effect read_harm(Values& in, const Json& value, const Model& /*model*/) {
  Harm harm;
  std::string type;
  std::optional<std::size_t> attacker;
  const Json* damage = &value;
  if (value.is_object()) {
    in.object(value, R"("hurt")", {"damage", "type", "attacker", "user"});
    damage = in.required(value, R"("hurt")", "damage");
  }
  if (damage != nullptr) harm.damage = in.whole(*damage, -max_health, max_health);
  if (const Json* given = value.find("type")) {
    type = given->is_number() ? std::to_string(in.user(*given)) : in.string(*given);
  }
  if (const Json* given = value.find("attacker"))
    attacker = in.named(*given, in.entities, "entity");
  if (const Json* given = value.find("user")) harm.user = in.user(*given);
  return [harm, type, attacker](const Subject& it) {
    // The slot of one that is gone may be another's by now, and events would give that one's name.
    const EntityId by = attacker ? it.actors[*attacker].id : EntityId{};
    return it.world.hurt(it.actor.id,
                         {harm.damage, type, it.world.get(by) ? by : EntityId{}, harm.user});
  };
}

template <State state>
Effect read_state(Values& in, const Json& value, const Model& /*model*/) {
  return [on = in.boolean(value)](const Subject& it) {
    return it.world.set_state(it.actor.id, state, on);
  };
}

template <Status (World::*act)(EntityId)>
Effect read_order(Values& in, const Json& value, const Model& /*model*/) {
  return [given = in.boolean(value)](const Subject& it) {
    return given ? (it.world.*act)(it.actor.id) : Status();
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
    {"seek", false, read_seek},
    {"pause", false,
     [](Values& in, const Json& v, const Model&) {
       return call(&World::set_pause, in.whole(v, 0, max_ticks));
     }},
    {"new_swing", false, read_order<&World::new_swing>},
    {"zones", false, read_own_zones},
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
    {"hurt", false, read_harm},
    {"kill", false, read_order<&World::kill>},
    {"remove", false, read_order<&World::remove>},
});

}  // namespace

std::span<const ChangeKey> change_keys() { return key_table; }

}  // namespace hitspark::scene
