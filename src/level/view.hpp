// A level as one world sees it: the shared solids, with that world's changes to the tiles.
#pragma once

#include <hitspark/collider.hpp>
#include <hitspark/level.hpp>
#include <optional>
#include <vector>

#include "level/blocks.hpp"
#include "level/slide.hpp"
#include "level/tiles.hpp"

namespace hitspark::level {

/// Its searches change nothing and allocate nothing. Each meets only solids that share a category
/// with `meets`. Positions are within `max_position`, and motions within `max_reach`.
class View {
 public:
  explicit View(const Level& level);

  [[nodiscard]] const Level& level() const { return level_; }

  /// 0 outside the grid.
  [[nodiscard]] Tile tile(int column, int row) const {
    return data_->has_cell(column, row) ? tiles_.at(column, row) : Tile{0};
  }
  /// Fails for a cell outside the grid, and for a tile with no kind.
  Status set_tile(int column, int row, Tile tile);
  /// Empties the cells that the shape overlaps by more than touching, or that a point or a line
  /// touches, if their tile has a solid in `meets`. Returns how many.
  std::size_t carve(const Mover& shape, Categories meets);

  /// The changes as portable bytes, and their hash.
  [[nodiscard]] const Tiles& changes() const { return tiles_; }
  /// For bytes that `changes().can_restore` accepts.
  void restore(std::span<const std::byte> bytes) { tiles_.restore(bytes); }

  /// True only if no solid touches the area. The searches below start with it.
  [[nodiscard]] HITSPARK_INLINE bool surely_clear(const Area& area) const {
    if (has_free_solids_ && !data_->free.cells().surely_clear(area)) return false;
    return tiles_.cells().surely_clear(area);
  }

  /// The first solid that a mover runs into, on a path that ends where it stands. The point's z is
  /// 0.
  [[nodiscard]] HITSPARK_INLINE std::optional<SolidHit> first_hit(const Mover& mover, Xy motion,
                                                                  Categories meets) const {
    if (path_is_surely_clear(mover, motion)) return std::nullopt;
    std::optional<SolidHit> hit(std::in_place);
    if (!find_hit(mover, motion, meets, *hit)) hit.reset();
    return hit;
  }
  /// Its two halves, for a batch. A ray's bounds are seldom clear, and its walk costs little more
  /// than asking.
  [[nodiscard]] HITSPARK_INLINE bool path_is_surely_clear(const Mover& mover, Xy motion) const {
    return !mover.is_point() && surely_clear(swept(mover.bounds(), motion));
  }
  HITSPARK_INLINE bool find_hit(const Mover& mover, Xy motion, Categories meets,
                                SolidHit& hit) const {
    return mover.is_point() ? find_hit_of_ray(mover, motion, meets, hit)
                            : find_hit_of_shape(mover, motion, meets, hit);
  }
  /// The same along the collider's motion. The point's z is the middle of its depth at that time.
  /// `travel` receives how far it gets from the start of its path, without entering a solid.
  [[nodiscard]] std::optional<SolidHit> first_hit(const Collider& collider, Categories meets,
                                                  Vec* travel = nullptr) const;

  /// Whether a ray from one point reaches the other, which may lie on a solid's surface.
  [[nodiscard]] bool sees(Xy from, Xy to, Categories meets) const;

  /// Appends each solid that the mover touches where it stands: tiles row by row, then free solids.
  /// All are given one normal, the way out of them together.
  void find_touching(const Mover& mover, Categories meets, std::vector<SolidHit>& found) const;

  /// How far a mover gets from where it stands, by any displacement, when it stops at solids and
  /// slides along them. What stopped it is added to `touches`.
  [[nodiscard]] HITSPARK_INLINE Xy slide(const Mover& mover, Xy displacement, Categories meets,
                                         Touches* touches = nullptr) const {
    if (surely_clear(swept(mover.bounds().grown(1), -displacement))) return displacement;
    return slide_nearby(mover, displacement, meets, touches);
  }

 private:
  struct Nearby;

  bool find_hit_of_shape(const Mover& mover, const Xy& motion, Categories meets,
                         SolidHit& found) const;
  bool find_hit_of_ray(const Mover& mover, const Xy& motion, Categories meets,
                       SolidHit& found) const;
  bool conclude(Verdict verdict, const Hit& hit, const Mover& mover, const Xy& motion,
                Categories meets, SolidHit& found) const;
  std::optional<SolidHit> search(const Mover& mover, Xy motion, Categories meets, Xy* travel) const;
  Xy slide_nearby(const Mover& mover, Xy displacement, Categories meets, Touches* touches) const;

  Level level_;
  const detail::LevelData* data_;
  Tiles tiles_;
  bool has_free_solids_;
};

}  // namespace hitspark::level
