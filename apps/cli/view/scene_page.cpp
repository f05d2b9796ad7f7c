#include <array>
#include <map>

#include "event_log.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "scene/player.hpp"
#include "view/pages.hpp"

namespace hitspark::cli::viewer {
namespace {

using formats::to_text;

// What keeps a page quick to write and to open, however big the scene.
constexpr int max_page_ticks = 100'000;
constexpr std::size_t max_page_bytes = 16 * formats::mebibyte;
constexpr std::size_t max_zones_placed = 20'000'000;
constexpr int max_figures_per_tick = 5000;
constexpr std::size_t max_events_per_tick = 1000;
/// A pose and an event repeat names, so a long one is cut.
constexpr std::size_t max_label_bytes = 200;

constexpr std::array<std::string_view, 5> kind_words = {"hit", "block", "clash", "touch", "kill"};

std::string_view label_of(std::string_view name) { return name.substr(0, max_label_bytes); }

class Recorder {
 public:
  Recorder(const scene::Scene& scene, scene::Player& player, Drawings& drawings)
      : scene_(scene), player_(player), drawings_(drawings) {}

  [[nodiscard]] bool full() const {
    return ticks_.count() >= max_page_ticks || zones_placed_ > max_zones_placed ||
           ticks_.bytes() + events_.bytes() + drawings_.bytes() > max_page_bytes;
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
    figures_ = {};
    figure_count_ = 0;
    for (const bool crowds : {false, true}) {
      for (const auto& [slot, entity] : before) {
        const auto& [id, info] = entity;
        if (info.crowd != crowds || info.removed) continue;
        crowds ? add_members(id, info, zones[slot]) : add_entity(id, info, zones[slot]);
      }
    }
    const std::string json = figures_.str();
    ticks_.add(json == previous_ ? "null" : json);
    previous_ = json;
    return {};
  }

  [[nodiscard]] std::string write(int first_tick) const {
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
        .raw("entities", entities.str())
        .raw("ticks", ticks_.str())
        .raw("events", events_.str())
        .str();
  }

 private:
  [[nodiscard]] const formats::Loaded& loaded_of(EntityId id) const {
    return scene_.cast.members()[scene_.entities[player_.index_of(id)].model].loaded;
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

  int add_zone(const PlacedZone& placed, const EntityInfo& info, Facing facing, Vec position) {
    const Model model = *player_.world().model(info.model);
    const Zone& zone = model.def().animations[info.animation].frames[info.frame].zones[placed.zone];
    return drawings_.add_zone(model, zone, facing, placed.collider, origin_for_zones(position));
  }

  void add_figure(EntityId id, int pose, Vec at, int health, int full_health) {
    const auto [entry, is_new] =
        listed_as_.try_emplace(player_.index_of(id), static_cast<int>(listed_.size()));
    if (is_new) listed_.push_back(entry->first);
    figures_.add(entry->second)
        .add(pose)
        .add(to_text(at.x))
        .add(to_text(at.y))
        .add(to_text(at.z))
        .add(health)
        .add(full_health);
  }

  void add_entity(EntityId id, const EntityInfo& before,
                  std::span<const PlacedZone* const> placed) {
    if (!has_room()) return;
    const Result<EntityInfo> read = player_.world().get(id);
    const EntityInfo& after = read ? *read : before;
    JsonList zones;
    for (const PlacedZone* zone : placed)
      zones.add(add_zone(*zone, before, after.facing, after.position));
    const Model model = *player_.world().model(before.model);
    // A sprite is drawn upright and at its own size, or not at all.
    const bool plain =
        before.angle == 0 && before.scale == 1 && player_.projectile_of(id) == nullptr;
    const std::string label = std::string(label_of(model.def().animations[before.animation].name)) +
                              ", frame " + std::to_string(before.frame) +
                              (after.dead ? ", dead" : "");
    const int pose = drawings_.add_pose(
        zones, plain ? &loaded_of(id).sources[before.animation].frames[before.frame] : nullptr,
        after.facing, label);
    add_figure(id, pose, after.position, after.health, after.full_health);
  }

  /// A member is known only by its zones, so each stands where its own centre is.
  void add_members(EntityId id, const EntityInfo& info, std::span<const PlacedZone* const> placed) {
    for (const PlacedZone* zone : placed) {
      if (!has_room()) return;
      const Box box = zone->collider.bounds();
      const Depth depth = zone->collider.depth();
      Vec centre{box.left + (box.right - box.left) / 2, box.top + (box.bottom - box.top) / 2,
                 depth.back + (depth.front - depth.back) / 2};
      centre.y -= origin_for_zones({0, 0, centre.z}).y;
      add_figure(id,
                 drawings_.add_pose(JsonList().add(add_zone(*zone, info, info.facing, centre)),
                                    nullptr, info.facing),
                 centre, no_health, no_health);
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
              .text("kind", kind_words[static_cast<std::size_t>(event.kind)])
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
  JsonList ticks_;
  JsonList events_;
  JsonList figures_;  ///< Of the tick in hand.
  int figure_count_ = 0;
  std::string previous_;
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
  return recorder.write(first_tick);
}

}  // namespace hitspark::cli::viewer
