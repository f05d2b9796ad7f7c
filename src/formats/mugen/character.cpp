#include "formats/mugen/character.hpp"

#include <algorithm>
#include <set>

#include "formats/common/frames.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"
#include "formats/mugen/definition.hpp"
#include "formats/mugen/move.hpp"
#include "formats/mugen/schedule.hpp"
#include "formats/mugen/sprites.hpp"

namespace hitspark::formats::mugen {
namespace {

constexpr int state_file_count = 10;
constexpr int palette_count = 12;

void append(Imported& imported, Action action) {
  imported.def.animations.push_back(std::move(action.animation));
  imported.sources.push_back(std::move(action.source));
}

Result<Imported> read_air_alone(std::string_view text, Context& context) {
  const std::string name = lowered(display_name(path_from_utf8(context.name()).filename()));
  const AirFile file{.text = text, .is_common = name == "common.air"};
  Result<std::vector<Action>> actions = read_actions({&file, 1}, context);
  if (!actions) return actions.error();
  // Only a `.def` says which sprites are an action's, but they usually have the same name.
  if (context.purpose() == Purpose::view) {
    const std::string beside = display_name(context.path().stem()) + ".sff";
    if (const auto path = context.locate(beside, {})) {
      if (const Result<int> count = add_sprites(*actions, {*path, beside}, context); !count)
        context.report(undrawn_sprite, {}, count.error().text());
    }
  }
  Imported imported{.format = Format::mugen};
  for (Action& action : *actions) {
    const std::vector<Frame>& frames = action.animation.frames;
    if (std::any_of(frames.begin(), frames.end(),
                    [](const Frame& frame) { return has_zone(frame, Role::attack); }))
      imported.def.attacks.assign(1, {.damage_unknown = true});
    append(imported, std::move(action));
  }
  return imported;
}

class CharacterReader {
 public:
  CharacterReader(std::string_view text, Context& context)
      : context_(context),
        sections_(sections_of(text)),
        listed_(find_section(sections_, "Files")),
        files_(context) {
    warn_of_no_break_spaces(text, 0, context);
  }

  Result<Imported> read() {
    const Result<CharacterFiles::Text*> numbers = read_required("cns");
    if (!numbers) return numbers.error();
    const Section& info = find_section(sections_, "Info");
    const Constants constants(info, sections_of((*numbers)->text));
    for (const Setting& setting : constants.unread) {
      context_.report(bad_number, {setting.line, (*numbers)->file},
                      in_quotes(setting.value) + " is no number, so " + in_quotes(setting.key) +
                          " keeps its default");
    }
    Result<std::vector<Action>> actions = read_animations();
    if (!actions) return actions.error();
    if (const Status status = read_states(); !status) return status.error();

    Character character{constants, states_, context_};
    character.imported.format = Format::mugen;
    character.imported.box_scale = Transform::scaling(constants.x_scale, constants.y_scale);
    describe(character.imported.def, info, constants);
    if (const Status status = read_sprites(*actions, character); !status) return status.error();
    for (Action& action : *actions) {
      scale(action.animation, constants);
      character.actions[action.number] = std::move(action);
    }
    if (const Status status = add_animations(character); !status) return status.error();
    return std::move(character.imported);
  }

 private:
  Result<CharacterFiles::Text*> read_required(std::string_view key) {
    const Setting& named = *listed_.find(key);
    const Result<std::filesystem::path> path = files_.find(named);
    return path ? files_.read(*path, named) : path.error();
  }

  // Nothing if the key is absent or empty, or with a warning if the file is.
  std::optional<std::filesystem::path> find_optional(const std::string& key,
                                                     const char* suffix = "") {
    const Setting* named = listed_.find(key);
    if (named == nullptr || named->value.empty()) return std::nullopt;
    const Result<std::filesystem::path> path = files_.find(*named);
    if (path) return *path;
    const std::string longer = std::string(named->value) + suffix;
    if (const auto other = files_.find({named->key, longer, named->line})) return *other;
    // The common states come with the engine, and not with the character.
    if (key != "stcommon") context_.report(missing_file, {named->line}, path.error().message);
    return std::nullopt;
  }

  Result<std::vector<Action>> read_animations() {
    const Result<CharacterFiles::Text*> own = read_required("anim");
    if (!own) return own.error();
    std::vector<AirFile> files{{(*own)->text, (*own)->file}};
    const Setting common{.value = "data/common.air"};
    if (const auto path = context_.locate(common.value, {}, Base::game_folder)) {
      const Result<CharacterFiles::Text*> text = files_.read(*path, common);
      if (!text) return text.error();
      files.push_back({(*text)->text, (*text)->file, true});
    }
    return read_actions(files, context_);
  }

  Status read_states() {
    std::vector<std::string> keys{"st"};
    for (int i = 0; i < state_file_count; ++i) keys.push_back("st" + std::to_string(i));
    keys.insert(keys.end(), {"cmd", "stcommon"});
    for (const std::string& key : keys) {
      const auto path = find_optional(key, ".zss");
      if (!path) continue;
      const Result<CharacterFiles::Text*> read = files_.read(*path, *listed_.find(key));
      if (!read) return read.error();
      auto& [text, file, is_zss] = **read;
      Status status = is_zss ? read_zss(text, file, states_, context_)
                             : read_cns(sections_of(text), file, states_, context_);
      if (!status) return status;
    }
    return expand_calls(states_, context_);
  }

  Status read_sprites(std::span<Action> actions, Character& character) {
    SpriteSource source{.x_scale = character.constants.x_scale,
                        .y_scale = character.constants.y_scale};
    for (int number = 1; context_.purpose() != Purpose::load && number <= palette_count; ++number) {
      const auto path = find_optional("pal" + std::to_string(number));
      if (!path || source.act.size() >= act_bytes) continue;
      if (Result<std::string> act = read_file(*path)) source.act = *std::move(act);
    }
    const auto path = find_optional("sprite");
    if (!path) return {};
    source.file = *path;
    source.name = files_.name_for(*path);
    const Result<int> count = add_sprites(actions, source, context_);
    if (!count) return count.error();
    character.imported.sprite_count = *count;
    return {};
  }

  static void describe(ModelDef& def, const Section& info, const Constants& constants) {
    std::string_view name = info.text(info.text("displayname").size() > 2 ? "displayname" : "name");
    if (name.starts_with('"')) name = name.substr(1, name.find('"', 1) - 1);
    def.name = name;
    def.health = constants.life;
    const auto factor = [](double ratio) { return std::clamp<double>(ratio, 0, max_factor); };
    if (constants.attack != 100) def.offense.push_back({.factor = factor(constants.attack / 100)});
    if (constants.defence != 100 && constants.defence > 0)
      def.defense.push_back({.factor = factor(100 / constants.defence)});
  }

  static void scale(Animation& animation, const Constants& constants) {
    for (Frame& frame : animation.frames) {
      for (Zone& zone : frame.zones) {
        zone.shape = constants.scaled(std::get<Box>(zone.shape));
        zone.depth = zone.role == Role::attack ? constants.attack_depth : constants.body_depth;
      }
    }
  }

  Status add(Action action, Imported& imported) {
    frames_ += action.animation.frames.size();
    for (const Frame& frame : action.animation.frames) zones_ += frame.zones.size();
    const Place place = action.source.place;
    if (frames_ > max_frames) return context_.error(place, too_many("frames", max_frames));
    if (zones_ > max_model_zones) return context_.error(place, too_many("zones", max_model_zones));
    if (imported.def.attacks.size() > max_attacks)
      return context_.error(place, too_many("attacks", max_attacks));
    append(imported, std::move(action));
    return {};
  }

  // In the order of their numbers. A move takes the place of the action of its number.
  Status add_animations(Character& character) {
    std::set<int> numbers;
    std::map<double, char> types;  // Of the first state that plays each action.
    for (const auto& [number, action] : character.actions) numbers.insert(number);
    for (const auto& [number, state] : states_.by_number) {
      numbers.insert(number);
      if (const auto action = constant(state.header, "anim", 0, std::nullopt))
        types.try_emplace(*action, state.letter("type", 's'));
    }
    for (const int number : numbers) {
      const auto state = states_.by_number.find(number);
      const bool moves = state != states_.by_number.end() && is_move(state->second, states_);
      Status status;
      if (moves) status = add(move_of(number, state->second, character), character.imported);
      if (character.work > max_schedule_work)
        return context_.error(state->second.place,
                              too_many("steps of triggers to work out", max_schedule_work));
      const auto found = character.actions.find(number);
      const bool replaced = moves && constant(state->second.header, "anim", 0, number) == number;
      if (status && found != character.actions.end() && !replaced) {
        Action action = found->second;
        if (moves) action.animation.name = "action " + action.animation.name;
        const char type = types.try_emplace(number, usual_type(number)).first->second;
        for (Frame& frame : action.animation.frames)
          finish_frame(frame, "", type, character.constants);
        status = add(std::move(action), character.imported);
      }
      if (!status) return status;
    }
    return {};
  }

  // The engine fixes the numbers of crouching and jumping.
  static char usual_type(int action) {
    return action == 11 ? 'c' : action > 40 && action < 47 ? 'a' : 's';
  }

  Context& context_;
  std::vector<Section> sections_;
  const Section& listed_;
  CharacterFiles files_;
  States states_;
  std::size_t frames_ = 0;
  std::size_t zones_ = 0;
};

}  // namespace

Result<Imported> read(std::string_view text, Context& context) {
  return is_character(text) ? CharacterReader(text, context).read() : read_air_alone(text, context);
}

}  // namespace hitspark::formats::mugen
