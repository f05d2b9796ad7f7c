#include "formats/mugen/air.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/common/limits.hpp"
#include "formats/common/topics.hpp"
#include "formats/mugen/syntax.hpp"

namespace hitspark::formats::mugen {
namespace {

using namespace air;

constexpr Topic short_list{"box-count"};
constexpr Topic bad_copy{"missing-action"};

constexpr int max_copy_steps = 8;

// Boxes are kept once, and elements refer to runs of them, so a default costs nothing per element
// until the limits have been checked.
struct Run {
  std::size_t first = 0;
  std::size_t count = 0;
};

struct Element {
  Place place{};
  std::string_view text{};
  int ticks = 0;
  std::array<Run, 2> boxes{};
};

struct Draft {
  int number = 0;
  Place place{};
  bool is_common = false;
  std::vector<Element> elements{};
  std::size_t loop_start = 0;
  std::optional<int> copies{};
};

struct BoxLists {
  Run standing{};
  std::optional<Run> pending{};
  int pending_line = 0;
};

class AirReader {
 public:
  explicit AirReader(Context& context) : context_(context) {}

  Result<std::vector<Action>> read(std::span<const AirFile> files) {
    for (const AirFile& file : files) {
      file_ = file.file;
      is_common_ = file.is_common;
      line_ = 1;
      for (rest_ = file.text; !rest_.empty(); ++line_) {
        const std::string_view line = take_air_line(rest_);
        if (line.empty()) continue;
        if (const Status status = read_line(line); !status) return status.error();
      }
      end_action();
      waiting_.clear();
      if (actions_.empty()) return context_.error({1, file_}, "there is no [Begin Action N] line");
    }
    return build();
  }

 private:
  [[nodiscard]] Place here() const { return {line_, file_}; }

  Status read_line(std::string_view line) {
    if (line[0] == '[') return read_section(line);
    if (!in_action_) return {};
    if (const auto header = list_header(line)) return read_list(*header);
    if (const auto time = element_time(line)) return add_element(line, number_in(*time));
    if (starts_with_word(line, "loopstart")) {
      loop_start_ = action_.elements.size();
    } else if (const auto number = copied_number(line)) {
      action_.copies = number_in(*number);
      end_action();
    } else if (box_corners(line)) {
      context_.report(unused_box, here(),
                      "this box has no effect: the Clsn line above does not count it");
    } else if (!starts_with_word(line, "interpolate")) {
      context_.report_lazily(unknown_command, here(), [&] { return describe_unknown(line); });
    }
    return {};
  }

  int number_in(std::string_view field) {
    const int number = leading_integer(field);
    if (is_integer(field)) return number;
    context_.report_lazily(bad_number, here(), [&] {
      const std::string likely = likely_integer(field);
      return (field.empty() ? "a number is missing" : in_quotes(field) + " is no whole number") +
             ", and is read as " + std::to_string(number) +
             (likely.empty() ? "" : "; did you mean " + in_quotes(likely) + "?");
    });
    return number;
  }

  // The engine passes over whatever it does not expect before the colon.
  void check_spelling(const ListHeader& header) {
    const std::string plain = "Clsn" + std::to_string(header.kind + 1);
    const std::string standing = plain + "Default";
    if (same_word(header.word, header.is_default ? standing : plain)) return;
    context_.report_lazily(unknown_command, here(), [&] {
      return in_quotes(header.word) + " is read as " +
             (header.is_default ? in_quotes(standing)
                                : in_quotes(plain) + ", for one element only; did you mean " +
                                      in_quotes(standing) + "?");
    });
  }

  static std::string describe_unknown(std::string_view line) {
    if (is_digit(line[0]) || line[0] == '-') {
      return "this line is skipped: an element needs five numbers, with commas between them";
    }
    constexpr std::array<std::string_view, 6> words = {"Clsn1",        "Clsn2",     "Clsn1Default",
                                                       "Clsn2Default", "Loopstart", "Interpolate"};
    const std::string_view word = line.substr(0, line.find_first_of(" \t:[="));
    const bool spelt_well = same_word(likely_word(word, words), word);
    return "this line is skipped: " + in_quotes(line) + (spelt_well ? "" : suggestion(word, words));
  }

  Status read_section(std::string_view line) {
    end_action();
    const std::optional<std::string_view> number = action_number(line);
    if (!number) {
      // `[Action]` and `[Actions]` are sections of a lifebar.
      if (starts_with_word(line, "[beg") || (lowered(line).find("action") != std::string::npos &&
                                             std::any_of(line.begin(), line.end(), is_digit))) {
        context_.report_lazily(unknown_command, here(), [&] {
          return in_quotes(line) + " is not [Begin Action N], so the lines under it are skipped";
        });
      }
      return {};
    }
    if (++action_count_ > max_frames)
      return context_.error(here(), too_many("actions", max_frames));
    in_action_ = true;
    action_ = {number_in(*number), here(), is_common_};
    lists_ = {};
    loop_start_ = 0;
    return {};
  }

  void end_action() {
    if (!std::exchange(in_action_, false)) return;
    for (const BoxLists& lists : lists_) drop_pending(lists, "no element follows them");
    const auto [first, fresh] = indices_.try_emplace(action_.number, actions_.size());
    // A run of empty actions waits for the first one that is not.
    const bool empty = action_.elements.empty() && !action_.copies;
    if (fresh && empty) {
      waiting_.push_back(actions_.size());
    } else {
      for (const std::size_t index : waiting_) actions_[index].copies = action_.number;
      waiting_.clear();
    }
    if (fresh) {
      actions_.push_back(std::move(action_));
      return;
    }
    // A character's own actions are meant to replace the common ones.
    const Draft& earlier = actions_[first->second];
    if (earlier.place.file != file_ || plays_alike(earlier, action_)) return;
    context_.report_lazily(defined_twice, action_.place, [&, index = first->second] {
      return "action " + std::to_string(action_.number) + " is defined twice; the one on line " +
             std::to_string(actions_[index].place.line) + " is used";
    });
  }

  [[nodiscard]] bool plays_alike(const Draft& a, const Draft& b) const {
    const auto same_boxes = [&](Run x, Run y) {
      const auto* all = boxes_.data();
      return x.count == y.count &&
             std::equal(all + x.first, all + x.first + x.count, all + y.first);
    };
    return a.copies == b.copies && a.loop_start == b.loop_start &&
           std::equal(a.elements.begin(), a.elements.end(), b.elements.begin(), b.elements.end(),
                      [&](const Element& x, const Element& y) {
                        return x.text == y.text && same_boxes(x.boxes[0], y.boxes[0]) &&
                               same_boxes(x.boxes[1], y.boxes[1]);
                      });
  }

  void drop_pending(const BoxLists& lists, const char* reason) {
    if (!lists.pending || lists.pending->count == 0) return;
    context_.report_lazily(unused_box, {lists.pending_line, file_},
                           [&] { return std::string("these boxes have no effect: ") + reason; });
  }

  Status read_list(const ListHeader& header) {
    check_spelling(header);
    const int count = number_in(header.count);
    const int header_line = line_;
    Run run{boxes_.size(), 0};
    for (std::string_view ahead = rest_; !ahead.empty() && std::cmp_less(run.count, count);) {
      const std::string_view line = take_air_line(ahead);
      const auto corners = box_corners(line);
      if (!corners && !line.empty()) break;
      rest_ = ahead;
      ++line_;
      if (!corners) continue;
      if (++run.count > max_zones)
        return context_.error(here(), too_many("zones in a frame", max_zones));
      if (boxes_.size() == max_model_zones)
        return context_.error(here(), too_many("zones", max_model_zones));
      const auto corner = [&](std::size_t i) { return number_in((*corners)[i]); };
      const auto [x1, y1, x2, y2] = std::array{corner(0), corner(1), corner(2), corner(3)};
      boxes_.push_back(importable_box(context_, here(), std::min(x1, x2), std::min(y1, y2),
                                      std::max(x1, x2), std::max(y1, y2)));
    }
    if (std::cmp_less(run.count, count)) {
      context_.report_lazily(short_list, {header_line, file_}, [&] {
        return "this line promises " + counted(count, "box", "boxes") + ", and the list has " +
               std::to_string(run.count);
      });
    }
    BoxLists& lists = lists_[header.kind];
    const bool still_stands = !header.is_default && lists.pending &&
                              lists.pending->first == lists.standing.first &&
                              lists.pending->count == lists.standing.count;
    if (!still_stands) drop_pending(lists, "another list replaces them before any element");
    lists.pending = run;
    lists.pending_line = header_line;
    if (header.is_default) lists.standing = run;
    return {};
  }

  Status add_element(std::string_view line, int time) {
    if (++element_count_ > max_frames)
      return context_.error(here(), too_many("frames", max_frames));
    if (!action_.elements.empty() && action_.elements.back().ticks == forever) {
      context_.report(unreachable_frames, action_.elements.back().place,
                      "this element holds for ever, so the ones after it are never reached");
    }
    Element element{here(), line,
                    time == -1 ? forever : importable_ticks(context_, here(), std::max(time, 0))};
    for (std::size_t kind = 0; kind < lists_.size(); ++kind) {
      element.boxes[kind] = lists_[kind].pending.value_or(lists_[kind].standing);
      lists_[kind].pending.reset();
    }
    action_.loop_start = loop_start_;
    action_.elements.push_back(element);
    return {};
  }

  // The action whose elements this one shows; null if there is none.
  const Draft* resolve(const Draft& start) {
    const Draft* action = &start;
    for (int step = 0; action != nullptr && action->copies && step < max_copy_steps; ++step) {
      const auto found = indices_.find(*action->copies);
      action = found == indices_.end() ? nullptr : &actions_[found->second];
    }
    if (action != nullptr && !action->copies && !action->elements.empty()) return action;
    if (start.is_common) return nullptr;
    context_.report_lazily(bad_copy, start.place, [&] {
      return "action " + std::to_string(start.number) + " is left out: it has no elements" +
             (start.copies ? " to copy from action " + std::to_string(*start.copies) : "");
    });
    return nullptr;
  }

  Result<std::vector<Action>> build() {
    std::vector<std::pair<const Draft*, const Draft*>> shown;
    std::size_t frames = 0;
    std::size_t zones = 0;
    for (const Draft& action : actions_) {
      const Draft* source = resolve(action);
      if (source == nullptr) continue;
      shown.emplace_back(&action, source);
      frames += source->elements.size();
      if (frames > max_frames) return context_.error(action.place, too_many("frames", max_frames));
      for (const Element& element : source->elements) {
        const std::size_t count = element.boxes[0].count + element.boxes[1].count;
        if (count > max_zones)
          return context_.error(element.place, too_many("zones in a frame", max_zones));
        zones += count;
      }
      if (zones > max_model_zones)
        return context_.error(action.place, too_many("zones", max_model_zones));
    }
    std::vector<Action> out;
    out.reserve(shown.size());
    for (const auto& [action, source] : shown) out.push_back(finish(*action, *source));
    return out;
  }

  [[nodiscard]] Action finish(const Draft& action, const Draft& source) const {
    Action out{action.number, {.name = std::to_string(action.number)}, {action.place}};
    Animation& animation = out.animation;
    for (const Element& element : source.elements) {
      Frame frame{.ticks = element.ticks};
      for (const Role role : {Role::attack, Role::body}) {
        const Run run = element.boxes[role == Role::attack ? 0 : 1];
        for (std::size_t i = 0; i < run.count; ++i) {
          Zone& zone = frame.zones.emplace_back();
          zone.role = role;
          zone.shape = boxes_[run.first + i];
        }
      }
      animation.frames.push_back(std::move(frame));
      out.source.frames.push_back({.place = element.place});
      out.lines.push_back(element.text);
    }
    animation.loop = source.elements.back().ticks != forever;
    animation.loop_start = animation.loop ? static_cast<int>(source.loop_start) : 0;
    return out;
  }

  std::string_view rest_;
  Context& context_;
  int line_ = 0;
  int file_ = 0;
  bool is_common_ = false;
  int action_count_ = 0;
  int element_count_ = 0;

  bool in_action_ = false;
  Draft action_;
  std::array<BoxLists, 2> lists_;
  std::size_t loop_start_ = 0;

  std::vector<Box> boxes_;
  std::vector<Draft> actions_;
  std::map<int, std::size_t> indices_;
  std::vector<std::size_t> waiting_;
};

}  // namespace

Result<std::vector<Action>> read_actions(std::span<const AirFile> files, Context& context) {
  return AirReader(context).read(files);
}

}  // namespace hitspark::formats::mugen
