// A character's states, from `.cns` and `.zss` files alike.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/common/context.hpp"
#include "formats/mugen/sections.hpp"

namespace hitspark::formats::mugen {

/// The controllers that bear on a move's hits. Others are not kept.
enum class Kind : std::uint8_t {
  hit_def,
  reversal_def,
  projectile,
  helper,
  change_anim,
  change_state,
  ctrl_set,
  state_type_set,
  pos_add,
  pos_set,
  vel_set,
  vel_add,
  vel_mul,
  gravity,
  call,  ///< Of a `.zss` function, whose name is that of its `keys`.
};

std::optional<Kind> kind_named(std::string_view name);

/// Refers to the text that it was read from.
struct Controller {
  Kind kind = Kind::hit_def;
  Place place{};
  Section keys{};
  std::string condition{};  ///< One expression, for all its triggers or all the blocks around it.
  int persistent = 1;       ///< It acts once in so many times; with 0, only once.
};

struct State {
  Place place{};
  Section header{};
  std::vector<Controller> controllers{};

  [[nodiscard]] bool has(Kind kind) const;
  /// The first letter of a key of its header, in lower case.
  [[nodiscard]] char letter(std::string_view key, char usual) const;
};

/// Of two with one number or name, the first that is read is kept.
struct States {
  std::map<int, State> by_number{};
  std::map<std::string, State> functions{};  ///< By their names in lower case.
  std::size_t bytes = 0;                     ///< Of their controllers, which a file can multiply.

  /// Fails once the controllers take more room than a text file may.
  Status add(State& state, Controller controller, const Context& context);
};

Status read_cns(const std::vector<Section>& sections, int file, States& states, Context& context);
/// Blanks out the text's comments.
Status read_zss(std::string& text, int file, States& states, Context& context);
/// Puts each function's controllers in place of the calls to it.
Status expand_calls(States& states, Context& context);

/// The constant value of one of a key's items: `usual` if it is missing, and nothing if it depends
/// on the running game.
std::optional<double> constant(const Section& keys, std::string_view key, std::size_t item,
                               std::optional<double> usual);

}  // namespace hitspark::formats::mugen
