// hitspark duel: one move against one target.
#pragma once

#include <optional>
#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct DuelOptions {
  std::string attacker{};
  std::string target{};
  std::string move{};
  std::string target_move{};  ///< Empty for the target to idle.
  Fixed distance{};
  Fixed depth{};
  Fixed height{};
  Fixed target_height{};
  bool blocking = false;
  bool lying = false;
  std::optional<int> ticks{};  ///< If left out, until the move is over.
};

Exit duel(const DuelOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
