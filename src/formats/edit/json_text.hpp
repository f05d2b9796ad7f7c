// Changes to JSON that keep its comments, its spacing and its trailing commas.
#pragma once

#include "formats/common/json.hpp"
#include "formats/edit/text_file.hpp"

namespace hitspark::formats::edit {

/// Collects splices. Each value is one that was parsed from `text`.
class JsonText {
 public:
  explicit JsonText(std::string_view text) : text_(text) {}

  /// As it is written.
  [[nodiscard]] std::string_view text_of(const Json& value) const;

  void replace(const Json& value, std::string json);
  /// Takes some items out of a list or an object, and adds others at its end. Call it once for
  /// each.
  void change_items(const Json& container, const std::vector<const Json*>& removed,
                    const std::vector<std::string>& added);
  /// Gives each key its JSON, or for none removes it. Call it once for each object.
  void set_members(const Json& object,
                   const std::vector<std::pair<std::string, std::string>>& keys);

  Splices splices;

 private:
  /// What lies between two items, or an item and a bracket.
  struct Gap {
    std::size_t end = 0;
    std::size_t blanks = 0;  ///< Where those at its end start.
    std::optional<std::size_t> comma{};
    bool ends_in_comment = false;  ///< Nothing more can go on its last line of text.
  };

  [[nodiscard]] Gap gap_from(std::size_t at) const;
  [[nodiscard]] std::size_t end_of(const Json& value) const;
  [[nodiscard]] std::string new_line_like(std::size_t offset) const;

  std::string_view text_;
};

}  // namespace hitspark::formats::edit
