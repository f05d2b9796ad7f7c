// What a Model points to: its definition, and what is worked out from it once.
#pragma once

#include <array>
#include <cstdint>
#include <hitspark/model.hpp>
#include <map>
#include <string_view>
#include <vector>

#include "base/access.hpp"
#include "base/hash.hpp"
#include "model/zone_table.hpp"

namespace hitspark {

namespace model {
inline constexpr int role_count = 5;
constexpr bool is_role(Role role) { return static_cast<int>(role) < role_count; }

/// Offense and defense factors are whole multiples of one over this.
inline constexpr std::int64_t factor_unit = 10'000;

/// A factor that Model::create accepted, in 1/`factor_unit`.
std::int64_t factor_steps(double factor);

/// A set of attack groups, one bit each.
using Groups = std::uint32_t;
inline constexpr Groups all_groups = ~Groups{0};

/// A frame, numbered through its model, as the animation clock sees it.
struct TimedFrame {
  static constexpr std::int32_t last = -1;

  std::int32_t ticks = 0;
  std::int32_t next = last;
  Groups groups = 0;        ///< Those that have an attack zone in it.
  std::uint16_t first = 0;  ///< Of its animation.
  std::uint16_t animation = 0;
  bool flip = false;
};

/// What a party takes from its pose, in one place.
struct PoseFacts {
  const PosedZone* first_zone;
  std::uint16_t zone_count;
  std::uint16_t animation;
  std::uint16_t frame;  ///< In that animation.
  PlainZones attacks;
  PlainZones bodies;
  Facing facing;
};

/// What a world must look out for while an entity of some model is present, one bit each.
namespace uses {
inline constexpr std::uint8_t counters = 1;
inline constexpr std::uint8_t pushing = 2;
inline constexpr std::uint8_t trails = 4;
inline constexpr std::uint8_t body_sensors = 8;
inline constexpr std::uint8_t sweeping = 16;  ///< An entity's own state, and never its model's.
inline constexpr std::uint8_t stopping = 32;  ///< An attack stops at solids.
inline constexpr int count = 6;
}  // namespace uses

std::uint8_t uses_of(const PosedZone& zone);
}  // namespace model

struct detail::ModelData {
  ModelDef def;
  std::map<std::string_view, const Attack*> attacks;
  std::map<std::string_view, int> animations;
  Attack harmless;  ///< For attack zones that name none.

  std::vector<int> first_frames;  ///< Of each animation, and then the count of all.
  model::ZoneTable all_zones;
  std::array<model::ZoneTable, model::role_count> tables;  ///< By role.
  std::uint64_t fingerprint = 0;                           ///< Of all that can change a result.

  /// By choice and then pose; empty for a choice that no frame has a zone of.
  std::array<std::vector<model::Outline>, model::choice_count> outlines;
  std::vector<model::TimedFrame> frames;
  std::vector<model::PoseFacts> poses;

  model::Choices choices = 0;
  model::Choices compact_choices = 0;  ///< Those whose every outline is compact.
  std::uint8_t uses = 0;
  model::Groups groups = 0;  ///< Of all its attack zones.
  std::uint32_t frame_count = 0;
  int first_animation = 0;  ///< For an entity that is spawned with none.
  int attacking_animations = 0;
  bool has_sparse_outline = false;
  bool has_mask = false;
  bool stretches = false;

  [[nodiscard]] bool has(model::Choice choice) const { return (choices & bit_of(choice)) != 0; }

  /// For a choice that it has.
  [[nodiscard]] const model::Outline& outline(model::Choice choice, std::uint32_t pose) const {
    return outlines[static_cast<std::size_t>(choice)][pose];
  }

  /// Null if it has none of that name. With no name, there is always one.
  [[nodiscard]] const Attack* attack_named(std::string_view name) const {
    const auto found = attacks.find(name);
    if (found != attacks.end()) return found->second;
    return name.empty() ? &harmless : nullptr;
  }

  [[nodiscard]] const model::ZoneTable& table(Role role) const {
    return tables[static_cast<std::size_t>(role)];
  }
};

namespace model {
inline const detail::ModelData& data_of(const Model& model) { return detail::Access::data(model); }

/// Checks a definition against the limits in model.hpp.
Status validate(const ModelDef& def);
/// Checks all of a zone but the name of its attack.
Status validate_zone(const Zone& zone);
/// Checks the part that no World reads: motion, projectiles, unknowns and properties.
Status validate_motion(const ModelDef& def);

/// Adds all of a zone that can change a result.
void hash_zone(base::Hash& hash, const Zone& zone);

/// Snapshots store it, so for a given definition it must never change: a later release may hash a
/// new field only where it differs from its default.
std::uint64_t fingerprint(const ModelDef& def);
}  // namespace model

}  // namespace hitspark
