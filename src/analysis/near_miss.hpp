// Works out why an attack did not land, from the zones that each step tested.
#pragma once

#include <hitspark/query.hpp>
#include <optional>
#include <string>

#include "combat/miss.hpp"

namespace hitspark::analysis {

class NearMiss {
 public:
  /// An attack zone and a zone that it could have hit, in one tick.
  struct Approach {
    int tick = 0;
    int frame = 0;  ///< The attacker's.
    combat::Miss filter = combat::Miss::none;
    std::string_view refusal{};        ///< OpenBOR's reason, if the filters have none.
    std::optional<Fixed> pushed_to{};  ///< From the attacker to the target, if a push changed it.
    std::string projectile{};          ///< Its name, if the attack is one's.
  };

  void consider(const Approach& approach, const Collider& attack, const Collider& target);

  /// False if no attack zone and target zone were ever there together.
  [[nodiscard]] bool any() const { return closest_.has_value(); }
  /// Whole lines. It takes the attacker to face right.
  [[nodiscard]] std::string explain(Rules rules) const;

 private:
  struct Closest {
    Approach approach;
    Vec gap;  ///< From the attack to the target, on each axis; 0 where they overlap.
    bool touches;
  };

  std::optional<Closest> closest_;
};

}  // namespace hitspark::analysis
