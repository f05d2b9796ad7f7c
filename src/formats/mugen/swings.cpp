#include "formats/mugen/swings.hpp"

#include <algorithm>

#include "formats/common/frames.hpp"

namespace hitspark::formats::mugen {
namespace {

bool has_clsn1(const Frame& frame) { return has_zone(frame, Role::attack); }

// A swing runs from the first box that its HitDef owns to the last.
void trim_swings(std::vector<Stretch>& stretches) {
  const auto trim = [](auto stretch, auto end) {
    for (const Arming* swinging = nullptr; stretch != end; ++stretch) {
      if (stretch->has_boxes) swinging = stretch->owner;
      if (stretch->owner != swinging) stretch->owner = nullptr;
    }
  };
  trim(stretches.begin(), stretches.end());
  trim(stretches.rbegin(), stretches.rend());
}

}  // namespace

std::vector<Arming> armings_of(std::span<const Act> acts) {
  std::vector<Arming> armings;
  for (const Act& act : acts) {
    if (!act.is(Kind::hit_def)) continue;
    if (armings.empty() || armings.back().choices[0].tick != act.tick) armings.emplace_back();
    if (act.sure()) armings.back().choices.clear();
    armings.back().choices.push_back(act);
  }
  return armings;
}

std::vector<std::int64_t> starts_of(const Animation& action) {
  std::vector<std::int64_t> starts{0};
  for (const Frame& frame : action.frames)
    starts.push_back(starts.back() + std::max(frame.ticks, 0));
  return starts;
}

std::vector<Stretch> stretches_of(const Animation& action, std::span<const std::int64_t> starts,
                                  std::optional<std::int64_t> end, std::span<const Arming> armings,
                                  std::vector<int> cuts) {
  for (const Arming& arming : armings) cuts.push_back(arming.choices[0].tick);
  std::sort(cuts.begin(), cuts.end());

  std::vector<Stretch> stretches;
  const Arming* armed = nullptr;
  std::size_t element = 0;
  constexpr std::int64_t never = INT64_MAX;
  for (std::int64_t tick = 0; tick < end.value_or(never);) {
    while (element + 1 < action.frames.size() && starts[element + 1] <= tick) ++element;
    for (; !armings.empty() && armings[0].choices[0].tick <= tick; armings = armings.subspan(1))
      armed = armings.data();
    std::int64_t next = end.value_or(never);
    if (element + 1 < action.frames.size()) next = std::min(next, starts[element + 1]);
    if (const auto cut = std::upper_bound(cuts.begin(), cuts.end(), tick); cut != cuts.end())
      next = std::min<std::int64_t>(next, *cut);
    stretches.push_back({element, tick, next == never ? forever : static_cast<int>(next - tick),
                         armed, has_clsn1(action.frames[element])});
    tick = next;
  }
  trim_swings(stretches);
  return stretches;
}

}  // namespace hitspark::formats::mugen
