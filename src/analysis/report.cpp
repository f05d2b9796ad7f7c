#include "analysis/report.hpp"

#include <algorithm>

#include "formats/openbor/topics.hpp"

namespace hitspark::analysis {

// A file that many models include is at fault only once, by whatever path they reach it.
bool Report::is_new(const std::string& file, int line, const std::string& message) {
  std::error_code unknown;
  const std::filesystem::path whole =
      std::filesystem::absolute(formats::path_from_utf8(file), unknown);
  return seen_
      .emplace(unknown ? file : formats::display_name(whole.lexically_normal()), line, message)
      .second;
}

void Report::add_error(const Error& error) {
  if (is_new(error.file, error.line, error.message)) found.errors.push_back(error);
}

void Report::add_findings(std::vector<formats::Finding> findings) {
  std::stable_sort(findings.begin(), findings.end(), [](const auto& a, const auto& b) {
    return std::tie(a.note.file, a.note.line) < std::tie(b.note.file, b.note.line);
  });
  for (formats::Finding& finding : findings) {
    const Note& note = finding.note;
    if (finding.topic == formats::openbor::stops_game.id) {
      add_error({ErrorCode::bad_file, formats::note_of(finding).message, note.file, note.line});
    } else if (is_new(note.file, note.line, note.message)) {
      found.findings.push_back({std::string(finding.topic), note, finding.more});
    }
  }
}

void Report::add_model(const Result<formats::Loaded>& loaded) {
  if (!loaded) return add_error(loaded.error());
  ++found.models;
  const bool newer = loaded->model.def().rules == Rules::openbor4;
  if (loaded->rules_guessed) ++(newer ? found.guessed_openbor4 : found.guessed_openbor3);
  add_findings(loaded->findings);
}

void Report::add_unlisted(const std::filesystem::path& path) {
  const formats::Topic& topic = formats::openbor::unused_file;
  add_findings(
      {{topic.id,
        {topic.level, formats::display_name(path), 0,
         "the game does not list this model, so it is never loaded, and was not checked"}}});
}

}  // namespace hitspark::analysis
