// The entities of a world, as arrays indexed by slot. What every step reads is kept apart from what
// only a hit reads.
#pragma once

#include <cstdint>
#include <hitspark/entity.hpp>
#include <span>

#include "base/buffer.hpp"
#include "combat/fighter.hpp"
#include "detect/stance.hpp"

namespace hitspark::world {

using base::Buffer;
using combat::Fighter;

/// Where an entity stands, and the frame that it shows.
struct Figure {
  Vec position{};
  Vec start{};               ///< Where the last step or teleport left it.
  std::uint32_t frame = 0;   ///< Numbered through the catalog.
  std::int32_t elapsed = 0;  ///< In that frame, in the units of `CatalogFrame::duration`.
  std::uint32_t generation = 0;
  std::uint16_t model = 0;
  Facing facing = Facing::right;
  bool present : 1 = false;
  bool solo : 1 = false;  ///< Present, and not a crowd.
  bool held : 1 = false;  ///< The game chose its frame.
  bool finished : 1 = false;
  bool new_swing : 1 = false;  ///< Its swing ended since the last step.
  bool flip_due : 1 = false;   ///< It turns around at the next step, unless its frame is held.

  /// Along its path in this tick. A move too long to sweep is a teleport.
  [[nodiscard]] Vec motion() const {
    const Vec path = position - start;
    return geometry::within(path, max_reach) ? path : Vec{};
  }
};

/// How an entity is turned, scaled and stretched.
struct Reshaping {
  Fixed angle{};
  Fixed scale = 1;
  Fixed length = detect::own_length;
  friend bool operator==(const Reshaping&, const Reshaping&) = default;
};

class Entities {
 public:
  Buffer<Figure> figures;
  Buffer<Fighter> fighters;
  Buffer<std::uint64_t> users;
  Buffer<Reshaping> reshapings;  ///< Empty until one is reshaped, since most games never do it.
  bool ever_swept = false;       ///< Until one is, no move needs its length checked.

  [[nodiscard]] bool contains(EntityId id) const {
    return id.slot < figures.size() && figures[id.slot].generation == id.generation &&
           figures[id.slot].present;
  }

  /// Whether it is present and no crowd.
  [[nodiscard]] bool contains_solo(EntityId id) const {
    return id.slot < figures.size() && figures[id.slot].generation == id.generation &&
           figures[id.slot].solo;
  }

  [[nodiscard]] EntityId id_of(std::uint32_t slot) const {
    return {slot, figures[slot].generation};
  }
  [[nodiscard]] std::size_t count() const { return order_.size(); }

  [[nodiscard]] Reshaping reshaping_of(std::uint32_t slot) const {
    return reshapings.empty() ? Reshaping{} : reshapings[slot];
  }
  void reshape(std::uint32_t slot, const Reshaping& reshaping);

  [[nodiscard]] detect::Stance stance_of(std::uint32_t slot) const {
    const Figure& figure = figures[slot];
    detect::Stance stance{figure.position, model::pose_of(figure.frame, figure.facing),
                          figure.motion()};
    if (!reshapings.empty()) {
      const Reshaping& reshaping = reshapings[slot];
      stance.angle = reshaping.angle;
      stance.scale = reshaping.scale;
      stance.length = reshaping.length;
      stance.reshaped = reshaping != Reshaping{};
    }
    return stance;
  }

  /// Takes the lowest free slot, so that a snapshot need not say which comes next.
  EntityId add(Figure figure, const Fighter& fighter, std::uint64_t user);
  /// Frees the slots of those flagged for removal.
  void drop_removed();

  /// The slots in use, by key and then slot. Brings each fighter's rank up to date.
  std::span<const std::uint32_t> by_key();
  /// Call after changing a key.
  void reorder() { sorted_ = ranked_ = false; }

  /// For restoring: sizes the arrays, which the caller fills before it calls `reindex`.
  void resize(std::size_t slots);
  void reindex();

 private:
  [[nodiscard]] bool precedes(std::uint32_t a, std::uint32_t b) const {
    return fighters[a].key != fighters[b].key ? fighters[a].key < fighters[b].key : a < b;
  }

  Buffer<std::uint32_t> order_;
  Buffer<std::uint32_t> free_;  ///< A heap, lowest first.
  bool sorted_ = true;
  bool ranked_ = true;
};

/// The error for an id that `contains` or `contains_solo` refused.
Error id_error(const Entities& entities, EntityId id);

}  // namespace hitspark::world
