#include "move_table.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "formats/common/text.hpp"
#include "layout.hpp"
#include "move_text.hpp"

namespace hitspark::cli {
namespace {

/// A spreadsheet would run text that starts as a formula does, so that gets an apostrophe.
std::string csv_text(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  const bool risky = first != std::string_view::npos &&
                     std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
  std::string cell = risky ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

void MoveTable::add(const Model& model, const std::string& file, const Model& target) {
  const ModelDef& def = model.def();
  for (int i = 0; i < std::ssize(def.animations); ++i) {
    const analysis::FrameData move = *analysis::frame_data(model, i);
    if (!move.attacks() && move.remarks.empty()) continue;
    const auto whole = [](std::optional<std::int64_t> number, std::string_view otherwise = "?") {
      return number ? Cell{std::to_string(*number), static_cast<double>(*number)}
                    : Cell{std::string(otherwise)};
    };
    const auto time = [&](analysis::Ticks ticks) { return whole(ticks, ticks_text({}, move)); };
    const auto pixels = [](std::optional<Fixed> length) {
      return Cell{range_text(length), length ? std::optional(length->to_double()) : std::nullopt};
    };
    Row row{.notes = move_notes(def.animations[i], move), .file = file};
    row.cells.fill({"-"});
    if (!move.swings.empty()) {
      const analysis::Advantage lead = analysis::advantage(model, move, target);
      row.cells = {{{},
                    {},
                    whole(move.startup),
                    time(move.active),
                    time(move.recovery),
                    whole(move.landed_damage),
                    pixels(move.reach),
                    pixels(move.range),
                    whole(lead.on_hit, "-"),
                    whole(lead.on_block, "-")}};
    } else if (!move.shots.empty()) {
      row.cells[2] = whole(move.shots[0].start);
      row.cells[5] = whole(move.shots[0].damage);
    }
    row.cells[0] = {def.name.empty() ? file : def.name};
    row.cells[1] = {def.animations[i].name};
    rows_.push_back(std::move(row));
  }
}

void MoveTable::sort(std::size_t column, bool reverse) {
  std::stable_sort(rows_.begin(), rows_.end(), [&](const Row& a, const Row& b) {
    const Cell& first = (reverse ? b : a).cells[column];
    const Cell& second = (reverse ? a : b).cells[column];
    if (column < name_columns) return formats::lowered(first.text) < formats::lowered(second.text);
    if (first.number && second.number) return *first.number < *second.number;
    return a.cells[column].number && !b.cells[column].number;
  });
}

std::string MoveTable::text() const {
  std::vector<std::vector<std::string>> lines{{"model", "move", "start-up", "active", "recovery",
                                               "damage", "reach", "range", "on hit", "on block",
                                               ""}};
  std::map<std::string, std::set<std::string>> files_by_name;
  for (const Row& row : rows_) files_by_name[row.cells[0].text].insert(row.file);
  for (const Row& row : rows_) {
    std::vector<std::string>& line = lines.emplace_back();
    for (const Cell& cell : row.cells) line.push_back(cell.text);
    if (files_by_name[line[0]].size() > 1) line[0] = row.file;
    line.push_back(row.notes);
  }
  return table(lines, name_columns);
}

std::string MoveTable::csv() const {
  std::string text;
  for (const std::string_view column : columns) text.append(column).append(",");
  text += "notes,file\n";
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const Cell& cell = row.cells[i];
      text.append(i < name_columns                        ? csv_text(cell.text)
                  : cell.number || cell.text == "forever" ? cell.text
                                                          : "")
          .append(",");
    }
    text.append(csv_text(row.notes)).append(",").append(csv_text(row.file)).append("\n");
  }
  return text;
}

}  // namespace hitspark::cli
