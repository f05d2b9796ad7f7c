// What the rules of the games share.
#pragma once

#include <cstdint>
#include <hitspark/fixed.hpp>
#include <hitspark/formats.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace hs = hitspark;

namespace common {

/// A model file under examples/. Throws std::runtime_error, with the file, line and cause.
inline hs::Model load(const std::string& path, const hs::LoadOptions& options = {}) {
  const hs::Result<hs::Model> model = hs::load_model(EXAMPLES_DIR + path, options);
  if (!model) throw std::runtime_error(model.error().text());
  return *model;
}

/// A plain value, so that a copy of a game's state includes it.
class Dice {
 public:
  Dice() = default;
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return low + static_cast<int>((state_ >> 33) % static_cast<std::uint64_t>(high - low + 1));
  }
  bool one_in(int count) { return between(1, count) == 1; }

 private:
  std::uint64_t state_ = 1;
};

struct Totals {
  int hits = 0;
  int kills = 0;  ///< Of enemies.
};

/// Something that happened, to be shown for a while.
struct Spark {
  static constexpr int frames = 6;

  hs::Vec point{};
  int row = 0;  ///< Of the game's sparks.png.
  int age = 0;  ///< In ticks; below 0 it has yet to show.
};

inline void age_sparks(std::vector<Spark>& sparks, int ticks_a_frame) {
  for (Spark& spark : sparks) ++spark.age;
  std::erase_if(sparks,
                [&](const Spark& spark) { return spark.age >= Spark::frames * ticks_a_frame; });
}

inline hs::Fixed magnitude(hs::Fixed value) { return value < 0 ? -value : value; }

/// -1, 0 or 1: the way to go to cover `distance`, or come within `slack` of it.
inline int toward(hs::Fixed distance, hs::Fixed slack = 0) {
  return distance > slack ? 1 : distance < -slack ? -1 : 0;
}

/// A displacement of this length, at this many degrees clockwise from +x.
inline hs::Vec heading(hs::Fixed degrees, hs::Fixed length) {
  return {hs::cos(degrees, length), hs::sin(degrees, length)};
}

inline hs::Fixed angle_of(hs::Vec way) { return hs::atan2(way.y, way.x); }

inline hs::Vec scaled(hs::Vec way, hs::Fixed factor) { return {way.x * factor, way.y * factor}; }

}  // namespace common
