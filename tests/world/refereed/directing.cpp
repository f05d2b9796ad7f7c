// The game's say in a refereed fight: edits, zones, clocks, reloads, damage and digging.
#include "support/random_shapes.hpp"
#include "world/refereed/comparing.hpp"
#include "world/refereed/fight.hpp"

namespace hitspark::test {

void RefereedFight::edit(Proposal& proposal) {
  const auto now_and_then = [&] { return random_.one_in(8); };
  if (now_and_then() && proposal.outcome != Outcome::clash) {
    proposal.outcome = proposal.outcome == Outcome::hit ? Outcome::block : Outcome::hit;
    referee_.count("outcome edited");
  }
  if (now_and_then()) proposal.damage = random_.between(-10, 40);
  if (now_and_then()) proposal.knockdown = random_.between(0, 3);
  if (now_and_then()) proposal.attacker_pause = random_.between(0, 4);
  if (now_and_then()) proposal.target_pause = random_.between(0, 4);
  if (now_and_then()) proposal.immunity = random_.between(0, 2);
  if (now_and_then()) proposal.user = random_.between(-9, 9);
  if (now_and_then()) {
    proposal.outcome = Outcome::ignore;
    referee_.count("proposal ignored");
  }
}

void RefereedFight::take_turn(std::vector<Proposal>& expected) {
  const List<Proposal> proposals = world_.begin_step();
  note("in the first half", difference(std::span<const Proposal>(proposals), expected));
  if (proposals.size() != expected.size()) return;
  if (random_.one_in(8)) ask();
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (random_.one_in(2)) edit(expected[i]);
    proposals[i] = expected[i];
  }
}

void RefereedFight::change_clock(EntityId id) {
  const referee::Entity& entity = referee_.at(id);
  const std::vector<Frame>& frames =
      referee_.model_of(entity).def().animations[entity.info.animation].frames;
  const int frame = random_.between(0, static_cast<int>(frames.size()) - 1);
  const int ticks = random_.between(0, std::max(frames[frame].ticks - 1, 0));
  const int pause = random_.between(0, 3);
  switch (random_.between(0, 2)) {
    case 0:
      return both([&](auto& side) { return side.seek(id, frame, ticks); });
    case 1:
      return both([&](auto& side) { return side.set_pause(id, pause); });
    default:
      return both([&](auto& side) { return side.new_swing(id); });
  }
}

// The world may refuse a random model, and must then be as it was.
void RefereedFight::reload(ModelId id) {
  const Model model = random_model(random_, style_, false);
  if (!world_.replace(id, model)) return;
  referee_.replace(id, model);
  saved_.reset();
}

void RefereedFight::change_tiles() {
  // A copy, since a saved referee may share the old one.
  std::vector<std::byte> changes(referee_.level->changes().saved_size());
  if (!changes.empty()) referee_.level->changes().save(changes.data());
  const auto copy = std::make_shared<level::View>(referee_.level->level());
  level::View& tiles = *copy;
  tiles.restore(changes);
  referee_.level = copy;

  const TileGrid grid = tiles.level().grid();
  if (random_.one_in(3)) {
    const Shape shape = random_shape(random_, style_.zone_size, true);
    const Collider crater = *place(shape, {.position = style_.random_position(random_)});
    const Categories solids = random_.pick({1U, all_categories});
    if (*world_.carve(crater, solids) != tiles.carve(crater, solids))
      note("carve", "counts differ");
    return;
  }
  const int column = random_.between(2, grid.columns - 3);
  const int row = random_.between(2, grid.rows - 3);
  const auto tile = static_cast<Tile>(random_.between(0, 4));
  expect(world_.set_tile(column, row, tile));
  expect(tiles.set_tile(column, row, tile));
}

void RefereedFight::direct(EntityId id) {
  if (referee_.level && random_.one_in(4)) change_tiles();
  if (referee_.at(id).info.crowd) return;
  if (sometimes(Feature::own_zones, 2)) {
    const std::vector<Zone> zones =
        random_.one_in(4) ? std::vector<Zone>{} : random_zones(random_, style_);
    both([&](auto& side) { return side.set_zones(id, zones); });
  }
  if (sometimes(Feature::clock_calls, 2)) change_clock(id);
  if (sometimes(Feature::reloading, 2 * style_.entities)) reload(referee_.at(id).info.model);
  if (sometimes(Feature::hurting, 3)) {
    const Harm harm{random_.between(-10, 40), random_.pick({"", "fire"}),
                    random_.one_in(3) ? EntityId{} : anyone(), random_.between(0, 9)};
    both([&](auto& side) { return side.hurt(id, harm); });
  }
}

}  // namespace hitspark::test
