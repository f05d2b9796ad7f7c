// A seeded random fight that a World and the referee play side by side.
#pragma once

#include <string>

#include "world/referee/referee.hpp"
#include "world/refereed/cast.hpp"
#include "world/refereed/swarm.hpp"

namespace hitspark::test {

class RefereedFight {
 public:
  RefereedFight(const Setting& setting, int seed);

  /// Changes things, asks queries between the changes, and steps. Returns how the two first
  /// disagreed, or nothing.
  std::string play_tick();

  [[nodiscard]] const std::map<std::string_view, int>& tally() const { return referee_.tally; }

 private:
  struct Saved {
    std::vector<std::byte> bytes;
    referee::Referee referee;
    std::map<std::uint32_t, Swarm> swarms;
  };

  /// Makes one call on both, such as `[&](auto& side) { return side.remove(id); }`.
  template <typename Call>
  void both(Call call) {
    expect(call(world_));
    call(referee_);
  }
  void expect(const Status& status);
  void note(std::string_view when, const std::string& difference);
  bool sometimes(Feature feature, int one_in) {
    return style_.uses(feature) && random_.one_in(one_in);
  }

  // fight.cpp
  [[nodiscard]] World empty_world() const;
  void hand_over_crowds();
  void move_crowds_in_place();
  void save_or_restore();
  void step();

  // changes.cpp
  void add_model(bool for_crowds);
  EntityId anyone();
  EntityId spawn(bool crowd);
  void keep_up_numbers();
  void move_everyone();
  void change_place(EntityId id);
  void change_shape(EntityId id);
  void change_standing(EntityId id);
  void change_allegiance(EntityId id);
  void change(EntityId id);

  // directing.cpp
  void edit(Proposal& proposal);
  void take_turn(std::vector<Proposal>& expected);
  void change_clock(EntityId id);
  void reload(ModelId id);
  void change_tiles();
  /// The calls beyond moving and changing states.
  void direct(EntityId id);

  // asking.cpp
  Filter random_filter(const referee::Entity* subject);
  /// Asks each kind of query, about the entity if there is one.
  void ask(EntityId about = {});

  Random random_;
  Style style_;
  referee::Referee referee_;
  World world_;
  bool records_zones_ = false;
  std::vector<ModelId> models_;
  std::vector<ModelId> crowd_models_;
  std::map<std::uint32_t, Swarm> swarms_;  ///< By slot.
  std::vector<Found> excepted_;
  std::optional<Saved> saved_;
  std::string disagreement_;
};

}  // namespace hitspark::test
