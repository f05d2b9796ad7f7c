// What a programmer writes with no library: a nested loop, and a uniform grid.
#include <algorithm>
#include <numeric>

#include "finder.hpp"

namespace hitspark::bench {
namespace {

bool touches_by_axis(const Rect& a, const Rect& b) {
  if (((a.right - b.left) | (b.right - a.left)) < 0) [[likely]] {
    return false;
  }
  return a.top <= b.bottom && b.top <= a.bottom;
}

bool touches_by_edge(const Rect& a, const Rect& b) {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

template <bool (*test)(const Rect&, const Rect&)>
class Loop final : public Finder {
 public:
  Loop(const Group& kept, const Group& asking)
      : Finder(kept, asking), rects_(kept.boxes()), depths_(kept.boxes()) {}

 private:
  void find() override {
    kept_.each_box([&](const Placed& box, std::uint32_t) {
      rects_[box.id] = box.rect;
      depths_[box.id] = box.z;
    });
    const Rect* first = rects_.data();
    const Rect* last = first + rects_.size();
    asking_.each_box([this, first, last](const Placed box, std::uint32_t) {
      for (const Rect* other = first; other != last; ++other) {
        if (test(*other, box.rect)) [[unlikely]] {
          const auto id = static_cast<std::uint32_t>(other - first);
          check_depth({*other, depths_[id], id}, box);
        }
      }
    });
  }

  std::vector<Rect> rects_;
  std::vector<std::int32_t> depths_;
};

// Square cells over a known field, filled anew each tick by a counting sort. A box goes in every
// cell that it covers, and a pair is reported by the cell that holds its overlap's first corner.
class Grid final : public Finder {
 public:
  Grid(const Group& kept, const Group& asking, int shift)
      : Finder(kept, asking),
        cells_(kept, shift),
        starts_(cells_.count() + 2),
        boxes_(kept.boxes()) {}

  struct Cells {
    Cells(const Group& group, int cell_shift)
        : shift(cell_shift),
          last_column(group.swarm->pens[0].high[0] >> shift),
          last_row(group.swarm->pens[0].high[1] >> shift) {}

    [[nodiscard]] std::size_t count() const {
      return static_cast<std::size_t>(last_column + 1) * (last_row + 1);
    }
    [[nodiscard]] int column(std::int32_t x) const {
      return std::clamp(x >> shift, 0, last_column);
    }
    [[nodiscard]] int row(std::int32_t y) const { return std::clamp(y >> shift, 0, last_row); }
    [[nodiscard]] int at(std::int32_t x, std::int32_t y) const {
      return row(y) * (last_column + 1) + column(x);
    }

    /// Calls `visit(first, last)` with the cells that the box covers in each row.
    template <typename Visit>
    void each_row(const Rect& rect, Visit visit) const {
      const int left = column(rect.left);
      const int right = column(rect.right);
      for (int y = row(rect.top), bottom = row(rect.bottom); y <= bottom; ++y) {
        visit(y * (last_column + 1) + left, y * (last_column + 1) + right);
      }
    }

    int shift;
    int last_column;
    int last_row;
  };

 private:
  void fill() {
    const Cells cells = cells_;
    std::fill(starts_.begin(), starts_.end(), 0);
    kept_.each_box([&](const Placed& box, std::uint32_t) {
      boxes_[box.id] = box;
      cells.each_row(box.rect, [&](int first, int last) {
        for (int cell = first; cell <= last; ++cell) ++starts_[cell + 2];
      });
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    if (entries_.size() < starts_.back()) entries_.resize(starts_.back() + starts_.back() / 4);
    for (const Placed& box : boxes_) {
      cells.each_row(box.rect, [&](int first, int last) {
        for (int cell = first; cell <= last; ++cell) entries_[starts_[cell + 1]++] = box;
      });
    }
  }

  void find() override {
    fill();
    const Cells cells = cells_;
    const std::uint32_t* starts = starts_.data();
    const Placed* entries = entries_.data();
    asking_.each_box([&](const Placed& box, std::uint32_t) {
      // The cells of a row lie end to end.
      cells.each_row(box.rect, [&](int first, int last) {
        for (std::uint32_t i = starts[first], end = starts[last + 1]; i < end; ++i) {
          const Rect& other = entries[i].rect;
          if (!touches(other, box.rect)) continue;
          const int home =
              cells.at(std::max(other.left, box.rect.left), std::max(other.top, box.rect.top));
          if (i >= starts[home] && i < starts[home + 1]) check_depth(entries[i], box);
        }
      });
    });
  }

  Cells cells_;
  std::vector<std::uint32_t> starts_;
  std::vector<Placed> boxes_;
  std::vector<Placed> entries_;
};

}  // namespace

std::vector<Variant> loop_variants(const Group& /*kept*/, const Group& /*asking*/) {
  return {variant<Loop<touches_by_axis>>("axis by axis"), variant<Loop<touches>>("one branch"),
          variant<Loop<touches_by_edge>>("edge by edge")};
}

std::vector<Variant> grid_variants(const Group& kept, const Group& asking) {
  std::vector<Variant> variants;
  for (const int power : {7, 6, 8, 5, 9, 4}) {
    const int shift = power + 8;
    if (Grid::Cells(kept, shift).count() > 16 * (kept.boxes() + asking.boxes()) + 64) continue;
    variants.push_back(variant<Grid>(std::to_string(1 << power) + " px cells", shift));
  }
  return variants;
}

}  // namespace hitspark::bench
