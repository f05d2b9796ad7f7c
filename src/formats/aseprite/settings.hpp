// User data as settings: properties, and text such as `damage=8 pause=3`.
#pragma once

#include <hitspark/model.hpp>
#include <map>
#include <string>
#include <vector>

#include "formats/aseprite/document.hpp"

namespace hitspark::formats::aseprite {

/// All that some user data says, whether or not it means anything to us.
struct Statements {
  std::vector<Json> members{};  ///< With keys in lower case. Properties come last.
  std::string prose{};          ///< The rest of the text.

  /// The last member of that key; null if none.
  [[nodiscard]] const Json* find(std::string_view key) const;
};

Statements statements_of(const UserData& data);

/// The settings of one object. Objects that say the same share a number.
using SettingsId = int;
inline constexpr SettingsId no_settings = 0;

class SettingsTable {
 public:
  explicit SettingsTable(Context& context) : context_(context), sets_(1), ids_{{"", no_settings}} {}

  /// Keeps what is valid, and warns of the rest. `what` is such as `slice "hitbox"`. If
  /// `with_prose`, the rest of the text becomes an attack's `user_text`.
  SettingsId add(const UserData& data, const std::string& what, int line, bool with_prose = true);

  void apply(SettingsId id, Attack& attack) const;
  void apply(SettingsId id, Zone& zone) const;
  void apply(SettingsId id, ModelDef& model) const;
  void apply(SettingsId id, SliceKeys& rule) const;

 private:
  template <typename Target>
  void apply_each(SettingsId id, Target& target) const;

  Context& context_;
  std::vector<std::vector<Json>> sets_;
  std::map<std::string, SettingsId> ids_;
};

}  // namespace hitspark::formats::aseprite
