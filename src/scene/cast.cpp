#include "scene/cast.hpp"

namespace hitspark::scene {

Status Cast::add_file(std::string name, const std::filesystem::path& path) {
  return add(std::move(name), formats::display_name(path),
             formats::load_file(path, next_options(), purpose_));
}

Status Cast::add_inline(const formats::Json& model, const std::filesystem::path& scene) {
  formats::Context context(formats::display_name(scene), next_options(), purpose_, scene);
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

LoadOptions Cast::next_options() const {
  LoadOptions options = options_;
  if (options.rules == Rules::standard) options.rules.reset();
  if (members_.empty()) return options;
  const WorldOptions world = world_options();
  options.tick_rate = world.tick_rate;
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
