// The game's side of a random crowd: its members, and the arrays in which it hands them over.
#pragma once

#include "world/referee/referee.hpp"
#include "world/refereed/style.hpp"

namespace hitspark::test {

class Swarm {
 public:
  /// Draws which columns it has, and how they are laid out.
  Swarm(Random& random, const Style& style, const Model& model);

  /// Some members go, some come, and their order may change.
  void turn_over(Random& random, const Style& style);
  /// Moves the members, and writes them to the arrays. These move only if the count has changed.
  void move(Random& random, const Style& style);

  [[nodiscard]] Crowd for_the_world() const;
  [[nodiscard]] const referee::Members& for_the_referee() const { return shown_; }

 private:
  enum class Numbers { fixed, floats, doubles };
  static constexpr std::size_t numbers_each = 9;

  referee::Member newcomer(Random& random, const Style& style);
  void park(Random& random, referee::Member& member) const;
  void write(std::size_t index, const referee::Member& member);
  [[nodiscard]] NumberColumn column(std::size_t number) const;

  int frame_count_;
  bool has_depth_;
  bool has_facing_;
  bool has_frames_;
  bool turns_;
  bool scales_;
  bool stretches_;
  Numbers numbers_;
  bool in_structs_;  ///< Or else in separate arrays.
  std::uint32_t key_step_;
  std::uint32_t last_key_ = 0;

  std::vector<referee::Member> members_;
  referee::Members shown_;  ///< The same, but for those that are parked in this tick.
  std::vector<Fixed> fixed_;
  std::vector<float> floats_;
  std::vector<double> doubles_;
  std::vector<std::uint16_t> frames_;
  std::vector<Facing> facings_;
  std::vector<std::uint32_t> keys_;
};

}  // namespace hitspark::test
