#include "finder.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "timing.hpp"

namespace hitspark::bench {
namespace {

struct Sides {
  Group kept;
  Group asking;
};

Sides sides_of(const Scene& scene, const Pass& pass, bool keeps_attacks) {
  const Group attacks(scene, pass.attacks);
  const Group bodies(scene, pass.bodies);
  return keeps_attacks ? Sides{attacks, bodies} : Sides{bodies, attacks};
}

class FinderContender final : public Contender {
 public:
  FinderContender(Scene scene, std::vector<Choice> choices, bool counts_entities)
      : scene_(std::move(scene)), choices_(std::move(choices)), counts_entities_(counts_entities) {
    for (std::size_t pass = 0; pass < choices_.size(); ++pass) {
      const Sides sides = sides_of(scene_, scene_.passes[pass], choices_[pass].keeps_attacks);
      finders_.push_back(choices_[pass].variant.make(sides.kept, sides.asking));
    }
  }

  void advance() override { scene_.advance(); }

  void run() override {
    for (const auto& finder : finders_) finder->run();
  }

  [[nodiscard]] Answer answer() const override {
    Tally zones;
    std::vector<std::uint64_t> entity_sums;
    for (std::size_t index = 0; index < finders_.size(); ++index) {
      const Pass& pass = scene_.passes[index];
      for (auto [body, attack] : finders_[index]->hits()) {
        if (choices_[index].keeps_attacks) std::swap(attack, body);
        zones.add(pair_sum(index, attack, body));
        if (!counts_entities_) continue;
        entity_sums.push_back(
            pair_sum(index, attack / pass.attacks.shapes.slots, body / pass.bodies.shapes.slots));
      }
    }
    if (!counts_entities_) return {.zones = zones};

    // The mix is one to one, so equal sums are equal pairs.
    std::sort(entity_sums.begin(), entity_sums.end());
    entity_sums.erase(std::unique(entity_sums.begin(), entity_sums.end()), entity_sums.end());
    Tally entities;
    for (const std::uint64_t sum : entity_sums) entities.add(sum);
    return {zones, entities};
  }

 private:
  Scene scene_;
  std::vector<Choice> choices_;
  bool counts_entities_;
  std::vector<std::unique_ptr<Finder>> finders_;
};

// The median tick of a short trial, which ends early once it cannot win. It runs long enough for
// fattened leaves to wear out, where time allows.
double trial(const Scene& scene, const Pass& pass, const Choice& choice, double best,
             double budget) {
  FinderContender contender({scene.swarms, {pass}, scene.tick}, {choice}, false);
  std::vector<double> ticks;
  double spent = 0;
  while (ticks.size() < 300) {
    contender.advance();
    ticks.push_back(seconds_of([&] { contender.run(); }));
    spent += ticks.back();
    if (ticks.size() < 2) continue;
    const double fastest = *std::min_element(ticks.begin(), ticks.end());
    if (spent > budget && (ticks.size() >= 6 || fastest > best || spent > 10 * budget)) break;
    if (spent > budget / 10 && fastest > 1.5 * best) break;
  }
  // The first ticks grow the buffers.
  ticks.erase(ticks.begin(), ticks.begin() + static_cast<std::ptrdiff_t>((ticks.size() + 2) / 3));
  return median(ticks);
}

Choice pilot(const Scene& scene, const Pass& pass, Variants variants, double budget) {
  Choice best;
  double best_time = std::numeric_limits<double>::infinity();
  for (const bool keeps_attacks : {false, true}) {
    const Sides sides = sides_of(scene, pass, keeps_attacks);
    if (sides.kept.boxes() > 20 * sides.asking.boxes()) continue;
    for (const Variant& candidate : variants(sides.kept, sides.asking)) {
      const Choice choice{candidate, keeps_attacks};
      const double time = trial(scene, pass, choice, best_time, budget);
      if (time >= best_time) continue;
      best = choice;
      best_time = time;
    }
  }
  return best;
}

std::vector<Choice> first_choices(const Scene& scene, Variants variants) {
  std::vector<Choice> choices;
  for (const Pass& pass : scene.passes) {
    const Sides sides = sides_of(scene, pass, false);
    choices.push_back({variants(sides.kept, sides.asking).front()});
  }
  return choices;
}

}  // namespace

Start start_reference(const SharedScene& scene, Variants variants) {
  return [=] {
    return std::make_unique<FinderContender>(*scene, first_choices(*scene, variants), true);
  };
}

Entry piloted_entry(const std::string& engine, const SharedScene& scene, Variants variants,
                    const Options& options) {
  Entry entry{.engine = engine};
  if (!options.wants(engine)) return entry;

  const Pass& first = scene->passes[0];
  entry.hopeless =
      variants == loop_variants && first.attacks.count > 10'000 && first.bodies.count > 10'000;
  std::vector<Choice> choices;
  if (entry.hopeless) {
    choices = first_choices(*scene, variants);
  } else {
    for (const Pass& pass : scene->passes) {
      choices.push_back(pilot(*scene, pass, variants, options.quick ? 0.01 : 0.03));
    }
  }
  for (const Choice& choice : choices) {
    if (!entry.variant.empty()) entry.variant += "; ";
    entry.variant += (choice.keeps_attacks ? "attacks: " : "bodies: ") + choice.variant.name;
  }
  entry.start = [=] { return std::make_unique<FinderContender>(*scene, choices, false); };
  return entry;
}

}  // namespace hitspark::bench
