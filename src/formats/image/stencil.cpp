#include "formats/image/stencil.hpp"

#include <cstring>
#include <tuple>
#include <utility>

namespace hitspark::formats::image {
namespace {

constexpr std::size_t max_patches = 16;
constexpr std::size_t max_parts_of_patch = 4;
/// A sprite's box is cut only if that spares this share of the sprite's bounds.
constexpr std::int64_t worthwhile_share = 32;

/// The painted pixels of a rectangle, seen line by line.
struct Profile {
  std::vector<Rect> rows{};  ///< The bounds of each row's pixels.
  std::vector<Rect> columns{};
  std::int64_t painted = 0;
};

Profile profile_of(const Stencil& stencil, Rect rect) {
  Profile profile{std::vector<Rect>(rect.height), std::vector<Rect>(rect.width)};
  for (int y = rect.y; y < rect.bottom(); ++y) {
    const std::uint8_t* line = stencil.at(rect.x, y);
    Rect& row = profile.rows[y - rect.y];
    for (int i = 0; i < rect.width; ++i) {
      if (line[i] == 0) continue;
      Rect& column = profile.columns[i];
      if (row.width == 0) row = {rect.x + i, y, 1, 1};
      if (column.height == 0) column = {rect.x + i, y, 1, 1};
      row.width = rect.x + i + 1 - row.x;
      column.height = y + 1 - column.y;
      ++profile.painted;
    }
  }
  return profile;
}

/// A rectangle, and the straight cut that leaves the least area in its two trimmed halves.
struct Piece {
  Rect rect{};
  bool full = false;
  Rect first{};
  Rect second{};
  std::int64_t spared = 0;
};

void try_cuts(Piece& piece, const std::vector<Rect>& lines) {
  std::vector<Rect> after(lines.size() + 1);
  for (std::size_t i = lines.size(); i-- > 0;) after[i] = around(lines[i], after[i + 1]);
  Rect before;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    before = around(before, lines[i - 1]);
    const std::int64_t spared = piece.rect.area() - before.area() - after[i].area();
    if (spared <= piece.spared) continue;
    piece.first = before;
    piece.second = after[i];
    piece.spared = spared;
  }
}

/// `rect` must be tight around its pixels.
Piece piece_of(const Stencil& stencil, Rect rect) {
  const Profile profile = profile_of(stencil, rect);
  Piece piece{rect, profile.painted == rect.area()};
  try_cuts(piece, profile.rows);
  try_cuts(piece, profile.columns);
  return piece;
}

/// Makes the best cut again and again, while it spares more than `worth` pixels.
std::vector<Piece> cut_up(const Stencil& stencil, Rect bounds, std::size_t most,
                          std::int64_t worth) {
  std::vector<Piece> pieces{piece_of(stencil, bounds)};
  while (pieces.size() < most) {
    Piece& best = *std::max_element(pieces.begin(), pieces.end(), [](const auto& a, const auto& b) {
      return a.spared < b.spared;
    });
    if (best.spared <= worth) break;
    const Rect second = best.second;
    best = piece_of(stencil, best.first);
    pieces.push_back(piece_of(stencil, second));
  }
  return pieces;
}

std::vector<Rect> in_reading_order(std::vector<Rect> rects) {
  std::sort(rects.begin(), rects.end(), [](Rect a, Rect b) {
    return std::tie(a.y, a.x, a.width, a.height) < std::tie(b.y, b.x, b.width, b.height);
  });
  return rects;
}

/// Clears the patch that holds this pixel, corners counting as joined, and returns its bounds.
Rect erase_patch(Stencil& stencil, int x, int y) {
  const Rect limits = stencil.rect;
  const auto erase_run = [&](int left, int row) {
    int right = left + 1;
    while (left > limits.x && *stencil.at(left - 1, row) != 0) --left;
    while (right < limits.right() && *stencil.at(right, row) != 0) ++right;
    std::memset(stencil.at(left, row), 0, right - left);
    return Rect{left, row, right - left, 1};
  };
  Rect bounds;
  std::vector<Rect> runs{erase_run(x, y)};
  while (!runs.empty()) {
    const Rect run = runs.back();
    runs.pop_back();
    bounds = around(bounds, run);
    for (const int row : {run.y - 1, run.y + 1}) {
      const Rect beside = common({run.x - 1, row, run.width + 2, 1}, limits);
      for (int column = beside.x; column < beside.right(); ++column) {
        if (*stencil.at(column, row) != 0) runs.push_back(erase_run(column, row));
      }
    }
  }
  return bounds;
}

/// Stops at one more than `max_patches`.
std::vector<Rect> find_patches(Stencil stencil) {
  std::vector<Rect> patches;
  for (int y = stencil.rect.y; y < stencil.rect.bottom(); ++y) {
    const std::uint8_t* line = stencil.at(stencil.rect.x, y);
    for (int i = 0; i < stencil.rect.width; ++i) {
      if (line[i] == 0) continue;
      patches.push_back(erase_patch(stencil, stencil.rect.x + i, y));
      if (patches.size() > max_patches) return patches;
    }
  }
  return patches;
}

}  // namespace

Stencil stencil_of(const Picture& picture, Rect part, int threshold) {
  Stencil stencil{{0, 0, part.width, part.height},
                  std::vector<std::uint8_t>(static_cast<std::size_t>(part.area()))};
  for (int y = 0; y < part.height; ++y) {
    const std::uint8_t* source = picture.pixel(part.x, part.y + y);
    std::uint8_t* line = stencil.at(0, y);
    for (int x = 0; x < part.width; ++x)
      line[x] = source[Picture::channels * x + 3] >= threshold ? 1 : 0;
  }
  return stencil;
}

void subtract(Stencil& stencil, const Stencil& hole) {
  const Rect both = common(stencil.rect, hole.rect);
  for (int y = both.y; y < both.bottom(); ++y) {
    std::uint8_t* line = stencil.at(both.x, y);
    const std::uint8_t* holes = hole.at(both.x, y);
    for (int i = 0; i < both.width; ++i) line[i] = holes[i] != 0 ? 0 : line[i];
  }
}

Rect painted_bounds(const Stencil& stencil) {
  Rect bounds;
  if (stencil.rect.empty()) return bounds;
  for (const Rect row : profile_of(stencil, stencil.rect).rows) bounds = around(bounds, row);
  return bounds;
}

std::vector<Rect> fit_rectangles(const Stencil& stencil) {
  const Rect bounds = painted_bounds(stencil);
  if (bounds.empty()) return {};
  std::vector<Rect> rects;
  for (const Piece& piece : cut_up(stencil, bounds, max_fitted, bounds.area() / worthwhile_share)) {
    rects.push_back(piece.rect);
  }
  return in_reading_order(std::move(rects));
}

std::vector<Rect> patch_rectangles(const Stencil& stencil) {
  const std::vector<Rect> patches = find_patches(stencil);
  if (patches.size() > max_patches) return fit_rectangles(stencil);
  std::vector<Rect> rects;
  for (const Rect& patch : patches) {
    // A patch whose bounds reach another's is left whole, as its parts could take in that one.
    const bool alone = std::none_of(patches.begin(), patches.end(), [&](const Rect& other) {
      return &other != &patch && !common(patch, other).empty();
    });
    const auto parts = alone ? cut_up(stencil, patch, max_parts_of_patch, 0) : std::vector<Piece>{};
    if (alone && std::all_of(parts.begin(), parts.end(), [](const Piece& p) { return p.full; })) {
      for (const Piece& part : parts) rects.push_back(part.rect);
    } else {
      rects.push_back(patch);
    }
  }
  return in_reading_order(std::move(rects));
}

}  // namespace hitspark::formats::image
