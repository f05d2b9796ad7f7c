// Reads the input as one file of a character whose other files are sound: its `.sff` if it starts
// as one does, and otherwise its `.def`, constants and states, in either syntax.
#include "formats/load.hpp"
#include "support.hpp"

namespace {

using namespace hitspark;
using fuzz::require;

constexpr std::string_view files =
    "\n[Files]\nanim = a.air\ncns = a.cns\nst = a.cns\nst1 = a.zss\nsprite = a.sff\n";
constexpr std::string_view actions =
    "[Begin Action 200]\nClsn2Default: 1\nClsn2[0] = -9,-9,9,0\n0,0,0,0,3\nClsn1: 1\nClsn1[0] = "
    "0,0,9,9\n"
    "0,1,0,0,2,H\n0,2,0,0,0\n0,3,0,0,2\nClsn1: 1\nClsn1[0] = 0,0,9,9\n0,4,0,0,2\n"
    "[Begin Action 210]\n0,5,0,0,-1\nClsn1: 1\nClsn1[0] = 0,0,9,9\n0,6,0,0,-1\n";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const fuzz::ScratchGame game;
  static const std::filesystem::path air = game.write("a.air", actions);
  const std::string_view input = formats::as_text(std::as_bytes(std::span(data, size)));
  const bool is_sff = input.starts_with("Elec");
  const bool is_zss = input.starts_with('#');
  const std::string_view cns = is_sff || is_zss ? "" : input;
  game.write("a.cns", cns);
  game.write("a.zss", is_zss ? input : "");
  const std::filesystem::path sff = game.write("a.sff", input);
  if (!is_sff) std::filesystem::remove(sff);

  const auto loaded =
      formats::load_file(game.write("a.def", std::string(cns).append(files)), {},
                         size % 2 == 0 ? formats::Purpose::check : formats::Purpose::view);
  if (!loaded) {
    const Error& error = loaded.error();
    require(formats::valid_utf8(error.text()) == error.text(), "an error is UTF-8");
    require(!error.message.starts_with("animation \"") && !error.message.starts_with("attack \"") &&
                !error.message.starts_with("projectile \""),
            "a reader checks all that Model does");
    return 0;
  }
  if (loaded->model.frame_count() > 200) return 0;
  const auto copy = read_model(formats::as_bytes(write_model(loaded->model)), "copy");
  require(copy && copy->def() == loaded->model.def(), "a converted model reads back equal");
  return 0;
}
