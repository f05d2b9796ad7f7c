// A scene's say in its hits: which proposals it changes, and how.
#pragma once

#include <cstddef>
#include <hitspark/proposal.hpp>
#include <optional>
#include <string>

#include "formats/common/json.hpp"

namespace hitspark::scene {

class Values;
struct Scene;

struct Edit {
  // It applies to the proposals that match all of these that are given.
  std::optional<std::size_t> attacker{};  ///< An index into the scene's entities.
  std::optional<std::size_t> target{};
  std::optional<std::string> attack{};
  std::optional<Outcome> proposed{};
  int first_tick = 0;
  std::optional<int> last_tick{};

  // What it sets.
  std::optional<Outcome> outcome{};
  std::optional<int> damage{};
  std::optional<Fixed> knockdown{};
  std::optional<int> attacker_pause{};
  std::optional<int> target_pause{};
  std::optional<int> immunity{};
  std::optional<std::int64_t> user{};

  /// `by` and `on` are the indices of the proposal's attacker and target.
  [[nodiscard]] bool matches(const Proposal& proposal, std::size_t by, std::size_t on,
                             int tick) const;
  void apply(Proposal& proposal) const;
};

/// The scene's models and entities have been read.
Edit read_edit(Values& in, const formats::Json& json, const Scene& scene);

}  // namespace hitspark::scene
