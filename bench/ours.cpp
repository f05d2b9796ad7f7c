#include "ours.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace hitspark::bench {
namespace {

void add_zones(std::vector<Frame>& frames, const ShapeTable& shapes, Role role) {
  frames.resize(shapes.frames());
  const Fixed depth = Fixed::from_raw(shapes.half_depth);
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    for (std::size_t slot = 0; slot < shapes.slots; ++slot) {
      const Rect& rect = shapes.box(frame, slot);
      const Box box{Fixed::from_raw(rect.left), Fixed::from_raw(rect.top),
                    Fixed::from_raw(rect.right), Fixed::from_raw(rect.bottom)};
      const Zone zone{.role = role, .shape = box, .depth = {-depth, depth}};
      frames[frame].zones.push_back(zone);
    }
  }
}

class DetectorContender final : public Contender {
 public:
  explicit DetectorContender(Scene scene) : scene_(std::move(scene)) {
    for (const Pass& pass : scene_.passes) {
      jobs_.push_back({pass, model_of(pass.attacks.shapes, Role::attack),
                       model_of(pass.bodies.shapes, Role::body)});
    }
  }

  void advance() override { scene_.advance(); }

  void run() override {
    for (Job& job : jobs_) {
      job.pairs = *job.detector.detect(job.attacks, crowd(job.pass.attacks), job.bodies,
                                       crowd(job.pass.bodies));
    }
  }

  [[nodiscard]] Answer answer() const override {
    Tally tally;
    for (std::size_t i = 0; i < jobs_.size(); ++i)
      add_pairs(tally, jobs_[i].pairs, i, jobs_[i].pass);
    return {.zones = tally};
  }

 private:
  struct Job {
    const Pass& pass;
    Model attacks;
    Model bodies;
    Detector detector{};
    std::span<const Pair> pairs{};
  };

  [[nodiscard]] Crowd crowd(const Side& side) const {
    return crowd_of(scene_.swarms[side.swarm], 0, side.count);
  }

  Scene scene_;
  std::vector<Job> jobs_;
};

class WorldContender final : public Contender {
 public:
  WorldContender(Scene scene, bool in_halves) : scene_(std::move(scene)), world_(scene_) {
    if (in_halves) world_.step_in_halves();
  }

  void advance() override { scene_.advance(); }
  void run() override { world_.step(scene_); }
  [[nodiscard]] Answer answer() const override { return {.entities = world_.tally()}; }

 private:
  Scene scene_;
  SceneWorld world_;
};

}  // namespace

Model model_of(std::vector<Frame> frames) {
  return *Model::create({.attacks = {{.damage = 1, .repeat = 1}},
                         .animations = {{.name = "all", .frames = std::move(frames)}}});
}

Model model_of(const ShapeTable& shapes, Role role) {
  std::vector<Frame> frames;
  add_zones(frames, shapes, role);
  return model_of(std::move(frames));
}

Crowd crowd_of(const Swarm& swarm, std::size_t first, std::size_t count) {
  return {.count = count,
          .x = &swarm.position[0][first],
          .y = &swarm.position[1][first],
          .z = swarm.position[2].empty() ? NumberColumn{} : &swarm.position[2][first],
          .frame = &swarm.frame[first],
          .facing = &swarm.facing[first]};
}

void add_pairs(Tally& tally, std::span<const Pair> pairs, std::size_t pass_index,
               const Pass& pass) {
  const auto before = [](const Pair& a, const Pair& b) {
    return std::tie(a.attacker, a.attack_zone, a.target, a.target_zone) <
           std::tie(b.attacker, b.attack_zone, b.target, b.target_zone);
  };
  if (!std::is_sorted(pairs.begin(), pairs.end(), before)) {
    throw std::runtime_error("the Detector's pairs are out of order");
  }
  for (const Pair& pair : pairs) {
    tally.add(pair_sum(pass_index, pair.attacker * pass.attacks.shapes.slots + pair.attack_zone,
                       pair.target * pass.bodies.shapes.slots + pair.target_zone));
  }
}

SceneWorld::SceneWorld(const Scene& scene) {
  for (std::size_t swarm = 0; swarm < scene.swarms.size(); ++swarm) {
    const Side* attacks = nullptr;
    const Side* bodies = nullptr;
    std::size_t attack_pass = 0;
    for (std::size_t index = 0; index < scene.passes.size(); ++index) {
      const Pass& pass = scene.passes[index];
      if (pass.bodies.swarm == swarm) bodies = &pass.bodies;
      if (pass.attacks.swarm != swarm) continue;
      attacks = &pass.attacks;
      attack_pass = index;
      const Teams targets = team_bit(static_cast<int>(pass.bodies.swarm));
      require(world_.set_team_hits(static_cast<int>(swarm), targets));
    }

    const std::size_t attackers = attacks == nullptr ? 0 : attacks->count;
    if (attacks != nullptr) {
      std::vector<Frame> frames;
      add_zones(frames, attacks->shapes, Role::attack);
      if (bodies != nullptr) add_zones(frames, bodies->shapes, Role::body);
      spawn({swarm, 0, attackers, bodies == nullptr}, model_of(std::move(frames)), attack_pass);
    }
    if (bodies != nullptr) {
      spawn({swarm, attackers, bodies->count - attackers}, model_of(bodies->shapes, Role::body), 0);
    }
  }
}

// An entity's `user` holds the pass in which it attacks, then its index in its swarm.
void SceneWorld::spawn(Party party, const Model& model, std::size_t pass) {
  EntityDef def{
      .model = *world_.add(model), .team = static_cast<int>(party.swarm), .crowd = party.crowd};
  party.ids.resize(party.crowd ? 1 : party.count);
  for (std::size_t i = 0; i < party.ids.size(); ++i) {
    def.user = (std::uint64_t{pass} << 32) + party.first + i;
    party.ids[i] = *world_.spawn(def);
  }
  parties_.push_back(std::move(party));
}

void SceneWorld::step(const Scene& scene) {
  for (const Party& party : parties_) {
    const Crowd values = crowd_of(scene.swarms[party.swarm], party.first, party.count);
    require(party.crowd ? world_.set_crowd(party.ids[0], values)
                        : world_.update(party.ids, values));
  }
  if (in_halves_) {
    (void)world_.begin_step();
    const List<const Event> events = world_.finish_step();
    if (!events.ok()) throw std::runtime_error(events.error().text());
    events_ = {events.begin(), events.end()};
  } else {
    events_ = world_.step();
  }
}

Tally SceneWorld::tally() const {
  Tally tally;
  for (const Event& event : events_) {
    if (event.kind != EventKind::hit) throw std::runtime_error("the World reported more than hits");
    const std::uint64_t attacker = world_.user(event.attacker);
    const std::uint64_t target = world_.user(event.target);
    const bool is_member = event.attacker_member != no_member;
    tally.add(pair_sum(attacker >> 32, is_member ? event.attacker_member : attacker & UINT32_MAX,
                       target & UINT32_MAX));
  }
  return tally;
}

Entry detector_entry(const SharedScene& scene) {
  return {"hitspark", [=] { return std::make_unique<DetectorContender>(*scene); }};
}

Entry world_entry(const SharedScene& scene, bool in_halves) {
  return {"hitspark-world", [=] { return std::make_unique<WorldContender>(*scene, in_halves); }};
}

}  // namespace hitspark::bench
