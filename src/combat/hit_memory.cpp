#include "combat/hit_memory.hpp"

namespace hitspark::combat {
namespace {

// As std::partition_point, but with no branch that cannot be predicted.
template <typename T, typename Before>
T* first_not(T* first, std::size_t count, Before before) {
  if (count == 0) return first;
  for (; count > 1; count -= count / 2) first += before(first[count / 2 - 1]) ? count / 2 : 0;
  return first + (before(*first) ? 1 : 0);
}

// The same, in time that follows how far from `first` the answer lies.
template <typename T, typename Before>
T* first_not_nearby(T* first, T* last, Before before) {
  std::ptrdiff_t step = 1;
  for (; step <= last - first && before(first[step - 1]); step *= 4) first += step;
  return first_not(first, static_cast<std::size_t>(std::min(step - 1, last - first)), before);
}

template <typename T>
std::span<T> run_of(T* first, T* last, std::uint64_t name, std::span<T> previous) {
  const auto earlier = [name](const T& item) { return item.attacker < name; };
  T* hint = previous.data() != nullptr ? previous.data() + previous.size() : first;
  T* start = hint == first || earlier(hint[-1])
                 ? first_not_nearby(hint, last, earlier)
                 : first_not(first, static_cast<std::size_t>(hint - first), earlier);
  return {start,
          first_not_nearby(start, last, [name](const T& item) { return item.attacker == name; })};
}

}  // namespace

Recall::Recall(HitMemory& memory, std::uint64_t name, const Recall& previous)
    : swings_(run_of<const Swing>(memory.swings.items.begin(), memory.swings.items.end(), name,
                                  previous.swings_)),
      marks_(run_of(memory.marks.items.begin(), memory.marks.items.end(), name, previous.marks_)) {}

std::size_t Recall::place_of(std::uint64_t about) const {
  const auto earlier = [about](const Mark& mark) { return mark.about < about; };
  return static_cast<std::size_t>(first_not(marks_.data(), marks_.size(), earlier) - marks_.data());
}

}  // namespace hitspark::combat
