// The syntax that `.def` and `.cns` files share: sections of `key = value` lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitspark::formats::mugen {

/// Refers to the text that it was read from.
struct Setting {
  std::string_view key{};
  std::string_view value{};
  int line = 0;
};

struct Section {
  std::string_view name{};  ///< What stands between its brackets.
  int line = 0;
  std::vector<Setting> settings{};

  /// The first setting of this key, in any case; null if there is none.
  [[nodiscard]] const Setting* find(std::string_view key) const;
  /// Empty if there is no such key.
  [[nodiscard]] std::string_view text(std::string_view key) const;
  /// One of a value's items, as far as it is a number; nothing if the item is missing.
  [[nodiscard]] std::optional<double> number(std::string_view key, std::size_t item = 0) const;
};

std::vector<Section> sections_of(std::string_view text);

/// The first section of this name, or an empty one.
const Section& find_section(const std::vector<Section>& sections, std::string_view name);

/// One of the items that commas part, outside any bracket; empty if there are too few.
std::string_view item_of(std::string_view list, std::size_t index);

/// Takes a number such as `-.5` from the start of the text, if there is one.
std::optional<double> take_number(std::string_view& text);

}  // namespace hitspark::formats::mugen
