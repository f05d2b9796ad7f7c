// Asking a World what is where.
#pragma once

#include <cstdint>
#include <hitspark/collider.hpp>
#include <hitspark/entity.hpp>
#include <hitspark/level.hpp>
#include <hitspark/model.hpp>
#include <iterator>
#include <optional>
#include <span>

namespace hitspark {

/// A line, or with a radius a beam. `to` lies within `max_reach` of `from` on each axis.
struct Ray {
  Vec from{};
  Vec to{};
  Fixed radius{};
  Depth depth{};  ///< Around the line.
};

/// One entity, crowd member or solid that a query found.
struct Found {
  EntityId entity{};
  std::uint32_t member = no_member;  ///< For a crowd, the index into its arrays.
  std::uint16_t zone = 0;            ///< The first zone met, as an index into its frame's zones.
  Vec point{};                       ///< Where it was met; for `find_nearest`, its position.
  /// How far along a ray or a moving shape, from 0 to `end_of_tick`.
  std::uint32_t time = end_of_tick;
  std::uint32_t query = 0;  ///< Which of a batch of queries found it.
  Normal normal{};          ///< From what was found toward the query. Zero for `find_nearest`.
  std::optional<SolidHit> solid{};  ///< If it is a solid of the level; `entity` is then none.
};

/// Which zones a query sees. It never sees a removed entity.
struct Filter {
  Teams teams = all_teams;
  Role role = Role::body;
  EntityId ignore{};  ///< Usually the one who asks.
  bool include_dead = false;
  /// For `find_nearest`: how far away a position may be.
  std::optional<Fixed> within{};
  /// More to ignore, such as earlier finds. One with `no_member` stands for a whole crowd.
  std::span<const Found> except{};
  /// The solids that it sees. A ray or a moving shape ends at the first; `find_nearest` sees none.
  Categories solids = 0;
};

/// One point, collider or ray, or an array of them. It refers to the caller's own.
template <typename T>
struct OneOrMany : std::span<const T> {
  OneOrMany(const T& one) : std::span<const T>(&one, 1) {}
  template <typename Array, typename = decltype(std::data(std::declval<const Array&>()))>
  OneOrMany(const Array& many) : std::span<const T>(std::data(many), std::size(many)) {}
};

/// A zone as a step tested it, for a debug overlay. Under `Rules::openbor3`, its y is on screen.
struct PlacedZone {
  EntityId entity{};
  std::uint32_t member = no_member;  ///< For a crowd, the index into its arrays.
  std::uint16_t zone = 0;            ///< An index into its frame's zones.
  Role role = Role::body;
  Collider collider;
};

}  // namespace hitspark
