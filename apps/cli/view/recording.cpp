#include "view/recording.hpp"

#include <algorithm>
#include <vector>

namespace hitspark::cli::viewer {

void Recording::show(std::uint64_t key, const Figure& figure) {
  const auto [entry, is_new] = shown_.try_emplace(key, Shown{.number = count_});
  count_ += is_new ? 1 : 0;
  Shown& last = entry->second;
  const Vec velocity = is_new ? Vec{} : figure.at - last.figure.at;
  if (is_new || figure.entity != last.figure.entity || figure.health != last.figure.health ||
      figure.full_health != last.figure.full_health) {
    placed_.add(last.number).add(figure.entity).add(figure.pose);
    for (const Vec vec : {figure.at, velocity})
      placed_.add(vec.x.raw()).add(vec.y.raw()).add(vec.z.raw());
    placed_.add(figure.health).add(figure.full_health);
  } else {
    if (figure.pose != last.figure.pose) posed_.add(last.number).add(figure.pose);
    if (velocity != last.velocity)
      steered_.add(last.number).add(velocity.x.raw()).add(velocity.y.raw()).add(velocity.z.raw());
  }
  last = {last.number, ticks_.count(), figure, velocity};
}

void Recording::end_tick() {
  std::vector<int> numbers;
  std::erase_if(shown_, [&](const auto& entry) {
    if (entry.second.tick != ticks_.count()) numbers.push_back(entry.second.number);
    return entry.second.tick != ticks_.count();
  });
  std::sort(numbers.begin(), numbers.end());
  JsonList gone;
  for (const int number : numbers) gone.add(number);
  const bool same = placed_.count() + posed_.count() + steered_.count() + gone.count() == 0;
  ticks_.add(same ? "null"
                  : JsonList()
                        .add(placed_.str())
                        .add(posed_.str())
                        .add(steered_.str())
                        .add(gone.str())
                        .str());
  placed_ = posed_ = steered_ = {};
}

}  // namespace hitspark::cli::viewer
