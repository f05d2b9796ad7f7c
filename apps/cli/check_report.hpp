// What `check` found, and the ways to show it.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "formats/load.hpp"

namespace hitspark::cli {

class CheckReport {
 public:
  void add_model(const formats::Loaded& loaded);
  void add_scene() { ++scenes_; }
  void add_findings(std::vector<formats::Finding> findings);
  void add_error(const Error& error);
  void pass_over() { ++passed_over_; }

  [[nodiscard]] bool has_checked_any() const { return models_ + scenes_ + errors_.size() > 0; }
  [[nodiscard]] bool failed(bool strict) const;

  /// Notes, then warnings, then errors and a summary, so that what matters most stays on screen.
  void print_for_people(bool fold) const;
  /// One finding a line, unfolded.
  void print_json() const;

 private:
  [[nodiscard]] std::size_t count(Note::Level level) const;
  [[nodiscard]] std::string summary() const;
  bool is_new(const std::string& file, int line, const std::string& message);

  std::vector<formats::Finding> findings_;
  std::vector<Error> errors_;
  // A file that many models include is at fault only once.
  std::set<std::tuple<std::string, int, std::string>> seen_;
  std::size_t models_ = 0;
  std::size_t scenes_ = 0;
  std::size_t passed_over_ = 0;
  std::size_t guessed_3_ = 0;
  std::size_t guessed_4_ = 0;
};

}  // namespace hitspark::cli
