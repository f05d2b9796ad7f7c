#include "formats/common/context.hpp"

#include <utility>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"

namespace hitspark::formats {

Context::Context(std::string name, LoadOptions options, Purpose purpose, std::filesystem::path path)
    : names_{std::move(name)},
      options_(std::move(options)),
      purpose_(purpose),
      path_(std::move(path)) {}

int Context::add_file(std::string name) {
  names_.push_back(std::move(name));
  return static_cast<int>(names_.size()) - 1;
}

Result<std::string> Context::read_editable(const std::filesystem::path& path, int file) {
  if (held_ == nullptr) return read_file(path);
  editable_[file] = path;
  if (const auto held = held_->find(path); held != held_->end()) return *held->second;
  Result<std::string> bytes = read_file(path);
  if (bytes) (*held_)[path] = std::make_shared<const std::string>(*bytes);
  return bytes;
}

Error Context::error(Place place, std::string cause, ErrorCode code) const {
  return {code, std::move(cause), name(place.file), place.line};
}

void Context::report(const Topic& topic, Place place, std::string message) {
  if (admit(topic)) keep(topic, place, std::move(message));
}

bool Context::admit(const Topic& topic) {
  if (topic.check_only && purpose_ != Purpose::check) return false;
  const std::vector<std::size_t>& kept = kept_[topic.id];
  if (kept.size() < max_findings_per_topic) return true;
  ++findings_[kept.back()].more;
  return false;
}

void Context::keep(const Topic& topic, Place place, std::string message) {
  std::vector<std::size_t>& kept = kept_[topic.id];
  for (const std::size_t index : kept) {
    const Note& note = findings_[index].note;
    if (note.line == place.line && note.message == message && note.file == name(place.file)) return;
  }
  kept.push_back(findings_.size());
  findings_.push_back({topic.id, {topic.level, name(place.file), place.line, std::move(message)}});
}

std::vector<Finding> Context::take_findings() {
  kept_.clear();
  return std::exchange(findings_, {});
}

Result<std::filesystem::path> Context::locate(std::string_view written, Place place, Base base) {
  if (path_.empty()) {
    return error(place, "a model read from memory cannot open " + in_quotes(written),
                 ErrorCode::not_found);
  }
  if (!game_) game_.emplace(path_, options_.game_folder);
  auto found = game_->locate(written, base);
  // A file that may not be read is still the model's, and must not be overwritten.
  located_.insert(found ? *found : game_->as_written(written, base));
  if (!found) return error(place, found.error());
  return found;
}

std::vector<std::filesystem::path> Context::inputs() const {
  std::vector<std::filesystem::path> paths(located_.begin(), located_.end());
  if (!path_.empty()) paths.push_back(path_);
  return paths;
}

Result<std::string> Context::read_neighbour(std::string_view written, Place place, Base base) {
  const auto path = locate(written, place, base);
  if (!path) return path.error();
  auto bytes = read_file(*path);
  if (bytes) return bytes;
  return error(place, in_quotes(written) + ": " + bytes.error().message, bytes.error().code);
}

void Context::find_sprite(Sprite& sprite, Place place, Base base) {
  if (purpose_ == Purpose::load) return;
  const auto [known, fresh] = sprites_.try_emplace(sprite.written);
  if (fresh) {
    const auto found = locate(sprite.written, place, base);
    if (found) {
      known->second = *found;
    } else if (purpose_ != Purpose::convert) {
      const bool absent = found.error().code == ErrorCode::not_found;
      report(missing_sprite, place,
             "missing sprite" +
                 (absent ? " " + in_quotes(sprite.written) : ": " + found.error().message));
    }
  }
  sprite.file = known->second;
}

}  // namespace hitspark::formats
