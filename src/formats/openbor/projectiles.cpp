#include "formats/openbor/projectiles.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr int usual_throw_height = 70;
constexpr Vec star_start{56, -67};
constexpr int shot_team = 6;

/// From millionths of a pixel a tick.
Fixed flight_speed(std::int64_t speed) { return per_second(2 * speed); }

const Animation* animation_named(const ModelDef& def, std::string_view key) {
  const auto found =
      std::find_if(def.animations.begin(), def.animations.end(),
                   [&](const Animation& one) { return animation_key(one.name) == key; });
  return found == def.animations.end() ? nullptr : &*found;
}

/// Only the animations that it plays in flight, and their attacks.
ModelDef part_of(const ModelDef& whole, bool bomb) {
  ModelDef def = whole;
  std::erase_if(def.animations, [&](const Animation& animation) {
    const std::string key = animation_key(animation.name);
    return key != "idle1" && (!bomb || (key != "attack1" && key != "attack2"));
  });
  std::set<std::string> used;
  for (Animation& animation : def.animations) {
    for (Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) used.insert(zone.attack);
      if (!bomb) frame.motion = {.step = frame.motion.step};
    }
  }
  std::erase_if(def.attacks, [&](const Attack& attack) { return !used.contains(attack.name); });
  def.gravity = def.max_fall_speed = 0;
  return def;
}

}  // namespace

void add_remark(Animation& animation, std::string remark) {
  std::vector<std::string>& remarks = animation.unknown.remarks;
  if (std::find(remarks.begin(), remarks.end(), remark) == remarks.end())
    remarks.push_back(std::move(remark));
}

Projectiles::Choices Projectiles::choices_for(Op op, const Animation& animation,
                                              const ProjectileNames& own) const {
  const ProjectileNames& usual = header_.projectiles();
  if (op == Op::tossframe) return {{Kind::bomb, own.bomb}, {Kind::bomb, usual.bomb}};
  Choices choices{{Kind::knife, own.knife},
                  {Kind::ground_knife, own.ground_knife},
                  {Kind::knife, usual.knife},
                  {Kind::ground_knife, usual.ground_knife},
                  {Kind::knife, op == Op::shootframe ? "Shot" : "Knife"}};
  if (op == Op::shootframe) return choices;
  const bool in_a_jump = animation.name.find("jump") != std::string::npos;
  choices.insert(in_a_jump ? choices.begin() + 2 : choices.end(),
                 {{Kind::star, usual.star}, {Kind::star, "Star"}});
  choices.insert(choices.begin() + 2, {Kind::star, own.star});
  return choices;
}

Fixed Projectiles::height_for(Op op, int written) const {
  if (thrower_.rules == Rules::openbor4) return written != 0 ? written : usual_throw_height;
  if (op == Op::shootframe) return 0;
  if (op == Op::tossframe) return std::min(Fixed(std::max(written, -1)) + 0.5, max_reach);
  return written == 0 ? usual_throw_height : written == -1 ? 0 : written;
}

const ModelDef* Projectiles::copy(const ReadModel& model, std::string name, Kind kind) {
  const bool bomb = kind == Kind::bomb;
  for (const ModelDef& known : thrower_.projectiles) {
    if (known.name != name) continue;
    // One model may be both a knife and a bomb, and only a bomb falls.
    return (known.max_fall_speed != 0) == bomb ? &known : copy(model, name + " (2)", kind);
  }
  if (thrower_.projectiles.size() == max_projectiles) return nullptr;
  ModelDef& def = thrower_.projectiles.emplace_back(part_of(model.imported.def, bomb));
  def.name = std::move(name);
  if (bomb) give_gravity(def, model.flight);
  for (Attack& attack : def.attacks) attack.self_destruct = !bomb && model.flight.remove;

  Allegiance& side = def.allegiance;
  side.team = header_.is_player() ? shot_team : thrower_.allegiance.team;
  if (model.flight.takes_throwers_targets) side.hits = thrower_.allegiance.hits;
  if (header_.is_player() && !game_->settings().versusdamage)
    *side.hits &= ~team_bit(thrower_.allegiance.team);
  def.properties.erase("owners_targets");
  return &def;
}

void Projectiles::fire(Animation& animation, const PendingMotion& motion, Op op,
                       const FrameCommand& command) {
  if (game_ == nullptr) return add_remark(animation, "its projectile needs the game's models.txt");
  const Listed* listed = nullptr;
  Kind kind = Kind::knife;
  for (const auto& choice : choices_for(op, animation, motion.projectiles)) {
    if (listed != nullptr || choice.second.empty()) continue;
    listed = game_->find(choice.second);
    kind = choice.first;
  }
  if (listed == nullptr)
    return add_remark(animation, "it fires nothing, unless a weapon gives it a projectile");
  const std::string& name = game_->name_of(*listed);
  const auto model =
      listed->file ? read_projectile(*game_, *listed->file, thrower_.rules) : nullptr;
  const bool flies = model != nullptr && animation_named(model->imported.def, "idle1") != nullptr;
  const ModelDef* def = flies ? copy(*model, name, kind) : nullptr;
  if (def == nullptr) return add_remark(animation, "its projectile " + name + " does not load");
  context_.add_input(game_->files().source_of(*listed->file));

  const Flight& flight = model->flight;
  FrameMotion::Shot shot{
      .projectile = def->name,
      .at = {0, kind == Kind::ground_knife ? 0 : -height_for(op, command.height)},
      .velocity = {flight.nomove ? 0 : flight_speed(flight.speed)},
      .expires = kind != Kind::bomb && (flight.nomove || kind == Kind::ground_knife)};
  if (kind == Kind::bomb) {
    const Animation* burst = animation_named(*def, "attack1");
    const Animation* on_hit = animation_named(*def, "attack2");
    shot.velocity.y = -per_second(flight.jumpheight);
    shot.on_landing = (burst != nullptr ? burst : animation_named(*def, "idle1"))->name;
    shot.on_hit = on_hit != nullptr ? on_hit->name : shot.on_landing;
  }
  std::vector<FrameMotion::Shot>& fired = animation.frames[command.frame].motion.shots;
  if (kind == Kind::star) {
    for (const std::int64_t speed :
         motion.star_speeds.value_or(std::array{std::int64_t{0}, million / 2, million})) {
      fired.push_back(
          {def->name, star_start, {std::clamp(flight_speed(2 * speed), -max_reach, max_reach)}});
    }
    add_remark(animation, "the fall of its stars is not played");
  } else {
    fired.push_back(std::move(shot));
  }
  if (flight.chases) add_remark(animation, name + " homes on its target, which is not played");
  if (model->fires) add_remark(animation, "what " + name + " fires in turn is not played");
  for (const Animation& own : def->animations) {
    if (!own.unknown.remarks.empty()) add_remark(animation, name + ": " + own.unknown.remarks[0]);
  }
}

void Projectiles::arm(Animation& animation, const PendingMotion& motion) {
  for (const Op op : {Op::throwframe, Op::shootframe, Op::tossframe}) {
    const FrameCommand* command = motion.command(op);
    if (command != nullptr && fits(*command, animation, context_))
      fire(animation, motion, op, *command);
  }
}

}  // namespace hitspark::formats::openbor
