#include "scene/values.hpp"

#include <array>

#include "formats/common/text.hpp"
#include "formats/native/zone_keys.hpp"

namespace hitspark::scene {

Values::Values(const std::filesystem::path& scene)
    : StrictJson(formats::display_name(scene)),
      context_(formats::display_name(scene), {}, formats::Purpose::load, scene),
      shapes_(*this, context_) {}

int Values::whole(const Json& value, int low, int high) {
  return static_cast<int>(integer(value, low, high));
}

Vec Values::vec(const Json& value) {
  std::array<Fixed, 3> axes{};
  numbers(value, axes, 2, max_position, "[x, y] or [x, y, z]");
  return {axes[0], axes[1], axes[2]};
}

Facing Values::facing(const Json& value) {
  constexpr std::array<std::string_view, 2> words{"right", "left"};
  return static_cast<Facing>(choice(value, words));
}

int Values::team(const Json& value) {
  return static_cast<int>(integer(value, 0, team_count - 1, "team"));
}

Teams Values::teams(const Json& list) {
  Teams set = 0;
  for (const Json& item : elements(list)) set |= team_bit(team(item));
  return set;
}

int Values::health(const Json& value) { return whole(value, 0, max_health); }

std::uint32_t Values::key(const Json& value) {
  return static_cast<std::uint32_t>(integer(value, 0, UINT32_MAX));
}

int Values::animation(const Json& value, const Model& model) {
  const Result<int> index = model.find_animation(string(value));
  if (index) return *index;
  fail(value, index.error().message, index.error().code);
  return 0;
}

std::size_t Values::named(const Json& value, const Names& names, std::string_view what) {
  const auto found = names.find(string(value));
  if (found != names.end()) return found->second;
  if (!ok()) return 0;
  constexpr std::size_t most_listed = 20;
  std::string cause = "no " + std::string(what) + " is named " + formats::in_quotes(value.text);
  std::size_t listed = 0;
  for (auto it = names.begin(); it != names.end() && listed < most_listed; ++it) {
    cause += (listed++ == 0 ? "; the scene has " : ", ") + it->first;
  }
  if (listed < names.size()) cause += " and " + std::to_string(names.size() - listed) + " more";
  fail(value, cause, ErrorCode::not_found);
  return 0;
}

std::vector<Zone> Values::zones(const Json& list, const Model& model) {
  formats::AttackNames attacks;
  for (const Attack& attack : model.def().attacks) attacks.insert(attack.name);
  return formats::read_zones(*this, shapes_, list, attacks);
}

}  // namespace hitspark::scene
