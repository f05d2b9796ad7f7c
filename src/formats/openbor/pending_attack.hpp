// An attack's data as the commands so far have left it.
#pragma once

#include "formats/openbor/game.hpp"

namespace hitspark::formats::openbor {

class PendingAttack {
 public:
  PendingAttack(bool v4, const Settings& settings);

  /// Reads a line such as `attack x y w h ...` from its fifth argument on, and returns the index of
  /// the one that holds the depth.
  std::size_t read_line(const Arguments& arguments);
  /// Takes the ops from `Op::force` up to `Op::name`.
  void apply(const Arguments& arguments);

  /// With no name.
  [[nodiscard]] Attack attack() const;

 private:
  void set_noblock(int level);
  void set_property(const std::string& name, int value);

  bool v4_;
  const Settings* settings_;
  Attack data_;
  bool freezes_ = false;
};

}  // namespace hitspark::formats::openbor
