// Plays the arena under each set of rules, and fails unless it reaches the pinned hash.
//
//   determinism                   only that
//   determinism save FILE         also writes a snapshot from the middle of the fight
//   determinism restore FILE...   also plays on from each, and compares every tick
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <iterator>

#include "arena.hpp"

namespace {

using namespace hitspark;

// A change that moves this hash splits netplay peers, so it must raise simulation_version() too.
constexpr std::uint32_t pinned_simulation = 2;
constexpr std::uint64_t pinned_hash = 0x94f31ac2f5eaef2f;

constexpr int ticks = 300;

struct Playthrough {
  std::vector<std::uint64_t> hashes;
  std::vector<char> snapshot;
  std::set<std::string> seen;
};

Playthrough play(Rules rules) {
  test::Arena arena(rules);
  Playthrough result;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick == ticks / 2) {
      result.snapshot.resize(arena.world.snapshot_size());
      result.snapshot.resize(*arena.world.save(std::as_writable_bytes(std::span(result.snapshot))));
    }
    result.hashes.push_back(arena.step());
  }
  result.seen = arena.seen;
  return result;
}

bool fail(const std::string& cause) {
  std::fprintf(stderr, "%s\n", cause.c_str());
  return false;
}

bool replays(const std::string& name, const std::vector<char>& snapshot, const Playthrough& own) {
  test::Arena arena(Rules::standard);
  if (const Status status = arena.world.restore(std::as_bytes(std::span(snapshot))); !status) {
    return fail(name + ": " + status.error().text());
  }
  for (int tick = ticks / 2; tick < ticks; ++tick) {
    if (arena.step() != own.hashes[tick]) {
      return fail(name + ": the replay differs on tick " + std::to_string(tick));
    }
  }
  return snapshot == own.snapshot || fail(name + ": its bytes differ from those saved here");
}

bool reaches_pinned_hash(const std::vector<Playthrough>& playthroughs) {
  base::Hash hash;
  std::set<std::string> missing = test::everything();
  for (const Playthrough& playthrough : playthroughs) {
    for (const std::uint64_t tick : playthrough.hashes) hash.add(tick);
    for (const std::string& seen : playthrough.seen) missing.erase(seen);
  }
  std::printf("0x%016" PRIx64 " with %s\n", hash.value(), instruction_set());
  for (const std::string& what : missing) fail("the fight never shows: " + what);
  if (hash.value() != pinned_hash || simulation_version() != pinned_simulation) {
    return fail("that is not the hash pinned in tests/determinism/main.cpp");
  }
  return missing.empty();
}

}  // namespace

int main(int count, char** arguments) {
  const std::vector<Playthrough> playthroughs{play(Rules::standard), play(Rules::openbor3),
                                              play(Rules::openbor4)};
  const Playthrough& own = playthroughs.front();
  bool ok = reaches_pinned_hash(playthroughs) && replays("its own snapshot", own.snapshot, own);
  for (int i = 2; i < count && ok; ++i) {
    if (std::string(arguments[1]) == "save") {
      std::ofstream out(arguments[i], std::ios::binary);
      out.write(own.snapshot.data(), static_cast<std::streamsize>(own.snapshot.size()));
      ok = out.flush().good() || fail(std::string(arguments[i]) + ": cannot be written");
    } else {
      std::ifstream in(arguments[i], std::ios::binary);
      ok = replays(arguments[i], {std::istreambuf_iterator<char>(in), {}}, own);
    }
  }
  return ok ? 0 : 1;
}
