// Who is searched against whom. No result shows it, but a step's time depends on it.
#include "base/access.hpp"
#include "world/arena.hpp"
#include "world/world_data.hpp"

namespace hitspark::test {
namespace {

TEST(Roster, KeepsAlliesAndTheStillOutOfSearchesThatFewNeed) {
  constexpr int camps = 6;
  constexpr std::size_t each = 300;
  World world;
  const ModelId model = *world.add(*Model::create(still({body(), fist()})));
  std::vector<EntityId> ids;
  for (int team = 0; team < camps; ++team) {
    for (std::size_t i = 0; i < each; ++i)
      ids.push_back(*world.spawn({.model = model, .team = team}));
  }
  world.set_state(ids[0], State::blasted, true);
  world.set_state(ids[1], State::swept, true);
  world::Roster& roster = detail::Access::data(world).roster;
  roster.refresh();

  std::size_t seeking_all = 0;
  std::size_t swept = 0;
  for (const world::Squad& squad : roster.squads()) {
    const auto& [still_ones, swept_ones] = squad.attackers;
    EXPECT_FALSE(still_ones.swept);
    swept += swept_ones.count;
    const world::Lineups targets = roster.targets(squad.quarry);
    if (targets[0].count + targets[1].count == camps * each)
      seeking_all += still_ones.count + swept_ones.count;
  }
  EXPECT_EQ(seeking_all, 1U);
  EXPECT_EQ(swept, 1U);
}

}  // namespace
}  // namespace hitspark::test
