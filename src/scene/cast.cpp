#include "scene/cast.hpp"

namespace hitspark::scene {
namespace {

using formats::Format;

// A sprite is timed in milliseconds, which are best rounded once.
bool has_own_rate(Format format) {
  return format == Format::native || format == Format::openbor || format == Format::mugen;
}

}  // namespace

Status Cast::add_file(std::string name, const std::filesystem::path& path) {
  if (bytes_.contains(path)) return add(std::move(name), {path});
  Result<std::string> bytes = formats::read_model_file(path);
  if (!bytes) return bytes.error();
  return add_file(std::move(name), path, *std::move(bytes));
}

Status Cast::add_file(std::string name, const std::filesystem::path& path, std::string bytes) {
  bytes_[path] = std::move(bytes);
  return add(std::move(name), {path});
}

Status Cast::add_inline(const formats::Json& model, const std::filesystem::path& scene) {
  return add(model.key, {scene, &model});
}

Status Cast::add(std::string name, Source source) {
  LoadOptions options = options_;
  if (keeps_rates_) options.tick_rate.reset();
  Result<formats::Loaded> loaded = load(source, context_for(source, std::move(options)));
  if (!loaded) return loaded.error();
  members_.push_back({std::move(name), formats::display_name(source.path), *std::move(loaded)});
  sources_.push_back(std::move(source));
  return {};
}

formats::Context Cast::context_for(const Source& source, LoadOptions options) const {
  if (options.rules == Rules::standard) options.rules.reset();
  return {formats::display_name(source.path), std::move(options), purpose_, source.path};
}

Result<formats::Loaded> Cast::load(const Source& source, formats::Context context) const {
  if (source.inline_model != nullptr) return formats::load_inline(*source.inline_model, context);
  return formats::load_bytes(formats::as_bytes(bytes_.at(source.path)), context);
}

Status Cast::settle() {
  const int rate = world_options().tick_rate;
  const CastMember* newer = first_of_openbor4();
  for (std::size_t i = 0; i < sources_.size(); ++i) {
    CastMember& member = members_[i];
    const ModelDef& def = member.loaded.model.def();
    // 3.0 is only ever a guess, and the two versions' depths cannot be compared with each other.
    const bool follows =
        newer != nullptr && member.loaded.rules_guessed && def.rules != Rules::openbor4;
    if (!follows && def.tick_rate == rate) continue;

    LoadOptions options = options_;
    options.tick_rate = keeps_rates_ && has_own_rate(member.loaded.format) ? def.tick_rate : rate;
    if (follows) {
      options.rules = Rules::openbor4;
      member.follows = newer->file;
    }
    formats::Context context = context_for(sources_[i], std::move(options));
    context.set_play_rate(rate);
    Result<formats::Loaded> loaded = load(sources_[i], std::move(context));
    if (!loaded) return loaded.error();
    member.loaded = *std::move(loaded);
  }
  sources_.clear();
  bytes_.clear();
  return {};
}

const CastMember* Cast::first_of_openbor4() const {
  for (const CastMember& member : members_) {
    if (member.loaded.model.def().rules == Rules::openbor4) return &member;
  }
  return nullptr;
}

WorldOptions Cast::world_options() const {
  WorldOptions own;
  if (!members_.empty()) {
    const ModelDef& def = members_.front().loaded.model.def();
    own = {def.tick_rate, def.rules};
    if (def.rules == Rules::openbor3 && first_of_openbor4() != nullptr) own.rules = Rules::openbor4;
  }
  return {options_.tick_rate.value_or(own.tick_rate), options_.rules.value_or(own.rules)};
}

Result<World> Cast::make_world() const {
  Result<World> world = World::create(world_options());
  if (!world) return world;
  for (const CastMember& member : members_) {
    const Result<ModelId> id = world->add(member.loaded.model);
    if (!id) return Error{id.error().code, id.error().message, member.file};
  }
  return world;
}

}  // namespace hitspark::scene
