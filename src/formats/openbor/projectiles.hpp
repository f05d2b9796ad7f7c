// Knives, stars and bombs: finds the models that a move fires, and gives the thrower copies.
#pragma once

#include "formats/openbor/pending_motion.hpp"
#include "formats/openbor/reader.hpp"

namespace hitspark::formats::openbor {

class Projectiles {
 public:
  /// The thrower's header must be finished. `game` is null for a model that lies in none.
  Projectiles(ModelDef& thrower, const Header& header, Game* game, Context& context)
      : thrower_(thrower), header_(header), game_(game), context_(context) {}

  /// Adds the animation's shots, or a remark for each that cannot be played.
  void arm(Animation& animation, const PendingMotion& motion);

 private:
  enum class Kind : std::uint8_t { knife, ground_knife, star, bomb };
  using Choices = std::vector<std::pair<Kind, std::string>>;

  [[nodiscard]] Choices choices_for(Op op, const Animation& animation,
                                    const ProjectileNames& own) const;
  [[nodiscard]] Fixed height_for(Op op, int written) const;
  void fire(Animation& animation, const PendingMotion& motion, Op op, const FrameCommand& command);
  const ModelDef* copy(const ReadModel& model, std::string name, Kind kind);

  ModelDef& thrower_;
  const Header& header_;
  Game* game_;
  Context& context_;
};

/// Adds it to the animation's unknowns, unless it is there.
void add_remark(Animation& animation, std::string remark);

}  // namespace hitspark::formats::openbor
