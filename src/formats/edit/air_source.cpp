// M.U.G.E.N: boxes and times in the `.air`, and HitDefs in the state files.
#include <algorithm>

#include "formats/common/numbers.hpp"
#include "formats/edit/source.hpp"
#include "formats/mugen/sections.hpp"
#include "formats/mugen/syntax.hpp"

namespace hitspark::formats::edit {
namespace {

constexpr std::array clsn_roles{Role::attack, Role::body};
constexpr auto hit_def_keys = std::to_array<std::string_view>(
    {"damage", "pausetime", "ground.hittime", "guard.ctrltime", "guardflag", "hitflag", "priority",
     "fall", "ground.velocity", "ground.slidetime", "guard.pausetime", "attr"});

struct ClsnBox {
  int line = 0;
  std::array<std::string_view, 4> corners{};
};

struct ClsnList {
  int line = 0;  ///< 0 for no list.
  air::ListHeader header{};
  std::vector<ClsnBox> boxes{};
};

struct AirElement {
  int line = 0;
  std::string_view time{};
  std::array<ClsnList, 2> lists{};
};

std::string_view air_line(const TextFile& file, int number) {
  std::string_view text = file.line(number);
  return air::take_air_line(text);
}

ClsnList read_clsn_list(const TextFile& file, int number, const air::ListHeader& header) {
  ClsnList list{number, header};
  const auto count = static_cast<std::size_t>(leading_integer(header.count));
  while (++number <= file.line_count() && list.boxes.size() < count) {
    const std::string_view line = air_line(file, number);
    const auto corners = air::box_corners(line);
    if (!corners && !line.empty()) break;
    if (corners) list.boxes.push_back({number, *corners});
  }
  return list;
}

// The elements of the action that holds this line.
std::vector<AirElement> elements_around(const TextFile& file, int number) {
  while (number > 1 && !air_line(file, number).starts_with('[')) --number;
  std::vector<AirElement> elements;
  std::array<ClsnList, 2> standing;
  std::array<ClsnList, 2> pending;
  while (++number <= file.line_count()) {
    const std::string_view line = air_line(file, number);
    if (line.empty()) continue;
    if (line[0] == '[' || air::copied_number(line)) break;
    if (const auto header = air::list_header(line)) {
      pending[header->kind] = read_clsn_list(file, number, *header);
      if (header->is_default) standing[header->kind] = pending[header->kind];
    } else if (const auto time = air::element_time(line)) {
      elements.push_back({number, *time, pending});
      pending = standing;
    }
  }
  return elements;
}

// Which of the four numbers is the left, the top, the right and the bottom.
std::array<std::size_t, 4> corner_order(const ClsnBox& box) {
  const auto swapped = [&](std::size_t i) -> std::size_t {
    return leading_integer(box.corners[i]) > leading_integer(box.corners[i + 2]) ? 2 : 0;
  };
  return {swapped(0), 1 + swapped(1), 2 - swapped(0), 3 - swapped(1)};
}

WrittenFrame frame_of(const AirElement& element) {
  const int time = leading_integer(element.time);
  WrittenFrame frame{element.line, time == forever ? time : std::max(time, 0)};
  for (std::size_t kind = 0; kind < clsn_roles.size(); ++kind) {
    for (const ClsnBox& box : element.lists[kind].boxes) {
      WrittenZone zone{.role = clsn_roles[kind], .was = static_cast<int>(frame.zones.size())};
      for (const std::size_t corner : corner_order(box))
        zone.numbers.emplace_back(
            std::clamp(leading_integer(box.corners[corner]), -999999, 999999));
      frame.zones.push_back(std::move(zone));
    }
  }
  return frame;
}

/// A box that a list is to have: its index in the old list or -1, and its edges.
using WantedBoxes = std::vector<std::pair<int, std::vector<Fixed>>>;

WantedBoxes boxes_for(const std::vector<WrittenZone>& zones, const AirElement& element,
                      std::size_t kind) {
  const auto first = static_cast<int>(kind == 0 ? 0 : element.lists[0].boxes.size());
  WantedBoxes boxes;
  for (const WrittenZone& zone : zones) {
    if (zone.role == clsn_roles[kind])
      boxes.emplace_back(zone.was < 0 ? -1 : zone.was - first, zone.numbers);
  }
  return boxes;
}

std::string clsn_line(const std::string& indent, std::size_t kind, std::size_t index,
                      const std::vector<Fixed>& edges) {
  return indent + "Clsn" + std::to_string(kind + 1) + "[" + std::to_string(index) +
         "] = " + to_text(edges[0]) + ", " + to_text(edges[1]) + ", " + to_text(edges[2]) + ", " +
         to_text(edges[3]);
}

std::string box_indent(const TextFile& file, const ClsnList& list) {
  return list.boxes.empty() ? "  " : indent_of(file.line(list.boxes.back().line));
}

void change_list(const TextFile& file, const ClsnList& list, const WantedBoxes& wanted,
                 Splices& out) {
  const auto kind = static_cast<std::size_t>(list.header.kind);
  if (wanted.size() != list.boxes.size())
    out.push_back(file.replace(list.header.count, std::to_string(wanted.size())));
  std::size_t kept = 0;
  for (int i = 0; static_cast<std::size_t>(i) < list.boxes.size(); ++i) {
    const ClsnBox& box = list.boxes[i];
    const auto next =
        std::find_if(wanted.begin(), wanted.end(), [&](const auto& one) { return one.first == i; });
    if (next == wanted.end()) {
      out.push_back(file.remove_line(box.line));
      continue;
    }
    const std::string_view line = air_line(file, box.line);
    const std::size_t open = line.find('[');
    const std::size_t close = line.find(']');
    if (kept != static_cast<std::size_t>(i) && open < close && close < line.find('='))
      out.push_back(file.replace(line.substr(open + 1, close - open - 1), std::to_string(kept)));
    ++kept;
    const auto order = corner_order(box);
    for (std::size_t edge = 0; edge < order.size(); ++edge) {
      if (leading_integer(box.corners[order[edge]]) != next->second[edge].to_int())
        out.push_back(file.replace(box.corners[order[edge]], to_text(next->second[edge])));
    }
  }
  const int last = list.boxes.empty() ? list.line : list.boxes.back().line;
  for (const auto& [was, edges] : wanted) {
    if (was < 0)
      out.push_back(
          file.insert_after(last, clsn_line(box_indent(file, list), kind, kept++, edges)));
  }
}

// A default is changed where it stands only if all the elements that take it change alike.
void change_boxes(const TextFile& file, const std::vector<AirElement>& elements,
                  const std::vector<WrittenFrame>& frames, std::size_t kind, Splices& out) {
  std::map<int, std::vector<WantedBoxes>> users;
  for (std::size_t i = 0; i < elements.size(); ++i)
    users[elements[i].lists[kind].line].push_back(boxes_for(frames[i].zones, elements[i], kind));
  std::set<int> changed;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    const AirElement& element = elements[i];
    const ClsnList& list = element.lists[kind];
    const WantedBoxes wanted = boxes_for(frames[i].zones, element, kind);
    if (wanted == boxes_for(frame_of(element).zones, element, kind)) continue;
    const std::vector<WantedBoxes>& all = users[list.line];
    if (list.line == 0 || std::count(all.begin(), all.end(), wanted) < std::ssize(all)) {
      std::string lines = list.line == 0 ? "" : indent_of(file.line(list.line));
      lines += "Clsn" + std::to_string(kind + 1) + ": " + std::to_string(wanted.size());
      for (std::size_t box = 0; box < wanted.size(); ++box)
        lines += "\n" + clsn_line(box_indent(file, list), kind, box, wanted[box].second);
      out.push_back(file.insert_before(element.line, lines));
    } else if (changed.insert(list.line).second) {
      // First, so that a box at the end of this list is not parted from it by a new list.
      Splices changes;
      change_list(file, list, wanted, changes);
      out.insert(out.begin(), changes.begin(), changes.end());
    }
  }
}

class AirSource : public Source {
 public:
  explicit AirSource(const Reading& reading) : reading_(reading) {}

  [[nodiscard]] Abilities abilities() const override {
    return {.roles = {clsn_roles.begin(), clsn_roles.end()}};
  }

  WrittenAnimation animation(int index) override {
    const AnimationSource& source = reading_.loaded.sources[index];
    const Place first = source.frames[0].place;
    WrittenAnimation written{first.file};
    // A state that plays no known action has only its own line to show.
    if (air::element_time(air_line(file(first.file), first.line))) {
      for (const AirElement& element : elements_around(file(first.file), first.line))
        written.frames.push_back(frame_of(element));
    }
    for (WrittenFrame& frame : written.frames) {
      for (int i = 0; static_cast<std::size_t>(i) < source.frames.size(); ++i) {
        if (source.frames[i].place.line == frame.line) frame.shown_as.push_back(i);
      }
    }
    if (first.file != 0 && reading_.paths.at(first.file).filename() == "common.air")
      written.locked = "every character shares this action; open common.air to change it";
    written.attacks = attacks_of(reading_.loaded.model.def().animations[index]);
    return written;
  }

  Result<Rewritten> write(const Edit& edit, const WrittenAnimation& before) override {
    std::map<int, Splices> splices;
    if (!edit.frames.empty()) {
      const TextFile& text = file(before.file);
      const std::vector<AirElement> elements = elements_around(text, before.frames[0].line);
      std::vector<WrittenFrame> frames = before.frames;
      for (const FrameEdit& change : edit.frames) {
        if (change.zones) frames[change.frame].zones = *change.zones;
        if (!change.time || change.time == frames[change.frame].time) continue;
        splices[before.file].push_back(
            text.replace(elements[change.frame].time, std::to_string(*change.time)));
      }
      for (const std::size_t kind : {1, 0})
        change_boxes(text, elements, frames, kind, splices[before.file]);
    }
    if (edit.attack) {
      if (edit.attack->value.find_first_of(";\r\n") != std::string::npos)
        return refusal("a value is one line, with no semicolon");
      const Place place = place_of(edit.attack->attack);
      change_hit_def(place, *edit.attack, splices[place.file]);
    }
    Rewritten rewritten;
    for (const auto& [number, list] : splices) rewritten[number] = file(number).with(list);
    return rewritten;
  }

 private:
  const TextFile& file(int number) {
    return files_.try_emplace(number, reading_.bytes(number)).first->second;
  }

  [[nodiscard]] Place place_of(const std::string& attack) const {
    const std::vector<Place>& places = reading_.loaded.attack_places;
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (reading_.loaded.model.def().attacks[i].name == attack) return places[i];
    }
    return {};
  }

  // Its lines are counted from its heading, as 1. It is empty for a controller in ZSS.
  mugen::Section section_at(Place place) {
    const TextFile& text = file(place.file);
    if (!air_line(text, place.line).starts_with('[')) return {};
    int last = place.line;
    while (last < text.line_count() && !air_line(text, last + 1).starts_with('[')) ++last;
    const std::string_view end = text.line(last);
    const auto sections =
        mugen::sections_of({text.line(place.line).data(), end.data() + end.size()});
    return sections.empty() ? mugen::Section{} : sections[0];
  }

  // A state's attacks are named after it.
  std::vector<WrittenAttack> attacks_of(const Animation& animation) {
    std::vector<WrittenAttack> attacks;
    for (const Attack& attack : reading_.loaded.model.def().attacks) {
      if (!attack.name.starts_with(animation.name + "/")) continue;
      const mugen::Section section = section_at(place_of(attack.name));
      if (section.settings.empty()) continue;
      attacks.push_back({attack.name});
      for (const std::string_view key : hit_def_keys)
        attacks.back().settings.push_back({std::string(key), std::string(section.text(key))});
    }
    return attacks;
  }

  void change_hit_def(Place place, const AttackEdit& edit, Splices& out) {
    const TextFile& text = file(place.file);
    const mugen::Section section = section_at(place);
    if (section.text(edit.key) == edit.value) return;
    const mugen::Setting* setting = section.find(edit.key);
    const int line =
        place.line - 1 + (setting != nullptr ? *setting : section.settings.back()).line;
    if (setting == nullptr) {
      out.push_back(
          text.insert_after(line, indent_of(text.line(line)) + edit.key + " = " + edit.value));
    } else {
      out.push_back(edit.value.empty() ? text.remove_line(line)
                                       : text.replace(setting->value, edit.value));
    }
  }

  const Reading& reading_;
  std::map<int, TextFile> files_;
};

}  // namespace

std::unique_ptr<Source> air_source(const Reading& reading) {
  return std::make_unique<AirSource>(reading);
}

}  // namespace hitspark::formats::edit
