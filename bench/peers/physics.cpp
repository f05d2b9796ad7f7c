// The broad phases of Box2D, Chipmunk and Bullet, used bare: no bodies, contacts or solver.
// Coordinates stay below 2^24 and are scaled by powers of two, so floats hold them exactly.
#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <box2d/b2_dynamic_tree.h>
#include <chipmunk/chipmunk.h>

#include "finder.hpp"

namespace hitspark::bench {
namespace {

// Trials at this size take seconds, so it gets only the variants that can lead there.
bool is_huge(const Group& group) { return group.boxes() > 100'000; }

class Box2dTree final : public Finder {
 public:
  // Box2D fattens its leaves by a tenth of a metre, so the scale is its setting.
  Box2dTree(const Group& kept, const Group& asking, int pixels_per_metre)
      : Finder(kept, asking),
        scale_(1.0F / static_cast<float>(pixels_per_metre * Fixed::one)),
        boxes_(kept.boxes()) {
    kept_.each_box([&](const Placed& box, std::uint32_t) {
      proxies_.push_back(tree_.CreateProxy(bounds(box.rect), &boxes_[box.id]));
    });
  }

  bool QueryCallback(std::int32_t proxy) {
    check(*static_cast<const Placed*>(tree_.GetUserData(proxy)), question_);
    return true;
  }

 private:
  [[nodiscard]] b2Vec2 metres(std::int32_t x, std::int32_t y) const {
    return {static_cast<float>(x) * scale_, static_cast<float>(y) * scale_};
  }
  [[nodiscard]] b2AABB bounds(const Rect& rect) const {
    return {metres(rect.left, rect.top), metres(rect.right, rect.bottom)};
  }

  void find() override {
    kept_.each_box([&](const Placed& box, std::uint32_t entity) {
      boxes_[box.id] = box;
      tree_.MoveProxy(proxies_[box.id], bounds(box.rect),
                      metres(kept_.velocity(0, entity), kept_.velocity(1, entity)));
    });
    asking_.each_box([&](const Placed& box, std::uint32_t) {
      question_ = box;
      tree_.Query(this, bounds(box.rect));
    });
  }

  float scale_;
  b2DynamicTree tree_;
  std::vector<Placed> boxes_;
  std::vector<std::int32_t> proxies_;
  Placed question_;
};

class Chipmunk : public Finder {
 public:
  ~Chipmunk() override { cpSpatialIndexFree(index_); }

 protected:
  struct Object {
    Placed box;
    cpVect velocity{};
  };

  Chipmunk(const Group& kept, const Group& asking, cpSpatialIndex* index)
      : Finder(kept, asking), index_(index), objects_(kept.boxes()) {}

  static cpBB bounds(const Rect& rect) {
    return cpBBNew(rect.left, rect.top, rect.right, rect.bottom);
  }
  static cpBB bounds_of(void* object) { return bounds(static_cast<Object*>(object)->box.rect); }

  void insert_all() {
    kept_.each_box([&](const Placed& box, std::uint32_t) {
      objects_[box.id].box = box;
      cpSpatialIndexInsert(index_, &objects_[box.id], box.id);
    });
  }

  void ask_all() {
    asking_.each_box([&](Placed box, std::uint32_t) {
      cpSpatialIndexQuery(index_, &box, bounds(box.rect), on_candidate, this);
    });
  }

  cpSpatialIndex* index_;
  std::vector<Object> objects_;

 private:
  static cpCollisionID on_candidate(void* question, void* object, cpCollisionID id, void* self) {
    static_cast<Chipmunk*>(self)->check(static_cast<Object*>(object)->box,
                                        *static_cast<Placed*>(question));
    return id;
  }
};

double mean_size(const Group& group) {
  double sum = 0;
  for (const Rect& box : group.shapes->boxes) sum += box.right - box.left + box.bottom - box.top;
  return sum / static_cast<double>(2 * group.shapes->boxes.size());
}

class ChipmunkHash final : public Chipmunk {
 public:
  ChipmunkHash(const Group& kept, const Group& asking, int boxes_per_cell_side, int slots_per_box)
      : Chipmunk(kept, asking,
                 cpSpaceHashNew(std::max(mean_size(kept), mean_size(asking)) * boxes_per_cell_side,
                                std::max(static_cast<int>(kept.boxes()), 64) * slots_per_box,
                                bounds_of, nullptr)) {
    insert_all();
  }

 private:
  void find() override {
    kept_.each_box([&](const Placed& box, std::uint32_t) { objects_[box.id].box = box; });
    cpSpatialIndexReindex(index_);
    ask_all();
  }
};

class ChipmunkTree final : public Chipmunk {
 public:
  // As the static index of an empty one, the tree keeps no pairs of its own leaves.
  ChipmunkTree(const Group& kept, const Group& asking, int ticks_ahead)
      : Chipmunk(kept, asking, cpBBTreeNew(bounds_of, nullptr)),
        empty_(cpBBTreeNew(bounds_of, index_)),
        lead_(10.0 * ticks_ahead) {  // It looks a tenth of the velocity ahead.
    cpBBTreeSetVelocityFunc(index_,
                            [](void* object) { return static_cast<Object*>(object)->velocity; });
    insert_all();
  }
  ~ChipmunkTree() override { cpSpatialIndexFree(empty_); }

 private:
  void find() override {
    kept_.each_box([&](const Placed& box, std::uint32_t entity) {
      objects_[box.id] = {box,
                          {lead_ * kept_.velocity(0, entity), lead_ * kept_.velocity(1, entity)}};
      cpSpatialIndexReindexObject(index_, &objects_[box.id], box.id);
    });
    ask_all();
  }

  cpSpatialIndex* empty_;
  double lead_;
};

btVector3 bullet_vector(std::int32_t x, std::int32_t y, std::int32_t z) {
  return {static_cast<btScalar>(x), static_cast<btScalar>(y), static_cast<btScalar>(z)};
}

btDbvtVolume volume_of(const Group& group, const Placed& box) {
  const std::int32_t depth = group.shapes->half_depth;
  return btDbvtVolume::FromMM(bullet_vector(box.rect.left, box.rect.top, box.z - depth),
                              bullet_vector(box.rect.right, box.rect.bottom, box.z + depth));
}

// A tree of one side. With no `ticks_ahead`, its leaves are exact: it is refitted each tick, and a
// sixteenth of them are inserted anew to keep it in shape.
class BulletTree {
 public:
  BulletTree(const Group& group, int ticks_ahead)
      : group_(group), ticks_ahead_(ticks_ahead), boxes_(group.boxes()) {
    group.each_box([&](const Placed& box, std::uint32_t) {
      leaves_.push_back(tree.insert(volume_of(group, box), &boxes_[box.id]));
    });
  }

  void update() {
    group_.each_box([&](const Placed& box, std::uint32_t entity) {
      boxes_[box.id] = box;
      btDbvtVolume volume = volume_of(group_, box);
      if (ticks_ahead_ == 0) {
        leaves_[box.id]->volume = volume;
      } else {
        const btVector3 lead = bullet_vector(group_.velocity(0, entity) * ticks_ahead_,
                                             group_.velocity(1, entity) * ticks_ahead_, 0);
        tree.update(leaves_[box.id], volume, lead, 8 * Fixed::one);
      }
    });
    if (ticks_ahead_ != 0) return;
    refit(*tree.m_root);
    for (std::size_t i = 0; i < leaves_.size() / 16; ++i) {
      tree.update(leaves_[next_]);
      next_ = (next_ + 1) % leaves_.size();
    }
  }

  static const Placed& box_of(const btDbvtNode* leaf) {
    return *static_cast<const Placed*>(leaf->data);
  }

  btDbvt tree;

 private:
  static void refit(btDbvtNode& node) {
    if (node.isleaf()) return;
    refit(*node.childs[0]);
    refit(*node.childs[1]);
    Merge(node.childs[0]->volume, node.childs[1]->volume, node.volume);
  }

  Group group_;
  int ticks_ahead_;
  std::vector<Placed> boxes_;
  std::vector<btDbvtNode*> leaves_;
  std::size_t next_ = 0;
};

class BulletQueries final : public Finder, btDbvt::ICollide {
 public:
  BulletQueries(const Group& kept, const Group& asking, int ticks_ahead)
      : Finder(kept, asking), index_(kept, ticks_ahead) {}

 private:
  using ICollide::Process;
  void Process(const btDbvtNode* leaf) override { check(BulletTree::box_of(leaf), question_); }

  void find() override {
    index_.update();
    asking_.each_box([&](const Placed& box, std::uint32_t) {
      question_ = box;
      index_.tree.collideTVNoStackAlloc(index_.tree.m_root, volume_of(asking_, box), stack_, *this);
    });
  }

  BulletTree index_;
  btNodeStack stack_;
  Placed question_;
};

class BulletTwoTrees final : public Finder, btDbvt::ICollide {
 public:
  BulletTwoTrees(const Group& kept, const Group& asking, int ticks_ahead)
      : Finder(kept, asking), first_(kept, ticks_ahead), second_(asking, ticks_ahead) {}

 private:
  using ICollide::Process;
  void Process(const btDbvtNode* first, const btDbvtNode* second) override {
    check(BulletTree::box_of(first), BulletTree::box_of(second));
  }

  void find() override {
    first_.update();
    second_.update();
    first_.tree.collideTTpersistentStack(first_.tree.m_root, second_.tree.m_root, *this);
  }

  BulletTree first_;
  BulletTree second_;
};

}  // namespace

std::vector<Variant> box2d_variants(const Group& kept, const Group& /*asking*/) {
  std::vector<Variant> variants;
  for (const int scale : {64, 32, 128}) {
    variants.push_back(variant<Box2dTree>(std::to_string(scale) + " px a metre", scale));
    if (is_huge(kept)) break;
  }
  return variants;
}

std::vector<Variant> chipmunk_variants(const Group& kept, const Group& asking) {
  std::vector<Variant> variants;
  for (const int cell : {4, 2, 8, 1}) {
    for (const int slots : {4, 16}) {
      if (is_huge(kept) && (cell == 1 || slots == 16)) continue;
      variants.push_back(variant<ChipmunkHash>(
          "hash, cell x" + std::to_string(cell) + ", table x" + std::to_string(slots), cell,
          slots));
    }
  }
  // Its tree leads only where one side is small.
  if (std::min(kept.boxes(), asking.boxes()) > 1000) return variants;
  for (const int ticks : {4, 16}) {
    variants.push_back(variant<ChipmunkTree>("tree, fat x" + std::to_string(ticks), ticks));
  }
  return variants;
}

std::vector<Variant> bullet_variants(const Group& kept, const Group& asking) {
  std::vector<Variant> variants;
  for (const int ticks : {0, 16, 4}) {
    if (is_huge(kept) && ticks == 4) continue;
    const std::string upkeep = ticks == 0 ? "refit" : "fat x" + std::to_string(ticks);
    // Two trees are the same either way round, so they are tried once.
    if (mean_size(kept) >= mean_size(asking) && asking.boxes() <= 20 * kept.boxes()) {
      variants.push_back(variant<BulletTwoTrees>("two trees, " + upkeep, ticks));
    }
    if (!is_huge(kept)) variants.push_back(variant<BulletQueries>("queries, " + upkeep, ticks));
  }
  return variants;
}

}  // namespace hitspark::bench
