#include "loading.hpp"

#include <set>

#include "console.hpp"
#include "formats/common/words.hpp"

namespace hitspark::cli {

void report_loading(const formats::Loaded& loaded, const std::string& file, bool json) {
  constexpr std::size_t most_shown = 5;
  std::vector<Note> notes;
  std::size_t unshown = 0;
  for (const formats::Finding& finding : loaded.findings) {
    unshown += finding.more + (notes.size() < most_shown ? 0 : 1);
    if (notes.size() < most_shown) notes.push_back(finding.note);
  }
  if (unshown > 0) {
    notes.push_back(
        {.file = file, .message = std::to_string(unshown) + " more; `hitspark check` lists them"});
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
    if (seen.insert(member.file).second || native) report_loading(member.loaded, member.file, json);
  }
}

std::string describe(const WorldOptions& options) {
  std::string rate = formats::counted(options.tick_rate, "tick") + " a second";
  if (options.rules == Rules::standard) return rate;
  return rate + ", " + std::string(formats::word_of(options.rules)) + " rules";
}

}  // namespace hitspark::cli
