#include "formats/mugen/states.hpp"

#include <algorithm>
#include <array>

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/mugen/expression.hpp"
#include "formats/mugen/syntax.hpp"

namespace hitspark::formats::mugen {
namespace {

constexpr std::array<std::string_view, 14> kind_words = {
    "HitDef",       "ReversalDef", "Projectile", "Helper", "ChangeAnim", "ChangeState", "CtrlSet",
    "StateTypeSet", "PosAdd",      "PosSet",     "VelSet", "VelAdd",     "VelMul",      "Gravity"};

constexpr int max_call_depth = 8;

// Every `triggerall`, and all of any one numbered group. Groups after a gap do not count.
std::string condition_of(const Section& keys) {
  std::string all;
  std::map<int, std::string> groups;
  for (const Setting& setting : keys.settings) {
    if (!starts_with_word(setting.key, "trigger")) continue;
    const std::string_view group = setting.key.substr(7);
    (same_word(group, "all") ? all : groups[leading_integer(group)])
        .append("(")
        .append(setting.value)
        .append(") && ");
  }
  all += "(0";
  for (int number = 1; groups.count(number) != 0; ++number) all += " || " + groups[number] + "1";
  return all + ")";
}

Status expand(const State& caller, const std::string& around, int depth, State& into,
              States& states, Context& context) {
  for (Controller controller : caller.controllers) {
    controller.condition = around + controller.condition;
    // A call is counted like any controller, so that functions cannot multiply each other's work.
    if (Status status = states.add(into, controller, context); !status) return status;
    if (controller.kind != Kind::call) continue;
    into.controllers.pop_back();
    const auto function = states.functions.find(lowered(controller.keys.name));
    if (function == states.functions.end() || depth == max_call_depth) continue;
    Status status =
        expand(function->second, controller.condition + " && ", depth + 1, into, states, context);
    if (!status) return status;
  }
  return {};
}

}  // namespace

std::optional<Kind> kind_named(std::string_view name) {
  for (std::size_t i = 0; i < kind_words.size(); ++i) {
    if (same_word(name, kind_words[i])) return static_cast<Kind>(i);
  }
  return std::nullopt;
}

bool State::has(Kind kind) const {
  return std::any_of(controllers.begin(), controllers.end(),
                     [&](const Controller& controller) { return controller.kind == kind; });
}

char State::letter(std::string_view key, char usual) const {
  const std::string_view value = header.text(key);
  return value.empty() ? usual : lowered(value[0]);
}

Status States::add(State& state, Controller controller, const Context& context) {
  bytes += sizeof controller + controller.condition.size() +
           controller.keys.settings.size() * sizeof(Setting);
  if (bytes > max_text_bytes)
    return context.error(controller.place, too_large("the states' code", max_text_bytes));
  state.controllers.push_back(std::move(controller));
  return {};
}

Status read_cns(const std::vector<Section>& sections, int file, States& states, Context& context) {
  State* state = nullptr;
  for (const Section& section : sections) {
    const Place place{section.line, file};
    if (std::string_view rest = section.name; air::take_word(rest, "statedef")) {
      // `+1` is not state 1, but one that runs on every tick.
      const bool numbered = !rest.starts_with('+') && take_number(rest = item_of(rest, 0));
      state = nullptr;
      if (!numbered) continue;
      const auto [entry, is_first] = states.by_number.try_emplace(
          leading_integer(trimmed(section.name.substr(8))), State{place, section});
      if (is_first) state = &entry->second;
    } else if (!starts_with_word(section.name, "state")) {
      state = nullptr;
    } else if (const auto kind = kind_named(section.text("type")); kind && state != nullptr) {
      const int persistent = static_cast<int>(section.number("persistent").value_or(1));
      Status status =
          states.add(*state, {*kind, place, section, condition_of(section), persistent}, context);
      if (!status) return status;
    }
  }
  return {};
}

Status expand_calls(States& states, Context& context) {
  for (auto& [number, state] : states.by_number) {
    if (!state.has(Kind::call)) continue;
    State expanded{state.place, state.header};
    if (Status status = expand(state, "", 0, expanded, states, context); !status) return status;
    state = std::move(expanded);
  }
  return {};
}

std::optional<double> constant(const Section& keys, std::string_view key, std::size_t item,
                               std::optional<double> usual) {
  const std::string_view list = keys.text(key);
  // A redirection such as `root, var(1)` has a comma of its own, which shifts what follows.
  for (std::size_t earlier = 0; earlier < item; ++earlier) {
    const std::string text = lowered(item_of(list, earlier));
    for (const char* player :
         {"root", "parent", "helper", "target", "partner", "enemy", "player"}) {
      if (text.find(player) != std::string::npos && !item_of(list, item).empty()) return {};
    }
  }
  const std::string_view text = item_of(list, item);
  return text.empty() ? usual : Expression(text).value();
}

}  // namespace hitspark::formats::mugen
