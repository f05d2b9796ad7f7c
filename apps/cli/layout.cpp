#include "layout.hpp"

#include <algorithm>

#include "formats/common/numbers.hpp"

namespace hitspark::cli {
namespace {

/// Near enough for names: a character of three or more bytes is taken for a wide East Asian one.
std::size_t columns_of(std::string_view utf8) {
  std::size_t columns = 0;
  for (const unsigned char byte : utf8) columns += byte >= 0xE3 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  return columns;
}

}  // namespace

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string wrapped(const std::vector<std::string>& parts) {
  constexpr std::size_t width = 80;
  std::string text;
  std::string line = " ";
  for (const std::string& part : parts) {
    if (line.size() > 1 && columns_of(line) + columns_of(part) + 2 > width) {
      text += line + "\n";
      line = " ";
    }
    line += " " + part + (&part == &parts.back() ? "" : ",");
  }
  return text + line + "\n";
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::size_t names) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], columns_of(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - columns_of(row[i]), ' ');
      text += "  " + (i < names || i + 1 == row.size() ? row[i] + padding : padding + row[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string coordinates(Vec point) {
  using formats::to_text;
  return to_text(point.x) + ", " + to_text(point.y) + ", " + to_text(point.z);
}

}  // namespace hitspark::cli
