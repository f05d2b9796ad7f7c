// Boxes of 16 px that push each other, beside the same rule written by hand. Both count who moves.
#include <cmath>

#include "workloads/list.hpp"
#include "workloads/point_grid.hpp"

namespace hitspark::bench {
namespace {

class PushInWorld final : public Contender {
 public:
  PushInWorld(Things things, bool dead)
      : things_(std::move(things)),
        ids_(spawn_each(world_, model_of({small_zone(Role::body), small_zone(Role::push)}), things_,
                        1)) {
    for (std::size_t i = 0; dead && i < ids_.size(); ++i) world_.kill(ids_[i]);
  }

  void advance() override { world_.update(ids_, crowd_of(things_)); }

  void run() override { world_.step(); }

  [[nodiscard]] Answer answer() const override {
    Answer moved;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      if (world_.get(ids_[i])->position.x != things_[i].x) ++moved.count;
    }
    return moved;
  }

 private:
  World world_;
  Things things_;
  std::vector<EntityId> ids_;
};

// The strongest push on each thing from each side.
class PushByHand : public Contender {
 public:
  [[nodiscard]] Answer answer() const override {
    Answer moved;
    for (std::size_t i = 0; i < leftward_.size(); ++i) {
      if (std::abs(leftward_[i] - rightward_[i]) > 0.5F / Fixed::one) ++moved.count;
    }
    return moved;
  }

 protected:
  void clear(std::size_t count) {
    leftward_.assign(count, 0);
    rightward_.assign(count, 0);
  }

  /// For two that overlap, where `b` is `gap` to the right of `a`.
  void part(int a, int b, float gap) {
    const float share = (16 - std::abs(gap)) / 2;
    const int left = gap < 0 ? b : a;
    const int right = a + b - left;
    leftward_[left] = std::max(leftward_[left], share);
    rightward_[right] = std::max(rightward_[right], share);
  }

 private:
  std::vector<float> leftward_;
  std::vector<float> rightward_;
};

class PushInGrid final : public PushByHand {
 public:
  PushInGrid(Things things, float side, bool dead)
      : things_(std::move(things)), grid_(side, 16), dead_(dead) {}

  void run() override {
    grid_.fill(things_);
    clear(things_.size());
    for (int a = 0; !dead_ && a < static_cast<int>(things_.size()); ++a) {
      const Thing own = things_[a];
      grid_.near(own.x, own.y, 16, [&](int b) {
        const float gap = things_[b].x - own.x;
        if (b > a && std::abs(gap) <= 16 && std::abs(things_[b].y - own.y) <= 16) part(a, b, gap);
      });
    }
  }

 private:
  Things things_;
  PointGrid grid_;
  bool dead_;
};

// For a column so narrow that all overlap on x.
class PushBySorting final : public PushByHand {
 public:
  explicit PushBySorting(Things things) : things_(std::move(things)) {}

  void run() override {
    sorted_ = things_;
    std::sort(sorted_.begin(), sorted_.end(),
              [](const Thing& a, const Thing& b) { return a.y < b.y; });
    clear(sorted_.size());
    const auto count = static_cast<int>(sorted_.size());
    for (int a = 0; a < count; ++a) {
      for (int b = a + 1; b < count && sorted_[b].y - sorted_[a].y <= 16; ++b) {
        part(a, b, sorted_[b].x - sorted_[a].x);
      }
    }
  }

 private:
  Things things_;
  Things sorted_;
};

Workload push_in_a_square(int count, float side, bool dead) {
  Generator draw(1);
  const Things things = scatter(draw, count, side, side);
  return {{"hitspark-world", start<PushInWorld>(things, dead)},
          {"grid", start<PushInGrid>(things, side, dead)}};
}

}  // namespace

Workload push_horde(int scale) {
  return push_in_a_square(1000 * scale, field_for(1000 * scale, 40.0F / 6), false);
}

Workload push_heap(int scale) {
  // With so many in 12 px, the pushes from both sides are often equal once they are rounded.
  Workload heap = push_in_a_square(200 * scale, 12, false);
  heap.counts_agree = false;
  return heap;
}

Workload push_heap_of_dead(int scale) { return push_in_a_square(200 * scale, 12, true); }

Workload push_column(int scale) {
  Generator draw(1);
  const Things things = scatter(draw, 1000 * scale, 4, 2000 * static_cast<float>(scale));
  return {{"hitspark-world", start<PushInWorld>(things, false)},
          {"sort", start<PushBySorting>(things), "by y, and a sweep"}};
}

}  // namespace hitspark::bench
