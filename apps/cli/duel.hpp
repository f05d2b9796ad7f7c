// hitspark duel: one move against one target.
#pragma once

#include <hitspark/analysis.hpp>
#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct DuelOptions {
  std::string attacker{};
  std::string target{};
  std::string move{};
  std::string target_move{};    ///< Empty for the target to idle.
  analysis::DuelSetup setup{};  ///< All but its moves and its world.
};

Exit duel(const DuelOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
