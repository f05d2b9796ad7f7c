#include "formats/openbor/pending_motion.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {

int frame_argument(const Arguments& arguments, int next) {
  return same_word(arguments.word(0), "this") ? next : arguments.integer(0);
}

void PendingMotion::apply(const Arguments& arguments, int next_frame, const Header& header) {
  constexpr int reach = max_reach.to_int();
  const Op op = arguments.verb().op;
  const auto pixels = [&](std::size_t i) { return arguments.integer(i, -reach, reach); };
  const auto speed = [&](std::size_t i) { return arguments.millionths(i, max_speed); };
  if (op == Op::move) step_.x = pixels(0);
  if (op == Op::movez) step_.z = pixels(0);
  if (op == Op::movea) rise_ = pixels(0);
  if (op == Op::seta) altitude_ = std::max(pixels(0), 0);
  if (op == Op::jumpframe) read_jump(arguments, header);
  if (op == Op::dive) {
    jump_ = {per_second(speed(0)), per_second(speed(1))};
    dives_ = true;
    commands_[Op::jumpframe] = {arguments.verb().name, 0, arguments.place()};
  }
  if (op == Op::followanim) follow_up = {arguments.integer(0), arguments.place()};
  if (op == Op::followcond) follows_on_contact = arguments.integer(0) != 0;
  if (op == Op::subentity) subentity = arguments.name(0);
  if (op == Op::starvelocity) star_speeds = {speed(0), speed(1), speed(2)};
  if (op == Op::own_projectile) projectiles.apply(arguments);
  if (arguments.verb().name.find("frame") == std::string::npos) return;
  const bool fires = op == Op::throwframe || op == Op::shootframe || op == Op::tossframe;
  commands_[op] = {arguments.verb().name, frame_argument(arguments, next_frame), arguments.place(),
                   fires ? pixels(1) : 0};
}

void PendingMotion::read_jump(const Arguments& arguments, const Header& header) {
  std::int64_t up = arguments.millionths(1, max_speed);
  std::int64_t forward = arguments.millionths(2, max_speed);
  // With no forward speed, the older meaning applies.
  if (arguments.size() < 3 && up <= 0) {
    up = header.flight().jumpheight / (header.is_player() ? 2 : 1);
    forward = header.is_player() ? 2 * million : 0;
  } else if (arguments.size() < 3 && header.has_ai()) {
    forward = 13 * million / 10;
  }
  jump_ = {per_second(forward), -per_second(up), per_second(arguments.millionths(3, max_speed))};
}

void PendingMotion::add_to(Frame& frame) {
  if (!rises_) rises_ = altitude_ == 0;
  const int rise = *rises_ ? rise_ : 0;
  risen_ = rise == 0 && altitude_ == 0 ? 0 : std::clamp(risen_ + rise, -max_reach, max_reach);
  frame.motion.step = step_;
  frame.motion.floor = std::min(risen_ + altitude_, max_reach);
}

const FrameCommand* PendingMotion::command(Op op) const {
  const auto found = commands_.find(op);
  return found == commands_.end() ? nullptr : &found->second;
}

bool PendingMotion::fires() const {
  return commands_.contains(Op::spawnframe) ||
         commands_.lower_bound(Op::throwframe) != commands_.end();
}

void PendingMotion::finish(Animation& animation, Context& context) const {
  animation.floats = dives_;
  for (const auto& [op, given] : commands_) {
    if (!fits(given, animation, context)) continue;
    if (op == Op::jumpframe) animation.frames[given.frame].motion.velocity = jump_;
    if (op == Op::dropframe) animation.drop_frame = given.frame;
    if (op == Op::landframe) animation.land_frame = given.frame;
  }
}

bool fits(const FrameCommand& command, const Animation& animation, Context& context) {
  // A negative frame is the way to say none.
  if (command.frame < std::ssize(animation.frames)) return command.frame >= 0;
  if (animation.frames.empty()) return false;
  context.report_lazily(bad_frame, command.place, [&] {
    return std::string(command.verb) + " " + std::to_string(command.frame) +
           " is beyond the last frame of " + in_quotes(animation.name) + ", which is " +
           std::to_string(animation.frames.size() - 1);
  });
  return false;
}

}  // namespace hitspark::formats::openbor
