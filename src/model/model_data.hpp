// What a Model points to: its definition, and what is worked out from it once.
#pragma once

#include <array>
#include <cstdint>
#include <hitspark/model.hpp>
#include <map>
#include <string_view>
#include <vector>

#include "base/access.hpp"
#include "model/zone_table.hpp"

namespace hitspark {

namespace model {
inline constexpr int role_count = 5;
constexpr bool is_role(Role role) { return static_cast<int>(role) < role_count; }

/// Offense and defense factors are whole multiples of one over this.
inline constexpr std::int64_t factor_unit = 10'000;

/// A factor that Model::create accepted, in 1/`factor_unit`.
std::int64_t factor_steps(double factor);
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

  bool has_mask = false;
  bool stretches = false;

  [[nodiscard]] const model::ZoneTable& table(Role role) const {
    return tables[static_cast<std::size_t>(role)];
  }
};

namespace model {
inline const detail::ModelData& data_of(const Model& model) { return detail::Access::data(model); }

/// Checks a definition against the limits in model.hpp.
Status validate(const ModelDef& def);
/// Checks the part that no World reads: motion, projectiles, unknowns and properties.
Status validate_motion(const ModelDef& def);

/// Snapshots store it, so for a given definition it must never change: a later release may hash a
/// new field only where it differs from its default.
std::uint64_t fingerprint(const ModelDef& def);
}  // namespace model

}  // namespace hitspark
