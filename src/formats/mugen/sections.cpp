#include "formats/mugen/sections.hpp"

#include <algorithm>

#include "formats/mugen/syntax.hpp"

namespace hitspark::formats::mugen {

const Setting* Section::find(std::string_view key) const {
  for (const Setting& setting : settings) {
    if (same_word(setting.key, key)) return &setting;
  }
  return nullptr;
}

std::string_view Section::text(std::string_view key) const {
  const Setting* setting = find(key);
  return setting != nullptr ? setting->value : std::string_view();
}

std::optional<double> Section::number(std::string_view key, std::size_t item) const {
  std::string_view digits = item_of(text(key), item);
  return take_number(digits);
}

std::vector<Section> sections_of(std::string_view text) {
  std::vector<Section> sections;
  bool open = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = air::take_air_line(text);
    if (line.starts_with('[')) {
      open = line.ends_with(']');
      if (open) sections.push_back({trimmed(line.substr(1, line.size() - 2)), number});
    } else if (const std::size_t equals = line.find('='); open && equals != std::string::npos) {
      sections.back().settings.push_back(
          {line.substr(0, line.find_first_of("= \t")), trimmed(line.substr(equals + 1)), number});
    }
  }
  return sections;
}

const Section& find_section(const std::vector<Section>& sections, std::string_view name) {
  static const Section none;
  for (const Section& section : sections) {
    if (same_word(section.name, name)) return section;
  }
  return none;
}

std::string_view item_of(std::string_view list, std::size_t index) {
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < list.size(); ++at) {
    depth += list[at] == '(' || list[at] == '[' ? 1 : list[at] == ')' || list[at] == ']' ? -1 : 0;
    if (list[at] != ',' || depth > 0) continue;
    if (index-- == 0) return trimmed(list.substr(start, at - start));
    start = at + 1;
  }
  return index == 0 ? trimmed(list.substr(start)) : std::string_view();
}

std::optional<double> take_number(std::string_view& text) {
  const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  std::size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
  const bool has_point = end < text.size() && text[end] == '.';
  if (has_point) end = std::min(text.find_first_not_of("0123456789", end + 1), text.size());
  if (end == sign + (has_point ? 1 : 0)) return std::nullopt;
  const Decimal digits = parse_decimal("0" + std::string(text.substr(sign, end - sign)));
  const double size = static_cast<double>(std::min<std::uint64_t>(digits.whole, INT32_MAX)) +
                      digits.billionths / 1e9;
  const bool negative = text[0] == '-';
  text.remove_prefix(end);
  return negative ? -size : size;
}

}  // namespace hitspark::formats::mugen
