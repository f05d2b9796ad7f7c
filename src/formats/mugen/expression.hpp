// M.U.G.E.N's expressions, as far as a state's own clock decides them. All else is unknown.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hitspark::formats::mugen {

/// A tick of a state.
struct Moment {
  std::int64_t time = 0;
  /// The tick on which each element of its action starts, and then the action's length. Empty if
  /// the action is not known.
  std::span<const std::int64_t> starts{};
  bool ends = true;        ///< The action's last element is not held for ever.
  bool untouched = false;  ///< The move is taken to have met nobody yet.
};

class Expression {
 public:
  enum class Op : std::uint8_t {
    // These take nothing from the stack,
    whole,
    real,
    unknown,
    time,
    anim_time,
    contact,
    // these take one value,
    element_time,
    element_at,
    negate,
    invert,
    // these take two,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    both,
    either,
    // and this takes a value and the ends of an interval.
    within,
  };

  struct Step {
    Op op = Op::unknown;
    double number = 0;
    bool open_below = false;  ///< For `within`.
    bool open_above = false;
  };

  explicit Expression(std::string_view text);

  /// Nothing if it depends on more than the moment, or with none, on anything.
  [[nodiscard]] std::optional<double> value(const Moment* moment = nullptr) const;
  [[nodiscard]] std::size_t size() const { return steps_.size(); }

 private:
  std::vector<Step> steps_;  ///< In postfix order.
};

}  // namespace hitspark::formats::mugen
