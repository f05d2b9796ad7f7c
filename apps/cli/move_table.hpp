// One table of the moves of many models, for people or as CSV.
#pragma once

#include <array>
#include <hitspark/analysis.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace hitspark::cli {

class MoveTable {
 public:
  /// As `--sort` and a CSV's heading name them.
  static constexpr std::array<std::string_view, 10> columns = {
      "model",  "move",  "startup", "active", "recovery",
      "damage", "reach", "range",   "on_hit", "on_block"};

  /// Adds its attacking moves. Their advantage is over `target`.
  void add(const Model& model, const std::string& file, const Model& target);
  /// Rows with no number in that column come last, either way.
  void sort(std::size_t column, bool reverse);

  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string csv() const;

 private:
  static constexpr std::size_t name_columns = 2;

  struct Cell {
    std::string text{};
    std::optional<double> number{};
  };
  struct Row {
    std::array<Cell, columns.size()> cells{};
    std::string notes{};
    std::string file{};
  };

  std::vector<Row> rows_;
};

}  // namespace hitspark::cli
