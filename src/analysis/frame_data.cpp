#include <algorithm>
#include <hitspark/collider.hpp>

#include "analysis/moves.hpp"
#include "formats/common/frames.hpp"
#include "scene/mover.hpp"

namespace hitspark::analysis {
namespace {

/// Motion that goes on for longer is not followed.
constexpr int most_seconds_moving = 60;

std::optional<int> damage_of(const Attack& attack) {
  return attack.damage_unknown ? std::nullopt : std::optional(attack.damage);
}

std::optional<int> strongest_of(const ModelDef& projectile) {
  int strongest = 0;
  for (const Attack& attack : projectile.attacks) {
    if (attack.damage_unknown) return std::nullopt;
    strongest = std::max(strongest, attack.damage);
  }
  return strongest;
}

template <typename Value>
void raise(std::optional<Value>& most, Value value) {
  most = std::max(most.value_or(value), value);
}

/// Plays one pass, and notes what each tick shows.
class Recorder {
 public:
  Recorder(const Model& model, int animation, std::vector<scene::Firing>& firings)
      : model_(model),
        animation_(model.def().animations[animation]),
        playback_(model.def(), model.def().tick_rate, {}, Facing::right),
        firings_(firings) {
    playback_.play(animation);
  }

  FrameData record() {
    while (!playback_.has_ended() && !playback_.is_held()) show();
    if (playback_.is_held()) {
      hold();
    } else {
      // A last frame of no ticks is on show for as long as the game leaves it.
      const bool is_short = animation_.frames[data_.frames.back().frame].ticks == 0;
      if (is_short) lengthen(-1);
      data_.ticks = tick_;
      data_.loops = animation_.loop && playback_.frame() <= data_.frames.back().frame &&
                    playback_.entries() != entries_;
      come_down();
    }
    if (lost_) data_.range.reset();
    return std::move(data_);
  }

 private:
  void show() {
    note_firings();
    if (entries_ != playback_.entries()) begin_frame();
    entries_ = playback_.entries();
    std::vector<Vec>& path = data_.frames.back().path;
    const Vec at = playback_.position();
    // A path ends where the entity comes to rest.
    if (path.empty() || path.back() != at) {
      if (!path.empty())
        path.resize(static_cast<std::size_t>(tick_ - data_.frames.back().start), path.back());
      path.push_back(at);
    }
    measure_range();
    lengthen(1 + playback_.skip_still_ticks());
    end_tick();
  }

  void end_tick() {
    if (playback_.is_moving() && ++ticks_moving_ > most_seconds_moving * model_.def().tick_rate) {
      playback_.stop();
      lost_ = true;
    }
    playback_.end_tick();
  }

  void lengthen(std::int64_t ticks) {
    tick_ += ticks;
    *data_.frames.back().ticks += ticks;
    if (!edge_) return;
    *data_.swings.back().ticks += ticks;
    data_.swings.back().end = tick_;
  }

  void note_firings() {
    for (const scene::Firing& firing : playback_.take_firings()) {
      const ModelDef& projectile = scene::projectile_of(model_.def(), *firing.shot);
      data_.shots.push_back(
          {firing.frame, tick_ - (firing.late ? 1 : 0), &projectile, strongest_of(projectile)});
      firings_.push_back(firing);
    }
  }

  void begin_frame() {
    data_.frames.push_back({playback_.frame(), tick_, 0, playback_.facing()});
    const Frame& frame = animation_.frames[playback_.frame()];
    if (playback_.take_new_swing()) swinging_ = false;
    edge_.reset();
    for (const Zone& zone : frame.zones) {
      const Attack* attack = model_.attack_of(zone);
      if (attack == nullptr || attack->categories == 0) continue;
      if (!std::exchange(swinging_, true)) {
        data_.swings.push_back({tick_, 0, tick_, attack, damage_of(*attack)});
      }
      FrameData::Swing& swing = data_.swings.back();
      if (attack->damage > swing.attack->damage) swing.attack = attack;
      if (swing.damage) swing.damage = damage_of(attack->damage_unknown ? *attack : *swing.attack);
      const Box bounds = place(zone.shape)->bounds();
      raise(data_.reach, bounds.right);
      raise(edge_, playback_.facing() == Facing::right ? bounds.right : -bounds.left);
    }
  }

  void measure_range() {
    if (!edge_) return;
    const Fixed x = playback_.position().x;
    raise(data_.range, *edge_ + (model_.def().rules == Rules::standard ? x : Fixed(x.to_int())));
  }

  void hold() {
    data_.frames.back().ticks.reset();
    if (!edge_) return;
    data_.swings.back().ticks = data_.swings.back().end = std::nullopt;
    while (playback_.is_moving()) {
      measure_range();
      end_tick();
    }
    measure_range();
  }

  // Until then, OpenBOR keeps the last frame on show.
  void come_down() {
    const bool openbor = model_.def().rules != Rules::standard;
    const bool stays = formats::resting_frame(animation_).has_value();
    const Fixed near = openbor ? openbor_landing_height : Fixed::from_raw(1);
    for (; playback_.height() >= near && playback_.is_moving(); ++tick_) {
      if (openbor && stays) measure_range();
      if (std::exchange(ticks_moving_, ticks_moving_ + 1) >
          most_seconds_moving * model_.def().tick_rate)
        return;
      playback_.end_tick();
    }
    data_.busy = tick_;
  }

  const Model& model_;
  const Animation& animation_;
  scene::Playback playback_;
  std::vector<scene::Firing>& firings_;
  FrameData data_;
  std::int64_t tick_ = 0;
  std::int64_t entries_ = 0;
  std::optional<Fixed> edge_;  ///< The foremost of the frame's attack zones, if it has any.
  bool swinging_ = false;
  int ticks_moving_ = 0;
  bool lost_ = false;
};

void add_times(FrameData& move) {
  const FrameData::Swing& last = move.swings.back();
  move.startup = move.swings.front().start;
  if (last.end) move.active = *last.end - *move.startup;
  if (!move.active) move.recovery = 0;
  if (move.active && move.ticks) move.recovery = *move.ticks - *move.startup - *move.active;
  const std::vector<Ticks> hits = earliest_hits(move);
  for (std::size_t i = 0; i < hits.size(); ++i) move.swings[i].lands = hits[i].has_value();
}

void add_damage(FrameData& move) {
  move.damage = move.landed_damage = 0;
  std::size_t landing = 0;
  for (const FrameData::Swing& swing : move.swings) {
    landing += swing.lands ? 1 : 0;
    if (!swing.damage) move.damage = move.landed_damage = std::nullopt;
    if (!move.damage) continue;
    *move.damage += *swing.damage;
    if (swing.lands) *move.landed_damage += *swing.damage;
  }
  if (landing == move.swings.size()) return;
  const std::string total = move.damage ? ", for " + std::to_string(*move.landed_damage) : "";
  move.remarks.push_back("only " + std::to_string(landing) + " can land" + total +
                         ", as a hit makes its target immune");
}

}  // namespace

Status check_animation(const Model& model, int animation) {
  if (static_cast<std::size_t>(animation) < model.def().animations.size()) return {};
  return Error{ErrorCode::not_found,
               model.def().animations.empty()
                   ? "the model has no animation"
                   : "the model has no animation " + std::to_string(animation)};
}

std::vector<Ticks> earliest_hits(const FrameData& move) {
  std::vector<Ticks> hits;
  std::int64_t open_from = 0;
  for (const FrameData::Swing& swing : move.swings) {
    const std::int64_t tick = std::max(*swing.start, open_from);
    const bool lands = !swing.end || tick < std::max(*swing.end, *swing.start + 1);
    hits.push_back(lands ? Ticks(tick) : std::nullopt);
    // Immunity runs on through the pause that holds the move.
    if (lands) open_from = tick + 1 + swing.attack->immunity - swing.attack->pause;
  }
  return hits;
}

FrameData frame_data(const Model& model, int animation, std::vector<scene::Firing>& firings) {
  const ModelDef& def = model.def();
  const Animation::Unknowns& unknown = def.animations[animation].unknown;
  FrameData move = Recorder(model, animation, firings).record();
  if (move.reach && !move.range) move.remarks.emplace_back("it moves on without end");
  if (unknown.range) move.range.reset();
  move.timing_known = !unknown.timing && (unknown.attacks.empty() || !move.swings.empty());
  if (move.timing_known && !move.swings.empty()) add_times(move);
  if (unknown.timing) {
    for (FrameData::Swing& swing : move.swings)
      swing.start = swing.ticks = swing.end = std::nullopt;
    for (FrameData::Shot& shot : move.shots) shot.start.reset();
  }
  for (const std::string& name : unknown.attacks) {
    const Attack* attack = model.attack_of({.role = Role::attack, .attack = name});
    move.swings.push_back({.attack = attack, .damage = damage_of(*attack)});
  }
  if (!move.swings.empty()) add_damage(move);
  move.remarks.insert(move.remarks.end(), unknown.remarks.begin(), unknown.remarks.end());
  return move;
}

Result<FrameData> frame_data(const Model& model, int animation) {
  if (const Status status = check_animation(model, animation); !status) return status.error();
  std::vector<scene::Firing> firings;
  return frame_data(model, animation, firings);
}

Pose idle_pose(const Model& model) {
  for (const char* name : {"idle", "stand", "0"}) {  // M.U.G.E.N stands in action 0.
    if (const Result<int> animation = model.find_animation(name)) return {*animation};
  }
  const std::vector<Animation>& animations = model.def().animations;
  for (std::size_t a = 0; a < animations.size(); ++a) {
    for (std::size_t f = 0; f < animations[a].frames.size(); ++f) {
      if (!formats::has_zone(animations[a].frames[f], Role::body)) continue;
      return {static_cast<int>(a), static_cast<int>(f)};
    }
  }
  return {0, 0};
}

}  // namespace hitspark::analysis
