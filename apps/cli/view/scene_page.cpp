#include <algorithm>
#include <array>
#include <map>

#include "base/utf8.hpp"
#include "event_log.hpp"
#include "formats/common/limits.hpp"
#include "scene/player.hpp"
#include "view/pages.hpp"
#include "view/recording.hpp"

namespace hitspark::cli::viewer {
namespace {

// What keeps a page quick to write and to open, however big the scene.
constexpr int max_page_ticks = 100'000;
constexpr std::size_t max_page_bytes = 16 * formats::mebibyte;
constexpr std::size_t max_zones_placed = 20'000'000;
constexpr int max_figures_per_tick = 20'000;
constexpr std::size_t max_events_per_tick = 1000;
/// A pose and an event repeat names, so a long one is cut.
constexpr std::size_t max_label_bytes = 200;

std::string_view label_of(std::string_view name) { return cut_utf8(name, max_label_bytes); }

using PlacedZones = std::span<const PlacedZone* const>;

/// All that decides how a figure looks, but for its zones.
struct Look {
  const ModelDef* model = nullptr;
  int animation = 0;
  int frame = 0;
  Facing facing = Facing::right;
  Fixed angle{};
  Fixed scale = 1;
  bool dead = false;
  /// Where its zones lie from its position, which rules and masks round in their own ways.
  std::vector<Fixed> edges{};

  friend auto operator<=>(const Look&, const Look&) = default;  // NOLINT(modernize-use-nullptr)
};

class Recorder {
 public:
  Recorder(const scene::Scene& scene, scene::Player& player, Drawings& drawings)
      : scene_(scene), player_(player), drawings_(drawings) {}

  [[nodiscard]] bool full() const {
    return recording_.ticks().count() >= max_page_ticks || zones_placed_ > max_zones_placed ||
           recording_.ticks().bytes() + events_.bytes() + drawings_.bytes() > max_page_bytes;
  }

  Status record_tick() {
    if (Status status = player_.prepare(); !status) return status;
    // A step tests the frames that it finds, and then moves them on.
    std::map<std::uint32_t, std::pair<EntityId, EntityInfo>> before;
    for (const EntityId id : player_.world().entities())
      before.emplace(id.slot, std::pair(id, *player_.world().get(id)));
    const int tick = player_.tick();
    const Result<std::span<const Event>> events = player_.step();
    if (!events) return events.error();
    add_events(tick, *events);

    std::map<std::uint32_t, std::vector<const PlacedZone*>> zones;
    for (const PlacedZone& zone : player_.world().zones()) zones[zone.entity.slot].push_back(&zone);
    zones_placed_ += player_.world().zones().size() + before.size();
    // Crowds come last, so that a big one cannot keep the fighters off the page.
    figure_count_ = 0;
    for (const bool crowds : {false, true}) {
      for (const auto& [slot, entity] : before) {
        const auto& [id, info] = entity;
        if (info.crowd != crowds || info.removed) continue;
        crowds ? add_members(id, info, zones[slot]) : add_entity(id, info, zones[slot]);
      }
    }
    recording_.end_tick();
    return {};
  }

  [[nodiscard]] std::string write(int first_tick, const std::string& level) const {
    JsonList entities;
    for (const std::size_t index : listed_) {
      const scene::Entity& entity = scene_.entities[index];
      entities.add(JsonObject()
                       .text("name", label_of(entity.name))
                       .raw("crowd", json_bool(entity.def.crowd))
                       .str());
    }
    return JsonObject()
        .number("firstTick", first_tick)
        .raw("level", level)
        .raw("entities", entities.str())
        .raw("ticks", recording_.ticks().str())
        .raw("events", events_.str())
        .str();
  }

 private:
  [[nodiscard]] const formats::Loaded& loaded_of(EntityId id) const {
    return player_.cast_member_of(id).loaded;
  }

  /// The page shows z as a step down the screen, as belt-scrollers do. OpenBOR 3.0's rules have
  /// taken that step already.
  [[nodiscard]] Vec origin_for_zones(Vec position) const {
    if (scene_.cast.world_options().rules == Rules::openbor3) position.y += position.z;
    return position;
  }

  bool has_room() {
    if (figure_count_++ < max_figures_per_tick) return true;
    if (figure_count_ == max_figures_per_tick + 1) {
      drawings_.remark("Only " + std::to_string(max_figures_per_tick) +
                       " entities and crowd members are drawn in a tick.");
    }
    return false;
  }

  int pose_of(EntityId id, const Model& model, Look look, Vec position, PlacedZones placed) {
    const Vec origin = origin_for_zones(position);
    for (const PlacedZone* zone : placed) {
      const Box box = zone->collider.bounds();
      look.edges.insert(look.edges.end(),
                        {box.left - origin.x, box.top - origin.y, box.right - origin.x,
                         box.bottom - origin.y, zone->collider.depth().back - origin.z});
    }
    if (const auto known = poses_.find(look); known != poses_.end()) return known->second;

    const Animation& animation = model.def().animations[look.animation];
    JsonList zones;
    for (const PlacedZone* zone : placed) {
      zones.add(drawings_.add_zone(model,
                                   player_.zone_of(id, animation.frames[look.frame], zone->zone),
                                   look.facing, zone->collider, origin));
    }
    const formats::FrameSource* source =
        player_.projectile_of(id) == nullptr
            ? &loaded_of(id).sources[look.animation].frames[look.frame]
            : nullptr;
    const std::string label = std::string(label_of(animation.name)) + ", frame " +
                              std::to_string(look.frame) + (look.dead ? ", dead" : "");
    using formats::Transform;
    const Transform shaping = Transform::scaling(look.scale.to_double(), look.scale.to_double())
                                  .then(Transform::turning(look.angle.to_double()));
    return poses_[look] = drawings_.add_pose(zones, source, look.facing, label, shaping);
  }

  int number_of(EntityId id) {
    const auto [entry, is_new] =
        listed_as_.try_emplace(player_.index_of(id), static_cast<int>(listed_.size()));
    if (is_new) listed_.push_back(entry->first);
    return entry->second;
  }

  static std::uint64_t key_of(EntityId id, std::uint32_t member) {
    return std::uint64_t{id.slot} << 32 | member;
  }

  void add_entity(EntityId id, const EntityInfo& before, PlacedZones placed) {
    if (!has_room()) return;
    const Result<EntityInfo> read = player_.world().get(id);
    const EntityInfo& after = read ? *read : before;
    const Model model = *player_.world().model(before.model);
    const Look look{&model.def(), before.animation, before.frame, after.facing,
                    before.angle, before.scale,     after.dead};
    recording_.show(key_of(id, no_member),
                    {number_of(id), pose_of(id, model, look, after.position, placed),
                     after.position, after.health, after.full_health});
  }

  void add_members(EntityId id, const EntityInfo& info, std::vector<const PlacedZone*> placed) {
    std::stable_sort(placed.begin(), placed.end(), [](const PlacedZone* a, const PlacedZone* b) {
      return a->member < b->member;
    });
    const Model model = *player_.world().model(info.model);
    auto next = placed.begin();
    int animation = 0;
    for (const scene::Player::Row& member : player_.members_of(id)) {
      const auto first = next;
      while (next != placed.end() && (*next)->member == member.key) ++next;
      if (member.position.x > max_position) continue;
      if (!has_room()) return;
      // A scene's crowd shows one frame at a time.
      while (model.first_frame(animation + 1) <= member.frame) ++animation;
      const Look look{&model.def(),  animation,    member.frame - model.first_frame(animation),
                      member.facing, member.angle, member.scale};
      recording_.show(key_of(id, member.key),
                      {number_of(id), pose_of(id, model, look, member.position, {first, next}),
                       member.position, no_health, no_health});
    }
  }

  void add_events(int tick, std::span<const Event> events) {
    if (events.size() > max_events_per_tick) {
      drawings_.remark("Only " + std::to_string(max_events_per_tick) +
                       " events are listed in a tick.");
      events = events.first(max_events_per_tick);
    }
    const auto name_of = [&](EntityId id) {
      const Party party = party_of(scene_, player_, id);
      return Party{label_of(party.name), label_of(party.projectile)};
    };
    for (const Event& event : events) {
      events_.add(
          JsonObject()
              .number("tick", tick)
              .text("kind", word_of(event.kind))
              .vec("at", event.point)
              .number("damage", event.damage)
              .text("text", event_sentence(event, name_of(event.attacker), name_of(event.target)))
              .str());
    }
  }

  const scene::Scene& scene_;
  scene::Player& player_;
  Drawings& drawings_;
  std::vector<std::size_t> listed_;  ///< The scene's entities that the page shows.
  std::map<std::size_t, int> listed_as_;
  Recording recording_;
  std::map<Look, int> poses_;
  JsonList events_;
  int figure_count_ = 0;
  std::size_t zones_placed_ = 0;
};

}  // namespace

Result<std::string> scene_data(const scene::Scene& scene, int first_tick, Drawings& drawings) {
  if (first_tick >= scene.ticks) {
    return Error{ErrorCode::out_of_range,
                 "the scene has " + formats::counted(scene.ticks, "tick") +
                     ", so there is no tick " + std::to_string(first_tick) + " to show",
                 scene.file};
  }
  Result<scene::Player> player = scene::Player::create(scene);
  if (!player) return player.error();
  while (player->tick() < first_tick) {
    if (const auto events = player->step(); !events) return events.error();
  }
  player->world().record_zones(true);
  Recorder recorder(scene, *player, drawings);
  do {
    if (const Status status = recorder.record_tick(); !status) return status.error();
  } while (!player->finished() && !recorder.full());
  if (!player->finished()) {
    const std::string next = std::to_string(player->tick());
    drawings.remark("The page is full after tick " + std::to_string(player->tick() - 1) + " of " +
                    std::to_string(scene.ticks) + "; for what follows, give --from-tick " + next +
                    ".");
  }
  return recorder.write(first_tick,
                        scene.level ? level_data(scene.level->level, drawings) : "null");
}

}  // namespace hitspark::cli::viewer
