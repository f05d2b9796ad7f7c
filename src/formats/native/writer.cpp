#include <hitspark/formats.hpp>
#include <vector>

#include "formats/common/text.hpp"
#include "formats/common/words.hpp"
#include "formats/native/attack_keys.hpp"
#include "formats/native/fields.hpp"
#include "formats/native/motion_keys.hpp"
#include "formats/native/native.hpp"
#include "formats/native/zone_keys.hpp"

namespace hitspark::formats {
namespace {

std::string write_sprite(const Sprite& sprite) {
  Members members;
  members.add("image", json_string(sprite.written));
  if (const auto& part = sprite.source) {
    members.add("source", write_numbers({part->x, part->y, part->width, part->height}));
  }
  return members.add("at", write_numbers({sprite.offset.x, sprite.offset.y})).object();
}

std::string write_frame(const Frame& frame, const FrameSource* source) {
  Members members;
  members.add("ticks", frame.ticks == forever ? "\"forever\"" : std::to_string(frame.ticks));
  members.flag("flip", frame.flip);
  if (frame.motion != FrameMotion{}) members.add("motion", write_motion(frame.motion));
  if (source != nullptr && source->sprite) members.add("sprite", write_sprite(*source->sprite));
  std::vector<std::string> zones;
  zones.reserve(frame.zones.size());
  for (const Zone& zone : frame.zones) zones.push_back(write_zone(zone));
  return members.add("zones", write_block("[]", zones, 3)).object();
}

std::string write_animation(const Animation& animation, const AnimationSource* source) {
  Members members;
  members.add("loop", animation.loop ? "true" : "false");
  members.integer("loop_start", animation.loop_start);
  members.integer("loop_end", animation.loop_end);
  write_motion_keys(members, animation);
  std::vector<std::string> frames;
  frames.reserve(animation.frames.size());
  for (const Frame& frame : animation.frames) {
    frames.push_back(
        write_frame(frame, source != nullptr ? &source->frames[frames.size()] : nullptr));
  }
  return members.add("frames", write_block("[]", frames, 2)).object();
}

std::string write_factors(const std::string& type, double factor, double knockdown = 1) {
  Members members;
  members.string("type", type);
  members.add("factor", json_number(factor));
  if (knockdown != 1) members.add("knockdown", json_number(knockdown));
  return members.object();
}

void write_header(Members& members, const ModelDef& def) {
  members.integer("hitspark", format_version);
  members.string("name", def.name);
  members.integer("tick_rate", def.tick_rate);
  members.string("rules", word_of(def.rules));
  members.integer("health", def.health);
  const Allegiance& side = def.allegiance;
  members.integer("team", side.team);
  if (side.hits) members.add("hits", write_bits(*side.hits));
  if (side.blasted_hits) members.add("blasted_hits", write_bits(*side.blasted_hits));
  members.flag("invulnerable", side.invulnerable);

  std::vector<std::string> entries;
  for (const Offense& entry : def.offense) {
    entries.push_back(write_factors(entry.type, entry.factor));
  }
  if (!entries.empty()) members.add("offense", write_block("[]", entries, 1));
  entries.clear();
  for (const Defense& entry : def.defense) {
    entries.push_back(write_factors(entry.type, entry.factor, entry.knockdown));
  }
  if (!entries.empty()) members.add("defense", write_block("[]", entries, 1));

  members.fixed("knockdown_resistance", def.knockdown_resistance);
  members.flag("blocks_behind", def.blocks_behind);
  members.string("hit_flash", def.hit_flash);
  members.string("block_flash", def.block_flash);
  members.flag("own_flashes", def.own_flashes);
  members.fixed("gravity", def.gravity);
  members.fixed("max_fall_speed", def.max_fall_speed);
  if (!def.properties.empty()) members.add("properties", write_properties(def.properties));
}

std::string write_projectile(const ModelDef& def) {
  std::string text = json_string(def.name) + ": ";
  const std::string model = write_native(def);
  for (const char c : trimmed(model)) text.append(1, c).append(c == '\n' ? 4 : 0, ' ');
  return text;
}

}  // namespace

std::string write_native(const ModelDef& def, std::span<const AnimationSource> sources) {
  Members members(",\n  ");
  write_header(members, def);
  std::vector<std::string> entries;
  for (const Attack& attack : def.attacks) {
    entries.push_back(json_string(attack.name) + ": " + write_attack(attack));
  }
  members.add("attacks", write_block("{}", entries, 1));
  entries.clear();
  for (const Animation& animation : def.animations) {
    const AnimationSource* source = sources.empty() ? nullptr : &sources[entries.size()];
    entries.push_back(json_string(animation.name) + ": " + write_animation(animation, source));
  }
  members.add("animations", write_block("{}", entries, 1));
  entries.clear();
  for (const ModelDef& projectile : def.projectiles)
    entries.push_back(write_projectile(projectile));
  if (!entries.empty()) members.add("projectiles", write_block("{}", entries, 1));
  return "{\n  " + members.text() + "\n}\n";
}

}  // namespace hitspark::formats

std::string hitspark::write_model(const Model& model) { return formats::write_native(model.def()); }
