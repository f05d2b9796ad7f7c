// An animation's steps, jump and projectiles, as the commands so far have left them.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/openbor/header.hpp"

namespace hitspark::formats::openbor {

/// A command that acts on entering one frame.
struct FrameCommand {
  std::string_view verb{};
  int frame = 0;
  Place place{};
  int height = 0;  ///< Of a projectile, as it is written.
};

/// The frame that an argument names. `next` is the number of the next to be declared.
int frame_argument(const Arguments& arguments, int next);

/// Whether the animation has the command's frame. If not, that is reported.
bool fits(const FrameCommand& command, const Animation& animation, Context& context);

class PendingMotion {
 public:
  /// Takes the ops from `Op::move` up to `Op::box`.
  void apply(const Arguments& arguments, int next_frame, const Header& header);
  /// Gives the frame its step and its floor.
  void add_to(Frame& frame);
  /// Adds the jump and the landing, and reports each frame number that the animation lacks.
  void finish(Animation& animation, Context& context) const;

  /// The last of each op, such as `Op::throwframe`; null if there is none.
  [[nodiscard]] const FrameCommand* command(Op op) const;
  /// Whether it fires a projectile or spawns an entity.
  [[nodiscard]] bool fires() const;

  ProjectileNames projectiles;
  std::optional<std::array<std::int64_t, 3>> star_speeds;
  std::optional<std::pair<int, Place>> follow_up;  ///< The N of `followN`.
  bool follows_on_contact = false;
  std::string subentity;

 private:
  void read_jump(const Arguments& arguments, const Header& header);

  std::map<Op, FrameCommand> commands_;
  Vec step_;
  int rise_ = 0;
  int altitude_ = 0;
  Fixed risen_;
  std::optional<bool> rises_;  ///< `movea` is skipped if the first frame has a `seta`.
  Vec jump_;
  bool dives_ = false;
};

}  // namespace hitspark::formats::openbor
