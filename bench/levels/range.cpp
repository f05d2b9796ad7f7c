#include "levels/range.hpp"

#include <map>

#include "generator.hpp"

namespace hitspark::bench::levels {
namespace {

// A box for each run of tiles, which takes in an equal run below it.
std::vector<Wall> joined_walls(const std::vector<std::string>& rows) {
  std::vector<Wall> walls;
  std::map<std::pair<int, int>, std::size_t> latest;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::string& text = rows[row];
    const int top = static_cast<int>(row) * tile_side;
    for (std::size_t first = text.find('#'); first != std::string::npos;) {
      const std::size_t end = std::min(text.find('.', first), text.size());
      const Wall wall{static_cast<int>(first) * tile_side, top, static_cast<int>(end) * tile_side,
                      top + tile_side};
      const auto above = latest.find({wall.left, wall.right});
      if (above != latest.end() && walls[above->second].bottom == top) {
        walls[above->second].bottom = wall.bottom;
      } else {
        latest[{wall.left, wall.right}] = walls.size();
        walls.push_back(wall);
      }
      first = text.find('#', end);
    }
  }
  return walls;
}

}  // namespace

SharedRange make_range(int side, float radius, int reach) {
  Generator random(13);
  Range range{.rows = std::vector<std::string>(side), .walls = {}, .radius = radius, .volleys = {}};
  for (std::string& row : range.rows) {
    while (std::ssize(row) < side) row += random.between(1, 100) <= 8 ? '#' : '.';
  }
  range.walls = joined_walls(range.rows);

  const auto pixels = [&](int low, int high) {
    return static_cast<float>(random.between(256 * low, 256 * high)) / 256;
  };
  const auto starts_clear = [&](const Shot& shot) {
    const float margin = radius + 1;
    for (const float y : {shot.y - margin, shot.y + margin}) {
      for (const float x : {shot.x - margin, shot.x + margin}) {
        if (range.rows[static_cast<int>(y) / tile_side][static_cast<int>(x) / tile_side] == '#')
          return false;
      }
    }
    return true;
  };
  range.volleys.resize(8);
  for (std::vector<Shot>& volley : range.volleys) {
    while (volley.size() < 10'000) {
      const int far = (side - 1) * tile_side;
      const Shot shot{pixels(tile_side, far), pixels(tile_side, far), pixels(-reach, reach),
                      pixels(-reach, reach)};
      if (starts_clear(shot)) volley.push_back(shot);
    }
  }
  return std::make_shared<const Range>(std::move(range));
}

}  // namespace hitspark::bench::levels
