#include <algorithm>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "formats/edit/json_text.hpp"
#include "formats/edit/source.hpp"
#include "formats/native/attack_keys.hpp"

namespace hitspark::formats::edit {
namespace {

using KeyValues = std::vector<std::pair<std::string, std::string>>;

void gather_numbers(const Json* value, std::vector<const Json*>& numbers) {
  if (value == nullptr) return;
  if (value->is_number()) numbers.push_back(value);
  if (value->is_object()) return gather_numbers(value->find("at"), numbers);
  for (const Json& item : value->items) gather_numbers(&item, numbers);
}

std::vector<Fixed> numbers_in(const Json* value) {
  std::vector<const Json*> found;
  gather_numbers(value, found);
  std::vector<Fixed> numbers(found.size());
  std::transform(found.begin(), found.end(), numbers.begin(),
                 [](const Json* number) { return number->fixed().value_or(0); });
  return numbers;
}

std::string number_list(std::span<const Fixed> numbers) {
  std::string text;
  for (const Fixed number : numbers) text += (text.empty() ? "" : ", ") + to_text(number);
  return "[" + text + "]";
}

std::string shape_json(const WrittenZone& zone) {
  std::string items;
  if (zone.shape == "mask") {
    for (const std::string& row : zone.rows)
      items += (items.empty() ? "" : ", ") + json_string(row);
    return JsonObject().raw("at", number_list(zone.numbers)).raw("rows", "[" + items + "]").str();
  }
  if (zone.shape != "polygon") return number_list(zone.numbers);
  for (std::size_t i = 0; i + 1 < zone.numbers.size(); i += 2)
    items += (i == 0 ? "" : ", ") + number_list(std::span(zone.numbers).subspan(i, 2));
  return "[" + items + "]";
}

std::string zone_json(const WrittenZone& zone) {
  JsonObject json;
  json.text("role", word_of(zone.role));
  if (!zone.attack.empty()) json.text("attack", zone.attack);
  json.raw(zone.shape, shape_json(zone));
  if (!zone.depth.empty()) json.raw("depth", number_list(zone.depth));
  return "{" + json.members() + (zone.other_keys.empty() ? "" : ", ") + zone.other_keys + "}";
}

std::vector<std::string> rows_of(const Mask& mask, int left, int top) {
  std::vector<std::string> rows;
  for (int y = top; mask.width() > 0 && y < mask.top() + mask.height(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = left; x < mask.left() + mask.width(); ++x) row += mask.solid(x, y) ? '#' : '.';
  }
  return rows;
}

// False if there are more or fewer, and so the whole must be written anew.
bool set_numbers(JsonText& text, const Json* value, const std::vector<Fixed>& numbers) {
  std::vector<const Json*> old;
  gather_numbers(value, old);
  if (old.size() != numbers.size()) return false;
  for (std::size_t i = 0; i < old.size(); ++i) {
    if (old[i]->fixed() != numbers[i]) text.replace(*old[i], to_text(numbers[i]));
  }
  return true;
}

void change_zone(JsonText& text, const Json& json, const WrittenZone& old,
                 const WrittenZone& zone) {
  KeyValues keys;
  const Json& shape = *json.find(zone.shape);
  if (zone.rows != old.rows) {
    keys.emplace_back(zone.shape, shape_json(zone));
  } else if (zone.numbers != old.numbers && !set_numbers(text, &shape, zone.numbers)) {
    if (shape.is_object()) text.set_members(shape, {{"at", number_list(zone.numbers)}});
    if (!shape.is_object()) keys.emplace_back(zone.shape, shape_json(zone));
  }
  if (!set_numbers(text, json.find("depth"), zone.depth))
    keys.emplace_back("depth", zone.depth.empty() ? "" : number_list(zone.depth));
  if (zone.attack != old.attack)
    keys.emplace_back("attack", zone.attack.empty() ? "" : json_string(zone.attack));
  text.set_members(json, keys);
}

void change_frame(JsonText& text, const Json& json, const WrittenFrame& old,
                  const FrameEdit& change) {
  KeyValues keys;
  if (const int time = change.time.value_or(old.time); time != old.time)
    keys.emplace_back("ticks", time == forever ? "\"forever\"" : std::to_string(time));
  const Json* list = json.find("zones");
  std::vector<const Json*> removed;
  std::vector<std::string> added;
  for (std::size_t i = 0; i < old.zones.size(); ++i) removed.push_back(&list->items[i]);
  for (const WrittenZone& zone : change.zones ? *change.zones : old.zones) {
    if (zone.was < 0) {
      added.push_back(zone_json(zone));
    } else {
      std::erase(removed, &list->items[zone.was]);
      change_zone(text, list->items[zone.was], old.zones[zone.was], zone);
    }
  }
  if (list != nullptr) {
    text.change_items(*list, removed, added);
  } else if (!added.empty()) {
    JsonList zones;
    for (const std::string& zone : added) zones.add(zone);
    keys.emplace_back("zones", zones.str());
  }
  text.set_members(json, keys);
}

class NativeSource : public Source {
 public:
  explicit NativeSource(const Reading& reading)
      : def_(reading.loaded.model.def()), file_(reading.bytes(0)) {
    if (Result<Json> root = parse_json(file_.text(), "")) root_ = *std::move(root);
  }

  [[nodiscard]] Abilities abilities() const override {
    return {.roles = {Role::attack, Role::body, Role::guard, Role::sensor, Role::push},
            .shapes = {"box", "circle", "capsule", "polygon", "mask"},
            .depth = true,
            .fractions = true,
            .named_attacks = true};
  }

  WrittenAnimation animation(int index) override {
    WrittenAnimation written;
    for (const Json& json : frames_of(index)) {
      const auto number = static_cast<int>(written.frames.size());
      written.frames.push_back(read_frame(json, def_.animations[index].frames[number]));
      written.frames.back().shown_as = {number};
    }
    if (const Json* attacks = root_.find("attacks")) {
      for (const Json& json : attacks->items) written.attacks.push_back(read_attack(json));
    }
    return written;
  }

  Result<Rewritten> write(const Edit& edit, const WrittenAnimation& before) override {
    JsonText text(file_.text());
    for (const FrameEdit& change : edit.frames) {
      change_frame(text, frames_of(edit.animation)[change.frame], before.frames[change.frame],
                   change);
    }
    if (edit.attack) change_attack(text, *edit.attack);
    return Rewritten{{0, file_.with(text.splices)}};
  }

 private:
  [[nodiscard]] const std::vector<Json>& frames_of(int animation) const {
    return root_.find("animations")->items[animation].find("frames")->items;
  }

  [[nodiscard]] WrittenZone read_zone(const Json& json) const {
    const std::vector<std::string> shapes = abilities().shapes;
    WrittenZone zone;
    JsonObject others;
    for (const Json& member : json.items) {
      if (member.key == "role") {
        zone.role = static_cast<Role>(std::find(role_words.begin(), role_words.end(), member.text) -
                                      role_words.begin());
      } else if (member.key == "attack") {
        zone.attack = member.text;
      } else if (member.key == "depth") {
        zone.depth = numbers_in(&member);
      } else if (std::find(shapes.begin(), shapes.end(), member.key) != shapes.end()) {
        zone.shape = member.key;
        zone.numbers = numbers_in(&member);
      } else {
        others.raw(member.key, JsonText(file_.text()).text_of(member));
      }
    }
    zone.other_keys = others.members();
    return zone;
  }

  [[nodiscard]] WrittenFrame read_frame(const Json& json, const Frame& frame) const {
    const Json* ticks = json.find("ticks");
    WrittenFrame written{
        json.line, ticks == nullptr ? 1 : static_cast<int>(ticks->integer().value_or(forever))};
    const Json* zones = json.find("zones");
    // A polygon may have become several zones, so masks are matched by their order.
    auto next = frame.zones.begin();
    for (std::size_t i = 0; zones != nullptr && i < zones->items.size(); ++i) {
      WrittenZone& zone = written.zones.emplace_back(read_zone(zones->items[i]));
      zone.was = static_cast<int>(i);
      if (zone.shape != "mask") continue;
      while (!std::holds_alternative<Mask>(next->shape)) ++next;
      zone.numbers.resize(2);
      zone.rows = rows_of(std::get<Mask>((next++)->shape), zone.numbers[0].to_int(),
                          zone.numbers[1].to_int());
    }
    return written;
  }

  [[nodiscard]] WrittenAttack read_attack(const Json& json) const {
    WrittenAttack attack{json.key};
    for (const std::string_view key : attack_keys()) {
      std::string value;
      if (const Json* member = json.find(key))
        value = member->is_string() ? member->text : JsonText(file_.text()).text_of(*member);
      attack.settings.push_back({std::string(key), value});
    }
    return attack;
  }

  void change_attack(JsonText& text, const AttackEdit& edit) const {
    // A word needs no quotes, and a comment must not swallow what follows the value.
    const bool is_json = edit.value.empty() ||
                         (parse_json(edit.value, "") && parse_json("[" + edit.value + "]", ""));
    const std::string value = is_json ? edit.value : json_string(edit.value);
    const Json* attacks = root_.find("attacks");
    if (const Json* attack = attacks != nullptr ? attacks->find(edit.attack) : nullptr)
      return text.set_members(*attack, {{edit.key, value}});
    const std::string fresh = value.empty() ? "{}" : JsonObject().raw(edit.key, value).str();
    if (attacks != nullptr) return text.set_members(*attacks, {{edit.attack, fresh}});
    text.set_members(root_, {{"attacks", JsonObject().raw(edit.attack, fresh).str()}});
  }

  const ModelDef& def_;
  TextFile file_;
  Json root_;
};

}  // namespace

std::unique_ptr<Source> native_source(const Reading& reading) {
  return std::make_unique<NativeSource>(reading);
}

}  // namespace hitspark::formats::edit
