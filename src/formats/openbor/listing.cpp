#include "formats/openbor/listing.hpp"

#include <algorithm>
#include <utility>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"
#include "formats/openbor/header.hpp"
#include "formats/openbor/openbor.hpp"

namespace hitspark::formats {
namespace openbor {
namespace {

constexpr Topic scripts{"scripts", Note::Level::note};

bool needs_4(const Command& command) {
  if (command.verb->only_in_4) return true;
  std::string_view rest = command.rest;
  if (command.verb->op == Op::delay) return same_word(take_token(rest), "infinite");
  return command.verb->op == Op::type && same_word(take_token(rest), "projectile");
}

// Text pasted from a web page has these.
bool has_odd_space(std::string_view word) {
  return word.find("\xC2\xA0") != word.npos || word.find("\xE3\x80\x80") != word.npos;
}

// Authors leave rulers and the comments of other languages, which the engine skips too.
bool is_decoration(std::string_view word) {
  return word.find_first_of("/;*") == 0 ||
         word.find_first_not_of("-=_+~.:<>{}()[]|") == std::string_view::npos;
}

}  // namespace

Status Listing::read(std::string_view text, int file) {
  bytes_ = text.size();
  std::error_code unknown;
  if (file == 0) files_[std::filesystem::canonical(context_.path(), unknown)].open = true;
  return read_lines(text, file, 0);
}

Status Listing::read_lines(std::string_view text, int file, int depth) {
  for (int line = 1; !text.empty() && !ended_; ++line) {
    const Place place{line, file};
    const char* const end = text.data() + text.size();
    std::string_view rest = readable_part(take_line(text));
    const std::string_view word = take_token(rest);
    if (word.empty()) continue;
    if (++lines_ > max_commands) return context_.error(place, too_many("commands", max_commands));

    const Verb* verb = find_verb(word);
    if (verb != nullptr) {
      add({verb, rest, place});
    } else if (same_word(word, "@include")) {
      if (Status status = include(take_token(rest), place, depth + 1); !status) return status;
    } else if (same_word(word, "@end")) {
      ended_ = true;
    } else {
      report_unknown(word, place);
    }
    if (!opens_script(verb, rest)) continue;
    text = {rest.data(), static_cast<std::size_t>(end - rest.data())};
    if (!skip_script(text, line)) return context_.error(place, "this @script has no @end_script");
  }
  return {};
}

void Listing::add(const Command& command) {
  if (!first_of_4_ && needs_4(command)) first_of_4_ = command;
  if (command.verb->op == Op::script && !std::exchange(has_scripts_, true)) {
    context_.report(scripts, command.place,
                    "scripts are not run, so what they do to hits is missing");
  }
  if (command.verb->op != Op::ignored || command.verb->only_in_4) commands_.push_back(command);
}

void Listing::report_unknown(std::string_view word, Place place) {
  if (is_decoration(word)) return;
  context_.report_lazily(unknown_command, place, [&] {
    const std::string cause = "unknown command " + in_quotes(word);
    if (has_odd_space(word))
      return cause + "; OpenBOR does not part words at a no-break or wide space";
    return cause + suggestion(word, verb_names());
  });
}

Result<Listing::File*> Listing::open_packed(std::string_view written, Place place) {
  GameFiles& files = game_->files();
  std::optional<GameFile> file = files.find(written);
  const auto folder = context_.path().parent_path().lexically_relative(files.root());
  if (!file) file = files.find(display_name(folder) + "/" + std::string(written));
  if (!file)
    return context_.error(place, "@include: cannot find " + in_quotes(written),
                          ErrorCode::not_found);
  const std::filesystem::path path = files.path_of(*file);
  if (const auto known = files_.find(path); known != files_.end()) return &known->second;
  Result<std::string> text = files.read_text(*file);
  if (!text) return text.error();
  game_->included.insert(path);
  return &(files_[path] = {context_.add_file(display_name(path)), *std::move(text)});
}

Result<Listing::File*> Listing::open(std::string_view written, Place place) {
  if (written.size() > 1 && written.starts_with('"') && written.ends_with('"')) {
    written = written.substr(1, written.size() - 2);
  }
  if (game_ != nullptr && game_->files().is_pack()) return open_packed(written, place);
  auto path = context_.locate(written, place, Base::game_folder);
  if (!path) {
    if (auto beside = context_.locate(written, place)) path = std::move(beside);
  }
  if (!path) return context_.error(place, "@include: " + path.error().message, path.error().code);
  if (const auto known = files_.find(*path); known != files_.end()) return &known->second;
  if (game_ != nullptr) game_->included.insert(*path);

  // Messages name it the way that the user named the model, where that leads to the same file.
  std::error_code unknown;
  const auto folder = context_.path().parent_path();
  const auto route = std::filesystem::relative(*path, folder.empty() ? "." : folder, unknown);
  const auto near = (folder / route).lexically_normal();
  const std::string name =
      display_name(std::filesystem::equivalent(near, *path, unknown) ? near : *path);
  const auto bytes = read_file(*path);
  if (!bytes) return context_.error(place, "@include: " + bytes.error().text(), bytes.error().code);
  auto text = decode_text(as_bytes(*bytes), name);
  if (!text) return text.error();
  bytes_ += bytes->size() - std::min(bytes->size(), text->size());
  return &(files_[*path] = {context_.add_file(name), *std::move(text)});
}

Status Listing::include(std::string_view written, Place place, int depth) {
  if (depth > max_include_depth) {
    return context_.error(place, too_many("includes inside one another", max_include_depth));
  }
  if (++includes_ > max_includes) return context_.error(place, too_many("includes", max_includes));
  const auto opened = open(written, place);
  if (!opened) return opened.error();
  File& file = **opened;
  if (file.open) {
    return context_.error(place, "@include: " + in_quotes(written) + " includes itself, in a loop");
  }
  bytes_ += file.text.size();
  if (bytes_ > max_text_bytes) {
    return context_.error(place, too_large("the text with its includes", max_text_bytes));
  }
  file.open = true;
  Status status = read_lines(file.text, file.number, depth);
  file.open = false;
  return status;
}

}  // namespace openbor

// A model with no frames has only its header to show, and a level has some of the same commands.
bool is_openbor(std::string_view text) {
  using openbor::Op;
  bool anim = false;
  bool frame = false;
  bool telling = false;
  bool level = false;
  std::size_t known = 0;
  std::size_t lines = 0;
  while (!text.empty() && !(anim && frame) && lines <= max_commands) {
    std::string_view rest = openbor::readable_part(take_line(text));
    const std::string_view word = openbor::take_token(rest);
    if (word.empty()) continue;
    ++lines;
    const openbor::Verb* verb = openbor::find_verb(word);
    const bool includes = same_word(word, "@include");
    const bool script = openbor::opens_script(verb, rest);
    const std::string_view first = openbor::take_token(rest);
    const bool alone = !first.empty() && first[0] != '=' && openbor::take_token(rest).empty();
    const Op op = verb != nullptr ? verb->op : Op::ignored;
    anim |= op == Op::anim && alone;
    frame |= op == Op::frame && !first.empty() && first[0] != '=';
    telling |= includes || (op == Op::type && openbor::is_type_name(first)) ||
               (alone && (op == Op::name || op == Op::subclass));
    level |= same_word(word, "spawn") || same_word(word, "at") || same_word(word, "panel") ||
             same_word(word, "set") || same_word(word, "know");
    known += verb != nullptr || includes ? 1 : 0;
    if (int line = 0; script && !openbor::skip_script(text, line)) break;
  }
  return (anim && frame) || (!level && (anim || telling) && known * 2 > lines);
}

}  // namespace hitspark::formats
