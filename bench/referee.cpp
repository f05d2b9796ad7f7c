#include "referee.hpp"

#include <sstream>
#include <stdexcept>

#include "timing.hpp"

namespace hitspark::bench {
namespace {

void compare(const std::optional<Tally>& found, const std::optional<Tally>& expected,
             const std::string& who, std::size_t tick) {
  if (!found || found == expected) return;
  const Tally wanted = expected.value_or(Tally{});
  std::ostringstream message;
  message << who << " found " << found->pairs << " pairs on tick " << tick << ", and should find "
          << wanted.pairs << std::hex << " (checksums " << found->checksum << " and "
          << wanted.checksum << ")";
  throw std::runtime_error(message.str());
}

std::vector<Answer> expected_answers(const Contest& contest) {
  if (!contest.reference) return std::vector<Answer>(contest.warm_up + contest.ticks);
  std::vector<Answer> answers;
  const std::unique_ptr<Contender> reference = contest.reference();
  for (int tick = 1; tick <= contest.warm_up + contest.ticks; ++tick) {
    reference->advance();
    reference->run();
    answers.push_back(reference->answer());
  }
  for (const auto& [tick, tally] : contest.known) {
    compare(answers.at(tick - 1).zones, tally, "the reference", tick);
  }
  return answers;
}

struct Runner {
  const Entry* entry = nullptr;
  std::vector<double> rounds{};  ///< Each one's median tick, in seconds.
  double spent = 0;
  std::uint64_t first_pairs = 0;
};

// A slow engine's round is cut short, once it has had `budget` seconds and a few ticks.
void play_round(Runner& runner, const Contest& contest, const std::vector<Answer>& expected,
                double budget) {
  const std::unique_ptr<Contender> contender = runner.entry->start();
  std::vector<double> timed;
  double warming = 0;
  double timing = 0;
  for (std::size_t tick = 0; tick < expected.size(); ++tick) {
    contender->advance();
    const double seconds = seconds_of([&] { contender->run(); });
    const Answer answer = contender->answer();
    compare(answer.zones, expected[tick].zones, runner.entry->engine, tick + 1);
    compare(answer.entities, expected[tick].entities, runner.entry->engine, tick + 1);
    if (tick == 0) {
      runner.first_pairs =
          answer.zones.value_or(answer.entities.value_or(Tally{answer.count})).pairs;
    }

    if (!runner.entry->hopeless && static_cast<int>(tick) < contest.warm_up && warming < budget) {
      warming += seconds;
      continue;
    }
    timed.push_back(seconds);
    timing += seconds;
    if (runner.entry->hopeless || (timing > budget && timed.size() >= 3)) break;
  }
  runner.rounds.push_back(median(timed));
}

void compare_counts(const Runner& a, const Runner& b) {
  const auto [least, most] = std::minmax(a.first_pairs, b.first_pairs);
  if (most - least <= most / 50) return;
  std::ostringstream message;
  message << a.entry->engine << " found " << a.first_pairs << " on the first tick, and "
          << b.entry->engine << " found " << b.first_pairs;
  throw std::runtime_error(message.str());
}

std::optional<Verdict> judge(const Goal& goal, const Outcome& outcome) {
  const Score* ours = outcome.score_of(goal.engine);
  if (ours == nullptr) return std::nullopt;
  if (goal.kind == Goal::Kind::bytes) {
    return Verdict{goal, "", ours->bytes.value(), ours->bytes <= goal.value};
  }

  const Score* best = nullptr;
  for (const std::string& name : goal.rivals) {
    const Score* rival = outcome.score_of(name);
    if (rival == nullptr) continue;
    if (best == nullptr || rival->microseconds < best->microseconds) best = rival;
  }
  if (best == nullptr) return std::nullopt;
  if (goal.kind == Goal::Kind::times_faster) {
    const double ratio = best->microseconds / ours->microseconds;
    return Verdict{goal, best->engine, ratio, ratio >= goal.value};
  }
  const double cost = goal.kind == Goal::Kind::times_slower
                          ? ours->microseconds / best->microseconds
                          : 1000 * (ours->microseconds - best->microseconds);
  return Verdict{goal, best->engine, cost, cost <= goal.value};
}

}  // namespace

const Score* Outcome::score_of(const std::string& engine) const {
  for (const Score& score : scores) {
    if (score.engine == engine) return &score;
  }
  return nullptr;
}

Outcome hold(const Listing& listing, const Options& options, const Progress& progress) {
  progress("preparing");
  const Contest contest = listing.prepare(options);
  Outcome outcome{.scene = listing.name, .entities = contest.entities};
  std::vector<Runner> runners;
  for (const Entry& entry : contest.entries) {
    if (options.wants(entry.engine) && !(entry.hopeless && options.quick))
      runners.push_back({&entry});
  }
  if (runners.empty()) return outcome;
  const std::vector<Answer> expected = expected_answers(contest);

  const int usual_rounds = options.quick ? 3 : listing.large ? 3 : 7;
  const int rounds = options.rounds > 0 ? options.rounds : usual_rounds;
  const double budget = options.quick ? 0.04 : 0.12;
  // An engine that has taken this long sits out the other rounds, unless their number was given.
  const double patience = options.quick ? 0.6 : 3;
  for (int round = 0; round < rounds; ++round) {
    for (Runner& runner : runners) {
      if (round > 0 && runner.entry->hopeless) continue;
      if (options.rounds == 0 && runner.spent > patience) continue;
      progress("round " + std::to_string(round + 1) + " of " + std::to_string(rounds) + ", " +
               runner.entry->engine);
      runner.spent += seconds_of([&] { play_round(runner, contest, expected, budget); });
    }
  }

  for (const Runner& runner : runners) {
    if (contest.counts_agree) compare_counts(runners.front(), runner);
    outcome.scores.push_back({runner.entry->engine, runner.entry->variant,
                              median(runner.rounds) * 1e6 / contest.calls, runner.first_pairs,
                              runner.entry->bytes});
  }
  for (const Goal& goal : contest.goals) {
    if (const auto verdict = judge(goal, outcome)) outcome.verdicts.push_back(*verdict);
  }
  return outcome;
}

}  // namespace hitspark::bench
