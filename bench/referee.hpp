// Runs a contest, and judges it against its goals.
#pragma once

#include "harness.hpp"

namespace hitspark::bench {

struct Score {
  std::string engine{};
  std::string variant{};
  double microseconds = 0;  ///< For a call: the median of the rounds' median ticks.
  std::uint64_t pairs = 0;  ///< On the first tick.
  std::optional<double> bytes{};
};

struct Verdict {
  Goal goal{};
  std::string rival{};  ///< The fastest of the goal's rivals that ran.
  double reached = 0;   ///< In the unit of the goal's value.
  bool met = false;
};

struct Outcome {
  std::string scene{};
  std::vector<Score> scores{};
  std::vector<Verdict> verdicts{};
  std::size_t entities = 0;  ///< As in the Contest.

  /// Null if the engine did not run.
  [[nodiscard]] const Score* score_of(const std::string& engine) const;
};

/// Told what is about to run.
using Progress = std::function<void(const std::string&)>;

/// Throws std::runtime_error as soon as an engine's pairs differ from the reference's.
Outcome hold(const Listing& listing, const Options& options, const Progress& progress);

}  // namespace hitspark::bench
