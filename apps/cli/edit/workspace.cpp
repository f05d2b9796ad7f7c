#include "edit/workspace.hpp"

#include "edit/replies.hpp"
#include "formats/common/base64.hpp"
#include "formats/common/limits.hpp"
#include "formats/image/decode.hpp"
#include "formats/openbor/game_files.hpp"
#include "formats/openbor/pack.hpp"

namespace hitspark::cli::editor {
namespace {

namespace fs = std::filesystem;
using formats::display_name;
using formats::JsonList;
using formats::JsonObject;
using formats::edit::refusal;

constexpr const char* model_ending = ".hitspark.json";
constexpr std::size_t max_picture_bytes = 64 * formats::mebibyte;

// Its own, and those of the folders in it.
std::vector<std::string> pictures_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code problem;
  for (fs::recursive_directory_iterator it(folder, problem), end; !problem && it != end;
       it.increment(problem)) {
    if (it.depth() > 0) it.disable_recursion_pending();
    const std::string ending = formats::lowered(it->path().extension().string());
    if ((ending == ".png" || ending == ".gif") && is_regular_file(it->symlink_status(problem)))
      names.push_back(display_name(it->path().lexically_relative(folder)));
  }
  return names;
}

}  // namespace

Status Workspace::open(const fs::path& given) {
  if (formats::openbor::starts_as_pack(given) || !formats::openbor::pack_around(given).empty()) {
    return Error{ErrorCode::unsupported, "a pack cannot be edited; give the game's unpacked folder",
                 display_name(given)};
  }
  std::error_code problem;
  opened_ = fs::canonical(given, problem);
  if (!problem && is_directory(opened_, problem)) return open_folder(opened_);
  const Result<std::string> bytes = formats::read_file(given);
  if (!bytes) return bytes.error();
  const formats::Document document =
      formats::open_document(formats::as_bytes(*bytes), display_name(given));
  if (document.problem) return *document.problem;
  const formats::Format format = *document.format;
  if (format == formats::Format::native || format == formats::Format::mugen ||
      format == formats::Format::openbor) {
    return open_model(opened_);
  }

  const fs::path model = fs::path(opened_).replace_extension(model_ending);
  if (exists(model, problem)) return open_model(fs::weakly_canonical(model, problem));
  if (format == formats::Format::image) {
    const auto outline = formats::image::inspect(formats::as_bytes(*bytes));
    if (!outline) return Error{outline.error().code, outline.error().message, display_name(given)};
    if (outline->milliseconds.size() == 1) {
      picture_folder_ = opened_.parent_path();
      pictures_ = {display_name(opened_.filename())};
      return open_model(model);
    }
  }
  const Result<formats::Loaded> art = formats::load_file(opened_, options_, formats::Purpose::view);
  if (!art) return art.error();
  const Result<HeldFiles> first = formats::edit::model_of_art(*art, model);
  return first ? open_model(model, *first) : first.error();
}

Status Workspace::open_folder(const fs::path& folder) {
  if (Result<formats::Roster> roster = formats::Roster::open(folder)) {
    roster_ = *std::move(roster);
    return {};
  }
  picture_folder_ = folder;
  pictures_ = pictures_in(folder);
  if (pictures_.empty()) {
    return Error{ErrorCode::not_found,
                 "this folder has no OpenBOR game, M.U.G.E.N character, PNG or GIF",
                 display_name(folder)};
  }
  std::error_code absent;
  return open_model(
      fs::weakly_canonical(folder / (folder.filename().string() + model_ending), absent));
}

Status Workspace::open_model(const fs::path& path, const HeldFiles& first) {
  Result<OpenModel> open_model = OpenModel::open(path, options_, first);
  if (!open_model) return open_model.error();
  open_models_.emplace(0, *std::move(open_model));
  return {};
}

Status Workspace::set_opponent(const fs::path& path) {
  const Result<Model> model = load_model(path, options_);
  if (!model) return model.error();
  opponent_ = *model;
  return {};
}

Result<OpenModel*> Workspace::open_model_of(int model) {
  if (const auto known = open_models_.find(model); known != open_models_.end())
    return &known->second;
  if (!roster_ || model < 0 || model >= std::ssize(roster_->members()))
    return refusal("there is no such model");
  std::error_code problem;
  const fs::path path = fs::canonical(roster_->members()[model].path, problem);
  if (problem) return refusal("the model's file has gone");
  // A game may list one file twice.
  for (auto& [number, open_model] : open_models_) {
    if (open_model.path() == path) return &open_model;
  }
  Result<OpenModel> open_model = OpenModel::open(path, options_);
  if (!open_model) return open_model.error();
  return &open_models_.emplace(model, *std::move(open_model)).first->second;
}

std::string Workspace::member_json(std::size_t index) {
  const formats::Roster::Member& member = roster_->members()[index];
  const auto open_model = open_models_.find(static_cast<int>(index));
  const Result<formats::Loaded> loaded =
      open_model != open_models_.end() && open_model->second.now()
          ? open_model->second.now()->loaded()
          : roster_->load(member, options_);
  std::error_code absent;
  JsonObject json;
  json.text("file", member.file)
      .raw("unsaved", formats::json_bool(exists(unsaved_path(member.path), absent)));
  if (!loaded)
    return json.text("name", "").text("error", loaded.error().text()).raw("moves", "[]").str();
  const Model& model = loaded->model;
  JsonList moves;
  for (int i = 0; i < std::ssize(model.def().animations); ++i) {
    const analysis::FrameData move = *analysis::frame_data(model, i);
    if (!move.attacks()) continue;
    moves.add(figures_json(model, move, opponent_.value_or(model))
                  .text("name", model.def().animations[i].name)
                  .str());
  }
  return json.text("name", model.def().name).raw("moves", moves.str()).str();
}

std::string Workspace::roster_json() {
  JsonList members;
  for (std::size_t i = 0; roster_ && i < roster_->members().size(); ++i) {
    if (!members_json_.contains(i) || open_models_.contains(static_cast<int>(i)))
      members_json_[i] = member_json(i);
    members.add(members_json_[i]);
  }
  return JsonObject().raw("members", members.str()).str();
}

Result<std::string> Workspace::pictures_json() const {
  JsonList pictures;
  for (const std::string& name : pictures_) {
    const auto bytes = formats::read_file(picture_folder_ / formats::path_from_utf8(name));
    if (!bytes) return bytes.error();
    if (pictures.bytes() + bytes->size() > max_picture_bytes)
      return formats::too_large("the folder's pictures", max_picture_bytes);
    pictures.add(
        JsonObject()
            .text("name", name)
            .text("url", "data:image/png;base64," + formats::to_base64(formats::as_bytes(*bytes)))
            .str());
  }
  return JsonObject().raw("pictures", pictures.str()).str();
}

Status Workspace::create(const Request& request, OpenModel& open_model) const {
  const auto animations = animations_of(request, pictures_);
  if (!animations) return animations.error();
  Result<std::string> text =
      formats::edit::model_of_frames(display_name(opened_.stem()), *animations);
  return text ? open_model.create(*std::move(text)) : text.error();
}

// Returns the name of the animation to show.
Result<std::string> Workspace::change(std::string_view action, const Request& request,
                                      OpenModel& open_model) {
  if (request.integer("version") != open_model.version())
    return refusal("the model has just changed, on disk or in another window; try again");
  Status status = refusal("there is no such request");
  if (action == "undo" || action == "redo") {
    Result<std::string> changed = open_model.travel(action == "redo");
    if (!changed || !changed->empty()) return changed;
    status = {};
  } else if (action == "edit" && open_model.now()) {
    const Result<int> index =
        open_model.now()->loaded().model.find_animation(request.text("animation"));
    const auto edit = index ? edit_of(request, *index) : index.error();
    status = edit ? open_model.edit(*edit, request.integer("gesture", 0)) : edit.error();
  } else if (action == "keep") {
    open_model.keep_mine();
    status = {};
  } else if (action == "create") {
    status = create(request, open_model);
  } else if (action == "revert") {
    status = open_model.revert();
  } else if (action == "save") {
    status = open_model.save();
  }
  if (!status) return status.error();
  return request.text("animation");
}

Result<std::string> Workspace::dispatch(std::string_view action, const Request& request) {
  std::unique_lock lock(mutex_);
  if (action == "opened") {
    return JsonObject()
        .text("title", display_name(opened_.filename()))
        .raw("isGame", formats::json_bool(roster_.has_value()))
        .text("opponent", !opponent_                      ? "itself"
                          : opponent_->def().name.empty() ? "the opponent"
                                                          : opponent_->def().name)
        .str();
  }
  if (action == "roster") return roster_json();
  if (action == "pictures") return pictures_json();

  const Result<OpenModel*> found = open_model_of(request.integer("model", 0));
  if (!found) return found.error();
  OpenModel& open_model = **found;
  const std::string animation = request.text("animation");
  if (action == "sprites" && open_model.now()) return sprites_json(open_model, animation);
  if (action == "region" && open_model.now()) {
    const Model model =
        (request.flag("saved") ? open_model.saved() : open_model.now())->loaded().model;
    const Model target = opponent_.value_or(model);
    // It takes a while, and must not hold up the next edit.
    lock.unlock();
    return JsonObject().raw("region", region_json(model, animation, target)).str();
  }

  open_model.look_at_disk();
  if (action == "difference") return difference_json(open_model.unsaved());
  if (action == "poll") return JsonObject().number("version", open_model.version()).str();
  const Result<std::string> shown =
      action == "state" ? animation : change(action, request, open_model);
  if (!shown) return shown.error();
  return state_json(open_model, *shown, opponent_);
}

std::string Workspace::answer(std::string_view action, const std::string& body) {
  const Result<formats::Json> json = formats::parse_json(body, "the request");
  const Result<std::string> reply = json ? dispatch(action, Request(*json)) : json.error();
  return reply ? *reply : JsonObject().text("error", reply.error().text()).str();
}

}  // namespace hitspark::cli::editor
