// The queries of a refereed fight.
#include "support/random_shapes.hpp"
#include "world/referee/queries.hpp"
#include "world/refereed/comparing.hpp"
#include "world/refereed/fight.hpp"

namespace hitspark::test {

Filter RefereedFight::random_filter(const referee::Entity* subject) {
  const int team = subject != nullptr ? subject->info.team : random_.between(0, style_.teams - 1);
  excepted_.clear();
  while (!referee_.entities.empty() && random_.one_in(3))
    excepted_.push_back({anyone(), random_.pick({no_member, no_member, 0U, 1U})});
  return {.teams = random_.one_in(12)
                       ? 0
                       : random_.pick({all_teams, all_teams, team_bit(team), ~team_bit(team)}),
          .role = random_.one_in(3) ? static_cast<Role>(random_.between(0, 4)) : Role::body,
          .ignore = random_.one_in(4) && !referee_.entities.empty() ? anyone() : EntityId{},
          .include_dead = random_.one_in(4),
          .within = random_.one_in(2)
                        ? std::optional(random_length(random_, 0, 2 * style_.zone_size))
                        : std::nullopt,
          .except = excepted_,
          .solids = random_.pick({0U, 1U, all_categories})};
}

void RefereedFight::ask(EntityId about) {
  const referee::Entity* subject = about ? &referee_.at(about) : nullptr;
  const referee::Queries loops(referee_);
  const auto spot = [&] {
    if (subject == nullptr) return style_.random_position(random_);
    return subject->info.position + style_.random_stride(random_);
  };
  const auto check = [&](std::string_view query, const auto& found, const auto& expected) {
    note(query, difference(found, expected));
    if (!difference(found, std::decay_t<decltype(expected)>{}).empty()) referee_.count(query);
  };
  const Depth depth{-random_.between(0, 4), random_.between(0, 4)};

  Filter filter = random_filter(subject);
  const Vec point = spot();
  check("find_at", *world_.find_at(point, filter), loops.find_at(point, filter));
  check("find_nearest", *world_.find_nearest(point, filter), loops.find_nearest(point, filter));

  filter = random_filter(subject);
  const Shape shape = random_shape(random_, style_.zone_size * random_.pick({1, 2, 8}), true);
  const Vec motion = random_.one_in(3) ? style_.random_stride(random_) : Vec{};
  const Collider probe = *place(shape, {.position = spot(), .depth = depth, .motion = motion});
  check("find_in", world_.find_in(probe, filter), loops.find_in(probe, filter));

  if (random_.one_in(2)) filter = random_filter(subject);
  Ray ray{.from = style_.random_position(random_),
          .to = spot(),
          .radius = random_.pick({0, 0, 5}),
          .depth = depth};
  if (random_.one_in(2)) std::swap(ray.from, ray.to);
  if (random_.one_in(6)) ray.to.x = ray.from.x;
  if (random_.one_in(6)) ray.to.y = ray.from.y;
  const std::vector<Found> along = loops.find_along(ray, filter);
  check("find_first", *world_.find_first(ray, filter),
        along.empty() ? std::nullopt : std::optional(along.front()));
  check("find_along", *world_.find_along(ray, filter), along);

  const Ray rays[] = {{ray.to, ray.from}, ray};
  std::vector<Found> firsts;
  for (const std::uint32_t query : {0U, 1U}) {
    const std::vector<Found> met = query == 0 ? loops.find_along(rays[0], filter) : along;
    if (!met.empty()) firsts.emplace_back(met.front()).query = query;
  }
  std::vector<Found> batch;
  expect(world_.find_first(rays, filter, batch));
  check("a batch of find_first", batch, firsts);
  if (!along.empty() && along.back().solid) referee_.count("solid found");
}

}  // namespace hitspark::test
