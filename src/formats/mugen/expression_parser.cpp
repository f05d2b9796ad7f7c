// From an expression's text to its steps. Only what a state's clock can answer is parsed: an
// operand of `&&` or `||` with anything else in it becomes one unknown.
#include <algorithm>
#include <array>

#include "formats/common/text.hpp"
#include "formats/mugen/expression.hpp"
#include "formats/mugen/sections.hpp"

namespace hitspark::formats::mugen {
namespace {

using Op = Expression::Op;
using Step = Expression::Step;

constexpr int max_depth = 48;

struct Spelling {
  std::string_view text;
  Op op;
};

constexpr std::array<Spelling, 6> comparisons = {{{"!=", Op::unequal},
                                                  {"<=", Op::at_most},
                                                  {">=", Op::at_least},
                                                  {"=", Op::equal},
                                                  {"<", Op::less},
                                                  {">", Op::greater}}};
constexpr std::array<Spelling, 2> additions = {{{"+", Op::add}, {"-", Op::subtract}}};
constexpr std::array<Spelling, 3> multiplications = {
    {{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}}};
constexpr std::array<Spelling, 9> names = {{{"time", Op::time},
                                            {"statetime", Op::time},
                                            {"animtime", Op::anim_time},
                                            {"movecontact", Op::contact},
                                            {"movehit", Op::contact},
                                            {"moveguarded", Op::contact},
                                            {"hitcount", Op::contact},
                                            {"animelemtime", Op::element_time},
                                            {"animelemno", Op::element_at}}};

class Parser {
 public:
  Parser(std::string_view text, std::vector<Step>& steps) : rest_(trimmed(text)), steps_(steps) {}

  bool parse() {
    alternatives();
    return rest_.empty();
  }

 private:
  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_ = trimmed(rest_.substr(token.size()));
    return true;
  }

  std::optional<Op> take_any(std::span<const Spelling> spellings) {
    for (const Spelling& spelling : spellings) {
      if (take(spelling.text)) return spelling.op;
    }
    return std::nullopt;
  }

  bool emit(Op op, double number = 0) {
    steps_.push_back({op, number});
    return true;
  }

  void alternatives() {
    for (conjunction(); take("||"); emit(Op::either)) conjunction();
  }

  void conjunction() {
    for (operand(); take("&&"); emit(Op::both)) operand();
  }

  [[nodiscard]] bool at_operand_end() const {
    return rest_.empty() || rest_.starts_with("&&") || rest_.starts_with("||") || rest_[0] == ')';
  }

  void operand() {
    const std::string_view start = rest_;
    const std::size_t kept = steps_.size();
    if (comparison() && at_operand_end()) return;
    steps_.resize(kept);
    emit(Op::unknown);
    rest_ = start;
    // An interval may open with one kind of bracket, and close with the other.
    for (int depth = 0; !rest_.empty() && (depth > 0 || !at_operand_end());) {
      const char c = rest_[0];
      depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      const std::size_t closing = c == '"' ? rest_.find('"', 1) : 0;
      rest_.remove_prefix(std::min(closing, rest_.size() - 1) + 1);
    }
  }

  bool comparison() {
    if (!sum()) return false;
    while (const std::optional<Op> op = take_any(comparisons)) {
      if ((op == Op::equal || op == Op::unequal) && at_interval()) {
        if (!interval()) return false;
        if (op == Op::unequal) emit(Op::invert);
      } else if (!sum() || !emit(*op)) {
        return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool at_interval() const {
    if (!rest_.starts_with('(')) return rest_.starts_with('[');
    const std::size_t next = rest_.find_first_of(",()", 1);
    return next != std::string_view::npos && rest_[next] == ',';
  }

  bool interval() {
    const bool open_below = !take("[") && take("(");
    if (!sum() || !take(",") || !sum()) return false;
    const bool open_above = take(")");
    steps_.push_back({Op::within, 0, open_below, open_above});
    return open_above || take("]");
  }

  bool sum() {
    if (!product()) return false;
    while (const std::optional<Op> op = take_any(additions)) {
      if (!product() || !emit(*op)) return false;
    }
    return true;
  }

  bool product() {
    if (!factor()) return false;
    while (const std::optional<Op> op = take_any(multiplications)) {
      if (!factor() || !emit(*op)) return false;
    }
    return true;
  }

  bool factor() {
    ++depth_;
    const bool parsed = depth_ <= max_depth && (take("-")   ? factor() && emit(Op::negate)
                                                : take("!") ? factor() && emit(Op::invert)
                                                : take("+") ? factor()
                                                            : term());
    --depth_;
    return parsed;
  }

  bool term() {
    if (take("(")) {
      alternatives();
      return take(")");
    }
    const std::string_view start = rest_;
    if (const std::optional<double> number = take_number(rest_)) {
      const std::string_view digits = start.substr(0, start.size() - rest_.size());
      rest_ = trimmed(rest_);
      return emit(digits.find('.') == std::string_view::npos ? Op::whole : Op::real, *number);
    }
    const std::string_view name = take_name();
    if (same_word(name, "animelem")) return element_test();
    for (const auto& [text, op] : names) {
      if (!same_word(name, text)) continue;
      return op < Op::element_time ? emit(op) : rest_.starts_with('(') && factor() && emit(op);
    }
    return false;
  }

  std::string_view take_name() {
    std::size_t length = 0;
    while (length < rest_.size() && lowered(rest_[length]) >= 'a' && lowered(rest_[length]) <= 'z')
      ++length;
    const std::string_view name = rest_.substr(0, length);
    rest_ = trimmed(rest_.substr(length));
    return name;
  }

  // `AnimElem = n`, or `AnimElem = n, >= k` with any comparison or none.
  bool element_test() {
    if (!take("=") || !sum()) return false;
    emit(Op::element_time);
    if (!take(",")) return emit(Op::whole) && emit(Op::equal);
    const Op op = take_any(comparisons).value_or(Op::equal);
    return op == Op::equal && at_interval() ? interval() : sum() && emit(op);
  }

  std::string_view rest_;
  std::vector<Step>& steps_;
  int depth_ = 0;
};

}  // namespace

Expression::Expression(std::string_view text) {
  if (!Parser(text, steps_).parse()) steps_.assign(1, Step{});
}

}  // namespace hitspark::formats::mugen
