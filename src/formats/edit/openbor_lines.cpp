#include "formats/edit/openbor_lines.hpp"

#include <algorithm>

#include "formats/openbor/tokens.hpp"

namespace hitspark::formats::edit::bor {
namespace {

using openbor::Op;

struct Spelling {
  Op op;
  std::string_view ending;  ///< Of the command that sets this field alone.
};

constexpr std::array<Spelling, field_count> field_commands{{
    {Op::box_x, ".position.x"},
    {Op::box_y, ".position.y"},
    {Op::box_width, ".size.x"},
    {Op::box_height, ".size.y"},
    {Op::box_back, ".size.z.1"},
    {Op::box_front, ".size.z.2"},
    {Op::force, ".damage.force"},
    {Op::drop, ".reaction.fall.force"},
    {Op::noblock, ".block.penetrate"},
    {Op::noflash, ".effect.hit.flash.disable"},
    {Op::pause, ".reaction.pause.time"},
}};

// The command is word 0.
std::vector<std::string_view> words_in(std::string_view line) {
  std::vector<std::string_view> words;
  line = openbor::readable_part(line);
  for (std::string_view word; !(word = openbor::take_token(line)).empty();) words.push_back(word);
  return words;
}

std::string without_comment(std::string_view line) {
  const std::vector<std::string_view> words = words_in(line);
  return {words.front().data(), words.back().data() + words.back().size()};
}

// Words that are missing before it become 0, which is how they were read.
void set_word(std::string& line, std::size_t index, const std::string& word) {
  const std::vector<std::string_view> words = words_in(line);
  const std::string_view old = words[std::min(index, words.size() - 1)];
  const auto at = static_cast<std::size_t>(old.data() - line.data());
  if (index < words.size()) {
    line.replace(at, old.size(), word);
    return;
  }
  std::string more;
  for (std::size_t i = words.size(); i < index; ++i) more += " 0";
  line.insert(at + old.size(), more + " " + word);
}

Role role_of(const openbor::Verb& verb) {
  if (verb.name.starts_with("bbox")) return Role::body;
  return verb.name.starts_with("ebox") ? Role::push : Role::attack;
}

// Which word of the command holds the field; 0 for none.
std::size_t word_for(const openbor::Verb& verb, std::size_t field) {
  if (verb.op == Op::box_depth) return field == back ? 1 : field == front ? 2 : 0;
  if (verb.op != Op::box) return verb.op == field_commands[field].op ? 1 : 0;
  if (field <= height) return field + 1;
  if (role_of(verb) != Role::attack) return field <= front ? field + 1 : 0;
  const std::size_t rest = verb.name == "blast" ? 6 : 7;
  const bool drops = verb.name != "blast" && verb.name != "freeze" && verb.name != "lose";
  if (field == drop) return drops ? 6 : 0;
  if (field == back) return rest + 3;
  return field == front ? 0 : field == damage ? 5 : rest + field - noblock;
}

/// For each field of a box, the line of the block that sets it last.
using Setters = std::array<std::optional<std::size_t>, field_count>;

void apply_to_box(const Line& line, std::size_t index, bool v4, BoxState& box, Setters& setters) {
  const openbor::Verb& verb = *line.verb;
  const std::vector<std::string_view> words = words_in(line.text);
  const bool whole = verb.op == Op::box;
  const bool only_clears = whole && v4 && words.size() > 1 && same_word(words[1], "none");
  if (whole && !only_clears) {
    box.whole_line = without_comment(line.text);
    box.undone.clear();
    if (role_of(verb) == Role::attack) box.values[drop] = verb.name == "blast" ? 1 : 0;
    setters[drop].reset();
  }
  for (std::size_t field = 0; field < (only_clears ? std::size_t{back} : field_count); ++field) {
    const std::size_t word = word_for(verb, field);
    if (word == 0) continue;
    box.values[field] = word < words.size() ? leading_integer(words[word]) : 0;
    setters[field] = index;
  }
  if (whole && !only_clears && v4 && (role_of(verb) == Role::attack || words.size() <= 6)) {
    box.values[front] = box.values[back];
    if (role_of(verb) == Role::attack) setters[front].reset();
  }
  if (verb.op == Op::damage_type || (verb.op >= Op::dropv && verb.op <= Op::launch_z))
    box.undone.push_back(without_comment(line.text));
}

struct Trace {
  State state;
  std::map<Slot, Setters> setters{};
  std::optional<std::size_t> delay_line{};
  int slot = 0;  ///< The `collision.index` at the end.
};

Trace trace_of(const Block& block, State before, bool v4) {
  Trace trace{std::move(before)};
  for (std::size_t i = 0; i < block.size(); ++i) {
    const openbor::Verb& verb = *block[i].verb;
    const auto number = [&](std::size_t word) {
      const std::vector<std::string_view> words = words_in(block[i].text);
      if (word >= words.size()) return 0;
      if (v4 && verb.op == Op::delay && same_word(words[word], "infinite")) return forever;
      return std::clamp(leading_integer(words[word]), -999999, 999999);
    };
    if (verb.only_in_4 && !v4) continue;
    if (verb.op == Op::anim) {
      trace = {{trace.state.delay}, {}, trace.delay_line};
    } else if (verb.op == Op::delay) {
      trace.state.delay = std::max(number(1), forever);
      trace.delay_line = i;
    } else if (verb.op == Op::offset) {
      trace.state.offset = {number(1), number(2)};
    } else if (verb.op == Op::slot) {
      trace.slot = number(1);
    } else if (verb.op >= Op::box && verb.op < Op::name) {
      const Slot slot{role_of(verb), role_of(verb) == Role::push ? 0 : trace.slot};
      apply_to_box(block[i], i, v4, trace.state[slot], trace.setters[slot]);
    }
  }
  return trace;
}

// Just before the frame, and spaced as that is.
void add_line(Block& block, const std::string& text) {
  const Line line{0, openbor::find_verb(words_in(text)[0]), indent_of(block.back().text) + text};
  block.insert(block.end() - 1, line);
}

std::string new_command(const Block& block, const std::string& word, int value) {
  const std::string_view frame = trimmed(block.back().text);
  return word + (frame.substr(5, 1) == "\t" ? "\t" : " ") + std::to_string(value);
}

std::string box_word(Role role) {
  return role == Role::attack ? "attack" : role == Role::body ? "bbox" : "ebox";
}

// A file that gives whole boxes gets a whole box, and one that gives single numbers gets those.
void add_field(Block& block, Role role, const BoxState& now, const BoxState& wanted,
               std::size_t field, bool is_first) {
  std::string whole = !wanted.whole_line.empty() ? wanted.whole_line : now.whole_line;
  if (whole.empty() && is_first) whole = new_command(block, box_word(role), 0);
  if (!whole.empty() && word_for(*openbor::find_verb(words_in(whole)[0]), field) != 0) {
    add_line(block, whole);
    for (const std::string& command : wanted.undone) add_line(block, command);
  } else if (!whole.empty() && field == front) {
    add_line(block, new_command(block, box_word(role) + "z", wanted.values[back]));
  } else {
    add_line(block,
             new_command(block, box_word(role) + std::string(field_commands[field].ending), 0));
  }
}

void steer_box(Block& block, const State& before, Slot slot, const BoxState& wanted, bool v4) {
  // A new line sets several fields, so each change is followed by a fresh look.
  for (std::size_t step = 0; step < 4 * field_count; ++step) {
    Trace trace = trace_of(block, before, v4);
    const BoxState now = trace.state[slot];
    if (step == 0 && !wanted.exists(v4) && !now.exists(v4)) return;
    const std::size_t count = wanted.exists(v4) ? field_count : std::size_t{back};
    std::size_t field = 0;
    while (field < count && now.values[field] == wanted.values[field]) ++field;
    if (field == count) return;
    if (const std::optional<std::size_t> setter = trace.setters[slot][field]) {
      Line& line = block[*setter];
      set_word(line.text, word_for(*line.verb, field), std::to_string(wanted.values[field]));
    } else if (slot.first != Role::push && trace.slot != slot.second) {
      add_line(block, new_command(block, "collision.index", slot.second));
    } else {
      add_field(block, slot.first, now, wanted, field, now.values == BoxState{}.values);
    }
  }
}

}  // namespace

bool BoxState::exists(bool v4) const {
  return v4 ? (values[x] | values[y] | values[width] | values[height]) != 0
            : values[width] != 0 && values[height] != 0;
}

BoxState& State::operator[](Slot slot) {
  for (auto& [known, box] : boxes) {
    if (known == slot) return box;
  }
  return boxes.emplace_back(slot, BoxState{}).second;
}

std::vector<Block> blocks_of(const TextFile& file) {
  std::vector<Block> blocks(1);
  for (int number = 1; number <= file.line_count(); ++number) {
    std::string_view rest = openbor::readable_part(file.line(number));
    const std::string_view word = openbor::take_token(rest);
    if (same_word(word, "@end")) break;
    const openbor::Verb* verb = word.empty() ? nullptr : openbor::find_verb(word);
    if (verb == nullptr) continue;
    if (openbor::opens_script(verb, rest)) {
      std::string_view script(rest.data(), file.text().data() + file.text().size());
      openbor::skip_script(script, number);
      continue;
    }
    blocks.back().push_back({number, verb, std::string(file.line(number))});
    if (verb->op == Op::frame) blocks.emplace_back();
  }
  blocks.pop_back();
  return blocks;
}

State state_after(const Block& block, State before, bool v4) {
  return trace_of(block, std::move(before), v4).state;
}

void steer(Block& block, const State& before, const State& wanted, bool v4) {
  const Trace trace = trace_of(block, before, v4);
  if (trace.state.delay != wanted.delay) {
    if (trace.delay_line) set_word(block[*trace.delay_line].text, 1, std::to_string(wanted.delay));
    if (!trace.delay_line) add_line(block, new_command(block, "delay", wanted.delay));
  }
  State all = wanted;
  for (const auto& [slot, box] : trace.state.boxes) all[slot];
  for (const auto& [slot, box] : all.boxes) steer_box(block, before, slot, box, v4);
}

void add_splices(const Block& block, const TextFile& file, Splices& out) {
  for (const Line& line : block) {
    if (line.number == 0) {
      out.push_back(file.insert_before(block.back().number, line.text));
    } else if (const std::string_view old = file.line(line.number); old != line.text) {
      // The comment stays as the bytes that it was, whatever its encoding.
      const std::size_t indent = indent_of(old).size();
      out.push_back(file.replace(old.substr(indent, without_comment(old).size()),
                                 without_comment(line.text)));
    }
  }
}

}  // namespace hitspark::formats::edit::bor
