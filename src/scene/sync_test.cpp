#include "scene/sync_test.hpp"

#include <algorithm>
#include <string_view>
#include <tuple>

namespace hitspark::scene {
namespace {

bool same_event(const Event& a, const Event& b) {
  const auto fields = [](const Event& e) {
    return std::tuple(e.kind, e.facing, e.knockdown, e.attack_zone, e.target_zone, e.attacker,
                      e.target, e.attacker_member, e.target_member, e.point, e.time, e.damage,
                      e.health, std::string_view(e.flash), std::string_view(e.sound), e.user,
                      e.attacker_animation, e.attacker_frame, e.target_animation, e.target_frame,
                      e.normal, e.tile, e.column, e.row);
  };
  const bool both_attack = a.attack != nullptr && b.attack != nullptr;
  return fields(a) == fields(b) && (both_attack ? *a.attack == *b.attack : a.attack == b.attack);
}

}  // namespace

Result<std::span<const Event>> SyncTest::step(Player& player) {
  Result<Player::Checkpoint> before = player.save();
  if (!before) return before.error();
  Result<std::span<const Event>> events = player.step();
  if (!events) return events;
  if (history_.size() == rollback_ticks) history_.pop_front();
  history_.push_back({*std::move(before), {events->begin(), events->end()}, player.world().hash()});
  if (const Status status = replay(); !status) return status.error();
  return events;
}

Status SyncTest::replay() {
  if (Status status = twin_.restore(history_.front().before); !status) return status;
  const int start = twin_.tick();
  for (const Tick& expected : history_) {
    const Result<std::span<const Event>> events = twin_.step();
    if (!events) return events.error();
    const bool same_events = std::equal(events->begin(), events->end(), expected.events.begin(),
                                        expected.events.end(), same_event);
    if (same_events && twin_.world().hash() == expected.hash) continue;
    return Error{ErrorCode::bad_snapshot,
                 "sync test failed: after a rollback to tick " + std::to_string(start) + ", tick " +
                     std::to_string(twin_.tick() - 1) + " gave " +
                     (same_events ? "another state hash" : "other events")};
  }
  return {};
}

}  // namespace hitspark::scene
