// The one search of a step: every seeker against every target that it may meet. Where allies would
// make many useless pairs, the teams are searched apart.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <hitspark/model.hpp>

#include "detect/rect_search.hpp"

namespace hitspark::detect {

/// A team and a kind, in a byte. Those with one label meet the same others.
struct Label {
  enum Kind : std::uint8_t {
    ordinary,
    swept,
    hits_allies,  ///< A seeker, swept or not. It is apart so that its team does not seek itself.
    long_path,    ///< The path of one that is not swept, and has moved far. Only the swept meet it.
  };

  /// Not a plain byte, since a compiler must take the store of one to change anything at all.
  enum class Byte : std::uint8_t {} byte;

  static Label of(int team, Kind kind) { return {static_cast<Byte>(team << 2 | kind)}; }
  [[nodiscard]] std::size_t bits() const { return static_cast<std::size_t>(byte); }
  [[nodiscard]] int team() const { return static_cast<int>(bits() >> 2); }
  [[nodiscard]] Kind kind() const { return static_cast<Kind>(bits() & 3); }
};

/// Returns their end. GCC would write them a byte at a time for `std::fill_n`.
inline Label* fill(Label* labels, std::size_t count, Label label) {
  std::memset(labels, static_cast<int>(label.byte), count);
  return labels + count;
}

/// Rectangles, each with a label and the number of its owner. An owner may have several.
struct RectList {
  Buffer<Rect> rects;
  Buffer<std::uint32_t> owners;
  Buffer<Label> labels;

  Teams teams = 0;  ///< Those that have a rectangle. The two arrays hold zeroes for the rest.
  std::array<std::uint32_t, 256> counts{};  ///< By label.
  std::array<Teams, 256> hits{};            ///< By label, for seekers: all that any of them hits.
  bool labels_are_exact = true;             ///< The seekers of each label all hit the same teams.

  void clear();

  /// Counts rectangles that were, or will be, written straight into the buffers.
  void count(Label label, Teams its_hits, std::size_t added) {
    if (added == 0) return;
    labels_are_exact &= counts[label.bits()] == 0 || hits[label.bits()] == its_hits;
    hits[label.bits()] |= its_hits;
    counts[label.bits()] += static_cast<std::uint32_t>(added);
    teams |= Teams{1} << label.team();
  }

  void add(const Rect& rect, std::uint32_t owner, Label label, Teams its_hits) {
    rects.push_back(rect);
    owners.push_back(owner);
    labels.push_back(label);
    count(label, its_hits, 1);
  }

  /// Calls `use` with each label that has a rectangle, in order.
  template <typename Use>
  void for_each_label(Use use) const {
    for (Teams left = teams; left != 0; left &= left - 1) {
      for (std::uint8_t kind = 0; kind < 4; ++kind) {
        const Label label = Label::of(std::countr_zero(left), static_cast<Label::Kind>(kind));
        if (counts[label.bits()] != 0) use(label);
      }
    }
  }
};

/// The owners of two rectangles that overlap.
struct Neighbours {
  std::uint32_t seeker;
  std::uint32_t target;
};

class TeamSearch {
 public:
  explicit TeamSearch(const Kernels& kernels) : search_(kernels) {}

  /// Appends each overlap whose labels may meet, in no promised order.
  void run(const RectList& seekers, const RectList& targets, Buffer<Neighbours>& found);

 private:
  /// The rectangles of one label.
  struct Run {
    Label label;
    std::uint32_t first;
    std::uint32_t end;
    Rect bounds;
  };

  /// Some rectangles of a list, and the labels among them.
  struct Part {
    const RectList* list;
    std::span<const Run> runs;

    [[nodiscard]] std::size_t first() const { return runs.front().first; }
    [[nodiscard]] std::size_t size() const { return runs.back().end - first(); }
  };

  [[nodiscard]] bool may_meet(Label seeker, Label target) const;
  [[nodiscard]] bool has_many_useless_pairs(Part seekers, Part targets) const;
  /// Returns false, with nothing done, if the two had better be divided.
  bool search_together(Part seekers, Part targets);
  void search_apart(Part seekers, Part targets);
  void pair_up(Part seekers, Part targets);

  static Part whole(const RectList& list, Buffer<Run>& runs);
  static Part sorted_by_label(const RectList& list, Buffer<Run>& runs, RectList& sorted);

  RectSearch search_;
  const RectList* seekers_ = nullptr;
  Buffer<Neighbours>* found_ = nullptr;
  Buffer<Run> runs_[2];
  RectList sorted_[2];
};

}  // namespace hitspark::detect
