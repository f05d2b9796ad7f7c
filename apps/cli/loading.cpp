#include "loading.hpp"

#include <algorithm>
#include <set>

#include "console.hpp"
#include "formats/common/topics.hpp"
#include "formats/common/words.hpp"

namespace hitspark::cli {

void report_loading(const formats::Loaded& loaded, const std::string& file, bool json) {
  constexpr std::size_t most_shown = 5;
  // What a change of tick rate has cost comes first, since a plain `check` would not find it.
  const auto is_of_rate = [](const formats::Finding& finding) {
    return finding.topic == formats::stepped_over.id;
  };
  std::vector<formats::Finding> findings = loaded.findings;
  std::stable_partition(findings.begin(), findings.end(), is_of_rate);
  std::vector<Note> notes;
  std::size_t unshown = 0;
  for (const formats::Finding& finding : findings) {
    unshown += finding.more + (notes.size() < most_shown ? 0 : 1);
    if (notes.size() < most_shown) notes.push_back(finding.note);
  }
  if (unshown > 0) {
    const char* lister =
        is_of_rate(findings.front()) ? "`hitspark check` at this --tick-rate" : "`hitspark check`";
    notes.push_back(
        {.file = file, .message = std::to_string(unshown) + " more; " + lister + " lists them"});
  }
  print_notes(notes);

  if (!loaded.rules_guessed) return;
  const char* reading = loaded.model.def().rules == Rules::openbor4
                            ? ": read as OpenBOR 4.0 (openbor4), as it uses a 4.0 command\n"
                            : ": read as OpenBOR 3.0 (openbor3); for 4.0, give --rules openbor4\n";
  (json ? print_error : print)(file + reading);
}

void report_loading(const scene::Cast& cast, bool json) {
  std::set<std::string> seen;
  for (const scene::CastMember& member : cast.members()) {
    // Inline models share the scene's file, and each has findings of its own.
    const bool native = member.loaded.format == formats::Format::native;
    if (!seen.insert(member.file).second && !native) continue;
    report_loading(member.loaded, member.file, json);
    if (member.follows.empty()) continue;
    (json ? print_error : print)(member.file + ": read as OpenBOR 4.0 (openbor4), to match " +
                                 member.follows + "\n");
  }
}

void report_loading(const formats::LoadedLevel& level) {
  std::vector<Note> notes(level.findings.size());
  std::transform(level.findings.begin(), level.findings.end(), notes.begin(), formats::note_of);
  print_notes(notes);
}

std::string describe(const WorldOptions& options) {
  std::string rate = formats::counted(options.tick_rate, "tick") + " a second";
  if (options.rules == Rules::standard) return rate;
  return rate + ", " + std::string(formats::word_of(options.rules)) + " rules";
}

}  // namespace hitspark::cli
