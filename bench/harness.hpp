// What a scene gives the harness: engines that do the same job, and the goals between them.
// The harness runs them in interleaved rounds, and checks every tick of each against a reference.
// A scene or an engine reports a fault by throwing std::runtime_error.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hitspark::bench {

/// A set of pairs, whatever their order.
struct Tally {
  std::uint64_t pairs = 0;
  std::uint64_t checksum = 0;

  /// Counts a pair, given its share of the checksum.
  void add(std::uint64_t sum) {
    ++pairs;
    checksum += sum;
  }
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// What one tick found. Each part that is given must equal the reference's.
struct Answer {
  std::optional<Tally> zones{};
  std::optional<Tally> entities{};  ///< The distinct pairs of entities.
  /// In place of those, where a rival's floats or a base case rule out an exact reference.
  std::uint64_t count = 0;
};

/// One engine on a fresh copy of a scene.
class Contender {
 public:
  virtual ~Contender() = default;
  /// Moves the scene on by a tick. Not timed.
  virtual void advance() {}
  /// Finds the pairs. Timed.
  virtual void run() = 0;
  /// What the last `run` found. Not timed.
  [[nodiscard]] virtual Answer answer() const = 0;
};

using Start = std::function<std::unique_ptr<Contender>()>;

struct Entry {
  std::string engine{};
  Start start{};
  std::string variant{};          ///< How it is used, if there was a choice.
  bool hopeless = false;          ///< So slow that it runs one tick, once.
  std::optional<double> bytes{};  ///< In a scene that measures memory.
};

/// What an engine should reach, against the fastest of its `rivals`.
struct Goal {
  enum class Kind : std::uint8_t {
    times_faster,      ///< At least `value` times the rival's speed.
    times_slower,      ///< At most `value` times the rival's time.
    nanoseconds_over,  ///< At most `value` more than the rival's time.
    bytes,             ///< At most `value` in `Entry::bytes`; no rival.
  };

  std::string engine{};
  std::vector<std::string> rivals{};
  double value = 1;
  Kind kind = Kind::times_faster;
};

struct Contest {
  Start reference{};  ///< Says what each tick should find, if that is known. Not timed.
  std::vector<Entry> entries{};
  std::vector<Goal> goals{};
  int warm_up = 8;  ///< Ticks of each round that are checked but not timed.
  int ticks = 32;
  int calls = 1;  ///< The calls in one `run`, where a single call is too quick to time.
  /// If not 0, the time is also shown for each entity and pair.
  std::size_t entities = 0;
  /// The pairs of zones that the reference must find on some ticks, counted from 1.
  std::map<int, Tally> known{};
  /// The engines do one job, so their first ticks' counts must agree to within a fiftieth.
  bool counts_agree = false;
};

struct Options {
  bool quick = false;
  int rounds = 0;                      ///< 0 for the usual number.
  std::vector<std::string> engines{};  ///< Empty for all.

  /// The harness drops unwanted entries itself; ask only to save costly preparation.
  [[nodiscard]] bool wants(const std::string& engine) const {
    return engines.empty() || std::find(engines.begin(), engines.end(), engine) != engines.end();
  }
};

/// A scene by name. Nothing is built until it is chosen.
struct Listing {
  std::string name{};
  std::function<Contest(const Options&)> prepare{};
  bool large = false;    ///< Left out of a quick run, unless it is named.
  std::string family{};  ///< Another name, which it shares with others.
};

using Listings = std::vector<Listing>;

Listings main_scenes();
Listings mask_scenes();
Listings small_scenes();
Listings danmaku_scenes();
Listings rollback_scenes();
Listings memory_scenes();
Listings cliff_scenes();
Listings workload_scenes();
Listings survivors_scenes();
Listings level_scenes();
Listings halves_scenes();

}  // namespace hitspark::bench
