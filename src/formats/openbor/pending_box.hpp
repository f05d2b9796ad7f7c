// A box as the commands so far have left it, and the zone that a `frame` makes of it.
#pragma once

#include <cstdint>

#include "formats/openbor/tokens.hpp"

namespace hitspark::formats::openbor {

/// What else decides a frame's zones.
struct Stance {
  bool v4 = false;
  int offset_x = 0;
  int offset_y = 0;
  std::int64_t grabdistance = 0;
};

class PendingBox {
 public:
  explicit PendingBox(Role role) : role_(role) {}

  /// Takes the ops from `Op::box` up to `Op::force`. `depth` is the index of the argument that
  /// holds the depth in a positional line.
  void apply(const Arguments& arguments, bool v4, std::size_t depth);

  /// Adds its zone, if it has one, and says whether it did.
  bool add_to(Frame& frame, const Stance& stance, Context& context);
  /// Call when no more frames can follow.
  void abandon(Context& context, std::string_view reason) const;

  [[nodiscard]] Place place() const { return place_; }

 private:
  struct Span {
    std::int64_t back = 0;  ///< In steps of 1/256.
    std::int64_t front = 0;
  };

  void read_line(const Arguments& arguments, bool v4, std::size_t depth);
  [[nodiscard]] bool exists(bool v4) const;
  [[nodiscard]] Span depth_in(bool v4, const Stance& stance) const;
  void compare_rules(const Stance& stance, Context& context) const;

  Role role_;
  int x_ = 0;
  int y_ = 0;
  int width_ = 0;
  int height_ = 0;
  int back_ = 0;
  // The two versions fill the second depth differently, and `check` compares them.
  int front_in_3_ = 0;
  int front_in_4_ = 0;

  Place place_{};
  Place depth_place_{};
  bool fresh_ = false;       ///< It has changed since the last frame.
  bool whole_line_ = false;  ///< A positional line made that change.
};

}  // namespace hitspark::formats::openbor
