#include <array>
#include <set>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/common/words.hpp"
#include "formats/native/attack_keys.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/motion_keys.hpp"
#include "formats/native/native.hpp"
#include "formats/native/shape_reader.hpp"
#include "formats/native/zone_keys.hpp"

namespace hitspark::formats {
namespace {

// Each value is checked where it stands, so that an error has its true line and Model::create
// finds nothing left to refuse.
class NativeReader {
 public:
  explicit NativeReader(Context& context)
      : context_(context), json_(context.name()), shapes_(json_, context) {}

  Result<Imported> read(const Json& root, bool needs_version) {
    // A newer file is told so, and not about the keys that it added.
    if (const Json* version = root.find("hitspark")) json_.version(*version);
    json_.object(root, "a model",
                 {"hitspark",       "name",        "tick_rate",   "rules",
                  "health",         "team",        "hits",        "blasted_hits",
                  "invulnerable",   "offense",     "defense",     "knockdown_resistance",
                  "blocks_behind",  "hit_flash",   "block_flash", "own_flashes",
                  "attacks",        "animations",  "$schema",     "gravity",
                  "max_fall_speed", "projectiles", "properties"});
    if (needs_version && root.find("hitspark") == nullptr) {
      json_.fail(root, R"(a model file needs its format version: "hitspark": 1)");
    }
    if (!json_.ok()) return json_.error();
    for (const Json& member : root.items) read_header_key(member);
    if (const Json* animations = json_.required(root, "a model", "animations")) {
      check_sizes(*animations);
      for (const Json& animation : json_.members(*animations)) read_animation(animation);
    }
    if (!json_.ok()) return json_.error();
    return std::move(out_);
  }

 private:
  int whole(const Json& value, std::int64_t low, std::int64_t high) {
    return static_cast<int>(json_.integer(value, low, high));
  }

  void read_header_key(const Json& value) {
    ModelDef& def = out_.def;
    const std::string_view key = value.key;
    if (key == "$schema") json_.string(value);
    if (key == "name") def.name = json_.string(value);
    if (key == "tick_rate") def.tick_rate = whole(value, 1, max_tick_rate);
    if (key == "rules") def.rules = static_cast<Rules>(json_.choice(value, rules_words));
    if (key == "health") def.health = whole(value, 0, max_health);
    if (key == "team") def.allegiance.team = whole(value, 0, team_count - 1);
    if (key == "hits") def.allegiance.hits = read_bits(json_, value, team_count);
    if (key == "blasted_hits") def.allegiance.blasted_hits = read_bits(json_, value, team_count);
    if (key == "invulnerable") def.allegiance.invulnerable = json_.boolean(value);
    if (key == "knockdown_resistance") def.knockdown_resistance = json_.fixed(value, 0, max_factor);
    if (key == "blocks_behind") def.blocks_behind = json_.boolean(value);
    if (key == "hit_flash") def.hit_flash = json_.string(value);
    if (key == "block_flash") def.block_flash = json_.string(value);
    if (key == "own_flashes") def.own_flashes = json_.boolean(value);
    if (key == "offense" || key == "defense") read_factors(value);
    if (key == "attacks") read_attacks(value);
    if (key == "gravity") def.gravity = json_.fixed(value, 0, max_factor);
    if (key == "max_fall_speed") def.max_fall_speed = json_.fixed(value, 0, max_factor);
    if (key == "properties") def.properties = read_properties(json_, value);
    if (key == "projectiles") read_projectiles(value);
  }

  void read_projectiles(const Json& projectiles) {
    if (projectiles.items.size() > max_projectiles) {
      fail_with(projectiles, too_many("projectiles", max_projectiles));
    }
    for (const Json& entry : json_.members(projectiles)) {
      if (const Json* nested = entry.find("projectiles")) {
        json_.fail(*nested, "a projectile cannot have projectiles itself");
      }
      if (!json_.ok()) return;
      Result<Imported> read = NativeReader(context_).read(entry, false);
      if (!read) return fail_with(Json{.line = read.error().line}, read.error());
      if (read->def.animations.empty()) json_.fail(entry, "a projectile needs an animation");
      read->def.name = entry.key;
      out_.def.projectiles.push_back(std::move(read->def));
    }
  }

  double factor(const Json& entry, std::string_view key) {
    const Json* value = entry.find(key);
    if (value == nullptr) return 1;
    json_.fixed(*value, -max_factor, max_factor);
    return value->real;
  }

  void read_factors(const Json& list) {
    constexpr std::array<std::string_view, 3> keys = {"type", "factor", "knockdown"};
    const bool offense = list.key == "offense";
    const std::string what = "an entry of " + in_quotes(list.key);
    std::set<std::string> seen;
    for (const Json& entry : json_.elements(list)) {
      if (!json_.object(entry, what, std::span(keys).first(offense ? 2 : 3))) return;
      const Json* given = entry.find("type");
      const std::string type = given != nullptr ? json_.string(*given) : "";
      if (!seen.insert(type).second) {
        json_.fail(entry, in_quotes(list.key) + " has two entries for the type " + in_quotes(type));
      }
      if (offense) {
        out_.def.offense.push_back({type, factor(entry, "factor")});
      } else {
        out_.def.defense.push_back({type, factor(entry, "factor"), factor(entry, "knockdown")});
      }
    }
  }

  void read_attacks(const Json& attacks) {
    if (attacks.items.size() > max_attacks) {
      fail_with(attacks, too_many("attacks", max_attacks));
    }
    for (const Json& entry : json_.members(attacks)) {
      if (!json_.object(entry, "an attack", attack_keys())) return;
      Attack attack{.name = entry.key};
      for (const Json& member : entry.items) read_attack_key(json_, member, attack);
      const Json* user = entry.find("user");
      if (user != nullptr && user->is_string() && entry.find("user_text") != nullptr) {
        json_.fail(*user, R"("user" must be a number when there is a "user_text")");
      }
      attack_names_.insert(entry.key);
      out_.def.attacks.push_back(std::move(attack));
      out_.attack_places.push_back({entry.key_line});
    }
  }

  // First, so that a file beyond the limits is refused before any zone is made.
  void check_sizes(const Json& animations) {
    std::size_t frame_count = 0;
    std::size_t zone_count = 0;
    for (const Json& animation : animations.items) {
      const Json* frames = animation.find("frames");
      if (frames == nullptr) continue;
      for (const Json& frame : frames->items) {
        const Json* zones = frame.find("zones");
        const std::size_t count = zones != nullptr ? zones->items.size() : 0;
        zone_count += count;
        if (++frame_count > max_frames) fail_with(frame, too_many("frames", max_frames));
        if (count > max_zones)
          fail_with(zones->items[max_zones], too_many("zones in a frame", max_zones));
        if (zone_count > max_model_zones) fail_with(frame, too_many("zones", max_model_zones));
        if (!json_.ok()) return;
      }
    }
  }

  void read_animation(const Json& entry) {
    if (!json_.object(entry, "an animation",
                      {"loop", "loop_start", "loop_end", "frames", "floats", "drop_frame",
                       "land_frame", "unknown"}))
      return;
    const Json* frames = json_.required(entry, "an animation", "frames");
    if (frames == nullptr) return;
    Animation& animation = out_.def.animations.emplace_back(Animation{.name = entry.key});
    out_.sources.push_back({.place = {entry.key_line}});
    for (const Json& frame : json_.elements(*frames)) {
      if (!json_.object(frame, "a frame", {"ticks", "flip", "sprite", "zones", "motion"})) return;
      animation.frames.push_back(read_frame(frame));
      out_.sources.back().frames.push_back({{frame.line}, read_sprite(frame.find("sprite"))});
    }
    if (animation.frames.empty()) json_.fail(*frames, "an animation needs at least one frame");

    auto end = static_cast<int>(animation.frames.size());
    if (const Json* value = entry.find("loop")) animation.loop = json_.boolean(*value);
    if (const Json* value = entry.find("loop_end")) animation.loop_end = whole(*value, 0, end);
    if (animation.loop_end > 0) end = animation.loop_end;
    if (const Json* value = entry.find("loop_start"))
      animation.loop_start = whole(*value, 0, end - 1);
    read_motion_keys(json_, entry, out_.def, animation);
  }

  Frame read_frame(const Json& entry) {
    Frame frame;
    if (const Json* ticks = entry.find("ticks")) {
      frame.ticks = ticks->text == "forever" ? forever : whole(*ticks, 0, max_ticks);
    }
    if (const Json* flip = entry.find("flip")) frame.flip = json_.boolean(*flip);
    if (const Json* motion = entry.find("motion"))
      frame.motion = read_motion(json_, *motion, out_.def);
    if (const Json* zones = entry.find("zones")) {
      frame.zones = read_zones(json_, shapes_, *zones, attack_names_);
    }
    return frame;
  }

  std::optional<Sprite> read_sprite(const Json* entry) {
    if (entry == nullptr || !json_.object(*entry, "a sprite", {"image", "source", "at"})) return {};
    const Json* path = json_.required(*entry, "a sprite", "image");
    if (path == nullptr) return {};
    Sprite sprite{.written = json_.string(*path)};
    if (const Json* source = entry->find("source")) sprite.source = read_pixel_rect(json_, *source);
    std::array<Fixed, 2> at;
    if (const Json* given = entry->find("at"))
      json_.numbers(*given, at, 2, max_reach, "[left, top]");
    sprite.offset = {at[0], at[1]};
    sprite.first_colour_clear = out_.def.rules != Rules::standard;
    context_.find_sprite(sprite, {path->line});
    return sprite;
  }

  void fail_with(const Json& at, const Error& error) { json_.fail(at, error.message, error.code); }

  Context& context_;
  StrictJson json_;
  ShapeReader shapes_;
  Imported out_;
  AttackNames attack_names_;
};

}  // namespace

Result<Imported> read_native(const Json& root, Context& context, bool needs_version) {
  return NativeReader(context).read(root, needs_version);
}

}  // namespace hitspark::formats
