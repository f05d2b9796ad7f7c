// The commands and their flags. CLI11 is slow to compile, so no other file includes it.
#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <hitspark/version.hpp>
#include <memory>

#include "command.hpp"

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
        throw CLI::ValidationError(flag + " takes " + wanted.what() + ", not \"" + value + "\"");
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

[[maybe_unused]] void add_load_flags(CLI::App& app, LoadOptions& load) {
  const Choices<Role> roles{{"attack", Role::attack},
                            {"body", Role::body},
                            {"guard", Role::guard},
                            {"sensor", Role::sensor},
                            {"push", Role::push}};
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
  add_choice<Rules>(
      app, "--rules", load.rules,
      {{"default", Rules::standard}, {"openbor3", Rules::openbor3}, {"openbor4", Rules::openbor4}},
      "How OpenBOR files are read, and how positions are compared");
  add_integer(app, "--tick-rate", load.tick_rate, 1, max_tick_rate, "Convert to N ticks a second");
  add_value(app, "--origin", "X,Y", "Aseprite, images: the pixel at the entity's position",
            read_origin);
  add_value(app, "--role", "NAME=ROLE", "Aseprite: the role of a slice or layer; may be repeated",
            read_role)
      ->take_all();
  add_choice<SliceKeys>(
      app, "--slice-keys", load.slice_keys,
      {{"auto", SliceKeys::automatic}, {"exact", SliceKeys::exact}, {"hold", SliceKeys::hold}},
      "Aseprite: a key lasts for its own frame, or until the next key");
  add_choice<PixelZones>(app, "--pixel-zones", load.pixel_zones,
                         {{"auto", PixelZones::automatic},
                          {"rectangle", PixelZones::rectangle},
                          {"boxes", PixelZones::boxes},
                          {"mask", PixelZones::mask}},
                         "Aseprite, images: what painted pixels become");
  add_choice(app, "--image-role", load.image_role, roles, "Images: the role of their zones");
  add_integer(app, "--frame-width", load.frame_width, 1, Mask::max_side,
              "Images: cut a strip or sheet into frames this wide");
  add_integer(app, "--frame-height", load.frame_height, 1, Mask::max_side,
              "Images: cut a strip or sheet into frames this high");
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

void add_commands([[maybe_unused]] Program& program) {
  // Each command is a block like this one:
  // {
  //   auto [command, options] = program.add("info", "Show a model's frame data", info);
  //   command.add_option("FILE", options.file, "A model of any format")->required();
  // }
}

}  // namespace

Exit run_command(std::vector<std::string> arguments) {
  Program program;
  CLI::App& app = program.app;
  app.allow_windows_style_options(false);  // Or /mods/hero.txt would be read as a flag.
  app.set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.require_subcommand(0, 1);
  add_commands(program);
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
  } catch (const CLI::ParseError& error) {
    return fail_usage(error.what());
  }
  if (program.chosen) return program.chosen();
  print_error(app.help());
  return Exit::bad_usage;
}

}  // namespace hitspark::cli
