#include "formats/openbor/game_check.hpp"

#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

class ListChecker {
 public:
  explicit ListChecker(Game& game)
      : game_(game),
        context_(display_name(game.files().path_of(game.list_file())), {}, Purpose::check) {}

  std::vector<Finding> run() {
    for (const Listed& model : game_.listed()) {
      if (model.at_start) load(model, 0);
    }
    for (const Listed& model : game_.listed()) {
      if (!model.file) report_missing(model);
    }
    return context_.take_findings();
  }

 private:
  /// Follows the engine's start-up, in which a model may load others.
  void load(const Listed& model, int depth) {
    if (depth > max_depth || !loaded_.insert(&model).second || !model.file) return;
    const std::string& name = game_.name_of(model);
    const auto [first, fresh] = names_.emplace(lowered(name), &model);
    if (!fresh) {
      context_.report(stops_game, {model.line},
                      in_quotes(model.written) + " is named " + in_quotes(name) +
                          ", as is the model of line " + std::to_string(first->second->line) +
                          ", which stops OpenBOR");
    }
    for (const std::string& other : game_.loads_of(model)) {
      if (const Listed* found = game_.find(other)) load(*found, depth + 1);
    }
    const std::string& parent = game_.parent_of(model);
    const Listed* found = parent.empty() ? nullptr : game_.find(parent);
    if (found == nullptr || loaded_.contains(found)) return;
    context_.report(stops_game, {model.line},
                    in_quotes(name) + " is a subclass of " + in_quotes(parent) +
                        ", which is not loaded before it; that stops OpenBOR");
  }

  void report_missing(const Listed& model) {
    const std::string cause =
        "cannot find " + in_quotes(model.written) + ", the file of " + in_quotes(model.name);
    if (!wanted_) wanted_ = wanted_names();
    if (loaded_.contains(&model) || wanted_->contains(lowered(model.name))) {
      context_.report(stops_game, {model.line}, cause + ", which stops OpenBOR");
    } else {
      context_.report(unused_file, {model.line}, cause + "; no level or model is seen to load it");
    }
  }

  /// Those that a level spawns, or that a level or a model loads.
  std::set<std::string> wanted_names() {
    std::set<std::string> names;
    for (const Listed& model : game_.listed()) {
      for (const std::string& name : game_.loads_of(model)) names.insert(lowered(name));
    }
    const auto read_level = [&](const std::string& word, std::string_view rest, int /*line*/) {
      if (word == "spawn" || word == "load" || word == "item")
        names.insert(lowered(take_token(rest)));
    };
    std::set<std::string> levels;
    for_each_command(text_if_any(game_.files(), "data/levels.txt"),
                     [&](const std::string& word, std::string_view rest, int /*line*/) {
                       if (word == "file") levels.emplace(take_token(rest));
                     });
    for (const std::string& level : levels)
      for_each_command(text_if_any(game_.files(), level), read_level);
    return names;
  }

  static constexpr int max_depth = 256;

  Game& game_;
  Context context_;
  std::set<const Listed*> loaded_;
  std::map<std::string, const Listed*> names_;
  std::optional<std::set<std::string>> wanted_;
};

}  // namespace

std::vector<Finding> check_list(Game& game) { return ListChecker(game).run(); }

}  // namespace hitspark::formats::openbor
