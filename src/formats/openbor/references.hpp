// The files and models that a model names, and whether its game has them.
#pragma once

#include <map>

#include "formats/openbor/game.hpp"

namespace hitspark::formats::openbor {

class References {
 public:
  /// `game` is null for a model that lies in none, of which only the sprites can be sought.
  References(Context& context, Game* game) : context_(context), game_(game) {}

  /// The picture of a `frame` line, if the purpose needs it. A missing one is reported.
  std::optional<Sprite> sprite_of(const Arguments& arguments, Point offset);
  /// Reports whatever any other command names and the game lacks.
  void check(const Arguments& arguments);

 private:
  std::optional<std::string> image_in_game(const std::string& written);
  std::shared_ptr<const image::Picture> unpack(const std::string& written);
  void check_model(const Arguments& arguments, std::size_t index);

  Context& context_;
  Game* game_;
  std::map<std::string, std::shared_ptr<const image::Picture>> pictures_;
  std::int64_t pixels_ = 0;
  std::set<std::string> reported_;
};

}  // namespace hitspark::formats::openbor
