#include "scene.hpp"

#include <stdexcept>
#include <utility>

namespace hitspark::bench {
namespace {

constexpr int px = Fixed::one;
constexpr int usual_frames = 16;

Pen open_field(int width, int height, int depth = 0) {
  return {.high = {width * px - 1, height * px - 1, depth == 0 ? 0 : depth * px - 1}};
}

// With a second pen, all but every tenth entity live there.
Swarm draw_entities(Generator& draw, int count, std::vector<Pen> pens, int speed,
                    int frames = usual_frames) {
  Swarm swarm{.pens = std::move(pens)};
  const int axes = swarm.pens[0].high[2] == 0 ? 2 : 3;
  for (int i = 0; i < count; ++i) {
    swarm.pen.push_back(swarm.pens.size() > 1 && i % 10 != 0 ? 1 : 0);
    const Pen& pen = swarm.pens[swarm.pen.back()];
    for (int axis = 0; axis < axes; ++axis) {
      swarm.position[axis].push_back(Fixed::from_raw(draw.between(pen.low[axis], pen.high[axis])));
    }
    for (int axis = 0; axis < axes; ++axis) {
      swarm.velocity[axis].push_back(Fixed::from_raw(draw.between(-speed * px, speed * px)));
    }
    swarm.phase.push_back(static_cast<std::uint16_t>(draw.between(0, frames - 1)));
  }
  swarm.frame = swarm.phase;
  swarm.facing.resize(swarm.size());
  return swarm;
}

Rect centred(int width, int height, int x = 0, int y = 0) {
  return {x * px - width * px / 2, y * px - height * px / 2, x * px + width * px / 2,
          y * px + height * px / 2};
}

struct Range {
  int low;
  int high;
};

struct BoxRanges {
  Range width, height, x, y;
  int y_per_slot = 0;
};

ShapeTable draw_shapes(Generator& draw, int slots, int depth, const BoxRanges& ranges) {
  ShapeTable table{.slots = static_cast<std::uint32_t>(slots), .half_depth = depth * px / 2};
  for (int frame = 0; frame < usual_frames; ++frame) {
    std::vector<Rect> boxes;
    for (int slot = 0; slot < slots; ++slot) {
      const int width = draw.between(ranges.width.low, ranges.width.high);
      const int height = draw.between(ranges.height.low, ranges.height.high);
      const int x = draw.between(ranges.x.low, ranges.x.high);
      const int y = draw.between(ranges.y.low, ranges.y.high) + ranges.y_per_slot * slot;
      boxes.push_back(centred(width, height, x, y));
    }
    table.add_frame(boxes);
  }
  return table;
}

Side add_swarm(Scene& scene, Generator& draw, const SwarmDef& def) {
  std::vector<Pen> pens{open_field(def.width, def.height)};
  if (def.clumped) pens.push_back({{7373 * px, 7373 * px}, {9011 * px - 1, 9011 * px - 1}});
  scene.swarms.push_back(draw_entities(draw, def.count, pens, def.speed));
  const Range size{def.least_size, def.most_size};
  const Range offset{-def.offset, def.offset};
  return {scene.swarms.size() - 1, scene.swarms.back().size(),
          draw_shapes(draw, def.slots, 0, {size, size, offset, offset})};
}

Scene one_pass(std::uint64_t seed, const SwarmDef& attacks, const SwarmDef& bodies) {
  Generator draw(seed);
  Scene scene;
  add_pass(scene, draw, attacks, bodies);
  return scene;
}

Scene brawl() {
  Generator draw(1);
  Scene scene;
  scene.passes.resize(2);
  for (std::size_t team = 0; team < 2; ++team) {
    scene.swarms.push_back(draw_entities(draw, 32, {open_field(1000, 200, 100)}, 4));
    scene.passes[team].attacks = {
        team, 8, draw_shapes(draw, 2, 24, {{30, 70}, {16, 40}, {20, 50}, {20, 80}})};
    scene.passes[1 - team].bodies = {
        team, 32, draw_shapes(draw, 3, 16, {{24, 48}, {24, 40}, {-8, 8}, {16, 16}, 32})};
  }
  return scene;
}

Scene shmup() {
  Generator draw(2);
  Scene scene;
  add_pass(scene, draw, {2000, 1, 1920, 1080, 16, 6, 14, 2}, {200, 3, 1920, 1080, 3, 16, 48, 24});
  add_pass(scene, draw, {10000, 1, 1920, 1080, 4, 4, 12, 1}, {2, 1, 1920, 1080, 5, 6, 6, 0});
  return scene;
}

Scene danmaku() {
  return one_pass(3, {100000, 1, 1920, 1080, 3, 4, 8, 1}, {4, 1, 1920, 1080, 5, 6, 6, 0});
}

Scene horde_of(std::uint64_t seed, int count, int side) {
  return one_pass(seed, {count, 1, side, side, 12, 8, 16, 2}, {count, 1, side, side, 2, 24, 48, 4});
}

Scene horde() { return horde_of(4, 20000, 16384); }
Scene horde10() { return horde_of(5, 200000, 51810); }

Scene clump() {
  return one_pass(6, {20000, 1, 16384, 16384, 12, 4, 12, 2, true},
                  {20000, 1, 16384, 16384, 2, 16, 32, 4, true});
}

Rect draw_sized(Generator& draw, Range width, Range height) {
  const int drawn_width = draw.between(width.low, width.high);
  return centred(drawn_width, draw.between(height.low, height.high));
}

Rect draw_log_sized(Generator& draw, int most_power) {
  const int size = 1 << draw.between(1, most_power);
  return draw_sized(draw, {size, 2 * size}, {size, 2 * size});
}

Rect draw_mixed_attack(Generator& draw, int frame) {
  if (frame % 64 == 1) return draw_sized(draw, {2, 16}, {500, 2000});
  if (frame % 64 != 0) return draw_log_sized(draw, 5);
  const int width = draw.between(500, 2000);
  return centred(width, draw.between(2, 16), width / 2);
}

Rect draw_mixed_body(Generator& draw, int frame) {
  return frame % 128 == 0 ? draw_sized(draw, {500, 2000}, {500, 2000}) : draw_log_sized(draw, 6);
}

Scene mixed() {
  constexpr int frames = 256;
  Generator draw(7);
  Scene scene;
  const auto add_side = [&](int speed, Rect (*draw_box)(Generator&, int)) {
    Side side{scene.swarms.size(), 5000};
    scene.swarms.push_back(draw_entities(draw, 5000, {open_field(8192, 8192)}, speed, frames));
    scene.swarms.back().animated = false;
    for (int frame = 0; frame < frames; ++frame) side.shapes.add_frame({draw_box(draw, frame)});
    return side;
  };
  scene.passes.push_back({add_side(8, draw_mixed_attack), add_side(3, draw_mixed_body)});
  return scene;
}

void move(Swarm& swarm, int tick) {
  for (std::size_t i = 0; i < swarm.size(); ++i) {
    const Pen& pen = swarm.pens[swarm.pen[i]];
    for (std::size_t axis = 0; axis < 3 && !swarm.position[axis].empty(); ++axis) {
      Fixed& position = swarm.position[axis][i];
      Fixed& velocity = swarm.velocity[axis][i];
      const std::int32_t next = position.raw() + velocity.raw();
      if (next < pen.low[axis] || next > pen.high[axis]) velocity = -velocity;
      position = Fixed::from_raw(position.raw() + velocity.raw());
    }
    swarm.frame[i] = swarm.animated
                         ? static_cast<std::uint16_t>((swarm.phase[i] + tick / 4) % usual_frames)
                         : swarm.phase[i];
    swarm.facing[i] = swarm.velocity[0][i].raw() < 0 ? 1 : 0;
  }
}

}  // namespace

void ShapeTable::add_frame(const std::vector<Rect>& facing_right) {
  boxes.insert(boxes.end(), facing_right.begin(), facing_right.end());
  for (const Rect& box : facing_right)
    boxes.push_back({-box.right, box.top, -box.left, box.bottom});
}

void Scene::advance() {
  if (frozen) return;
  ++tick;
  for (Swarm& swarm : swarms) move(swarm, tick);
}

std::size_t Scene::entities() const {
  std::size_t count = 0;
  for (const Swarm& swarm : swarms) count += swarm.size();
  return count;
}

void add_pass(Scene& scene, Generator& draw, const SwarmDef& attacks, const SwarmDef& bodies) {
  scene.passes.push_back({add_swarm(scene, draw, attacks), add_swarm(scene, draw, bodies)});
}

const std::vector<KnownScene>& known_scenes() {
  static const std::vector<KnownScene> scenes{
      {"brawl", brawl, {39, 0x285691ce142dae45}, {27, 0x1079c3e0ae64e0f3}},
      {"shmup", shmup, {996, 0xb30174b6ec41f1b7}, {1071, 0x743f735827ef63ad}},
      {"danmaku", danmaku, {22, 0x453c2209f6ac5647}, {36, 0xafdcbcf4d11394c7}},
      {"horde", horde, {3387, 0xd2d2d6b88be06ae3}, {3398, 0xe68bc38c44b296bd}},
      {"horde10", horde10, {37801, 0xa0249c843a13558a}, {37432, 0x624cc77bc91865ec}},
      {"clump", clump, {127841, 0x2d63648aef9b7ed8}, {128071, 0xc6ec220776aa1b9c}},
      {"mixed", mixed, {7922, 0xa811de29bec67f1c}, {7802, 0xf09b4748f8179d93}},
  };
  return scenes;
}

const KnownScene& known_scene(const std::string& name) {
  for (const KnownScene& scene : known_scenes()) {
    if (scene.name == name) return scene;
  }
  throw std::runtime_error("no scene is named " + name);
}

}  // namespace hitspark::bench
