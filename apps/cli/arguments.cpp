// The commands and their flags. CLI11 is slow to compile, so no other file includes it.
#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <hitspark/version.hpp>
#include <memory>

#include "check.hpp"
#include "command.hpp"
#include "convert.hpp"
#include "diff.hpp"
#include "duel.hpp"
#include "edit/edit.hpp"
#include "formats/common/files.hpp"
#include "formats/common/text.hpp"
#include "formats/common/words.hpp"
#include "info.hpp"
#include "move_table.hpp"
#include "run.hpp"
#include "view/view.hpp"

namespace hitspark::cli {
namespace {

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

/// Adds a flag with one value. `read` throws a CLI::ValidationError that says what it wanted.
CLI::Option* add_value(CLI::App& app, const std::string& flag, const std::string& value_name,
                       const std::string& help,
                       const std::function<void(const std::string&)>& read) {
  const auto read_all = [flag, read](const CLI::results_t& values) {
    for (const std::string& value : values) {
      try {
        read(value);
      } catch (const CLI::ValidationError& wanted) {
        std::string cause = flag;
        cause.append(" takes ").append(wanted.what()).append(", not ");
        throw CLI::ValidationError(cause.append(formats::in_quotes(value)));
      }
    }
    return true;
  };
  return app.add_option(flag, CLI::callback_t(read_all), help)->type_name(value_name);
}

template <typename Value>
std::string names_of(const Choices<Value>& choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : "|") + choice.first;
  return names;
}

template <typename Value>
Value parse_choice(const std::string& text, const Choices<Value>& choices) {
  for (const auto& [name, value] : choices) {
    if (name == text) return value;
  }
  throw CLI::ValidationError(names_of(choices));
}

int parse_integer(const std::string& text, int low, int high) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc{} && stop == end && value >= low && value <= high) return value;
  throw CLI::ValidationError("a whole number from " + std::to_string(low) + " to " +
                             std::to_string(high));
}

Fixed parse_pixels(const std::string& text, Fixed limit) {
  char* stop = nullptr;
  const Fixed value = std::strtod(text.c_str(), &stop);  // The program stays in the C locale.
  if (!text.empty() && *stop == '\0' && value >= -limit && value <= limit) return value;
  throw CLI::ValidationError("pixels within " + std::to_string(limit.to_int()) + " of zero");
}

template <typename Value, typename Field>
CLI::Option* add_choice(CLI::App& app, const std::string& flag, Field& field,
                        const Choices<Value>& choices, const std::string& help) {
  return add_value(app, flag, names_of(choices), help, [&field, choices](const std::string& text) {
    field = parse_choice(text, choices);
  });
}

template <typename Field>
CLI::Option* add_integer(CLI::App& app, const std::string& flag, Field& field, int low, int high,
                         const std::string& help) {
  return add_value(app, flag, "N", help, [&field, low, high](const std::string& text) {
    field = parse_integer(text, low, high);
  });
}

CLI::Option* add_pixels(CLI::App& app, const std::string& flag, Fixed& field,
                        const std::string& help) {
  return add_value(app, flag, "PX", help,
                   [&field](const std::string& text) { field = parse_pixels(text, max_position); });
}

template <typename Enum>
Choices<Enum> choices_of(std::span<const std::string_view> words) {
  Choices<Enum> choices;
  for (const std::string_view word : words) {
    choices.emplace_back(word, static_cast<Enum>(choices.size()));
  }
  return choices;
}

void add_load_flags(CLI::App& app, LoadOptions& load) {
  const Choices<Role> roles = choices_of<Role>(formats::role_words);
  const auto read_frame_size = [&load](const std::string& text) {
    const std::size_t by = text.find_first_of("xX");
    if (by == std::string::npos) throw CLI::ValidationError("a width and a height, as in 32x48");
    load.frame_width = parse_integer(text.substr(0, by), 0, Mask::max_side);
    load.frame_height = parse_integer(text.substr(by + 1), 0, Mask::max_side);
  };
  const auto read_origin = [&load](const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) throw CLI::ValidationError("two numbers, as in 16,32");
    load.origin = Point{parse_pixels(text.substr(0, comma), max_reach),
                        parse_pixels(text.substr(comma + 1), max_reach)};
  };
  const auto read_role = [&load, roles](const std::string& text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos) throw CLI::ValidationError("NAME=ROLE, as in sword=attack");
    load.roles.push_back({text.substr(0, equals), parse_choice(text.substr(equals + 1), roles)});
  };

  app.option_defaults()->group("Reading files");
  add_choice(app, "--rules", load.rules, choices_of<Rules>(formats::rules_words),
             "How OpenBOR files are read and positions compared");
  add_integer(app, "--tick-rate", load.tick_rate, 1, max_tick_rate, "Convert to N ticks a second");
  add_value(app, "--game-folder", "DIR", "Read includes and images only from inside DIR",
            [&load](const std::string& text) { load.game_folder = to_path(text); });
  add_choice<Facing>(app, "--drawn-facing", load.drawn_facing,
                     {{"right", Facing::right}, {"left", Facing::left}},
                     "Aseprite, images: the way that the art faces");
  add_value(app, "--origin", "X,Y", "Aseprite, images: the pixel at the entity's position",
            read_origin);
  add_value(app, "--role", "NAME=ROLE", "Aseprite: the role of a slice or layer; may be repeated",
            read_role)
      ->take_all();
  add_choice<SliceKeys>(
      app, "--slice-keys", load.slice_keys,
      {{"auto", SliceKeys::automatic}, {"exact", SliceKeys::exact}, {"hold", SliceKeys::hold}},
      "Aseprite: a key lasts for its own frame, or until the next key");
  add_integer(app, "--first-frame", load.first_frame, 0, max_frames,
              "Aseprite JSON: the frame at which a partial sheet starts");
  add_choice<PixelZones>(app, "--pixel-zones", load.pixel_zones,
                         {{"auto", PixelZones::automatic},
                          {"rectangle", PixelZones::rectangle},
                          {"boxes", PixelZones::boxes},
                          {"mask", PixelZones::mask}},
                         "Aseprite, images: what painted pixels become");
  add_integer(app, "--alpha-threshold", load.alpha_threshold, 1, 255,
              "Aseprite, images: the opacity from which a pixel is solid");
  add_choice(app, "--image-role", load.image_role, roles, "Images: the role of their zones");
  add_value(app, "--frame-size", "WxH", "Images: cut a strip or sheet into frames",
            read_frame_size);
  add_value(app, "--solid-layer", "NAME", "Tiled: make this layer solid too; may be repeated",
            [&load](const std::string& text) { load.solid_layers.push_back(text); })
      ->take_all();
  app.option_defaults()->group("Options");
}

struct Program {
  CLI::App app{"Deterministic hit detection for 2D and 2.5D action games.", "hitspark"};
  CommonOptions common;
  std::function<Exit()> chosen;

  /// Lists a command, with the shared flags. The caller binds its own flags to the options.
  template <typename Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* summary,
                                     Exit (*function)(const Options&, const CommonOptions&)) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, summary)->group("Commands");
    command.add_flag("--json", common.json, "Print JSON, for programs");
    add_load_flags(command, common.load);
    command.callback([this, function, options] {
      chosen = [this, function, options] { return function(*options, common); };
    });
    return {command, *options};
  }
};

void add_commands(Program& program, const std::vector<std::string>& arguments) {
  {
    auto [command, options] =
        program.add("info", "Show the frame data of a model's moves, or of a game's", info);
    command.add_option("FILE", options.file, "A model or a level, or a game's folder or .pak")
        ->required();
    add_choice(command, "--sort", options.sort, choices_of<std::size_t>(MoveTable::columns),
               "Order the moves by this column")
        ->type_name("COLUMN");
    command.add_flag("--reverse", options.reverse, "Sort from the highest down");
    command.add_flag("--csv", options.csv, "Print the table as CSV, for a spreadsheet");
    command.add_option("--against", options.against, "Give advantage over this model or file")
        ->type_name("OTHER");
  }
  {
    auto [command, options] =
        program.add("duel", "Play one move at a target: when it lands, or why not", duel);
    command.add_option("A", options.attacker, "The attacker's model")->required();
    command.add_option("B", options.target, "The target's model")->required();
    command.add_option("--move", options.move, "A's animation")->type_name("NAME")->required();
    add_pixels(command, "--distance", options.setup.distance, "From A to B along x")->required();
    add_pixels(command, "--depth", options.setup.depth, "From A to B along z, toward the viewer");
    add_pixels(command, "--height", options.setup.height, "A's height above the ground");
    add_pixels(command, "--target-height", options.setup.target_height,
               "B's height above the ground");
    command.add_option("--target-move", options.target_move, "B's animation, if not its idle one")
        ->type_name("NAME");
    command.add_flag("--blocking", options.setup.blocking, "B is blocking");
    command.add_flag("--lying", options.setup.lying, "B is lying");
    add_integer(command, "--ticks", options.setup.ticks, 1, max_ticks,
                "Play this long, in place of the length of the move");
  }
  {
    auto [command, options] = program.add("run", "Play a scene, and list its events", run);
    command.add_option("SCENE", options.scene, "A scene file")->required();
    command.add_flag("--sync-test", options.sync_test,
                     "Roll back and replay at every tick; fail on any difference");
    command.add_flag("--state", options.state, "End with each entity's position and health");
    command.add_flag("--hash", options.hash, "Print the hash of the final state");
  }
  {
    auto [command, options] =
        program.add("check", "Find mistakes in files or a game's folder", check);
    command.add_option("PATH", options.paths, "Models, levels, scenes, folders or .pak files")
        ->required();
    command.add_flag("--all", options.all, "List every finding, with no repeats folded");
    command.add_flag("--strict", options.strict, "Fail on a warning too");
  }
  {
    auto [command, options] = program.add("diff", "Say what an edit changed, move by move", diff);
    command.add_option("OLD", options.before, "A model, or a game's folder or .pak")->required();
    command.add_option("NEW", options.after, "The same, after the edit")->required();
  }
  {
    auto [command, options] =
        program.add("convert", "Write any model or level as a native one", convert);
    command.add_option("FILE", options.file, "A model or a level of any format")->required();
    command.add_option("-o,--output", options.output, "The file to write, or - to print it")
        ->type_name("OUT")
        ->required();
  }
  {
    auto [command, options] =
        program.add("view", "Write a page that shows a model, a level or a scene", view);
    command.add_option("FILE", options.file, "A model of any format, a level or a scene")
        ->required();
    command.add_option("-o,--output", options.output, "The page to write, or - to print it")
        ->type_name("PAGE.html")
        ->required();
    command
        .add_option("--against", options.against, "Map where each move connects with this model")
        ->type_name("OTHER");
    add_integer(command, "--from-tick", options.from_tick, 0, INT32_MAX,
                "Show a scene from this tick on");
  }
  {
    auto [command, options] =
        program.add("edit", "Draw zones in a browser, and save them into the file", edit);
    options.arguments = arguments;
    command
        .add_option("FILE", options.file,
                    "A model, a sprite sheet, or a folder of frames or a game")
        ->required();
    command
        .add_option("--against", options.against, "Give advantage and regions against this model")
        ->type_name("OTHER");
    add_integer(command, "--port", options.port, 1, 65535,
                "Listen on this port, and not a free one");
    command.add_flag("--no-browser", options.no_browser, "Only print the address");
  }
}

Exit print_version(bool json) {
  const std::string release = version();
  const std::string simulation = std::to_string(simulation_version());
  print(json ? R"({"version": ")" + release + R"(", "simulation_version": )" + simulation +
                   R"(, "instruction_set": ")" + instruction_set() + "\"}\n"
             : "hitspark " + release + " (simulation " + simulation + ", instruction set " +
                   instruction_set() + ")\n");
  return Exit::done;
}

}  // namespace

Exit run_command(std::vector<std::string> arguments) {
  Program program;
  CLI::App& app = program.app;
  app.allow_windows_style_options(false);  // Or /mods/hero.txt would be read as a flag.
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("TEXT", "");
  app.require_subcommand(0, 1);
  add_commands(program, arguments);
  bool wants_version = false;
  app.add_flag("--version", wants_version, "Print the version and the instruction set in use");
  app.add_flag("--json", program.common.json, "Print JSON, for programs");
  app.footer("`hitspark COMMAND --help` describes a command.");

  std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return Exit::done;
  } catch (const CLI::ExtrasError& error) {
    if (!app.get_subcommands().empty() || app.remaining().empty()) return fail_usage(error.what());
    std::string known;
    for (const CLI::App* command : app.get_subcommands(nullptr)) {
      known += (known.empty() ? "" : ", ") + command->get_name();
    }
    return fail_usage("\"" + app.remaining().front() + "\" is no command; there are " + known);
  } catch (const CLI::ParseError& error) {
    return fail_usage(error.what());
  }
  if (wants_version) return print_version(program.common.json);
  if (const Status status = formats::check_game_folder(program.common.load.game_folder); !status) {
    return fail(status.error());
  }
  if (program.chosen) return program.chosen();
  print_error(app.help());
  return Exit::bad_usage;
}

}  // namespace hitspark::cli
