// A run's results as text, as JSON lines and as a chart.
#pragma once

#include <span>
#include <string>

#include "referee.hpp"

namespace hitspark::bench {

std::string table_heading();
/// A line for each engine, with its goals or its variant.
std::string table_rows(const Outcome& outcome);
/// The scenes that have many engines as one Markdown table, then the goals that were missed.
std::string summary(std::span<const Outcome> outcomes);
std::string json_lines(const Outcome& outcome);
/// An SVG of the ratios over the best of the loop and the libraries, for any background.
std::string chart(std::span<const Outcome> outcomes);

}  // namespace hitspark::bench
