#include "world/catalog.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace hitspark::world {
namespace {

using model::PosedZone;

bool is_active(const PosedZone& posed) {
  return posed.role == Role::attack || posed.zone->senses_bodies;
}

bool is_passive(const PosedZone& posed) { return !is_active(posed) && posed.role != Role::push; }

void add_frames(std::vector<CatalogFrame>& frames, const Animation& animation, std::size_t index,
                int world_tick_rate) {
  const auto first = static_cast<std::uint32_t>(frames.size());
  for (const Frame& frame : animation.frames) {
    frames.push_back(
        {.duration = frame.ticks == forever ? forever : frame.ticks * world_tick_rate,
         .next = static_cast<std::uint32_t>(frames.size() + 1),
         .first = first,
         .count = static_cast<std::uint16_t>(animation.frames.size()),
         .animation = static_cast<std::uint16_t>(index),
         .flip = frame.flip,
         .attacks = std::any_of(frame.zones.begin(), frame.zones.end(),
                                [](const Zone& zone) { return zone.role == Role::attack; })});
  }
  frames.back().next = no_frame;
  if (!animation.loop) return;

  const auto start = frames.begin() + first + animation.loop_start;
  const auto end =
      animation.loop_end == 0 ? frames.end() : frames.begin() + first + animation.loop_end;
  // A loop that takes no time would spin for ever, so it stops on its last frame.
  const bool takes_time =
      std::any_of(start, end, [](const CatalogFrame& frame) { return frame.duration != 0; });
  end[-1].next = takes_time ? first + animation.loop_start : no_frame;
}

}  // namespace

void ZoneSets::add(const ZoneTable& all_zones) {
  active.add_frames(all_zones, is_active);
  passive.add_frames(all_zones, is_passive);
  exposed.add_frames(all_zones, [](const PosedZone& posed) {
    return is_passive(posed) || posed.role == Role::attack;
  });
}

void Catalog::add(const Model& model, int world_tick_rate) {
  const detail::ModelData& data = model::data_of(model);
  const ModelDef& def = data.def;
  base::Hash so_far;
  so_far.add(fingerprint(models.size()), data.fingerprint);
  const Result<int> idle = model.find_animation("idle");
  models.push_back({.model = model,
                    .data = &data,
                    .first_frame = static_cast<std::uint32_t>(frames.size()),
                    .frame_count = static_cast<std::uint32_t>(model.frame_count()),
                    .tick_rate = def.tick_rate,
                    .default_animation = idle ? *idle : 0,
                    .meets_attacks = std::any_of(
                        def.attacks.begin(), def.attacks.end(),
                        [](const Attack& attack) { return attack.counter || attack.clash; }),
                    .pushes = !data.table(Role::push).zones.empty(),
                    .fingerprint = so_far.value()});
  models.back().zones.add(data.all_zones);

  zones.add(data.all_zones);
  const auto every = [](const PosedZone&) { return true; };
  push_zones.add_frames(data.table(Role::push), every);
  all_zones.add_frames(data.all_zones, every);
  for (std::size_t i = 0; i < def.animations.size(); ++i) {
    add_frames(frames, def.animations[i], i, world_tick_rate);
  }
}

}  // namespace hitspark::world
