#include "formats/edit/json_text.hpp"

#include <algorithm>

namespace hitspark::formats::edit {

JsonText::Gap JsonText::gap_from(std::size_t at) const {
  Gap gap{.blanks = at};
  while (at < text_.size()) {
    if (is_space(text_[at])) {
      ++at;
      continue;
    }
    const std::string_view opener = text_.substr(at, 2);
    if (opener == "//") {
      at = std::min(text_.find('\n', at), text_.size());
    } else if (opener == "/*") {
      at = text_.find("*/", at + 2) + 2;
    } else if (text_[at] == ',') {
      gap.comma = at++;
    } else {
      break;
    }
    gap.blanks = at;
    gap.ends_in_comment = opener == "//";
  }
  gap.end = at;
  return gap;
}

std::size_t JsonText::end_of(const Json& value) const {
  if (value.is_array() || value.is_object())
    return gap_from(value.items.empty() ? value.offset + 1 : end_of(value.items.back())).end + 1;
  if (value.is_number()) return value.offset + value.text.size();
  if (!value.is_string())
    return value.offset + (value.kind == Json::Kind::boolean && !value.truth ? 5 : 4);
  std::size_t at = value.offset + 1;
  while (text_[at] != '"') at += text_[at] == '\\' ? 2 : 1;
  return at + 1;
}

std::string_view JsonText::text_of(const Json& value) const {
  return text_.substr(value.offset, end_of(value) - value.offset);
}

std::string JsonText::new_line_like(std::size_t offset) const {
  return "\n" + indent_of(text_.substr(text_.rfind('\n', offset) + 1));
}

void JsonText::replace(const Json& value, std::string json) {
  if (json != text_of(value)) splices.push_back({value.offset, end_of(value), std::move(json)});
}

void JsonText::change_items(const Json& container, const std::vector<const Json*>& removed,
                            const std::vector<std::string>& added) {
  if (removed.empty() && added.empty()) return;
  Gap before = gap_from(container.offset + 1);
  const Json* last_kept = nullptr;
  bool own_lines = container.items.empty() && container.is_array();
  bool commented = false;
  std::string new_line = new_line_like(container.offset) + "  ";
  for (const Json& item : container.items) {
    const Gap after = gap_from(end_of(item));
    own_lines = text_.substr(before.blanks, before.end - before.blanks).find('\n') != text_.npos;
    if (own_lines) new_line = new_line_like(before.end);
    if (std::find(removed.begin(), removed.end(), &item) == removed.end()) {
      last_kept = &item;
    } else {
      commented |= before.ends_in_comment;
      splices.push_back({commented ? before.end : before.blanks, end_of(item)});
      if (after.comma) splices.push_back({*after.comma, *after.comma + 1});
      if (last_kept == nullptr && !own_lines && !after.ends_in_comment)
        splices.push_back({after.blanks, after.end});
    }
    before = after;
  }

  const bool trailing_comma = before.comma.has_value();
  if (last_kept != nullptr) {
    const std::size_t end = end_of(*last_kept);
    const std::optional<std::size_t> comma = gap_from(end).comma;
    const bool needed = trailing_comma || !added.empty();
    if (needed && !comma) splices.push_back({end, end, ","});
    if (!needed && comma) splices.push_back({*comma, *comma + 1});
  }
  std::string text;
  for (const std::string& item : added) {
    const bool first = last_kept == nullptr && text.empty();
    text += (own_lines || before.ends_in_comment ? new_line : first ? "" : " ") + item;
    if (trailing_comma || &item != &added.back()) text += ",";
  }
  splices.push_back({before.blanks, before.blanks, text});
}

void JsonText::set_members(const Json& object,
                           const std::vector<std::pair<std::string, std::string>>& keys) {
  std::vector<const Json*> removed;
  std::vector<std::string> added;
  for (const auto& [key, json] : keys) {
    const Json* member = object.find(key);
    if (member != nullptr && json.empty()) removed.push_back(member);
    if (member != nullptr && !json.empty()) replace(*member, json);
    if (member == nullptr && !json.empty()) added.push_back(json_string(key) + ": " + json);
  }
  change_items(object, removed, added);
}

}  // namespace hitspark::formats::edit
