// Swarms of moving boxes, held as a game would hold them. Raw numbers are in 1/256 px.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <hitspark/fixed.hpp>
#include <string>
#include <vector>

#include "generator.hpp"
#include "harness.hpp"

namespace hitspark::bench {

/// Closed on every side.
struct Rect {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;
};

/// One branch in place of four. The differences fit, as no scene spans 2^31.
inline bool touches(const Rect& a, const Rect& b) {
  return ((a.right - b.left) | (b.right - a.left) | (a.bottom - b.top) | (b.bottom - a.top)) >= 0;
}

/// The boxes of every frame, around the entity's position, with both facings baked in.
struct ShapeTable {
  std::uint32_t slots = 1;  ///< Boxes in each frame.
  std::int32_t half_depth = 0;
  std::vector<Rect> boxes{};  ///< By frame, facing and slot.

  void add_frame(const std::vector<Rect>& facing_right);
  [[nodiscard]] std::size_t frames() const { return boxes.size() / slots / 2; }
  [[nodiscard]] const Rect& box(std::size_t frame, std::size_t slot) const {
    return boxes[frame * 2 * slots + slot];
  }
};

/// A place where entities bounce about.
struct Pen {
  std::array<std::int32_t, 3> low{};
  std::array<std::int32_t, 3> high{};
};

struct Swarm {
  std::array<std::vector<Fixed>, 3> position{};  ///< x, y and z; z is empty in a flat scene.
  std::array<std::vector<Fixed>, 3> velocity{};
  std::vector<std::uint16_t> frame{};
  std::vector<std::uint8_t> facing{};

  std::vector<std::uint16_t> phase{};
  std::vector<Pen> pens{};  ///< The first is the whole field.
  std::vector<std::uint8_t> pen{};
  bool animated = true;  ///< If not, each stays on the frame of its phase.

  [[nodiscard]] std::size_t size() const { return frame.size(); }
};

/// The first `count` entities of a swarm, with one set of boxes.
struct Side {
  std::size_t swarm = 0;
  std::size_t count = 0;
  ShapeTable shapes{};
};

struct Pass {
  Side attacks{};
  Side bodies{};
};

struct Scene {
  std::vector<Swarm> swarms{};
  std::vector<Pass> passes{};
  int tick = 0;
  bool frozen = false;  ///< Nothing moves.

  void advance();
  [[nodiscard]] std::size_t entities() const;
};

/// A pair's share of a checksum. A box's id is its entity's index times the slots, plus its slot.
constexpr std::uint64_t pair_sum(std::uint64_t pass, std::uint64_t attack, std::uint64_t body) {
  return mix((pass << 60) + (attack << 32) + body + 1);
}

/// In pixels.
struct SwarmDef {
  int count = 0;
  int slots = 1;
  int width = 0;
  int height = 0;
  int speed = 0;
  int least_size = 0;
  int most_size = 0;
  int offset = 0;
  bool clumped = false;  ///< Nine in ten keep to the middle hundredth of a horde's field.
};

/// Draws two swarms, and adds a pass of the first against the second.
void add_pass(Scene& scene, Generator& draw, const SwarmDef& attacks, const SwarmDef& bodies);

/// One of the seven scenes, with the pairs that it is known to give.
struct KnownScene {
  std::string name;
  Scene (*make)();
  Tally tick_1;
  Tally tick_10;
};

const std::vector<KnownScene>& known_scenes();
const KnownScene& known_scene(const std::string& name);

}  // namespace hitspark::bench
