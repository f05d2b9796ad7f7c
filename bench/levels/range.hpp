// Bullets and rays fired across a map of tiles, for hitspark and its peers alike.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness.hpp"

namespace hitspark::bench::levels {

inline constexpr int tile_side = 32;

/// In whole 1/256 px, so that every engine is given the same numbers.
struct Shot {
  float x;
  float y;
  float dx;
  float dy;
};

/// In pixels.
struct Wall {
  int left;
  int top;
  int right;
  int bottom;
};

struct Range {
  std::vector<std::string> rows;  ///< With a `#` for each solid tile.
  std::vector<Wall> walls;  ///< The same tiles, with neighbours joined, which suits the peers.
  float radius = 0;         ///< 0 for rays.
  /// Each tick fires the next of these, so that no engine's branches or caches learn the answers.
  std::vector<std::vector<Shot>> volleys;
};

using SharedRange = std::shared_ptr<const Range>;

/// `side` tiles across, 8% of them solid. Each volley has 10,000 shots, which start clear of the
/// walls and go up to `reach` px along each axis.
SharedRange make_range(int side, float radius, int reach);

/// An engine that finds the time, the point and the normal of each shot's first wall.
class Shooter : public Contender {
 public:
  explicit Shooter(SharedRange range) : range_(std::move(range)) {}

  void advance() override {
    volley_ = (volley_ + 1) % range_->volleys.size();
    hits_ = 0;
  }
  [[nodiscard]] Answer answer() const override { return {.count = hits_}; }

 protected:
  [[nodiscard]] const Range& range() const { return *range_; }
  [[nodiscard]] const std::vector<Shot>& volley() const { return range_->volleys[volley_]; }
  void record(double time, double x, double y, double normal_x, double normal_y) {
    ++hits_;
    sum_ += time + x + y + normal_x + normal_y;
  }

 private:
  SharedRange range_;
  std::size_t volley_ = 0;
  std::uint64_t hits_ = 0;
  double sum_ = 0;
};

/// Each way of using a peer that might be its quickest.
std::vector<Entry> box2d_entries(const SharedRange& range);
std::vector<Entry> chipmunk_entries(const SharedRange& range);

}  // namespace hitspark::bench::levels
