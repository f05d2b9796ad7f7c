#include "formats/openbor/delays.hpp"

#include <algorithm>

namespace hitspark::formats::openbor {

void DelayRule::apply(const Arguments& arguments) {
  const std::string_view word = arguments.verb().name;
  if (word.ends_with("multiplier")) multiplier_ = arguments.millionths(0, max_ticks);
  if (word.ends_with("modifer")) addend_ = arguments.integer(0);
  if (word.ends_with("cap_min")) cap_min_ = arguments.integer(0);
  if (word.ends_with("cap_max")) cap_max_ = arguments.integer(0);
  if (word.ends_with("range_min")) range_min_ = arguments.integer(0);
  if (word.ends_with("range_max")) range_max_ = arguments.integer(0);
  if (word != "edelay") return;

  if (!v4_) *this = DelayRule(false);
  const std::int64_t factor = arguments.millionths(1, max_ticks);
  if (arguments.integer(0) == 1) {
    multiplier_ = factor;
  } else {
    addend_ = factor / million;
  }
  cap_min_ = arguments.integer(2);
  cap_max_ = arguments.integer(3);
  range_min_ = arguments.integer(4);
  range_max_ = arguments.integer(5);
}

int DelayRule::ticks_of(int ticks) const {
  std::int64_t length = ticks;
  if (ticks >= 0 && ticks >= range_min_ && ticks <= range_max_) {
    length = length * multiplier_ / million + addend_;
    // To 3.0, a cap of 0 is none.
    if (v4_ || cap_min_ != 0) length = std::max<std::int64_t>(length, cap_min_);
    if (v4_ || cap_max_ != 0) length = std::min<std::int64_t>(length, cap_max_);
  }
  return static_cast<int>(std::clamp<std::int64_t>(length, forever, max_ticks));
}

}  // namespace hitspark::formats::openbor
