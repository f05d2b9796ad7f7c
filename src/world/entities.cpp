#include "world/entities.hpp"

#include <algorithm>

#include "base/radix_sort.hpp"

namespace hitspark::world {

void Entities::set_uses(std::uint32_t slot, std::uint8_t uses) {
  std::uint8_t& own = records_[slot].uses;
  for (std::size_t bit = 0; uses != own && bit < users_of_.size(); ++bit) {
    users_of_[bit] += (uses >> bit & 1U) - (own >> bit & 1U);
  }
  own = uses;
}

void Entities::reshape(std::uint32_t slot, const Reshaping& reshaping) {
  records_[slot].reshaped = reshaping != Reshaping{};
  if (!records_[slot].reshaped && !has_details()) return;
  combat::Details& own = edit_details(slot);
  own.angle = reshaping.angle;
  own.scale = reshaping.scale;
  own.length = reshaping.length;
}

void Entities::set_owner(std::uint32_t slot, EntityId owner) {
  records_[slot].owned = static_cast<bool>(owner);
  if (owner || has_details()) edit_details(slot).owner = owner ? owner : EntityId{};
}

std::uint32_t Entities::add(const Entity& entity, std::uint64_t user) {
  std::uint32_t slot = slots();
  if (count() == slots()) {
    records_.push_back({});
    users.push_back(0);
    if (has_details()) details_.push_back({});
    free_.make_room_for(slot);
  } else {
    slot = least_free_ = free_.lowest(least_free_);
    free_.remove(slot);
  }
  const std::uint32_t generation = std::max(records_[slot].generation + 1, 1U);  // 0 means none.
  records_[slot] = entity;
  records_[slot].generation = generation;
  users[slot] = user;
  newcomers_.push_back(slot);
  return slot;
}

void Entities::drop_removed() {
  std::size_t dropped = 0;
  for (const std::uint32_t slot : due) {
    Entity& entity = records_[slot];
    if (!entity.removed) continue;
    set_uses(slot, 0);
    entity = {.generation = entity.generation, .key = entity.key, .key_wraps = entity.key_wraps};
    if (has_details()) details_[slot] = {};
    free_.add(slot);
    least_free_ = std::min(least_free_, slot);
    ++dropped;
  }
  if (dropped == 0) return;
  const auto is_free = [this](std::uint32_t slot) { return free_.has(slot); };
  if (dropped > 16 || keys_changed_) {
    order_.erase_if(is_free);
  } else {
    for (const std::uint32_t slot : due) {
      std::uint32_t* place = place_of(slot, order_.end());
      if (!is_free(slot) || place == order_.end() || *place != slot) continue;
      order_.end_at(std::copy(place + 1, order_.end(), place));
    }
  }
  newcomers_.erase_if(is_free);
}

void Entities::set_key(std::uint32_t slot, std::uint32_t key) {
  records_[slot].key = key;
  records_[slot].key_wraps = 0;
  keys_changed_ = true;
}

std::uint32_t* Entities::place_of(std::uint32_t slot, std::uint32_t* end) {
  const auto earlier = [this, order = order_of(slot)](std::uint32_t other) {
    return order_of(other) < order;
  };
  return end == order_.begin() || earlier(end[-1])
             ? end
             : std::partition_point(order_.begin(), end, earlier);
}

// From the back, so that each of the others moves at most once.
void Entities::merge_newcomers() {
  const auto precedes = [this](std::uint32_t a, std::uint32_t b) {
    return order_of(a) < order_of(b);
  };
  if (!std::is_sorted(newcomers_.begin(), newcomers_.end(), precedes)) {
    sorting_.clear();
    for (const std::uint32_t slot : newcomers_) sorting_.push_back(order_of(slot));
    base::radix_sort(sorting_, scratch_, 64, [](std::uint64_t order) { return order; });
    std::transform(sorting_.begin(), sorting_.end(), newcomers_.begin(), [](std::uint64_t order) {
      return static_cast<std::uint32_t>(order & 0xFFFFFF);
    });
  }
  const std::size_t settled = order_.size();
  if (settled == 0) return order_.swap(newcomers_);
  std::uint32_t* end = order_.resize(count()) + settled;
  for (std::uint32_t* merged = order_.end(); !newcomers_.empty(); newcomers_.pop_back()) {
    std::uint32_t* place = place_of(newcomers_.back(), end);
    merged = std::copy_backward(place, std::exchange(end, place), merged);
    *--merged = newcomers_.back();
  }
}

std::span<const std::uint32_t> Entities::by_key() {
  if (std::exchange(keys_changed_, false)) {
    newcomers_.append(order_.view());
    order_.clear();
  }
  if (!newcomers_.empty()) merge_newcomers();
  return order_.view();
}

void Entities::reset(std::size_t slots) {
  records_.assign(slots, {});
  users.resize(slots);
  details_.clear();
  due.clear();
  users_of_ = {};
}

void Entities::reindex() {
  order_.clear();
  newcomers_.clear();
  free_.reset(slots());
  least_free_ = 0;
  for (std::uint32_t slot = 0; slot < slots(); ++slot) {
    const Entity& entity = records_[slot];
    if (entity.removed || entity.unreported_kill || entity.flip_due) list_as_due(slot);
    if (entity.present) {
      newcomers_.push_back(slot);
    } else {
      free_.add(slot);
    }
  }
}

}  // namespace hitspark::world
