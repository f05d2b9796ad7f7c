#include "formats/mugen/schedule.hpp"

#include <algorithm>

namespace hitspark::formats::mugen {
namespace {

// An act takes memory, and so costs more than a step.
constexpr std::size_t work_per_act = 50;

void add_acts(const Controller& controller, const Expression& condition, Moment moment,
              int last_tick, std::vector<Act>& acts) {
  int times = 0;
  bool was_open = false;
  for (int tick = 0; tick <= last_tick; ++tick) {
    moment.time = tick;
    moment.untouched = false;
    const std::optional<double> holds = condition.value(&moment);
    const bool continues = was_open && !holds;
    was_open = !holds;
    if (holds == 0) continue;
    if (continues) {
      if (controller.persistent == 1 || acts.back().tick == tick - 1)
        acts.back().certainty = acts.back().sure() ? Act::Certainty::sure : Act::Certainty::untimed;
      continue;
    }
    const int earlier = times++;
    if (controller.persistent <= 0 ? earlier > 0 : earlier % controller.persistent != 0) continue;
    // `!MoveContact` is the usual way to keep one HitDef armed until it has hit.
    moment.untouched = true;
    const bool sure =
        holds || (controller.kind == Kind::hit_def && condition.value(&moment).value_or(0) != 0);
    acts.push_back({tick, sure ? Act::Certainty::sure : Act::Certainty::conditional, &controller});
  }
}

}  // namespace

std::vector<Act> schedule_of(const State& state, Moment action, int last_tick, std::size_t& work) {
  std::vector<Act> acts;
  for (const Controller& controller : state.controllers) {
    const Expression condition(controller.condition);
    work += condition.size() * (last_tick + 1);
    if (work > max_schedule_work) break;
    const std::size_t before = acts.size();
    add_acts(controller, condition, action, last_tick, acts);
    work += (acts.size() - before) * work_per_act;
  }
  std::stable_sort(acts.begin(), acts.end(),
                   [](const Act& a, const Act& b) { return a.tick < b.tick; });
  return acts;
}

}  // namespace hitspark::formats::mugen
