// What the loop, the grid and the five libraries have in common: each finds the touching boxes of
// one pass, in any order, by keeping one side and asking about each box of the other.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "scene.hpp"

namespace hitspark::bench {

/// A box in the world.
struct Placed {
  Rect rect;
  std::int32_t z = 0;
  std::uint32_t id = 0;  ///< From 0 up, with no gaps.
};

/// A view of one side's arrays.
struct Group {
  Group(const Scene& scene, const Side& side)
      : swarm(&scene.swarms[side.swarm]), shapes(&side.shapes), count(side.count) {}

  [[nodiscard]] std::size_t boxes() const { return count * shapes->slots; }
  [[nodiscard]] bool deep() const { return !swarm->position[2].empty(); }
  [[nodiscard]] std::int32_t velocity(std::size_t axis, std::size_t entity) const {
    return swarm->velocity[axis][entity].raw();
  }

  /// Calls `visit(placed, entity)` for each box, in the order of their ids.
  template <typename Visit>
  void each_box(Visit visit) const {
    if (shapes->slots == 1 && !deep()) {
      each_box_of<true>(visit);
    } else {
      each_box_of<false>(visit);
    }
  }

  const Swarm* swarm;
  const ShapeTable* shapes;
  std::size_t count;

 private:
  template <bool simple, typename Visit>
  void each_box_of(Visit& visit) const {
    // Locals, so that the visitor's stores do not force these to be read again.
    const Fixed* xs = swarm->position[0].data();
    const Fixed* ys = swarm->position[1].data();
    const Fixed* zs = simple || !deep() ? nullptr : swarm->position[2].data();
    const std::uint16_t* frames = swarm->frame.data();
    const std::uint8_t* facings = swarm->facing.data();
    const Rect* table = shapes->boxes.data();
    const std::uint32_t slots = simple ? 1 : shapes->slots;
    const auto end = static_cast<std::uint32_t>(count);
    for (std::uint32_t i = 0; i < end; ++i) {
      const std::int32_t x = xs[i].raw();
      const std::int32_t y = ys[i].raw();
      const std::int32_t z = zs == nullptr ? 0 : zs[i].raw();
      const Rect* local = table + (frames[i] * 2U + facings[i]) * slots;
      for (std::uint32_t slot = 0; slot < slots; ++slot) {
        const Rect& box = local[slot];
        const Rect rect{x + box.left, y + box.top, x + box.right, y + box.bottom};
        visit(Placed{rect, z, i * slots + slot}, i);
      }
    }
  }
};

struct Hit {
  std::uint32_t kept = 0;
  std::uint32_t asking = 0;
};

class Finder {
 public:
  Finder(const Group& kept, const Group& asking)
      : kept_(kept), asking_(asking), depth_(kept.shapes->half_depth + asking.shapes->half_depth) {}
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;
  virtual ~Finder() = default;

  void run() {
    hits_.clear();
    find();
  }
  [[nodiscard]] const std::vector<Hit>& hits() const { return hits_; }

 protected:
  virtual void find() = 0;

  void report(std::uint32_t kept, std::uint32_t asking) { hits_.push_back({kept, asking}); }
  /// For boxes that are known to touch in x and y.
  void check_depth(const Placed& kept, const Placed& asking) {
    if (std::abs(kept.z - asking.z) <= depth_) report(kept.id, asking.id);
  }
  /// For a candidate from an index that is not exact.
  void check(const Placed& kept, const Placed& asking) {
    if (touches(kept.rect, asking.rect)) check_depth(kept, asking);
  }

  const Group kept_;
  const Group asking_;

 private:
  const std::int32_t depth_;
  std::vector<Hit> hits_;
};

/// One way to use an engine.
struct Variant {
  std::string name;
  std::function<std::unique_ptr<Finder>(const Group& kept, const Group& asking)> make;
};

template <typename Made, typename... Settings>
Variant variant(std::string name, Settings... settings) {
  return {std::move(name), [=](const Group& kept, const Group& asking) {
            return std::unique_ptr<Finder>(new Made(kept, asking, settings...));
          }};
}

/// Each engine's ways that are worth a trial, the likeliest first.
using Variants = std::vector<Variant> (*)(const Group& kept, const Group& asking);
std::vector<Variant> loop_variants(const Group& kept, const Group& asking);
std::vector<Variant> grid_variants(const Group& kept, const Group& asking);
std::vector<Variant> box2d_variants(const Group& kept, const Group& asking);
std::vector<Variant> chipmunk_variants(const Group& kept, const Group& asking);
std::vector<Variant> bullet_variants(const Group& kept, const Group& asking);
std::vector<Variant> rtree_variants(const Group& kept, const Group& asking);
std::vector<Variant> cgal_variants(const Group& kept, const Group& asking);

/// How one pass is run.
struct Choice {
  Variant variant;
  bool keeps_attacks = false;
};

using SharedScene = std::shared_ptr<const Scene>;

/// Runs the scene with an engine's first variant, to say what the others should find.
Start start_reference(const SharedScene& scene, Variants variants);
/// Tries an engine's variants on each pass, and enters the fastest.
Entry piloted_entry(const std::string& engine, const SharedScene& scene, Variants variants,
                    const Options& options);

}  // namespace hitspark::bench
