// hitspark-bench: hitspark beside a nested loop, a uniform grid and five libraries.
#include <CLI/CLI.hpp>
#include <cstdio>
#include <fstream>
#include <iostream>

#include "editing.hpp"
#include "instruction_sets.hpp"
#include "report.hpp"

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace hitspark::bench {
namespace {

Listings all_scenes() {
  Listings all;
  for (const Listings& family :
       {main_scenes(), mask_scenes(), small_scenes(), danmaku_scenes(), rollback_scenes(),
        memory_scenes(), cliff_scenes(), workload_scenes(), survivors_scenes(), level_scenes(),
        halves_scenes()}) {
    all.insert(all.end(), family.begin(), family.end());
  }
  return all;
}

// "cliff-*" names every scene that starts with "cliff-".
bool names(const std::string& pattern, const Listing& listing) {
  if (!pattern.ends_with('*')) return pattern == listing.name || pattern == listing.family;
  return listing.name.starts_with(pattern.substr(0, pattern.size() - 1));
}

Listings choose_scenes(const std::vector<std::string>& patterns, const Options& options) {
  const Listings all = all_scenes();
  for (const std::string& pattern : patterns) {
    if (std::none_of(all.begin(), all.end(),
                     [&](const Listing& one) { return names(pattern, one); })) {
      throw CLI::ValidationError("--scene", "no scene is named " + pattern + "; see --list");
    }
  }
  Listings chosen;
  for (const Listing& listing : all) {
    const auto is_named = [&](const std::string& pattern) { return names(pattern, listing); };
    if (patterns.empty() ? !(options.quick && listing.large)
                         : std::any_of(patterns.begin(), patterns.end(), is_named)) {
      chosen.push_back(listing);
    }
  }
  return chosen;
}

// One line that is written over, on a terminal only.
void show_progress([[maybe_unused]] const std::string& text) {
#if __has_include(<unistd.h>)
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\033[K" << text << std::flush;
#endif
}

std::vector<Outcome> run_all(const Listings& scenes, const Options& options, bool json) {
  std::vector<Outcome> outcomes;
  if (!json) std::cout << table_heading() << std::flush;
  for (const Listing& listing : scenes) {
    const std::string place = "[" + std::to_string(outcomes.size() + 1) + "/" +
                              std::to_string(scenes.size()) + "] " + listing.name + ": ";
    try {
      outcomes.push_back(
          hold(listing, options, [&](const std::string& step) { show_progress(place + step); }));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(listing.name + ": " + error.what());
    }
    show_progress("");
    std::cout << (json ? json_lines(outcomes.back()) : table_rows(outcomes.back())) << std::flush;
  }
  if (std::all_of(outcomes.begin(), outcomes.end(), [](auto& one) { return one.scores.empty(); })) {
    throw std::runtime_error("none of these engines runs in these scenes");
  }
  if (!json) std::cout << summary(outcomes);
  return outcomes;
}

int run(int argc, char** argv) {
  Options options;
  std::vector<std::string> patterns;
  std::string chart_path;
  std::string newest_set;
  bool json = false;
  bool list = false;
  CLI::App app("Times hitspark beside its peers, and fails if any finds different pairs.",
               "hitspark-bench");
  app.add_flag("--quick", options.quick, "Fewer rounds, and no tenfold scene or hopeless loop");
  app.add_flag("--json", json, "One line for each scene and engine");
  app.add_flag("--list", list, "Name the scenes, and run nothing");
  app.add_option("--scene", patterns, "Only these; 'cliff-*' and 'workloads' name families")
      ->delimiter(',');
  app.add_option("--engine", options.engines, "Only these")
      ->delimiter(',')
      ->check(CLI::IsMember({"hitspark", "hitspark-world", "loop", "grid", "box2d", "chipmunk",
                             "bullet", "rtree", "cgal", "floor", "sort", "base"}));
  app.add_option("--rounds", options.rounds, "Rounds for each engine")
      ->check(CLI::Range(1, 100000));
  app.add_option("--isa", newest_set, "Keep hitspark to this instruction set, or an older one")
      ->transform(CLI::IsMember(instruction_sets(), CLI::ignore_case));
  app.add_option("--chart", chart_path, "Draw the ratios in this SVG file");

  std::vector<std::string> edited;
  app.add_option("--edit", edited, "Time the editor's answers on these models, and run no scene");

  Listings scenes;
  try {
    app.parse(argc, argv);
    scenes = choose_scenes(patterns, options);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  for (const std::string& path : edited) std::cout << time_edits(path) << std::flush;
  if (!edited.empty()) return 0;
  if (list) {
    for (const Listing& listing : scenes) std::cout << listing.name << '\n';
    return 0;
  }

  if (!newest_set.empty()) cap_instruction_set(newest_set);
  const std::vector<Outcome> outcomes = run_all(scenes, options, json);
  if (!chart_path.empty()) {
    const std::string svg = chart(outcomes);
    std::ofstream file(chart_path);
    if (!(file << svg << std::flush)) throw std::runtime_error(chart_path + ": cannot be written");
  }
  return 0;
}

}  // namespace
}  // namespace hitspark::bench

int main(int argc, char** argv) {
  try {
    return hitspark::bench::run(argc, argv);
  } catch (const std::runtime_error& error) {
    hitspark::bench::show_progress("");
    std::cerr << "hitspark-bench: " << error.what() << '\n';
    return 1;
  }
}
