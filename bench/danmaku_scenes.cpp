// The danmaku in two other forms that games use, each against a plain loop over the same data.
#include <algorithm>
#include <cmath>
#include <utility>

#include "ours.hpp"

namespace hitspark::bench {
namespace {

// A form holds the data. It has `advance`, `model(side)`, `crowd(side)` and the plain `loop`.
constexpr std::size_t bullets = 0;
constexpr std::size_t players = 1;

const ShapeTable& shapes_of(const Scene& scene, std::size_t side) {
  return side == bullets ? scene.passes[0].attacks.shapes : scene.passes[0].bodies.shapes;
}

Role role_of(std::size_t side) { return side == bullets ? Role::attack : Role::body; }

// Each box becomes the circle as wide as it, and everything is swept along its velocity.
class SweptCircles {
 public:
  explicit SweptCircles(Scene scene) : scene_(std::move(scene)) {
    for (const std::size_t side : {bullets, players}) {
      for (const Rect& box : shapes_of(scene_, side).boxes) {
        discs_[side].push_back(
            {(box.left + box.right) / 2, (box.top + box.bottom) / 2, (box.right - box.left) / 2});
      }
    }
  }

  void advance() { scene_.advance(); }

  [[nodiscard]] Model model(std::size_t side) const {
    std::vector<Frame> frames;
    for (std::size_t i = 0; i < discs_[side].size(); i += 2) {
      const Disc& disc = discs_[side][i];
      const Circle circle{Fixed::from_raw(disc.x), Fixed::from_raw(disc.y),
                          Fixed::from_raw(disc.radius)};
      frames.push_back({.zones = {{.role = role_of(side), .shape = circle}}});
    }
    return model_of(std::move(frames));
  }

  [[nodiscard]] Crowd crowd(std::size_t side) const {
    const Swarm& swarm = scene_.swarms[side];
    Crowd crowd = crowd_of(swarm, 0, swarm.size());
    crowd.motion_x = swarm.velocity[0].data();
    crowd.motion_y = swarm.velocity[1].data();
    return crowd;
  }

  void loop(std::vector<Hit>& hits) {
    targets_.clear();
    each_mover(players, [&](const Mover& player, std::uint32_t) { targets_.push_back(player); });
    const std::span<const Mover> targets = targets_;
    each_mover(bullets, [&hits, targets](const Mover& bullet, std::uint32_t index) {
      for (const Mover& target : targets) {
        if (touches(bullet.bounds, target.bounds)) [[unlikely]] {
          if (!meet(bullet, target)) continue;
          hits.push_back({static_cast<std::uint32_t>(&target - targets.data()), index});
        }
      }
    });
  }

 private:
  struct Disc {
    std::int32_t x, y, radius;
  };

  struct Mover {
    Rect bounds;  ///< Of its whole path.
    Disc end;
    std::int32_t motion_x, motion_y;
  };

  template <typename Visit>
  void each_mover(std::size_t side, Visit visit) const {
    const Swarm& swarm = scene_.swarms[side];
    const Fixed* xs = swarm.position[0].data();
    const Fixed* ys = swarm.position[1].data();
    const Fixed* motions_x = swarm.velocity[0].data();
    const Fixed* motions_y = swarm.velocity[1].data();
    const std::uint16_t* frames = swarm.frame.data();
    const std::uint8_t* facings = swarm.facing.data();
    const Disc* discs = discs_[side].data();
    for (std::uint32_t i = 0, end = static_cast<std::uint32_t>(swarm.size()); i < end; ++i) {
      const Disc& disc = discs[frames[i] * 2 + facings[i]];
      const std::int32_t x = xs[i].raw() + disc.x;
      const std::int32_t y = ys[i].raw() + disc.y;
      const std::int32_t dx = motions_x[i].raw();
      const std::int32_t dy = motions_y[i].raw();
      const std::int32_t reach = disc.radius + std::max(std::abs(dx), std::abs(dy));
      visit(Mover{{x - reach, y - reach, x + reach, y + reach}, {x, y, disc.radius}, dx, dy}, i);
    }
  }

  // The nearest approach of the centres. They are close by now, so the products fit.
  static bool meet(const Mover& a, const Mover& b) {
    const std::int64_t x = a.end.x - b.end.x;
    const std::int64_t y = a.end.y - b.end.y;
    const std::int64_t dx = a.motion_x - b.motion_x;
    const std::int64_t dy = a.motion_y - b.motion_y;
    const std::int64_t radius = a.end.radius + b.end.radius;
    const std::int64_t along = x * dx + y * dy;
    const std::int64_t length = dx * dx + dy * dy;
    if (along <= 0) return x * x + y * y <= radius * radius;
    if (along >= length) return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= radius * radius;
    const std::int64_t across = x * dy - y * dx;
    return across * across <= radius * radius * length;
  }

  Scene scene_;
  std::array<std::vector<Disc>, 2> discs_;  ///< By frame and facing.
  std::vector<Mover> targets_;
};

// The same boxes, in floats in an array of structs. Floats hold this field's numbers exactly.
class FloatStructs {
 public:
  explicit FloatStructs(Scene scene) : scene_(std::move(scene)) {
    for (const std::size_t side : {bullets, players}) {
      things_[side].resize(scene_.swarms[side].size());
      for (const Rect& box : shapes_of(scene_, side).boxes) {
        boxes_[side].push_back({pixels(box.left + box.right) / 2, pixels(box.top + box.bottom) / 2,
                                pixels(box.right - box.left) / 2,
                                pixels(box.bottom - box.top) / 2});
      }
    }
  }

  void advance() {
    scene_.advance();
    for (const std::size_t side : {bullets, players}) {
      const Swarm& swarm = scene_.swarms[side];
      for (std::size_t i = 0; i < swarm.size(); ++i) {
        things_[side][i] = {swarm.position[0][i].to_float(), swarm.position[1][i].to_float(),
                            swarm.frame[i], swarm.facing[i]};
      }
    }
  }

  [[nodiscard]] Model model(std::size_t side) const {
    return model_of(shapes_of(scene_, side), role_of(side));
  }

  [[nodiscard]] Crowd crowd(std::size_t side) const {
    const std::vector<Thing>& things = things_[side];
    return {.count = things.size(),
            .x = field(things, &Thing::x),
            .y = field(things, &Thing::y),
            .frame = field(things, &Thing::frame),
            .facing = field(things, &Thing::facing)};
  }

  void loop(std::vector<Hit>& hits) {
    targets_.clear();
    for (const Thing& player : things_[players]) {
      targets_.push_back(placed(player, boxes_[players].data()));
    }
    const std::span<const FloatBox> targets = targets_;
    const std::span<const Thing> things = things_[bullets];
    const FloatBox* table = boxes_[bullets].data();
    for (const Thing& bullet : things) {
      const FloatBox box = placed(bullet, table);
      for (const FloatBox& target : targets) {
        if (std::abs(box.x - target.x) <= box.half_width + target.half_width &&
            std::abs(box.y - target.y) <= box.half_height + target.half_height) [[unlikely]] {
          hits.push_back({static_cast<std::uint32_t>(&target - targets.data()),
                          static_cast<std::uint32_t>(&bullet - things.data())});
        }
      }
    }
  }

 private:
  struct Thing {
    float x = 0, y = 0;
    std::uint16_t frame = 0;
    std::uint8_t facing = 0;
    std::array<float, 5> rest{};  ///< Stands for velocity, age and colour.
  };
  static_assert(sizeof(Thing) == 32);

  struct FloatBox {
    float x, y, half_width, half_height;
  };

  static float pixels(std::int32_t raw) { return Fixed::from_raw(raw).to_float(); }

  static FloatBox placed(const Thing& thing, const FloatBox* table) {
    const FloatBox& box = table[thing.frame * 2 + thing.facing];
    return {thing.x + box.x, thing.y + box.y, box.half_width, box.half_height};
  }

  Scene scene_;
  std::array<std::vector<Thing>, 2> things_;
  std::array<std::vector<FloatBox>, 2> boxes_;  ///< By frame and facing.
  std::vector<FloatBox> targets_;
};

template <typename Form>
class ByLoop final : public Contender {
 public:
  explicit ByLoop(const Scene& scene) : form_(scene) {}

  void advance() override { form_.advance(); }

  void run() override {
    hits_.clear();
    form_.loop(hits_);
  }

  [[nodiscard]] Answer answer() const override {
    Tally tally;
    for (const Hit& hit : hits_) tally.add(pair_sum(0, hit.asking, hit.kept));
    return {.zones = tally};
  }

 private:
  Form form_;
  std::vector<Hit> hits_;
};

template <typename Form>
class ByDetector final : public Contender {
 public:
  explicit ByDetector(const Scene& scene) : form_(scene), pass_(scene.passes[0]) {}

  void advance() override { form_.advance(); }

  void run() override {
    pairs_ = *detector_.detect(bullet_, form_.crowd(bullets), player_, form_.crowd(players));
  }

  [[nodiscard]] Answer answer() const override {
    Tally tally;
    add_pairs(tally, pairs_, 0, pass_);
    return {.zones = tally};
  }

 private:
  Form form_;
  Pass pass_;
  Model bullet_ = form_.model(bullets);
  Model player_ = form_.model(players);
  Detector detector_;
  std::span<const Pair> pairs_;
};

template <typename Form>
Contest contest(const Options& /*options*/) {
  const KnownScene& known = known_scene("danmaku");
  const auto scene = std::make_shared<const Scene>(known.make());
  const Start loop = [=] { return std::make_unique<ByLoop<Form>>(*scene); };
  const Start detector = [=] { return std::make_unique<ByDetector<Form>>(*scene); };
  Contest made{.reference = loop,
               .entries = {{"hitspark", detector}, {"loop", loop}},
               .goals = {{"hitspark", {"loop"}, 3}}};
  if (std::is_same_v<Form, FloatStructs>) made.known = {{1, known.tick_1}, {10, known.tick_10}};
  return made;
}

}  // namespace

Listings danmaku_scenes() {
  return {{"danmaku-swept", contest<SweptCircles>}, {"danmaku-floats", contest<FloatStructs>}};
}

}  // namespace hitspark::bench
