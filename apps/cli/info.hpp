// hitspark info: the frame data of a model, or of a whole game.
#pragma once

#include <optional>
#include <string>

#include "command.hpp"

namespace hitspark::cli {

struct InfoOptions {
  std::string file{};
  std::string against{};              ///< Whom advantage is over; empty for each model itself.
  std::optional<std::size_t> sort{};  ///< One of `MoveTable::columns`.
  bool reverse = false;
  bool csv = false;
};

Exit info(const InfoOptions& options, const CommonOptions& common);

}  // namespace hitspark::cli
