// Box2D and Chipmunk on a range, used bare: an index of static walls, and their own casts.
#include <box2d/b2_distance.h>
#include <box2d/b2_dynamic_tree.h>
#include <box2d/b2_polygon_shape.h>
#include <chipmunk/chipmunk.h>

#include "levels/range.hpp"

namespace hitspark::bench::levels {
namespace {

class Box2dShooter final : public Shooter {
 public:
  explicit Box2dShooter(const SharedRange& shared) : Shooter(shared), boxes_(shared->walls.size()) {
    upright_.SetIdentity();
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
      const Wall& wall = range().walls[i];
      const b2AABB bounds{metres(wall.left, wall.top), metres(wall.right, wall.bottom)};
      boxes_[i].SetAsBox(bounds.GetExtents().x, bounds.GetExtents().y, bounds.GetCenter(), 0);
      tree_.CreateProxy(bounds, &boxes_[i]);
    }
  }

  void run() override {
    const float radius = range().radius * scale;
    for (const Shot& shot : volley()) {
      from_ = metres(shot.x, shot.y);
      motion_ = metres(shot.dx, shot.dy);
      best_.lambda = 2;
      if (radius == 0) {
        if (motion_.LengthSquared() > 0) tree_.RayCast(this, {from_, from_ + motion_, 1});
      } else {
        const b2Vec2 margin{radius, radius};
        path_ = {b2Min(from_, from_ + motion_) - margin, b2Max(from_, from_ + motion_) + margin};
        tree_.Query(this, path_);
      }
      if (best_.lambda <= 1)
        record(best_.lambda, best_.point.x, best_.point.y, best_.normal.x, best_.normal.y);
    }
  }

  float RayCastCallback(const b2RayCastInput& input, std::int32_t proxy) {
    b2RayCastOutput output;
    if (!box(proxy).RayCast(&output, input, upright_, 0)) return input.maxFraction;
    best_ = {from_ + output.fraction * motion_, output.normal, output.fraction, 0};
    return output.fraction;
  }

  bool QueryCallback(std::int32_t proxy) {
    // The tree's leaves are fattened, and a cast costs far more than this test.
    if (!b2TestOverlap(path_, {box(proxy).m_vertices[0], box(proxy).m_vertices[2]})) return true;
    b2ShapeCastInput input;
    input.proxyA.Set(box(proxy).m_vertices, 4, 0);
    input.proxyB.Set(&from_, 1, range().radius * scale);
    input.transformA = input.transformB = upright_;
    input.translationB = motion_;
    if (b2ShapeCastOutput output; b2ShapeCast(&output, &input) && output.lambda < best_.lambda)
      best_ = output;
    return true;
  }

 private:
  // A tile is a metre, as Box2D's manual advises.
  static constexpr float scale = 1.0F / tile_side;

  template <typename Number>
  static b2Vec2 metres(Number x, Number y) {
    return {static_cast<float>(x) * scale, static_cast<float>(y) * scale};
  }
  [[nodiscard]] const b2PolygonShape& box(std::int32_t proxy) const {
    return *static_cast<const b2PolygonShape*>(tree_.GetUserData(proxy));
  }

  std::vector<b2PolygonShape> boxes_;
  b2DynamicTree tree_;
  b2Transform upright_;
  b2Vec2 from_{};
  b2Vec2 motion_{};
  b2AABB path_{};
  b2ShapeCastOutput best_{};
};

class ChipmunkShooter final : public Shooter {
 public:
  // A `cell` of 0 takes the tree in place of the spatial hash.
  ChipmunkShooter(const SharedRange& shared, int cell) : Shooter(shared), body_(cpBodyNewStatic()) {
    const auto bounds_of = [](void* shape) { return cpShapeGetBB(static_cast<cpShape*>(shape)); };
    const int slots = 10 * static_cast<int>(range().walls.size());
    index_ = cell > 0 ? cpSpaceHashNew(cell, slots, bounds_of, nullptr)
                      : cpBBTreeNew(bounds_of, nullptr);
    for (const Wall& wall : range().walls) {
      shapes_.push_back(
          cpBoxShapeNew2(body_, cpBBNew(wall.left, wall.top, wall.right, wall.bottom), 0));
      cpShapeCacheBB(shapes_.back());
      cpSpatialIndexInsert(index_, shapes_.back(), shapes_.size());
    }
    if (cell == 0) cpBBTreeOptimize(index_);
  }
  ChipmunkShooter(const ChipmunkShooter&) = delete;
  ChipmunkShooter& operator=(const ChipmunkShooter&) = delete;
  ~ChipmunkShooter() override {
    cpSpatialIndexFree(index_);
    for (cpShape* shape : shapes_) cpShapeFree(shape);
    cpBodyFree(body_);
  }

  void run() override {
    const cpFloat radius = range().radius;
    for (const Shot& shot : volley()) {
      from_ = cpv(shot.x, shot.y);
      to_ = cpvadd(from_, cpv(shot.dx, shot.dy));
      best_ = {nullptr, to_, cpvzero, 1};
      if (radius == 0) {
        cpSpatialIndexSegmentQuery(index_, this, from_, to_, 1, on_ray, nullptr);
      } else {
        // Its segment query of an index ignores the radius, and would miss walls beside the path.
        path_ = cpBBMerge(cpBBNewForCircle(from_, radius), cpBBNewForCircle(to_, radius));
        cpSpatialIndexQuery(index_, this, path_, on_bounds, nullptr);
      }
      if (best_.shape != nullptr)
        record(best_.alpha, best_.point.x, best_.point.y, best_.normal.x, best_.normal.y);
    }
  }

 private:
  // The hash offers whatever shares a slot, so each of these first tests the bounds.
  static cpFloat on_ray(void* self, void* shape, void* /*data*/) {
    auto& shooter = *static_cast<ChipmunkShooter*>(self);
    const cpBB bounds = cpShapeGetBB(static_cast<cpShape*>(shape));
    if (cpBBSegmentQuery(bounds, shooter.from_, shooter.to_) <= shooter.best_.alpha)
      shooter.cast(static_cast<cpShape*>(shape));
    return shooter.best_.alpha;
  }

  static cpCollisionID on_bounds(void* self, void* shape, cpCollisionID id, void* /*data*/) {
    auto& shooter = *static_cast<ChipmunkShooter*>(self);
    if (cpBBIntersects(shooter.path_, cpShapeGetBB(static_cast<cpShape*>(shape))) != 0)
      shooter.cast(static_cast<cpShape*>(shape));
    return id;
  }

  void cast(const cpShape* shape) {
    cpSegmentQueryInfo found;
    if (cpShapeSegmentQuery(shape, from_, to_, range().radius, &found) != 0 &&
        found.alpha <= best_.alpha)
      best_ = found;
  }

  cpBody* body_;
  cpSpatialIndex* index_;
  std::vector<cpShape*> shapes_;
  cpVect from_{};
  cpVect to_{};
  cpBB path_{};
  cpSegmentQueryInfo best_{};
};

}  // namespace

std::vector<Entry> box2d_entries(const SharedRange& range) {
  return {{"box2d", [range] { return std::make_unique<Box2dShooter>(range); }}};
}

std::vector<Entry> chipmunk_entries(const SharedRange& range) {
  std::vector<Entry> entries;
  for (const int cell : {0, tile_side, 2 * tile_side, 4 * tile_side}) {
    entries.push_back({"chipmunk",
                       [range, cell] { return std::make_unique<ChipmunkShooter>(range, cell); },
                       cell == 0 ? "tree" : "hash of " + std::to_string(cell) + " px"});
  }
  return entries;
}

}  // namespace hitspark::bench::levels
