#include "formats/load.hpp"

#include "formats/aseprite/reader.hpp"
#include "formats/common/guarded.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/ticks.hpp"
#include "formats/image/reader.hpp"
#include "formats/lint.hpp"
#include "formats/mugen/character.hpp"
#include "formats/native/native.hpp"
#include "formats/openbor/game.hpp"

namespace hitspark::formats {
namespace {

Status check_options(const Context& context) {
  const LoadOptions& options = context.options();
  const int rate = options.tick_rate.value_or(1);
  if (rate < 1 || rate > max_tick_rate) {
    return Error{ErrorCode::out_of_range, "tick_rate is " + std::to_string(rate) +
                                              ", and must be from 1 to " +
                                              std::to_string(max_tick_rate)};
  }
  if (options.alpha_threshold < 1 || options.alpha_threshold > 255) {
    return Error{ErrorCode::out_of_range, "alpha_threshold is " +
                                              std::to_string(options.alpha_threshold) +
                                              ", and must be from 1 to 255"};
  }
  if (options.rules > Rules::openbor4) {
    return Error{ErrorCode::invalid_argument, "there are no such rules"};
  }
  // A model that is read from memory has no use for the folder.
  return context.path().empty() ? Status() : check_game_folder(options.game_folder);
}

Result<Imported> read_document(const Document& document, ByteView bytes, Context& context) {
  if (document.problem) return *document.problem;
  switch (*document.format) {
    case Format::native:
      return read_native(document.json, context, true);
    case Format::openbor:
      return read_openbor(document.text, context);
    case Format::mugen:
      return mugen::read(document.text, context);
    case Format::aseprite:
      return aseprite::read_binary(bytes, context);
    case Format::aseprite_json:
      return aseprite::read_sheet(document.json, context);
    case Format::image:
      return image::read_image(bytes, context);
  }
  return context.error({}, "there is no such format", ErrorCode::unsupported);
}

Result<Loaded> finish(Result<Imported> read, Context& context) {
  if (!read) return read.error();
  Imported& imported = *read;
  if (context.purpose() == Purpose::check) lint(imported, context);
  const int rate = context.options().tick_rate.value_or(imported.def.tick_rate);
  report_lost_attacks(imported, context.play_rate().value_or(rate), context);
  convert_tick_rate(imported.def, rate);
  auto model = Model::create(std::move(imported.def));
  if (!model) return context.error({}, model.error());
  return Loaded{*std::move(model),       imported.format,
                imported.rules_guessed,  std::move(imported.sources),
                context.take_findings(), context.inputs(),
                imported.sprite_count,   std::move(imported.attack_places),
                imported.box_scale};
}

Result<Model> with_notes(Result<Loaded> loaded, std::vector<Note>* notes) {
  if (!loaded) return loaded.error();
  if (notes != nullptr) {
    for (const Finding& finding : loaded->findings) notes->push_back(note_of(finding));
  }
  return loaded->model;
}

}  // namespace

Note note_of(const Finding& finding) {
  Note note = finding.note;
  if (finding.more > 0) note.message += " (and " + std::to_string(finding.more) + " more like it)";
  return note;
}

Result<Loaded> load_document(const Document& document, ByteView bytes, Context& context) {
  if (const Status status = check_options(context); !status) return status.error();
  return guarded([&] { return finish(read_document(document, bytes, context), context); });
}

Result<Loaded> load_bytes(ByteView bytes, Context& context) {
  return guarded(
      [&] { return load_document(open_document(bytes, context.name()), bytes, context); });
}

Result<std::string> read_model_file(const std::filesystem::path& path) {
  if (openbor::starts_as_pack(path)) {
    return Error{ErrorCode::bad_file,
                 "this is a whole game; name a model inside it, as in " +
                     display_name(path / "data/chars/NAME.txt"),
                 display_name(path)};
  }
  const std::filesystem::path pack = openbor::pack_around(path);
  if (pack.empty()) return read_file(path);
  Result<openbor::GameFiles> files = openbor::GameFiles::of_pack(pack);
  if (!files) return files.error();
  const auto file = files->find(display_name(path.lexically_relative(pack)));
  if (!file) return Error{ErrorCode::not_found, "the pack has no such file", display_name(path)};
  return files->read(*file);
}

Result<Loaded> load_from_game(openbor::Game& game, const openbor::GameFile& file,
                              const LoadOptions& options, Purpose purpose) {
  return guarded([&]() -> Result<Loaded> {
    const std::filesystem::path path = game.files().path_of(file);
    Context context(display_name(path), options, purpose, path);
    if (const Status status = check_options(context); !status) return status.error();
    const Result<std::string> text = game.files().read_text(file);
    if (!text) return text.error();
    return finish(read_openbor(*text, context, &game), context);
  });
}

Result<Loaded> load_file(const std::filesystem::path& path, const LoadOptions& options,
                         Purpose purpose) {
  return guarded([&]() -> Result<Loaded> {
    const auto bytes = read_model_file(path);
    if (!bytes) return bytes.error();
    Context context(display_name(path), options, purpose, path);
    return load_bytes(as_bytes(*bytes), context);
  });
}

Result<Loaded> load_inline(const Json& model, Context& context) {
  if (const Status status = check_options(context); !status) return status.error();
  return guarded([&] { return finish(read_native(model, context, false), context); });
}

}  // namespace hitspark::formats

namespace hitspark {

Result<Model> load_model(const std::filesystem::path& path, const LoadOptions& options,
                         std::vector<Note>* notes) {
  return formats::guarded(
      [&] { return formats::with_notes(formats::load_file(path, options), notes); });
}

Result<Model> read_model(std::span<const std::byte> bytes, const std::string& name,
                         const LoadOptions& options, std::vector<Note>* notes) {
  return formats::guarded([&] {
    formats::Context context(formats::valid_utf8(name), options);
    return formats::with_notes(formats::load_bytes(bytes, context), notes);
  });
}

}  // namespace hitspark
