#include "edit/unsaved.hpp"

#include "formats/common/base64.hpp"
#include "formats/common/json.hpp"
#include "output_file.hpp"

namespace hitspark::cli::editor {
namespace {

std::string base64_json(const Bytes& bytes) {
  return bytes ? '"' + formats::to_base64(formats::as_bytes(*bytes)) + '"' : "null";
}

Bytes base64_bytes(const formats::Json* json) {
  if (json == nullptr || !json->is_string()) return nullptr;
  const std::optional<std::string> bytes = formats::from_base64(json->text);
  return bytes ? std::make_shared<const std::string>(*bytes) : nullptr;
}

}  // namespace

std::filesystem::path unsaved_path(const std::filesystem::path& model) {
  return model.parent_path() / ("." + model.filename().string() + ".unsaved");
}

Result<Unsaved> read_unsaved(const std::filesystem::path& model) {
  const std::filesystem::path path = unsaved_path(model);
  if (std::error_code absent; !is_regular_file(symlink_status(path, absent))) return Unsaved{};
  const Error damaged{ErrorCode::bad_file,
                      "these unsaved edits are damaged; delete the file to go on",
                      formats::display_name(path)};
  const Result<std::string> text = formats::read_file(path);
  if (!text) return text.error();
  const Result<formats::Json> json = formats::parse_json(*text, "");
  if (!json || !json->is_array()) return damaged;
  Unsaved unsaved;
  for (const formats::Json& entry : json->items) {
    const Bytes name = base64_bytes(entry.find("path"));
    const Bytes edited = base64_bytes(entry.find("edited"));
    if (!name || !edited) return damaged;
    const std::filesystem::path file = (model.parent_path() / *name).lexically_normal();
    unsaved.edited[file] = edited;
    unsaved.on_disk[file] = base64_bytes(entry.find("on_disk"));
  }
  return unsaved;
}

Status write_unsaved(const std::filesystem::path& model, const Unsaved& unsaved) {
  if (unsaved.edited.empty()) {
    std::error_code absent;
    std::filesystem::remove(unsaved_path(model), absent);
    return {};
  }
  formats::JsonList entries;
  for (const auto& [file, bytes] : unsaved.edited) {
    const std::string name = file.lexically_relative(model.parent_path()).string();
    entries.add(formats::JsonObject()
                    .raw("path", base64_json(std::make_shared<const std::string>(name)))
                    .raw("edited", base64_json(bytes))
                    .raw("on_disk", base64_json(unsaved.on_disk.at(file)))
                    .str());
  }
  return write_own_file(unsaved_path(model), entries.str());
}

Status write_own_file(const std::filesystem::path& path, std::string_view bytes) {
  if (std::error_code absent; is_symlink(path, absent)) {
    return Error{ErrorCode::bad_file, "cannot write the file: it is a link",
                 formats::display_name(path)};
  }
  return write_output(path, bytes, {});
}

}  // namespace hitspark::cli::editor
