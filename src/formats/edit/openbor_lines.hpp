// The lines of an OpenBOR model that lead up to each `frame`, and what they leave in force.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "formats/edit/text_file.hpp"
#include "formats/edit/written.hpp"
#include "formats/openbor/vocabulary.hpp"

namespace hitspark::formats::edit::bor {

/// The numbers of a box. Those from `damage` on are an attack's.
enum Field : std::uint8_t {
  x,
  y,
  width,
  height,
  back,
  front,
  damage,
  drop,
  noblock,
  noflash,
  pause
};
inline constexpr std::size_t field_count = pause + 1;

/// A role, and its `collision.index`.
using Slot = std::pair<Role, int>;

struct Line {
  int number = 0;  ///< 0 for one that an edit adds.
  const openbor::Verb* verb = nullptr;
  std::string text{};
};

/// The commands since the frame before. The last is the `frame`.
using Block = std::vector<Line>;

struct BoxState {
  std::array<int, field_count> values{};
  std::string whole_line{};           ///< The last that gave the whole box, without its comment.
  std::vector<std::string> undone{};  ///< Commands since then that another such line would undo.

  [[nodiscard]] bool exists(bool v4) const;
};

/// What a frame takes.
struct State {
  int delay = 0;
  Point offset{};
  std::vector<std::pair<Slot, BoxState>> boxes{};  ///< In order of first mention.

  BoxState& operator[](Slot slot);
};

std::vector<Block> blocks_of(const TextFile& file);

State state_after(const Block& block, State before, bool v4);

/// Changes or adds as few lines as it can, so that the block leads from `before` to `wanted`.
void steer(Block& block, const State& before, const State& wanted, bool v4);

/// What the file needs, to hold the block as it is now.
void add_splices(const Block& block, const TextFile& file, Splices& out);

}  // namespace hitspark::formats::edit::bor
