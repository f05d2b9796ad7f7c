#include "check_report.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "command.hpp"
#include "console.hpp"
#include "layout.hpp"

namespace hitspark::cli {
namespace {

using formats::counted;
using formats::Finding;
using Findings = std::vector<const Finding*>;

// How much is shown before the rest is folded.
constexpr std::size_t lines_listed = 6;
constexpr std::size_t messages_per_file = 3;
constexpr std::size_t files_per_note = 3;
constexpr std::size_t files_per_warning = 12;

const char* level_word(Note::Level level) {
  return level == Note::Level::note ? "note" : "warning";
}

std::string line_of(const Note& note) {
  const std::string cause = std::string(level_word(note.level)) + ": " + note.message;
  return Error{ErrorCode::bad_file, cause, note.file, note.line}.text();
}

std::size_t total_of(std::span<const Finding* const> findings) {
  std::size_t total = 0;
  for (const Finding* finding : findings) total += 1 + static_cast<std::size_t>(finding->more);
  return total;
}

// Groups come in the order of their first members.
template <typename Key>
std::vector<Findings> grouped(const Findings& findings, const Key& key_of) {
  std::map<std::string_view, std::size_t> indices;
  std::vector<Findings> groups;
  for (const Finding* finding : findings) {
    const auto [entry, fresh] = indices.try_emplace(key_of(*finding), groups.size());
    if (fresh) groups.emplace_back();
    groups[entry->second].push_back(finding);
  }
  return groups;
}

// The first finding, and where the others are.
std::string folded(const Findings& findings, std::string_view relation) {
  const std::size_t more = total_of(findings) - 1;
  std::string lines;
  std::size_t listed = 0;
  for (const Finding* finding : std::span(findings).subspan(1)) {
    if (listed == lines_listed || finding->note.line == 0) break;
    lines += (listed == 0 ? "" : ", ") + std::to_string(finding->note.line);
    ++listed;
  }
  const std::string text = line_of(findings[0]->note);
  if (more == 0) return text + "\n";
  if (listed > 0)
    lines = (more == 1 ? ": line " : ": lines ") + lines + (listed < more ? ", ..." : "");
  return text + " (" + std::to_string(more) + " more" + std::string(relation) + lines + ")\n";
}

// Each misspelling needs its own fix, so those are folded only when a file is full of them.
std::string fold_file(const Findings& findings) {
  const auto same = grouped(
      findings, [](const Finding& f) -> auto& { return f.note.message; });
  const bool spelling = findings[0]->topic.starts_with("unknown-");
  const bool warning = findings[0]->note.level == Note::Level::warning;
  if (same.size() > (spelling ? 5 * messages_per_file : warning ? messages_per_file : 1)) {
    return folded(findings, " like it");
  }
  std::string text;
  for (const Findings& repeats : same) text += folded(repeats, "");
  return text;
}

std::string fold_topic(const Findings& findings) {
  const auto files = grouped(
      findings, [](const Finding& f) -> auto& { return f.note.file; });
  const bool warning = findings[0]->note.level == Note::Level::warning;
  const std::size_t most = warning ? files_per_warning : files_per_note;
  const bool spelling = findings[0]->topic.starts_with("unknown-");
  const std::size_t shown = spelling || files.size() <= most + 1 ? files.size() : most;
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) text += fold_file(files[i]);
  if (shown == files.size()) return text;
  return text + "... and likewise in " + counted(files.size() - shown, "more file") +
         "; --all lists them\n";
}

std::string section_of(const Findings& findings, bool fold) {
  std::string text;
  auto topics = grouped(findings, [](const Finding& f) { return f.topic; });
  // A rare mistake should not scroll away behind a common one.
  std::stable_sort(topics.begin(), topics.end(),
                   [](const Findings& a, const Findings& b) { return a.size() > b.size(); });
  for (const Findings& topic : topics) {
    text += "[" + std::string(topic[0]->topic) + "]\n";
    if (fold) {
      text += fold_topic(topic);
    } else {
      for (const Finding* finding : topic) text += line_of(formats::note_of(*finding)) + "\n";
    }
    text += "\n";
  }
  return text;
}

std::string json_line(const char* level, std::string_view topic, const std::string& file, int line,
                      const std::string& message, int more) {
  JsonObject object;
  object.text("level", level).text("topic", topic).text("file", file).number("line", line);
  object.text("message", message);
  if (more > 0) object.number("more", more);
  return object.str() + "\n";
}

}  // namespace

bool CheckReport::is_new(const std::string& file, int line, const std::string& message) {
  // A scene may lead to a file by another path than the folder does.
  std::error_code unknown;
  const std::filesystem::path whole = std::filesystem::absolute(to_path(file), unknown);
  return seen_
      .emplace(unknown ? file : formats::display_name(whole.lexically_normal()), line, message)
      .second;
}

void CheckReport::add_model(const formats::Loaded& loaded) {
  ++models_;
  if (loaded.rules_guessed)
    ++(loaded.model.def().rules == Rules::openbor4 ? guessed_4_ : guessed_3_);
  add_findings(loaded.findings);
}

void CheckReport::add_findings(std::vector<Finding> findings) {
  std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
    return std::tie(a.note.file, a.note.line) < std::tie(b.note.file, b.note.line);
  });
  for (Finding& finding : findings) {
    const Note& note = finding.note;
    if (is_new(note.file, note.line, note.message)) findings_.push_back(std::move(finding));
  }
}

void CheckReport::add_error(const Error& error) {
  if (is_new(error.file, error.line, error.message)) errors_.push_back(error);
}

std::size_t CheckReport::count(Note::Level level) const {
  std::size_t total = 0;
  for (const Finding& finding : findings_) {
    if (finding.note.level == level) total += 1 + static_cast<std::size_t>(finding.more);
  }
  return total;
}

bool CheckReport::failed(bool strict) const {
  return !errors_.empty() || (strict && count(Note::Level::warning) > 0);
}

std::string CheckReport::summary() const {
  std::string text;
  if (guessed_3_ + guessed_4_ > 0) {
    text = "Read ";
    if (guessed_3_ > 0) text += counted(guessed_3_, "file") + " as OpenBOR 3.0";
    if (guessed_3_ > 0 && guessed_4_ > 0) text += " and ";
    if (guessed_4_ > 0) text += counted(guessed_4_, "file") + " as OpenBOR 4.0";
    text += "; --rules chooses.\n";
  }
  text += "Checked " + counted(models_, "model");
  if (scenes_ > 0) text += " and " + counted(scenes_, "scene");
  if (passed_over_ > 0) text += ", passing over " + counted(passed_over_, "other file");
  if (errors_.empty() && findings_.empty()) return text + ": nothing to report.\n";
  return text + ": " + counted(errors_.size(), "error") + ", " +
         counted(count(Note::Level::warning), "warning") + ", " +
         counted(count(Note::Level::note), "note") + ".\n";
}

void CheckReport::print_for_people(bool fold) const {
  for (const Note::Level level : {Note::Level::note, Note::Level::warning}) {
    Findings chosen;
    for (const Finding& finding : findings_) {
      if (finding.note.level == level) chosen.push_back(&finding);
    }
    print(section_of(chosen, fold));
  }
  for (const Error& error : errors_) {
    print_error(Error{error.code, "error: " + error.message, error.file, error.line}.text() + "\n");
  }
  print(summary());
}

void CheckReport::print_json() const {
  for (const Error& error : errors_) {
    print(json_line("error", "bad-file", error.file, error.line, error.message, 0));
    fail(error);
  }
  for (const auto& [topic, note, more] : findings_) {
    print(json_line(level_word(note.level), topic, note.file, note.line, note.message, more));
  }
  print_error(summary());
}

}  // namespace hitspark::cli
