#include <algorithm>

#include "formats/common/numbers.hpp"
#include "formats/edit/openbor_lines.hpp"
#include "formats/edit/source.hpp"

namespace hitspark::formats::edit {
namespace {

/// Of the fields from `damage` on.
constexpr auto bor_attack_keys =
    std::to_array<std::string_view>({"damage", "knockdown", "unblockable", "noflash", "pausetime"});

// In the order of a model's zones.
std::vector<bor::Slot> slots_in_use(const bor::State& state, bool v4) {
  std::vector<bor::Slot> slots;
  for (const Role role : {Role::attack, Role::body, Role::push}) {
    for (const auto& [slot, box] : state.boxes) {
      if (slot.first == role && box.exists(v4)) slots.push_back(slot);
    }
  }
  return slots;
}

WrittenZone zone_of(Role role, const bor::BoxState& box) {
  const auto value = [&](bor::Field field) {
    return Fixed(std::clamp(box.values[field], -999999, 999999));
  };
  const auto [left, right] = std::minmax({value(bor::x), value(bor::x) + value(bor::width)});
  const auto [top, bottom] = std::minmax({value(bor::y), value(bor::y) + value(bor::height)});
  return {role, "box", {left, top, right, bottom}, {value(bor::back), value(bor::front)}};
}

void place_box(bor::BoxState& box, const WrittenZone& zone) {
  if (zone.numbers != zone_of(zone.role, box).numbers) {
    box.values[bor::x] = zone.numbers[0].to_int();
    box.values[bor::y] = zone.numbers[1].to_int();
    box.values[bor::width] = (zone.numbers[2] - zone.numbers[0]).to_int();
    box.values[bor::height] = (zone.numbers[3] - zone.numbers[1]).to_int();
  }
  if (zone.depth.empty() || zone.depth == zone_of(zone.role, box).depth) return;
  box.values[bor::back] = zone.depth[0].to_int();
  box.values[bor::front] = zone.depth[1].to_int();
}

// An attack's name is only its number in the animation, which an edit may shift.
std::vector<std::pair<Zone, Attack>> unnamed_zones(const Model& model, const Frame& frame) {
  std::vector<std::pair<Zone, Attack>> zones;
  for (const Zone& zone : frame.zones) {
    zones.emplace_back(zone, zone.role == Role::attack ? *model.attack_of(zone) : Attack{});
    zones.back().first.attack = zones.back().second.name = "";
  }
  return zones;
}

bool plays_the_same(const Model& a, const Frame& one, const Model& b, const Frame& other) {
  const auto old = unnamed_zones(a, one);
  const auto now = unnamed_zones(b, other);
  return one.ticks == other.ticks &&
         std::is_permutation(old.begin(), old.end(), now.begin(), now.end());
}

class OpenborSource : public Source {
 public:
  explicit OpenborSource(const Reading& reading)
      : loaded_(reading.loaded),
        v4_(loaded_.model.def().rules == Rules::openbor4),
        file_(reading.bytes(0)),
        blocks_(bor::blocks_of(file_)) {
    for (const bor::Block& block : blocks_) {
      block_at_line_[block.back().number] = states_.size() - 1;
      states_.push_back(bor::state_after(block, states_.back(), v4_));
    }
  }

  [[nodiscard]] Abilities abilities() const override {
    const std::vector roles{Role::attack, Role::body, Role::push};
    return {.roles = roles, .single_roles = v4_ ? std::vector{Role::push} : roles, .depth = true};
  }

  WrittenAnimation animation(int index) override {
    WrittenAnimation written;
    const std::vector<FrameSource>& sources = loaded_.sources[index].frames;
    for (int i = 0; static_cast<std::size_t>(i) < sources.size(); ++i) {
      const Place place = sources[i].place;
      const std::vector<Zone>& zones = loaded_.model.def().animations[index].frames[i].zones;
      if (place.file != 0 || !block_at_line_.contains(place.line)) return from_elsewhere();
      bor::State& state = states_[block_at_line_[place.line] + 1];
      const std::vector<bor::Slot> slots = slots_in_use(state, v4_);
      if (slots.size() != zones.size()) return from_elsewhere();
      WrittenFrame frame{place.line, state.delay, state.offset, {}, {i}};
      for (std::size_t z = 0; z < slots.size(); ++z) {
        WrittenZone& zone = frame.zones.emplace_back(zone_of(slots[z].first, state[slots[z]]));
        zone.was = static_cast<int>(z);
        zone.attack = zones[z].attack;
        if (zone.role == Role::attack) list_attack(zone.attack, state[slots[z]], written.attacks);
      }
      written.frames.push_back(std::move(frame));
    }
    return written;
  }

  Result<Rewritten> write(const Edit& edit, const WrittenAnimation& before) override {
    std::map<std::size_t, bor::State> wanted;
    const auto wanted_for = [&](const WrittenFrame& frame) -> bor::State& {
      const std::size_t block = block_at_line_[frame.line];
      return wanted.try_emplace(block, states_[block + 1]).first->second;
    };
    if (edit.attack) {
      const std::string& text = edit.attack->value;
      if (!text.empty() && std::to_string(leading_integer(text)) != text)
        return refusal(edit.attack->key + " is a whole number");
      const auto key = std::find(bor_attack_keys.begin(), bor_attack_keys.end(), edit.attack->key);
      for (const WrittenFrame& frame : before.frames) {
        for (const WrittenZone& zone : frame.zones) {
          if (zone.attack != edit.attack->attack) continue;
          bor::State& state = wanted_for(frame);
          state[slots_in_use(state, v4_)[zone.was]]
              .values[bor::damage + (key - bor_attack_keys.begin())] = leading_integer(text);
        }
      }
    }
    for (const FrameEdit& change : edit.frames) {
      bor::State& state = wanted_for(before.frames[change.frame]);
      state.delay = change.time.value_or(state.delay);
      if (!change.zones) continue;
      if (const Status status = set_zones(state, *change.zones, before); !status)
        return status.error();
    }
    return Rewritten{{0, file_.with(splices_for(wanted))}};
  }

  // Some commands, such as `blast`, leave a mark on later attacks that no line can take back.
  Status check_result(const Edit& edit, const Loaded& after) override {
    const std::vector<Animation>& animations = loaded_.model.def().animations;
    for (int a = 0; static_cast<std::size_t>(a) < animations.size(); ++a) {
      for (int f = 0; static_cast<std::size_t>(f) < animations[a].frames.size(); ++f) {
        const Frame& frame = animations[a].frames[f];
        if ((a == edit.animation && is_chosen(edit, f, frame)) ||
            plays_the_same(loaded_.model, frame, after.model,
                           after.model.def().animations[a].frames[f])) {
          continue;
        }
        return refusal("OpenBOR would carry this change into frame " + std::to_string(f) + " of " +
                       in_quotes(animations[a].name));
      }
    }
    return {};
  }

 private:
  static WrittenAnimation from_elsewhere() {
    return {.locked = "this animation comes from a parent or an included file; open that one"};
  }

  static bool is_chosen(const Edit& edit, int index, const Frame& frame) {
    return std::any_of(edit.frames.begin(), edit.frames.end(),
                       [&](const FrameEdit& change) { return change.frame == index; }) ||
           std::any_of(frame.zones.begin(), frame.zones.end(), [&](const Zone& zone) {
             return edit.attack && zone.attack == edit.attack->attack;
           });
  }

  static void list_attack(const std::string& name, const bor::BoxState& box,
                          std::vector<WrittenAttack>& attacks) {
    const auto is_it = [&](const WrittenAttack& attack) { return attack.name == name; };
    if (std::any_of(attacks.begin(), attacks.end(), is_it)) return;
    attacks.push_back({name});
    for (std::size_t i = 0; i < bor_attack_keys.size(); ++i) {
      attacks.back().settings.push_back(
          {std::string(bor_attack_keys[i]), std::to_string(box.values[bor::damage + i])});
    }
  }

  // A new attack box takes the data of the attack that it names.
  bor::BoxState box_like(const WrittenZone& like, const WrittenAnimation& animation) {
    for (const WrittenFrame& frame : animation.frames) {
      bor::State& state = states_[block_at_line_[frame.line] + 1];
      for (const WrittenZone& zone : frame.zones) {
        if (!zone.attack.empty() && zone.attack == like.attack)
          return state[slots_in_use(state, v4_)[zone.was]];
      }
    }
    return {};
  }

  Status set_zones(bor::State& state, const std::vector<WrittenZone>& zones,
                   const WrittenAnimation& animation) {
    const std::vector<bor::Slot> slots = slots_in_use(state, v4_);
    std::set<bor::Slot> taken;
    for (const WrittenZone& zone : zones) {
      if (zone.was >= 0) taken.insert(slots[zone.was]);
    }
    for (const WrittenZone& zone : zones) {
      bor::Slot slot = zone.was >= 0 ? slots[zone.was] : bor::Slot{zone.role, 0};
      if (zone.was < 0) {
        while (!taken.insert(slot).second) ++slot.second;
        state[slot] = box_like(zone, animation);
      }
      place_box(state[slot], zone);
      if (!state[slot].exists(v4_)) return refusal("OpenBOR takes a box of no size for none");
    }
    for (const bor::Slot& slot : slots) {
      if (!taken.contains(slot)) std::fill_n(state[slot].values.begin(), bor::back, 0);
    }
    return {};
  }

  // Later frames inherit a change, even in the next animation, so each is steered back.
  Splices splices_for(const std::map<std::size_t, bor::State>& wanted) const {
    Splices splices;
    if (wanted.empty()) return splices;
    bor::State state = states_[wanted.begin()->first];
    for (std::size_t i = wanted.begin()->first; i < blocks_.size(); ++i) {
      bor::Block block = blocks_[i];
      const auto chosen = wanted.find(i);
      bor::steer(block, state, chosen != wanted.end() ? chosen->second : states_[i + 1], v4_);
      bor::add_splices(block, file_, splices);
      state = bor::state_after(block, state, v4_);
      const auto starts_anew = [](const bor::Line& line) {
        return line.verb->op == openbor::Op::anim;
      };
      if (i > wanted.rbegin()->first && std::any_of(block.begin(), block.end(), starts_anew)) break;
    }
    return splices;
  }

  const Loaded& loaded_;
  bool v4_;
  TextFile file_;
  std::vector<bor::Block> blocks_;
  std::vector<bor::State> states_ = std::vector<bor::State>(1);  ///< Before each block.
  std::map<int, std::size_t> block_at_line_;                     ///< By the line of its frame.
};

}  // namespace

std::unique_ptr<Source> openbor_source(const Reading& reading) {
  return std::make_unique<OpenborSource>(reading);
}

}  // namespace hitspark::formats::edit
