// The events of a fight, as sentences or as JSON lines.
#pragma once

#include <cstddef>
#include <hitspark/event.hpp>
#include <map>
#include <string>
#include <string_view>

#include "scene/player.hpp"

namespace hitspark::cli {

/// One side of an event: an entity, or a projectile that it fired.
struct Party {
  std::string_view name{};
  std::string_view projectile{};
  const ModelDef* model = nullptr;  ///< If given, JSON names the frame that was tested.
};

/// Such as "hit".
std::string_view word_of(EventKind kind);

/// Of an entity that is present, or that the last events name.
Party party_of(const scene::Scene& scene, const scene::Player& player, EntityId id);

/// `attacker` is not read if the event has none.
std::string event_sentence(const Event& event, Party attacker, Party target);
std::string event_json(int tick, const Event& event, Party attacker, Party target);

class EventLog {
 public:
  /// `ticks` is about how long the fight lasts, for lining up the numbers.
  EventLog(bool json, int ticks) : json_(json), tick_digits_(std::to_string(ticks).size()) {}

  void add(int tick, const Event& event, Party attacker, Party target);
  /// Words for people, which go to standard error when standard output is JSON.
  void remark(std::string_view text) const;

  /// "2 hits, 1 kill", or "no events".
  [[nodiscard]] std::string summary() const;

 private:
  bool json_;
  std::size_t tick_digits_;
  std::map<EventKind, std::size_t> counts_;
};

}  // namespace hitspark::cli
