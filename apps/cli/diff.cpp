#include "diff.hpp"

#include <array>
#include <hitspark/analysis.hpp>
#include <map>

#include "formats/roster.hpp"
#include "layout.hpp"

namespace hitspark::cli {
namespace {

using analysis::Difference;
using formats::Roster;

constexpr std::array<std::string_view, 3> change_words = {"changed", "added", "removed"};

class DiffPrinter {
 public:
  explicit DiffPrinter(const CommonOptions& common) : common_(common) {}

  Exit compare_files(const DiffOptions& options) {
    compare(formats::load_file(to_path(options.before), common_.load),
            formats::load_file(to_path(options.after), common_.load), "");
    return finish();
  }

  Exit compare_games(const Roster& before, const Roster& after) {
    std::map<std::string, const Roster::Member*> unmatched;
    for (const Roster::Member& member : before.members())
      unmatched[formats::lowered(member.file)] = &member;
    std::vector<const Roster::Member*> olds;
    for (const Roster::Member& member : after.members()) {
      const auto same_file = unmatched.extract(formats::lowered(member.file));
      olds.push_back(same_file ? same_file.mapped() : nullptr);
    }
    auto old = olds.begin();
    for (const Roster::Member& member : after.members()) {
      const Result<formats::Loaded> now = after.load(member, common_.load);
      const Roster::Member* was = *old++;
      // A model whose file has moved keeps its name.
      const Roster::Member* named =
          was == nullptr && now ? before.find(now->model.def().name) : nullptr;
      if (named != nullptr && unmatched.erase(formats::lowered(named->file)) > 0) was = named;
      was != nullptr ? compare(before.load(*was, common_.load), now, member.file)
                     : show_whole(Difference::Kind::added, now, member.file);
    }
    for (const auto& [key, member] : unmatched) {
      show_whole(Difference::Kind::removed, before.load(*member, common_.load), member->file);
    }
    return finish();
  }

 private:
  void compare(const Result<formats::Loaded>& before, const Result<formats::Loaded>& after,
               const std::string& file) {
    if (!before) status_ = fail(before.error());
    if (!after) status_ = fail(after.error());
    if (!before || !after) return;
    const auto found = analysis::differences(before->model, after->model);
    if (!found) status_ = fail({found.error().code, found.error().message, file});
    if (found && !found->empty()) show(after->model.def().name, file, *found);
  }

  void show_whole(Difference::Kind kind, const Result<formats::Loaded>& loaded,
                  const std::string& file) {
    if (!loaded) status_ = fail(loaded.error());
    show(loaded ? loaded->model.def().name : "", file, {{kind}});
  }

  void show(const std::string& model, const std::string& file,
            const std::vector<Difference>& found) {
    count_ += found.size();
    if (!common_.json && !file.empty()) print(model + " (" + file + ")\n");
    const std::string indent = file.empty() ? "" : "  ";
    const std::optional<std::string>* move = nullptr;
    for (const Difference& one : found) {
      const std::string word(change_words[static_cast<std::size_t>(one.kind)]);
      if (common_.json) {
        print_json(model, file, word, one);
      } else if (one.kind != Difference::Kind::changed) {
        print((indent + (one.move ? *one.move + ": " : "")).append(word).append("\n"));
      } else {
        if (one.move && (move == nullptr || *move != one.move)) print(indent + *one.move + "\n");
        print(indent + (one.move ? "  " : "") + one.what + ": " + one.before + " -> " + one.after +
              "\n");
      }
      move = &one.move;
    }
  }

  static void print_json(const std::string& model, const std::string& file, const std::string& word,
                         const Difference& one) {
    JsonObject json;
    json.text("model", model);
    if (!file.empty()) json.text("file", file);
    json.raw("move", one.move ? formats::json_string(*one.move) : "null").text("kind", word);
    if (one.kind == Difference::Kind::changed)
      json.text("what", one.what).raw("before", one.before).raw("after", one.after);
    print(json.str() + "\n");
  }

  [[nodiscard]] Exit finish() const {
    if (count_ > 0 || status_ == Exit::done) {
      const std::string total =
          count_ == 0 ? "No difference that bears on hits" : formats::counted(count_, "difference");
      (common_.json ? print_error : print)(total + ".\n");
    }
    return status_;
  }

  const CommonOptions& common_;
  std::size_t count_ = 0;
  Exit status_ = Exit::done;
};

}  // namespace

Exit diff(const DiffOptions& options, const CommonOptions& common) {
  for (const std::string& name : {options.before, options.after}) {
    std::error_code unknown;
    if (std::filesystem::exists(to_path(name), unknown)) continue;
    if (const auto bytes = formats::read_model_file(to_path(name)); !bytes)
      return fail(bytes.error());
  }
  const bool games = Roster::is_at(to_path(options.before));
  if (games != Roster::is_at(to_path(options.after))) {
    return fail_usage("diff takes two models or two games, and not one of each");
  }
  if (!games) return DiffPrinter(common).compare_files(options);
  const Result<Roster> before = Roster::open(to_path(options.before));
  const Result<Roster> after = Roster::open(to_path(options.after));
  if (!before || !after) return fail((before ? after : before).error());
  print_notes(before->missing());
  print_notes(after->missing());
  return DiffPrinter(common).compare_games(*before, *after);
}

}  // namespace hitspark::cli
