#include "check.hpp"

#include <algorithm>
#include <hitspark/analysis.hpp>
#include <map>
#include <span>

#include "formats/common/text.hpp"
#include "layout.hpp"

namespace hitspark::cli {
namespace {

using analysis::CheckReport;
using analysis::Finding;
using formats::counted;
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
  auto topics = grouped(
      findings, [](const Finding& f) -> auto& { return f.topic; });
  // A rare mistake should not scroll away behind a common one.
  std::stable_sort(topics.begin(), topics.end(),
                   [](const Findings& a, const Findings& b) { return a.size() > b.size(); });
  for (const Findings& topic : topics) {
    text += "[" + topic[0]->topic + "]\n";
    if (fold) {
      text += fold_topic(topic);
    } else {
      for (const Finding* finding : topic) {
        const std::string more = " (and " + std::to_string(finding->more) + " more like it)";
        text += line_of(finding->note) + (finding->more > 0 ? more : "") + "\n";
      }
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

std::size_t count(const CheckReport& report, Note::Level level) {
  std::size_t total = 0;
  for (const Finding& finding : report.findings) {
    if (finding.note.level == level) total += 1 + static_cast<std::size_t>(finding.more);
  }
  return total;
}

std::string summary(const CheckReport& report) {
  std::vector<std::string> guesses;
  for (const auto& [files, version] :
       {std::pair(report.guessed_openbor3, "3.0"), {report.guessed_openbor4, "4.0"}}) {
    if (files > 0) guesses.push_back(counted(files, "file") + " as OpenBOR " + version);
  }
  std::string text =
      guesses.empty() ? "" : "Read " + joined(guesses, " and ") + "; --rules chooses.\n";
  text += "Checked " + counted(report.models, "model");
  if (report.levels > 0)
    text += (report.scenes > 0 ? ", " : " and ") + counted(report.levels, "level");
  if (report.scenes > 0) text += " and " + counted(report.scenes, "scene");
  if (report.passed_over > 0) text += ", passing over " + counted(report.passed_over, "other file");
  if (report.errors.empty() && report.findings.empty()) return text + ": nothing to report.\n";
  return text + ": " + counted(report.errors.size(), "error") + ", " +
         counted(count(report, Note::Level::warning), "warning") + ", " +
         counted(count(report, Note::Level::note), "note") + ".\n";
}

// Notes, then warnings, then errors and a summary, so that what matters most stays on screen.
void print_for_people(const CheckReport& report, bool fold) {
  for (const Note::Level level : {Note::Level::note, Note::Level::warning}) {
    Findings chosen;
    for (const Finding& finding : report.findings) {
      if (finding.note.level == level) chosen.push_back(&finding);
    }
    print(section_of(chosen, fold));
  }
  for (const Error& error : report.errors) {
    print_error(Error{error.code, "error: " + error.message, error.file, error.line}.text() + "\n");
  }
  print(summary(report));
}

void print_json(const CheckReport& report) {
  for (const Error& error : report.errors) {
    print(json_line("error", "bad-file", error.file, error.line, error.message, 0));
    fail(error);
  }
  for (const auto& [topic, note, more] : report.findings) {
    print(json_line(level_word(note.level), topic, note.file, note.line, note.message, more));
  }
  print_error(summary(report));
}

}  // namespace

Exit check(const CheckOptions& options, const CommonOptions& common) {
  std::vector<std::filesystem::path> paths(options.paths.size());
  std::transform(options.paths.begin(), options.paths.end(), paths.begin(), to_path);
  const CheckReport report = analysis::check(paths, common.load);
  common.json ? print_json(report) : print_for_people(report, !options.all);
  const bool warned = options.strict && count(report, Note::Level::warning) > 0;
  return warned || !report.errors.empty() ? Exit::failed : Exit::done;
}

}  // namespace hitspark::cli
