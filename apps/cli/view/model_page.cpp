#include <algorithm>
#include <hitspark/analysis.hpp>

#include "formats/common/frames.hpp"
#include "formats/common/numbers.hpp"
#include "move_text.hpp"
#include "view/pages.hpp"

namespace hitspark::cli::viewer {
namespace {

using analysis::FrameData;
using analysis::ReachMap;

/// Points tried for a whole model's reach maps, and the most for one frame.
constexpr std::int64_t points_per_model = 12'000'000;
constexpr std::int64_t most_points = 160'000;

bool strikes_with(const Frame& frame) { return formats::has_zone(frame, Role::attack); }

/// A frame's place on the timeline.
struct Slot {
  int frame = 0;
  std::int64_t start = 0;
  std::int64_t ticks = 0;  ///< One for a frame that never ends.
  const char* phase = "unreached";
  Facing facing = Facing::right;
  const FrameData::Shown* shown = nullptr;
};

/// `swings` are the ticks on which they start.
const char* phase_at(std::int64_t tick, const Frame& frame, std::span<const std::int64_t> swings) {
  if (strikes_with(frame)) return "active";
  if (swings.empty()) return "plain";
  if (tick < swings.front()) return "startup";
  return tick < swings.back() ? "gap" : "recovery";
}

/// Frames that playing never reaches follow the others, since a game may hold any of them.
std::vector<Slot> lay_out(const Animation& animation, const FrameData& move,
                          std::span<const std::int64_t> swings) {
  std::vector<Slot> slots;
  Slot slot;
  int unseen = 0;
  const auto add_unseen = [&](int end, bool take_time) {
    for (; unseen < end; ++unseen) {
      const Frame& frame = animation.frames[unseen];
      const int ticks = !take_time ? 0 : frame.ticks == forever ? 1 : frame.ticks;
      const Facing facing = frame.flip ? opposite(slot.facing) : slot.facing;
      slots.push_back(slot = {unseen, slot.start + slot.ticks, ticks, "unreached", facing});
    }
  };
  for (const FrameData::Shown& shown : move.frames) {
    add_unseen(shown.frame, false);
    slots.push_back(slot = {shown.frame, shown.start,
                            std::max<std::int64_t>(shown.ticks.value_or(1), 1),
                            phase_at(shown.start, animation.frames[shown.frame], swings),
                            shown.facing, &shown});
    unseen = std::max(unseen, shown.frame + 1);
  }
  add_unseen(static_cast<int>(animation.frames.size()), true);
  return slots;
}

std::string area_json(const ReachMap::Area& area) {
  return rectangles_of({{area.left, area.top, area.width, area.height}, area.struck}).str();
}

std::string path_json(std::span<const Vec> path) {
  JsonList list;
  for (const Vec at : path) list.add("[" + coordinates(at) + "]");
  return list.str();
}

std::string attack_json(const FrameData& move) {
  const auto pixels = [](std::optional<Fixed> value) {
    return value ? formats::to_text(*value) : "null";
  };
  return JsonObject()
      .number("startup", move.startup)
      .number("active", move.active)
      .number("recovery", move.recovery)
      .number("damage", move.damage)
      .number("swings", move.swings.size())
      .raw("reach", pixels(move.reach))
      .raw("range", pixels(move.range))
      .raw("timed", json_bool(move.timing_known))
      .str();
}

class ModelPage {
 public:
  ModelPage(const scene::Cast& cast, Drawings& drawings)
      : cast_(cast), shown_(cast.members().front().loaded), drawings_(drawings) {}

  Result<std::string> write() {
    JsonObject json;
    const std::vector<Animation>& animations = shown_.model.def().animations;
    for (const scene::CastMember& member : cast_.members()) {
      if (member.loaded.model.def().animations.empty())
        return Error{ErrorCode::not_found, "the model has no animation", member.file};
    }
    json.raw("opponent", cast_.members().size() > 1 ? meet(cast_.members().back()) : "null");
    JsonList moves;
    for (std::size_t i = 0; i < animations.size(); ++i) {
      const Result<std::string> move = write_move(static_cast<int>(i));
      if (!move) return move.error();
      moves.add(*move);
    }
    return json.raw("moves", moves.str()).raw("maps", maps_.list().str()).str();
  }

 private:
  std::string meet(const scene::CastMember& opponent) {
    const analysis::Pose idle = analysis::idle_pose(opponent.loaded.model);
    const int frame = idle.frame.value_or(0);
    const Animation& animation = opponent.loaded.model.def().animations[idle.animation];
    std::int64_t strikes = 0;
    for (const Animation& move : shown_.model.def().animations)
      strikes += std::count_if(move.frames.begin(), move.frames.end(), strikes_with);
    points_ = static_cast<int>(
        std::min(points_per_model / std::max<std::int64_t>(strikes, 1), most_points));
    return JsonObject()
        .text("name", opponent.name)
        .text("stance",
              "frame " + std::to_string(frame) + " of " + formats::in_quotes(animation.name))
        .number("facingRight",
                drawings_.add_frame(opponent.loaded, idle.animation, frame, Facing::right))
        .number("facingLeft",
                drawings_.add_frame(opponent.loaded, idle.animation, frame, Facing::left))
        .str();
  }

  Result<ReachMap> map_of(int index) const {
    if (cast_.members().size() == 1) return ReachMap{};
    return analysis::reach_map(shown_.model, index, cast_.members().back().loaded.model,
                               cast_.world_options(), points_);
  }

  JsonObject write_frame(int index, const Slot& slot) {
    JsonObject frame;
    frame.number("start", slot.start)
        .number("ticks", slot.ticks)
        .number("index", slot.frame)
        .text("phase", slot.phase)
        .number("pose", drawings_.add_frame(shown_, index, slot.frame, slot.facing));
    const formats::Place place = shown_.sources[index].frames[slot.frame].place;
    if (place.line > 0 && place.file == 0) frame.number("line", place.line);
    const bool stays =
        slot.shown != nullptr
            ? !slot.shown->ticks
            : shown_.model.def().animations[index].frames[slot.frame].ticks == forever;
    if (stays) frame.raw("forever", "true");
    if (slot.shown != nullptr && slot.shown->path != std::vector<Vec>(1)) {
      frame.raw("path", path_json(slot.shown->path));
    }
    return frame;
  }

  Result<std::string> write_move(int index) {
    const Animation& animation = shown_.model.def().animations[index];
    const FrameData data = *analysis::frame_data(shown_.model, index);
    const Result<ReachMap> map = map_of(index);
    if (!map) return map.error();
    std::map<int, int> maps;
    for (const ReachMap::Frame& frame : map->frames) {
      maps[frame.frame] = maps_.index_of(
          JsonObject().raw("side", area_json(frame.side)).raw("top", area_json(frame.top)).str());
    }
    std::vector<std::int64_t> swings;
    for (const FrameData::Swing& swing : data.swings) {
      if (swing.start) swings.push_back(*swing.start);
    }

    JsonList frames;
    std::int64_t playable = 1;
    std::optional<std::int64_t> loop_start;
    const bool loops = !formats::resting_frame(animation) && data.ticks;
    for (const Slot& slot : lay_out(animation, data, swings)) {
      JsonObject frame = write_frame(index, slot);
      if (loops && !loop_start && slot.frame == animation.loop_start) loop_start = slot.start;
      if (slot.shown != nullptr) playable = slot.start + slot.ticks;
      if (slot.shown != nullptr && std::binary_search(swings.begin(), swings.end(), slot.start)) {
        frame.raw("startsSwing", "true");
      }
      if (maps.contains(slot.frame)) frame.number("map", maps[slot.frame]);
      frames.add(frame.str());
    }

    JsonObject move;
    move.text("name", animation.name)
        .number("ticks", data.ticks)
        .number("playable", playable)
        .number("loopStart", loop_start)
        .number("cell", map->cell);
    if (!data.swings.empty()) move.raw("attack", attack_json(data));
    if (!data.shots.empty()) move.raw("fires", "true");
    if (!data.shots.empty() || !data.remarks.empty())
      move.text("notes", move_notes(animation, data));
    return move.raw("frames", frames.str()).str();
  }

  const scene::Cast& cast_;
  const formats::Loaded& shown_;
  Drawings& drawings_;
  int points_ = 0;  ///< For each frame of a reach map.
  Table maps_;
};

}  // namespace

Result<std::string> model_data(const scene::Cast& cast, Drawings& drawings) {
  return ModelPage(cast, drawings).write();
}

}  // namespace hitspark::cli::viewer
