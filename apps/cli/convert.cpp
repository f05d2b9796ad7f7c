#include "convert.hpp"

#include "formats/load.hpp"
#include "formats/native/native.hpp"
#include "layout.hpp"
#include "loading.hpp"
#include "output_file.hpp"

namespace hitspark::cli {
namespace {

// A huge mask can be within the limits as an image, and beyond them as text.
Status check_reads_back(const std::string& text, const Model& model, const std::string& file) {
  const auto copy = read_model(formats::as_bytes(text), file);
  if (copy && copy->def() == model.def()) return {};
  return Error{ErrorCode::unsupported,
               "as a native model, this would not read back equal" +
                   (copy ? "" : ": " + copy.error().message),
               file};
}

}  // namespace

Exit convert(const ConvertOptions& options, const CommonOptions& common) {
  const auto loaded =
      formats::load_file(to_path(options.file), common.load, formats::Purpose::convert);
  if (!loaded) return fail(loaded.error());
  const bool to_console = options.output == "-";
  report_loading(*loaded, options.file, common.json || to_console);

  // An imported sprite belongs to its source, so only a native model's own are kept.
  const ModelDef& def = loaded->model.def();
  const std::string text = loaded->format == formats::Format::native
                               ? formats::write_native(def, loaded->sources)
                               : formats::write_native(def);
  if (const Status status = check_reads_back(text, loaded->model, options.file); !status) {
    return fail(status.error());
  }
  if (to_console) {
    print(text);
    return Exit::done;
  }
  if (const Status status = write_output(to_path(options.output), text, loaded->inputs); !status) {
    return fail(status.error());
  }

  const auto frames = static_cast<std::size_t>(loaded->model.frame_count());
  if (common.json) {
    JsonObject summary;
    summary.text("output", options.output).number("animations", def.animations.size());
    print(summary.number("frames", frames).str() + "\n");
  } else {
    print("Wrote " + options.output + ": " + formats::counted(def.animations.size(), "animation") +
          ", " + formats::counted(frames, "frame") + ".\n");
  }
  return Exit::done;
}

}  // namespace hitspark::cli
