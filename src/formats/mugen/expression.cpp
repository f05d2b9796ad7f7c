#include "formats/mugen/expression.hpp"

#include <algorithm>
#include <cmath>

namespace hitspark::formats::mugen {
namespace {

using Op = Expression::Op;

struct Value {
  double number = 0;
  bool known = false;
  bool whole = true;

  [[nodiscard]] bool holds() const { return known && number != 0; }
  [[nodiscard]] bool fails() const { return known && number == 0; }
};

Value truth(bool holds) { return {holds ? 1.0 : 0.0, true}; }
Value ticks(std::int64_t count) { return {static_cast<double>(count), true}; }

Value leaf(const Expression::Step& step, const Moment* moment) {
  if (step.op == Op::whole || step.op == Op::real) return {step.number, true, step.op == Op::whole};
  if (moment == nullptr) return {};
  if (step.op == Op::time) return ticks(moment->time);
  if (step.op == Op::contact && moment->untouched) return ticks(0);
  if (step.op != Op::anim_time || moment->starts.empty()) return {};
  return ticks(moment->ends ? moment->time - moment->starts.back() : moment->time + 1);
}

Value unary(Op op, Value value, const Moment* moment) {
  if (!value.known) return {};
  if (op == Op::negate) return {-value.number, true, value.whole};
  if (op == Op::invert) return truth(value.number == 0);
  if (moment == nullptr || moment->starts.empty()) return {};
  const auto elements = moment->starts.first(moment->starts.size() - 1);
  const auto number = static_cast<std::int64_t>(value.number);
  if (op == Op::element_at) {
    return ticks(std::upper_bound(elements.begin(), elements.end(), moment->time + number) -
                 elements.begin());
  }
  // An element that the action lacks is never reached.
  const bool exists = number >= 1 && number <= std::ssize(elements);
  return ticks(exists ? moment->time - elements[static_cast<std::size_t>(number - 1)] : -INT32_MAX);
}

Value arithmetic(Op op, Value a, Value b) {
  if ((op == Op::divide || op == Op::remainder) && b.number == 0) return {};
  const double exact = op == Op::add        ? a.number + b.number
                       : op == Op::subtract ? a.number - b.number
                       : op == Op::multiply ? a.number * b.number
                       : op == Op::divide   ? a.number / b.number
                                            : std::fmod(a.number, b.number);
  const bool whole = a.whole && b.whole;
  // The engine's numbers would overflow.
  if (std::abs(exact) > INT32_MAX) return {};
  return {whole ? std::trunc(exact) : exact, true, whole};
}

Value binary(Op op, Value a, Value b) {
  if (op == Op::both && (a.fails() || b.fails())) return truth(false);
  if (op == Op::either && (a.holds() || b.holds())) return truth(true);
  if (!a.known || !b.known) return {};
  switch (op) {
    case Op::both:
    case Op::either:
      return truth(op == Op::both);
    case Op::equal:
      return truth(a.number == b.number);
    case Op::unequal:
      return truth(a.number != b.number);
    case Op::less:
      return truth(a.number < b.number);
    case Op::at_most:
      return truth(a.number <= b.number);
    case Op::greater:
      return truth(a.number > b.number);
    case Op::at_least:
      return truth(a.number >= b.number);
    default:
      return arithmetic(op, a, b);
  }
}

}  // namespace

std::optional<double> Expression::value(const Moment* moment) const {
  std::vector<Value> stack(steps_.size());
  Value* end = stack.data();
  for (const Step& step : steps_) {
    if (step.op < Op::element_time) {
      *end++ = leaf(step, moment);
    } else if (step.op < Op::add) {
      end[-1] = unary(step.op, end[-1], moment);
    } else if (step.op < Op::within) {
      --end;
      end[-1] = binary(step.op, end[-1], end[0]);
    } else {
      end -= 2;
      end[-1] =
          binary(Op::both, binary(step.open_below ? Op::greater : Op::at_least, end[-1], end[0]),
                 binary(step.open_above ? Op::less : Op::at_most, end[-1], end[1]));
    }
  }
  return stack[0].known ? std::optional(stack[0].number) : std::nullopt;
}

}  // namespace hitspark::formats::mugen
