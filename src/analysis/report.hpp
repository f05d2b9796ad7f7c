// Gathers what a check finds.
#pragma once

#include <hitspark/analysis.hpp>
#include <set>
#include <tuple>

#include "formats/load.hpp"

namespace hitspark::analysis {

class Report {
 public:
  void add_error(const Error& error);
  void add_findings(std::vector<formats::Finding> findings);
  void add_model(const Result<formats::Loaded>& loaded);
  /// Of a file that looks like a model, in a game that does not list it.
  void add_unlisted(const std::filesystem::path& path);

  CheckReport found;

 private:
  bool is_new(const std::string& file, int line, const std::string& message);

  std::set<std::tuple<std::string, int, std::string>> seen_;
};

}  // namespace hitspark::analysis
