#include <dtl/dtl.hpp>

#include "edit/replies.hpp"

namespace hitspark::cli::editor {
namespace {

// Nothing for a picture.
std::optional<std::vector<std::string>> lines_of(const Bytes& bytes) {
  std::vector<std::string> lines;
  if (!bytes) return lines;
  const Result<std::string> text = formats::decode_text(formats::as_bytes(*bytes), "");
  if (!text) return std::nullopt;
  for (std::string_view rest = *text; !rest.empty();) lines.emplace_back(formats::take_line(rest));
  return lines;
}

std::string changed_lines_json(const std::vector<std::string>& old,
                               const std::vector<std::string>& now) {
  dtl::Diff<std::string> diff(old, now);
  diff.compose();
  auto script = diff.getSes().getSequence();
  const auto is_change = [](const auto& step) { return step.second.type != dtl::SES_COMMON; };
  // People read the old lines before the new.
  for (auto run = script.begin(); run != script.end();) {
    run = std::find_if(run, script.end(), is_change);
    const auto end = std::find_if_not(run, script.end(), is_change);
    std::stable_partition(run, end,
                          [](const auto& step) { return step.second.type == dtl::SES_DELETE; });
    run = end;
  }
  constexpr std::ptrdiff_t context = 2;
  formats::JsonList lines;
  std::ptrdiff_t last_shown = 0;
  int old_number = 0;
  int new_number = 0;
  for (std::ptrdiff_t i = 0; i < std::ssize(script); ++i) {
    const auto& [text, step] = script[i];
    const bool removed = step.type == dtl::SES_DELETE;
    if (step.type != dtl::SES_ADD) ++old_number;
    if (!removed) ++new_number;
    if (std::none_of(script.begin() + std::max<std::ptrdiff_t>(i - context, 0),
                     script.begin() + std::min(i + context + 1, std::ssize(script)), is_change)) {
      continue;
    }
    lines.add(formats::JsonObject()
                  .text("change", removed                ? "removed"
                                  : is_change(script[i]) ? "added"
                                                         : "same")
                  .number("number", removed ? old_number : new_number)
                  .raw("apart", formats::json_bool(lines.count() > 0 && last_shown + 1 < i))
                  .text("text", text)
                  .str());
    last_shown = i;
  }
  return lines.str();
}

}  // namespace

std::string difference_json(const Unsaved& unsaved) {
  formats::JsonList files;
  for (const auto& [path, bytes] : unsaved.edited) {
    const Bytes& on_disk = unsaved.on_disk.at(path);
    const auto old = lines_of(on_disk);
    const auto now = lines_of(bytes);
    files.add(formats::JsonObject()
                  .text("name", formats::display_name(path.filename()))
                  .raw("isNew", formats::json_bool(!on_disk))
                  .raw("lines", old && now ? changed_lines_json(*old, *now) : "[]")
                  .str());
  }
  return formats::JsonObject().raw("files", files.str()).str();
}

}  // namespace hitspark::cli::editor
