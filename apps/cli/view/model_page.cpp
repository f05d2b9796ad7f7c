#include <algorithm>

#include "formats/common/frames.hpp"
#include "formats/common/numbers.hpp"
#include "frame_data.hpp"
#include "idle_pose.hpp"
#include "view/pages.hpp"
#include "view/reach_map.hpp"

namespace hitspark::cli::viewer {
namespace {

bool strikes_with(const Frame& frame) { return formats::has_zone(frame, Role::attack); }

/// A frame's place on the timeline.
struct Slot {
  std::int64_t start = 0;
  int ticks = 0;  ///< One for a frame that never ends.
  const char* phase = "";
  Facing facing = Facing::right;
  bool lands = false;  ///< Playing shows it, and it has an attack zone.
  bool starts_swing = false;
};

const char* phase_at(std::int64_t tick, const Frame& frame, const FrameData& data) {
  if (data.swings.empty()) return "plain";
  if (strikes_with(frame)) return "active";
  if (tick < data.startup()) return "startup";
  return tick < data.swings.back().start ? "gap" : "recovery";
}

/// Frames that playing never reaches follow the others, since a game may hold any of them.
std::vector<Slot> lay_out(const Animation& animation, const FrameData& data) {
  std::vector<Slot> slots;
  Slot slot;
  const std::optional<std::size_t> resting = formats::resting_frame(animation);
  auto swing = data.swings.begin();
  for (const Frame& frame : animation.frames) {
    const bool reached = slot.start < data.settled;
    const bool stays = frame.ticks == forever || slots.size() == resting;
    slot.ticks = stays ? std::max(frame.ticks, 1) : frame.ticks;
    slot.phase = reached && slot.ticks > 0 ? phase_at(slot.start, frame, data) : "unreached";
    slot.lands = reached && slot.ticks > 0 && strikes_with(frame);
    slot.starts_swing = slot.lands && swing != data.swings.end() && swing->start == slot.start;
    if (slot.starts_swing) ++swing;
    if (frame.flip) slot.facing = opposite(slot.facing);
    slots.push_back(slot);
    slot.start += slot.ticks;
  }
  return slots;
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
    const Pose idle = idle_pose(opponent.loaded.model);
    const int frame = idle.frame.value_or(0);
    const Animation& animation = opponent.loaded.model.def().animations[idle.animation];
    std::size_t strikes = 0;
    for (const Animation& move : shown_.model.def().animations)
      strikes += std::count_if(move.frames.begin(), move.frames.end(), strikes_with);
    mapper_.emplace(shown_.model, animation.frames[frame], cast_.world_options(), strikes);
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

  Result<std::string> write_move(int index) {
    const Animation& animation = shown_.model.def().animations[index];
    const FrameData data = frame_data(shown_.model, animation);
    const std::vector<Slot> slots = lay_out(animation, data);
    std::vector<Strike> strikes;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (slots[i].lands) strikes.push_back({&animation.frames[i], slots[i].facing});
    }
    const Result<ReachMapper::Maps> maps = mapper_ ? mapper_->map(strikes) : ReachMapper::Maps{};
    if (!maps) return maps.error();

    JsonList frames;
    auto map = maps->strikes.begin();
    for (std::size_t i = 0; i < slots.size(); ++i) {
      JsonObject frame;
      frame.number("start", slots[i].start)
          .number("ticks", slots[i].ticks)
          .text("phase", slots[i].phase)
          .number("pose", drawings_.add_frame(shown_, index, static_cast<int>(i), slots[i].facing));
      const formats::Place place = shown_.sources[index].frames[i].place;
      if (place.line > 0 && place.file == 0) frame.number("line", place.line);
      if (animation.frames[i].ticks == forever) frame.raw("forever", "true");
      if (slots[i].starts_swing) frame.raw("startsSwing", "true");
      if (slots[i].lands && mapper_) frame.number("map", maps_.index_of(*map++));
      frames.add(frame.str());
    }

    JsonObject move;
    const bool loops = !formats::resting_frame(animation) && data.ticks;
    move.text("name", animation.name)
        .number("ticks", data.ticks)
        .number("playable", std::max<std::int64_t>(data.settled, 1))
        .number("loopStart",
                loops ? std::optional(slots[animation.loop_start].start) : std::nullopt)
        .number("cell", maps->cell);
    if (!data.swings.empty()) {
      move.raw("attack", JsonObject()
                             .number("startup", data.startup())
                             .number("active", data.active())
                             .number("recovery", data.recovery())
                             .number("damage", data.damage())
                             .number("swings", data.swings.size())
                             .raw("reach", formats::to_text(*data.reach))
                             .str());
    }
    return move.raw("frames", frames.str()).str();
  }

  const scene::Cast& cast_;
  const formats::Loaded& shown_;
  Drawings& drawings_;
  std::optional<ReachMapper> mapper_;
  Table maps_;
};

}  // namespace

Result<std::string> model_data(const scene::Cast& cast, Drawings& drawings) {
  return ModelPage(cast, drawings).write();
}

}  // namespace hitspark::cli::viewer
