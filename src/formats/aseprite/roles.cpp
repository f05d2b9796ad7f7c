#include "formats/aseprite/roles.hpp"

#include <algorithm>
#include <array>

#include "formats/aseprite/settings.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/words.hpp"

namespace hitspark::formats::aseprite {
namespace {

struct RoleWord {
  std::string_view word;
  Role role;
  bool may_be_art;  ///< As the whole name of a layer.
};

constexpr auto usual_words = std::to_array<RoleWord>({
    {"hit", Role::attack, false},
    {"attack", Role::attack, true},
    {"hurt", Role::body, false},
    {"body", Role::body, true},
    {"collision", Role::body, false},
    {"block", Role::guard, true},
    {"guard", Role::guard, true},
    {"shield", Role::guard, true},
    {"parry", Role::guard, true},
    {"sensor", Role::sensor, true},
    {"graze", Role::sensor, true},
    {"push", Role::push, false},
});

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

/// In lower case, without numbers: `swordHitBox_2` gives sword, hit, box.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  char before = ' ';
  const auto is_letter = [](char c) {
    return (c & 0x80) != 0 || (lowered(c) >= 'a' && lowered(c) <= 'z');
  };
  for (const char c : name.substr(0, max_name_bytes)) {
    if (is_letter(c)) {
      if (!is_letter(before) || (is_capital(c) && !is_capital(before))) words.emplace_back();
      words.back() += lowered(c);
    }
    before = c;
  }
  return words;
}

/// How much of a name must be a role's word.
enum class Match : std::uint8_t { any_word, whole_name, whole_name_unless_art };

std::optional<Role> usual_role(std::string_view name, Match match) {
  const std::vector<std::string> words = words_of(name);
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const RoleWord& usual : usual_words) {
      if (!words[i].starts_with(usual.word)) continue;
      std::string_view rest = std::string_view(words[i]).substr(usual.word.size());
      if (rest.empty() && i + 1 < words.size()) rest = words[i + 1];
      if (rest == "box" || rest == "boxes") return usual.role;
    }
  }
  if (words.size() != 1 && match != Match::any_word) return std::nullopt;
  for (const std::string& word : words) {
    for (const RoleWord& usual : usual_words) {
      if (word == usual.word && !(usual.may_be_art && match == Match::whole_name_unless_art))
        return usual.role;
    }
  }
  return std::nullopt;
}

/// The caller's choice, or else the user data's `role`.
std::optional<Role> chosen_role(std::string_view name, const Statements& said,
                                const LoadOptions& options) {
  for (const NamedRole& named : options.roles) {
    if (same_word(named.name, trimmed(name)) ||
        (!said.prose.empty() && same_word(named.name, said.prose)))
      return named.role;
  }
  const Json* role = said.find("role");
  const auto word = std::find(role_words.begin(), role_words.end(),
                              role != nullptr ? std::string_view(role->text) : "");
  if (word == role_words.end()) return std::nullopt;
  return static_cast<Role>(word - role_words.begin());
}

}  // namespace

std::optional<Role> role_of(const Slice& slice, const LoadOptions& options) {
  const Statements said = statements_of(slice.data);
  std::optional<Role> role = chosen_role(slice.name, said, options);
  if (!role) role = usual_role(slice.name, Match::any_word);
  if (!role) role = usual_role(said.prose, Match::whole_name);
  return role;
}

std::optional<Role> role_of(const Layer& layer, std::optional<Role> group_role,
                            const LoadOptions& options) {
  const Statements said = statements_of(layer.data);
  std::optional<Role> role = chosen_role(layer.name, said, options);
  if (!role)
    role = usual_role(layer.name, group_role ? Match::whole_name : Match::whole_name_unless_art);
  if (!role) role = usual_role(said.prose, Match::whole_name_unless_art);
  return role ? role : group_role;
}

bool is_cut_out(const Layer& layer) {
  std::string letters;
  for (const std::string& word : words_of(layer.name)) letters += word;
  return letters == "hurtmask";
}

bool is_origin(const Slice& slice) {
  return same_word(slice.name, "origin") || same_word(slice.name, "pivot") ||
         same_word(slice.name, "anchor");
}

}  // namespace hitspark::formats::aseprite
