#include "formats/load.hpp"

#include <exception>
#include <new>

#include "formats/aseprite/reader.hpp"
#include "formats/common/limits.hpp"
#include "formats/common/ticks.hpp"
#include "formats/image/reader.hpp"
#include "formats/lint.hpp"
#include "formats/mugen/character.hpp"
#include "formats/native/native.hpp"
#include "formats/openbor/openbor.hpp"

namespace hitspark::formats {
namespace {

// Our own code throws nothing, but allocation and the file system can.
template <typename Call>
auto guarded(const Call& call) -> decltype(call()) {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_range, "there is not enough memory to read the file"};
  } catch (const std::exception& problem) {
    return Error{ErrorCode::bad_file, valid_utf8(problem.what())};
  }
}

Status check_options(const Context& context) {
  const LoadOptions& options = context.options();
  const int rate = options.tick_rate.value_or(1);
  if (rate < 1 || rate > max_tick_rate) {
    return Error{ErrorCode::out_of_range, "tick_rate is " + std::to_string(rate) +
                                              ", and must be from 1 to " +
                                              std::to_string(max_tick_rate)};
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
  return Loaded{*std::move(model),           imported.format,         imported.rules_guessed,
                std::move(imported.sources), context.take_findings(), context.inputs(),
                imported.sprite_count};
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

Result<Loaded> load_file(const std::filesystem::path& path, const LoadOptions& options,
                         Purpose purpose) {
  return guarded([&]() -> Result<Loaded> {
    const auto bytes = read_file(path);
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
