#include "scene/cast.hpp"

namespace hitspark::scene {

Status Cast::add_file(std::string name, const std::filesystem::path& path) {
  const LoadOptions converting = next_options(false);
  Result<formats::Loaded> loaded = formats::load_file(path, next_options(keeps_rates_), purpose_);
  const auto has_rate = [](formats::Format format) {
    using formats::Format;
    return format == Format::native || format == Format::openbor || format == Format::mugen;
  };
  // A sprite is timed in milliseconds, which are best rounded once.
  if (loaded && !has_rate(loaded->format) && converting.tick_rate &&
      converting.tick_rate != loaded->model.def().tick_rate) {
    loaded = formats::load_file(path, converting, purpose_);
  }
  return add(std::move(name), formats::display_name(path), std::move(loaded));
}

Status Cast::add_inline(const formats::Json& model, const std::filesystem::path& scene) {
  formats::Context context(formats::display_name(scene), next_options(keeps_rates_), purpose_,
                           scene);
  return add(model.key, context.name(), formats::load_inline(model, context));
}

Status Cast::add(std::string name, std::string file, Result<formats::Loaded> loaded) {
  if (!loaded) return loaded.error();
  members_.push_back({std::move(name), std::move(file), *std::move(loaded)});
  return {};
}

WorldOptions Cast::world_options() const {
  WorldOptions first;
  if (!members_.empty()) {
    const ModelDef& def = members_.front().loaded.model.def();
    first = {def.tick_rate, def.rules};
  }
  return {options_.tick_rate.value_or(first.tick_rate), options_.rules.value_or(first.rules)};
}

LoadOptions Cast::next_options(bool at_own_rate) const {
  LoadOptions options = options_;
  if (options.rules == Rules::standard) options.rules.reset();
  if (at_own_rate) options.tick_rate.reset();
  if (members_.empty()) return options;
  const WorldOptions world = world_options();
  if (!at_own_rate) options.tick_rate = world.tick_rate;
  // 3.0 is only ever a guess, and forcing it on a later file would lose that file's 4.0 boxes.
  if (world.rules == Rules::openbor4) options.rules = world.rules;
  return options;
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
