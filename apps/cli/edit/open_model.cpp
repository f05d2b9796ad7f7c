#include "edit/open_model.hpp"

#include "formats/edit/new_model.hpp"

namespace hitspark::cli::editor {
namespace {

using formats::edit::refusal;

bool same_bytes(const Bytes& a, const Bytes& b) { return a == b || (a && b && *a == *b); }

Bytes bytes_on_disk(const std::filesystem::path& path) {
  if (std::error_code absent; !is_regular_file(symlink_status(path, absent))) return nullptr;
  Result<std::string> bytes = formats::read_file(path);
  return bytes ? std::make_shared<const std::string>(*std::move(bytes)) : nullptr;
}

Bytes held_in(const HeldFiles& files, const std::filesystem::path& path) {
  const auto found = files.find(path);
  return found == files.end() ? nullptr : found->second;
}

}  // namespace

Result<OpenModel> OpenModel::open(const std::filesystem::path& path, const LoadOptions& options,
                                  const HeldFiles& first) {
  OpenModel open_model;
  open_model.path_ = path;
  open_model.options_ = options;
  if (std::error_code absent; exists(path, absent) || !first.empty()) {
    const Result<Revision> revision = Revision::open(path, options, first);
    if (!revision) return revision.error();
    open_model.now_ = open_model.saved_ = *revision;
  }
  open_model.steps_ = {{open_model.now_ ? open_model.now_->files() : first}};
  open_model.disk_ = open_model.steps_[0].files;
  open_model.disk_.try_emplace(path);
  for (const auto& [file, bytes] : first) open_model.disk_[file] = bytes_on_disk(file);
  if (const Status status = open_model.restore_unsaved(); !status) return status.error();
  return open_model;
}

Status OpenModel::restore_unsaved() {
  const Result<Unsaved> unsaved = read_unsaved(path_);
  if (!unsaved) return unsaved.error();
  if (unsaved->edited.empty()) return {};
  const auto unfit = [&](const std::string& why) {
    return Error{
        ErrorCode::bad_file,
        "these unsaved edits no longer fit the model (" + why + "); delete the file to go on",
        formats::display_name(unsaved_path(path_))};
  };
  HeldFiles files = steps_[0].files;
  for (const auto& [file, bytes] : unsaved->edited) {
    // The file may have come with a download, so it is not trusted to name others.
    if (!disk_.contains(file)) return unfit("they are for a file that it does not use");
    files[file] = bytes;
    const Bytes& found = disk_[file];
    if (found && !same_bytes(found, unsaved->on_disk.at(file)) && !same_bytes(found, bytes))
      conflicts_.insert(file);
  }
  const auto revision = read(files);
  if (!revision.ok()) return unfit(revision.error().text());
  push(*revision, "");
  return {};
}

Result<std::optional<Revision>> OpenModel::read(const HeldFiles& files) const {
  if (!files.contains(path_)) return std::optional<Revision>();
  const Result<Revision> revision = Revision::open(path_, options_, files);
  if (!revision) return revision.error();
  return std::optional(*revision);
}

Result<Revision> OpenModel::pictured() {
  if (pictured_) return *pictured_;
  Result<Revision> revision =
      Revision::open(path_, options_, steps_[at_].files, formats::Purpose::view);
  if (revision) pictured_ = *revision;
  return revision;
}

HeldFiles OpenModel::files_on_disk() const {
  HeldFiles files = steps_[0].files;
  for (const auto& [file, bytes] : disk_) {
    if (bytes) files[file] = bytes;
  }
  return files;
}

Unsaved OpenModel::unsaved() const {
  Unsaved unsaved;
  for (const auto& [file, bytes] : steps_[at_].files) {
    if (same_bytes(bytes, held_in(disk_, file))) continue;
    unsaved.edited[file] = bytes;
    unsaved.on_disk[file] = held_in(disk_, file);
  }
  return unsaved;
}

Status OpenModel::check_settled() const {
  if (!conflicts_.empty()) return refusal("the file has changed on disk; choose a version first");
  return unreadable_.empty() ? Status() : refusal(unreadable_);
}

void OpenModel::push(std::optional<Revision> revision, std::string animation) {
  now_ = std::move(revision);
  if (!saved_) saved_ = now_;
  steps_.resize(++at_);
  steps_.push_back({now_ ? now_->files() : HeldFiles{}, std::move(animation)});
  // A character's `.def` may have come to name other files.
  for (const auto& [file, bytes] : steps_[at_].files) disk_.try_emplace(file, bytes);
}

void OpenModel::note_new_load() {
  ++loads_;
  pictured_.reset();
}

void OpenModel::note_change() {
  ++version_;
  gesture_ = 0;
  // The kept edits go on naming the bytes that they were made to, so a restart finds the conflict.
  if (!conflicts_.empty()) return;
  const Status kept = write_unsaved(path_, unsaved());
  unkept_ = kept ? "" : "Unsaved edits will be lost if the program ends: " + kept.error().text();
}

Status OpenModel::edit(const formats::edit::Edit& edit, std::int64_t gesture) {
  if (Status status = check_settled(); !status) return status;
  if (!now_) return refusal("there is no model yet");
  const bool continues = gesture != 0 && gesture == gesture_;
  const Revision before = continues ? *before_gesture_ : *now_;
  const Result<Revision> after = before.apply(edit);
  if (!after) return after.error();
  const auto is_as_before = [&](const auto& file) {
    return same_bytes(file.second, held_in(before.files(), file.first));
  };
  const bool changes = !std::all_of(after->files().begin(), after->files().end(), is_as_before);
  if (continues) steps_.resize(at_--);
  now_ = before_gesture_ = before;
  if (changes) push(*after, before.loaded().model.def().animations[edit.animation].name);
  note_change();
  if (changes) gesture_ = gesture;
  return {};
}

Status OpenModel::create(std::string bytes) {
  if (now_) return refusal("there is a model already");
  const auto revision = read({{path_, std::make_shared<const std::string>(std::move(bytes))}});
  if (!revision.ok()) return revision.error();
  saved_.reset();
  push(*revision, "");
  note_new_load();
  note_change();
  return {};
}

Result<std::string> OpenModel::travel(bool forward) {
  if (const Status status = check_settled(); !status) return status.error();
  if (forward ? !can_redo() : !can_undo()) return std::string();
  const std::size_t to = forward ? at_ + 1 : at_ - 1;
  const auto revision = read(steps_[to].files);
  if (!revision.ok()) return revision.error();
  const std::string animation = steps_[std::max(at_, to)].animation;
  now_ = *revision;
  at_ = to;
  if (animation.empty()) note_new_load();
  note_change();
  return animation;
}

Status OpenModel::revert() {
  const auto revision = read(files_on_disk());
  if (!revision.ok()) return revision.error();
  if (*revision) saved_ = *revision;
  push(*revision, "");
  conflicts_.clear();
  note_new_load();
  note_change();
  return {};
}

void OpenModel::keep_mine() {
  if (const auto theirs = read(files_on_disk()); theirs.ok() && *theirs) saved_ = *theirs;
  conflicts_.clear();
  note_change();
}

Status OpenModel::save() {
  Status status = check_settled();
  const HeldFiles edited = unsaved().edited;
  // Backward, so that a new model's sheet is there before the model that names it.
  for (auto file = edited.rbegin(); status && file != edited.rend(); ++file) {
    status = write_own_file(file->first, *file->second);
    if (status) disk_[file->first] = file->second;
  }
  if (const auto written = read(steps_[at_].files); status && written.ok() && *written)
    now_ = saved_ = *written;
  note_change();
  return status;
}

void OpenModel::look_at_disk() {
  HeldFiles taken;
  bool changed = false;
  for (auto& [file, seen] : disk_) {
    const Bytes found = bytes_on_disk(file);
    if (same_bytes(found, seen)) continue;
    const Bytes mine = held_in(steps_[at_].files, file);
    if (found && same_bytes(mine, seen) && !conflicts_.contains(file)) {
      taken[file] = found;
      continue;
    }
    // A file that has gone becomes an unsaved one.
    conflicts_.erase(file);
    if (found && !same_bytes(found, mine)) conflicts_.insert(file);
    seen = found;
    changed = true;
  }

  std::string unreadable;
  if (!taken.empty()) {
    HeldFiles files = taken;
    files.insert(steps_[at_].files.begin(), steps_[at_].files.end());
    if (const auto revision = read(files); revision.ok()) {
      // Undoing an earlier step would silently undo the other program's work too.
      for (const auto& [file, bytes] : taken) disk_[file] = bytes;
      push(*revision, "");
      steps_ = {steps_[at_]};
      at_ = 0;
      if (const auto theirs = read(files_on_disk()); theirs.ok() && *theirs) saved_ = *theirs;
      note_new_load();
      changed = true;
    } else {
      unreadable = "The file has changed on disk, and cannot be read: " + revision.error().text();
    }
  }
  if (std::exchange(unreadable_, unreadable) != unreadable || changed) note_change();
}

}  // namespace hitspark::cli::editor
