// The referee's answers to queries: a loop over everyone.
#pragma once

#include "world/referee/stages.hpp"

namespace hitspark::test::referee {

/// Its calls mean what World's mean. It is good until the referee changes.
class Queries {
 public:
  explicit Queries(Referee& referee);

  [[nodiscard]] std::vector<Found> find_at(Vec point, const Filter& filter) const;
  [[nodiscard]] std::vector<Found> find_in(const Collider& collider, const Filter& filter) const;
  [[nodiscard]] std::vector<Found> find_along(const Ray& ray, const Filter& filter) const;
  [[nodiscard]] std::optional<Found> find_nearest(Vec point, const Filter& filter) const;

 private:
  [[nodiscard]] bool passes(const Party& party, const Filter& filter) const;
  [[nodiscard]] std::vector<Found> find_touching(const Collider& probe, bool swept,
                                                 const Filter& filter) const;

  const Referee& referee_;
  std::vector<Party> parties_;
};

}  // namespace hitspark::test::referee
