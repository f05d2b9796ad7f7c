// Ikemen's `.zss` syntax for states: controllers inside `if` blocks.
#include <algorithm>

#include "formats/common/numbers.hpp"
#include "formats/common/text.hpp"
#include "formats/mugen/states.hpp"

namespace hitspark::formats::mugen {
namespace {

constexpr int max_block_depth = 64;
/// A condition that no expression can answer.
constexpr std::string_view undecided = "?";

void blank_comments(std::string& text) {
  bool in_string = false;
  bool in_comment = false;
  for (char& c : text) {
    if (c == '\n') in_string = in_comment = false;
    if (c == '"' && !in_comment) in_string = !in_string;
    in_comment |= c == '#' && !in_string;
    if (in_comment) c = ' ';
  }
}

bool is_in_word(char c) {
  return is_digit(c) || (lowered(c) >= 'a' && lowered(c) <= 'z') || c == '_' || c == '.';
}

/// What the blocks around a statement say of it.
struct Scope {
  std::string condition = "1";
  int persistent = 1;
  int depth = 0;

  [[nodiscard]] Scope inside(std::string_view test) const {
    return {condition + " && " + std::string(test), persistent, depth + 1};
  }
};

class ZssReader {
 public:
  ZssReader(std::string_view text, int file, States& states, Context& context)
      : rest_(text), file_(file), states_(states), context_(context) {}

  Status read() {
    for (skip(0); !rest_.empty();) {
      Status status = rest_[0] == '[' ? read_header() : read_statement({});
      if (!status) return status;
    }
    return {};
  }

 private:
  // Passes so many characters, and the blanks after them.
  void skip(std::size_t count) {
    while (count < rest_.size() && is_space(rest_[count])) ++count;
    count = std::min(count, rest_.size());
    line_ += static_cast<int>(std::count(rest_.data(), rest_.data() + count, '\n'));
    rest_.remove_prefix(count);
  }

  [[nodiscard]] std::string_view next_word() const {
    return rest_.substr(0,
                        std::find_if_not(rest_.begin(), rest_.end(), is_in_word) - rest_.begin());
  }

  bool take(std::string_view word) {
    if (!same_word(next_word(), word)) return false;
    skip(word.size());
    return true;
  }

  bool take(char mark) {
    if (!rest_.starts_with(mark)) return false;
    skip(1);
    return true;
  }

  // Up to one of the marks, outside quotes and brackets. The mark is left.
  std::string_view take_until(std::string_view marks) {
    std::size_t at = 0;
    for (int depth = 0; at < rest_.size(); ++at) {
      const char c = rest_[at];
      if (depth <= 0 && marks.find(c) != std::string_view::npos) break;
      depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
      if (c == '"') at = std::min(rest_.find_first_of("\"\n", at + 1), rest_.size() - 1);
    }
    const std::string_view text = trimmed(rest_.substr(0, at));
    skip(at);
    return text;
  }

  [[nodiscard]] Error never_closed(char bracket, int line) const {
    return context_.error({line, file_}, std::string("this ") + bracket + " is never closed");
  }

  // `key: value; ...`, and the bracket that closes them.
  bool read_settings(Section& section, char closer) {
    const std::string marks{';', closer};
    while (!rest_.empty() && rest_[0] != closer) {
      const int line = line_;
      const std::string_view item = take_until(marks);
      if (const std::size_t colon = item.find(':'); colon != std::string_view::npos) {
        section.settings.push_back(
            {trimmed(item.substr(0, colon)), trimmed(item.substr(colon + 1)), line});
      }
      take(';');
    }
    return take(closer);
  }

  Status read_header() {
    State state{.place = {line_, file_}};
    skip(1);
    const bool is_state = take("statedef");
    const bool is_function = !is_state && take("function");
    const std::string_view name = is_function ? next_word() : take_until(";]");
    if (!read_settings(state.header, ']')) return never_closed('[', state.place.line);
    state_ = nullptr;
    if (is_function) {
      const auto [entry, is_first] = states_.functions.try_emplace(lowered(name), state);
      if (is_first) state_ = &entry->second;
    } else if (is_state && !name.empty() && (is_digit(name[0]) || name[0] == '-')) {
      const auto [entry, is_first] = states_.by_number.try_emplace(leading_integer(name), state);
      if (is_first) state_ = &entry->second;
    }
    return {};
  }

  Status read_block(const Scope& scope) {
    const int line = line_;
    if (!take('{')) return context_.error({line, file_}, "the file ends where a { is due");
    if (scope.depth > max_block_depth) {
      return context_.error(
          {line, file_},
          "the blocks nest deeper than the limit of " + std::to_string(max_block_depth),
          ErrorCode::out_of_range);
    }
    while (!take('}')) {
      if (rest_.empty() || rest_[0] == '[') return never_closed('{', line);
      if (Status status = read_statement(scope); !status) return status;
    }
    return {};
  }

  Status read_if(Scope scope) {
    do {
      const std::string test = "(" + std::string(take_until("{")) + ")";
      if (Status status = read_block(scope.inside(test)); !status) return status;
      if (!take("else")) return {};
      scope.condition += " && !" + test;
    } while (take("if"));
    return read_block(scope.inside("1"));
  }

  Status add(Kind kind, Section keys, const Scope& scope) {
    if (state_ == nullptr) return {};
    const Place place{keys.line, file_};
    return states_.add(*state_, {kind, place, std::move(keys), scope.condition, scope.persistent},
                       context_);
  }

  Status read_statement(Scope scope) {
    for (take("ignorehitpause"); take("persistent"); take("ignorehitpause")) {
      take('(');
      scope.persistent = leading_integer(take_until(")"));
      take(')');
    }
    if (rest_.starts_with('{')) return read_block(scope.inside("1"));
    if (take("if")) return read_if(scope);
    if (take("switch") || take("for") || take("while")) {
      take_until("{");
      return read_block(scope.inside(undecided));
    }
    if (take("case") || take("default")) {
      take_until(":");
      take(':');
      return {};
    }
    const bool calls = take("call");
    Section keys{next_word(), line_};
    skip(keys.name.size());
    if (!calls && take('{')) {
      if (!read_settings(keys, '}')) return never_closed('{', keys.line);
      const std::optional<Kind> kind = kind_named(keys.name);
      return kind ? add(*kind, std::move(keys), scope) : Status();
    }
    // `let`, an assignment, or a call.
    if (take_until(";}").empty() && keys.name.empty() && !rest_.starts_with(';'))
      return context_.error({line_, file_}, "a controller or a block is due here");
    take(';');
    return calls ? add(Kind::call, std::move(keys), scope) : Status();
  }

  std::string_view rest_;
  int file_;
  States& states_;
  Context& context_;
  int line_ = 1;
  State* state_ = nullptr;  ///< Null under a header that is not kept.
};

}  // namespace

Status read_zss(std::string& text, int file, States& states, Context& context) {
  blank_comments(text);
  return ZssReader(text, file, states, context).read();
}

}  // namespace hitspark::formats::mugen
