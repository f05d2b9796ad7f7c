// The order of a refereed fight's tick.
#include "world/refereed/fight.hpp"

#include "world/refereed/comparing.hpp"

namespace hitspark::test {

RefereedFight::RefereedFight(const Setting& setting, int seed)
    : random_(seed), style_(setting, random_), records_zones_(random_.one_in(6)) {
  referee_.options.tick_rate =
      sometimes(Feature::other_tick_rates, 2) ? random_.pick({24, 144}) : style_.tick_rate;
  if (sometimes(Feature::openbor_rules, 2)) {
    referee_.options.rules = random_.pick({Rules::openbor3, Rules::openbor4});
  }
  referee_.records_normals = style_.uses(Feature::normals);
  if (style_.uses(Feature::level))
    referee_.level = std::make_shared<level::View>(random_level(random_, style_));
  world_ = empty_world();
  for (int i = random_.between(2, 5); i > 0; --i) add_model(false);
  for (int i = random_.between(1, 3); i > 0; --i) add_model(true);
}

World RefereedFight::empty_world() const {
  World world = *World::create(referee_.options);
  world.record_zones(records_zones_);
  world.record_normals(referee_.records_normals);
  if (referee_.level) world.set_level(referee_.level->level());
  for (const Model& model : referee_.models) static_cast<void>(world.add(model));
  return world;
}

void RefereedFight::expect(const Status& status) {
  if (!status) note("a call was refused", status.error().text());
}

void RefereedFight::note(std::string_view when, const std::string& difference) {
  if (disagreement_.empty() && !difference.empty()) {
    disagreement_.append(when).append(": ").append(difference);
  }
}

void RefereedFight::hand_over_crowds() {
  for (auto& [slot, swarm] : swarms_) {
    swarm.turn_over(random_, style_);
    swarm.move(random_, style_);
    if (random_.one_in(20)) continue;
    const EntityId id = referee_.entities.at(slot).id;
    expect(world_.set_crowd(id, swarm.for_the_world()));
    referee_.set_crowd(id, swarm.for_the_referee());
  }
}

// The step reads the arrays in place, so it sees what was written since they were handed over.
void RefereedFight::move_crowds_in_place() {
  for (auto& [slot, swarm] : swarms_) {
    const referee::Entity& crowd = referee_.entities.at(slot);
    if (crowd.members.list.empty()) continue;
    swarm.move(random_, style_);
    referee_.set_crowd(crowd.id, swarm.for_the_referee());
  }
}

void RefereedFight::save_or_restore() {
  if (!saved_ || random_.one_in(2)) {
    saved_ = {std::vector<std::byte>(world_.snapshot_size()), referee_, swarms_};
    if (const Result<std::size_t> size = world_.save(saved_->bytes); !size) expect(size.error());
    return;
  }
  if (random_.one_in(2)) world_ = empty_world();
  expect(world_.restore(saved_->bytes));
  // The models are no part of a snapshot.
  saved_->referee.models = referee_.models;
  saved_->referee.tally = referee_.tally;
  referee_ = saved_->referee;
  swarms_ = saved_->swarms;
  referee_.count("restore");
  note("after a restore", difference(world_, referee_));
}

void RefereedFight::step() {
  const bool in_halves = style_.uses(Feature::proposals) && !random_.one_in(4);
  const std::vector<Event> expected = referee_.step([&](std::vector<Proposal>& proposals) {
    if (in_halves) take_turn(proposals);
  });
  const std::span<const Event> events = in_halves ? world_.finish_step() : world_.step();
  note("in the step", difference(events, expected));
  if (records_zones_) note("in the step", difference(world_.zones(), referee_.zones));
  note("after the step", difference(world_, referee_));
  std::erase_if(swarms_,
                [&](const auto& entry) { return !referee_.entities.contains(entry.first); });
}

std::string RefereedFight::play_tick() {
  // A query builds an index, which each later change must be seen to replace.
  const bool asks = random_.one_in(3);
  const auto then_ask = [&](EntityId about = {}) {
    if (asks) ask(about);
  };

  if (random_.one_in(20)) add_model(false);
  keep_up_numbers();
  move_everyone();
  for (int i = style_.entities / 4; i >= 0; --i) change(anyone());
  if (random_.one_in(4)) {
    then_ask();
    save_or_restore();
  }
  then_ask();
  hand_over_crowds();
  then_ask();
  for (int i = 0; asks && i < 3; ++i) {
    const EntityId id = random_.one_in(8) ? spawn(false) : anyone();
    if (!random_.one_in(8)) change(id);
    ask(id);
  }
  if (random_.one_in(8)) move_crowds_in_place();
  step();
  then_ask();
  return disagreement_;
}

}  // namespace hitspark::test
