// `edelay` and its 4.0 forms, which rescale all of a model's frames.
#pragma once

#include "formats/openbor/tokens.hpp"

namespace hitspark::formats::openbor {

class DelayRule {
 public:
  explicit DelayRule(bool v4) : v4_(v4) {}

  /// Takes `Op::edelay`.
  void apply(const Arguments& arguments);
  /// A frame's length in ticks, where a negative one holds for ever.
  [[nodiscard]] int ticks_of(int ticks) const;

 private:
  bool v4_;
  std::int64_t multiplier_ = million;
  std::int64_t addend_ = 0;
  int cap_min_ = 0;
  int cap_max_ = INT32_MAX;
  int range_min_ = 0;
  int range_max_ = INT32_MAX;
};

}  // namespace hitspark::formats::openbor
