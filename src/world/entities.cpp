#include "world/entities.hpp"

#include <algorithm>
#include <functional>

namespace hitspark::world {

void Entities::reshape(std::uint32_t slot, const Reshaping& reshaping) {
  if (reshapings.empty()) {
    if (reshaping == Reshaping{}) return;
    std::fill_n(reshapings.resize(figures.size()), figures.size(), Reshaping{});
  }
  reshapings[slot] = reshaping;
}

EntityId Entities::add(Figure figure, const Fighter& fighter, std::uint64_t user) {
  auto slot = static_cast<std::uint32_t>(figures.size());
  if (free_.empty()) {
    figures.push_back({});
    fighters.push_back({});
    users.push_back(0);
    if (!reshapings.empty()) reshapings.push_back({});
  } else {
    std::pop_heap(free_.begin(), free_.end(), std::greater());
    slot = free_.end()[-1];
    free_.resize(free_.size() - 1);
  }
  figure.generation = std::max(figures[slot].generation + 1, 1U);  // 0 would mean none.
  figure.start = figure.position;
  ever_swept |= fighter.is(State::swept);
  figure.present = true;
  figure.solo = !fighter.crowd;
  figures[slot] = figure;
  fighters[slot] = fighter;
  fighters[slot].rank = static_cast<std::uint32_t>(order_.size());
  users[slot] = user;
  reshape(slot, {});
  if (!order_.empty() && precedes(slot, order_.end()[-1])) reorder();
  order_.push_back(slot);
  return id_of(slot);
}

void Entities::drop_removed() {
  order_.erase_if([this](std::uint32_t slot) {
    if (!fighters[slot].removed) return false;
    figures[slot] = {.generation = figures[slot].generation};
    fighters[slot] = {};
    free_.push_back(slot);
    std::push_heap(free_.begin(), free_.end(), std::greater());
    ranked_ = false;
    return true;
  });
}

std::span<const std::uint32_t> Entities::by_key() {
  if (!std::exchange(sorted_, true)) {
    std::sort(order_.begin(), order_.end(),
              [this](std::uint32_t a, std::uint32_t b) { return precedes(a, b); });
  }
  if (!std::exchange(ranked_, true)) {
    for (std::uint32_t rank = 0; rank < order_.size(); ++rank) fighters[order_[rank]].rank = rank;
  }
  return order_.view();
}

void Entities::resize(std::size_t slots) {
  figures.resize(slots);
  fighters.resize(slots);
  users.resize(slots);
  reshapings.clear();
}

void Entities::reindex() {
  order_.clear();
  free_.clear();
  for (std::uint32_t slot = 0; slot < figures.size(); ++slot) {
    (figures[slot].present ? order_ : free_).push_back(slot);
  }
  reorder();
}

Error id_error(const Entities& entities, EntityId id) {
  if (entities.contains(id)) {
    return {ErrorCode::invalid_argument,
            "the entity is a crowd: its members take their place and frame from its arrays"};
  }
  return {ErrorCode::stale_id, id ? "the entity is gone" : "the id names no entity"};
}

}  // namespace hitspark::world
