// hitspark on a scene, through its public API alone.
#pragma once

#include <hitspark/detector.hpp>
#include <hitspark/world.hpp>
#include <span>
#include <stdexcept>
#include <vector>

#include "finder.hpp"

namespace hitspark::bench {

inline void require(const Status& status) {
  if (!status) throw std::runtime_error(status.error().text());
}

/// A model with a frame for each of the table's. Its attacks land again on every tick.
Model model_of(const ShapeTable& shapes, Role role);
/// A model of one animation.
Model model_of(std::vector<Frame> frames);
/// The arrays of `count` entities, from `first` on.
Crowd crowd_of(const Swarm& swarm, std::size_t first, std::size_t count);
/// The checksum of a Detector's pairs. Throws if they are out of order.
void add_pairs(Tally& tally, std::span<const Pair> pairs, std::size_t pass_index, const Pass& pass);

/// A scene as one World, with a team for each swarm. Whatever has a body is an entity, and a swarm
/// that only attacks is a crowd.
class SceneWorld {
 public:
  explicit SceneWorld(const Scene& scene);

  /// From now on each step is taken in its two halves, with no edit.
  void step_in_halves() { in_halves_ = true; }

  /// Hands over the scene's positions, frames and facings, and steps.
  void step(const Scene& scene);
  /// The hits of the last step.
  [[nodiscard]] Tally tally() const;
  World& world() { return world_; }

 private:
  /// Neighbours in a swarm that share a model.
  struct Party {
    std::size_t swarm = 0;
    std::size_t first = 0;
    std::size_t count = 0;
    bool crowd = false;
    std::vector<EntityId> ids{};
  };

  void spawn(Party party, const Model& model, std::size_t pass);

  World world_;
  std::vector<Party> parties_;
  std::span<const Event> events_;
  bool in_halves_ = false;
};

Entry detector_entry(const SharedScene& scene);
Entry world_entry(const SharedScene& scene, bool in_halves = false);

}  // namespace hitspark::bench
