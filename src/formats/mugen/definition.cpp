#include "formats/mugen/definition.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/mugen/character.hpp"
#include "formats/mugen/syntax.hpp"

namespace hitspark::formats::mugen {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extension) {
  return same_word(display_name(path.extension()), extension);
}

bool holds_character(const fs::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return false;
  const Result<std::string> text = decode_text(as_bytes(*bytes), "");
  return text && is_character(*text);
}

void add_characters(const fs::path& folder, int depth, std::vector<fs::path>& found) {
  std::vector<fs::path> entries;
  std::error_code problem;
  for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
       it.increment(problem)) {
    entries.push_back(it->path());
  }
  std::sort(entries.begin(), entries.end());
  const std::string name = display_name(fs::canonical(folder, problem).filename());
  std::vector<fs::path> own;
  for (const fs::path& entry : entries) {
    if (!has_extension(entry, ".def") || !fs::is_regular_file(entry, problem)) continue;
    if (!holds_character(entry)) continue;
    if (same_word(display_name(entry.stem()), name)) return found.push_back(entry);
    own.push_back(entry);
  }
  found.insert(found.end(), own.begin(), own.end());
  for (const fs::path& entry : entries) {
    const bool is_chars = same_word(display_name(entry.filename()), "chars");
    if (own.empty() && depth < 2 && fs::is_directory(entry, problem) && (depth == 0 || !is_chars))
      add_characters(entry, depth + 1, found);
  }
}

}  // namespace

bool is_character(std::string_view text) {
  // Most texts are told without being parsed.
  bool has_files = false;
  for (std::size_t at = text.find('['); !has_files && at != std::string_view::npos;
       at = text.find('[', at + 1)) {
    has_files = starts_with_word(text.substr(at + 1), "files");
  }
  if (!has_files || trimmed(text).starts_with('<')) return false;
  const std::vector<Section> sections = sections_of(text);
  const Section& files = find_section(sections, "Files");
  return files.find("anim") != nullptr && files.find("cns") != nullptr;
}

bool is_air(std::string_view text) {
  if (text.find('[') == std::string_view::npos || trimmed(text).starts_with('<')) return false;
  bool has_action = false;
  int lead = 0;  // Of the lines that such a file may have, over the others.
  while (!text.empty() && !(has_action && lead > 100)) {
    const std::string_view line = air::take_air_line(text);
    if (line.empty()) continue;
    has_action = has_action || air::action_number(line);
    const bool belongs = line[0] == '[' || line[0] == '-' || is_digit(line[0]) ||
                         line.find('=') != std::string_view::npos ||
                         starts_with_word(line, "clsn") || starts_with_word(line, "loopstart") ||
                         starts_with_word(line, "interpolate") || air::copied_number(line);
    lead += belongs ? 1 : -1;
  }
  return has_action && lead > 0;
}

std::vector<fs::path> characters_in(const fs::path& folder) {
  std::vector<fs::path> found;
  add_characters(folder, 0, found);
  return found;
}

Result<fs::path> CharacterFiles::find(const Setting& named) {
  const Place place{named.line};
  Result<fs::path> beside = context_.locate(named.value, place);
  if (beside) return beside;
  for (const char* folder : {"", "data/"}) {
    auto found = context_.locate(folder + std::string(named.value), place, Base::game_folder);
    if (found) return found;
  }
  return beside;
}

void warn_of_no_break_spaces(std::string_view text, int file, Context& context) {
  constexpr std::string_view space = "\xC2\xA0";
  // Beside other letters than ASCII's, it is likely to be a byte of text in another encoding.
  const auto is_foreign = [&](char c) {
    return static_cast<unsigned char>(c) > 127 && space.find(c) == std::string_view::npos;
  };
  if (text.find(space) == std::string_view::npos) return;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view code = take_line(text);
    code = code.substr(0, code.find_first_of(";#\""));
    if (code.find(space) == std::string_view::npos ||
        std::any_of(code.begin(), code.end(), is_foreign)) {
      continue;
    }
    context.report(no_break_space, {number, file},
                   "this line has a no-break space, which is not read as a space");
  }
}

Result<CharacterFiles::Text*> CharacterFiles::read(const fs::path& path, const Setting& named) {
  if (const auto known = texts_.find(path); known != texts_.end()) return &known->second;
  const std::string name = name_for(path);
  const int file = context_.add_file(name);
  const Result<std::string> bytes = context_.read_editable(path, file);
  if (!bytes) {
    return context_.error({named.line}, in_quotes(named.value) + ": " + bytes.error().message,
                          bytes.error().code);
  }
  bytes_ += bytes->size();
  if (bytes_ > max_text_bytes)
    return context_.error({named.line}, too_large("the character's text", max_text_bytes));
  Result<std::string> text = decode_text(as_bytes(*bytes), name);
  if (!text) return text.error();
  warn_of_no_break_spaces(*text, file, context_);
  return &(texts_[path] = {*std::move(text), file, has_extension(path, ".zss")});
}

std::string CharacterFiles::name_for(const fs::path& path) const {
  const fs::path folder = context_.path().parent_path();
  std::error_code unknown;
  const fs::path way = path.lexically_relative(fs::canonical(folder / ".", unknown));
  return display_name(way.empty() ? path : (folder / way).lexically_normal());
}

}  // namespace hitspark::formats::mugen
