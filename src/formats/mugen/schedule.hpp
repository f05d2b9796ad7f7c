// On which ticks of a state each of its controllers acts.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/mugen/expression.hpp"
#include "formats/mugen/states.hpp"

namespace hitspark::formats::mugen {

/// Steps of expressions that one character may take to work out.
inline constexpr std::size_t max_schedule_work = 100'000'000;

struct Act {
  enum class Certainty : std::uint8_t {
    sure,
    conditional,  ///< On this tick, or not at all.
    untimed,      ///< On this tick, a later one, or not at all.
  };

  int tick = 0;
  Certainty certainty = Certainty::sure;
  const Controller* controller = nullptr;

  [[nodiscard]] bool sure() const { return certainty == Certainty::sure; }
  [[nodiscard]] bool is(Kind kind) const { return controller->kind == kind; }
};

/// By tick from 0 to `last_tick`, and within a tick in the order in which they run. A controller
/// that may act on several ticks in a row is given once. `action` is a moment of any tick. Adds to
/// `work`, and stops once that passes its limit.
std::vector<Act> schedule_of(const State& state, Moment action, int last_tick, std::size_t& work);

}  // namespace hitspark::formats::mugen
