// The first bytes of a native model, made from pictures.
#pragma once

#include "formats/edit/source.hpp"

namespace hitspark::formats::edit {

struct NewAnimation {
  std::string name{};
  int ticks = 1;  ///< Of each frame.
  bool loop = false;
  std::vector<Sprite> frames{};  ///< Each with a `written` path.
};

/// A model with these animations, and no zones yet.
Result<std::string> model_of_frames(const std::string& name,
                                    const std::vector<NewAnimation>& animations);

/// Where the model at `path` keeps pictures that it cannot refer to where they are.
std::filesystem::path sheet_beside(const std::filesystem::path& path);

/// A native model at `path` that plays as an Aseprite file or a GIF does, which was read for
/// `Purpose::view`. It refers to a sheet that is there already, or else comes with one.
Result<HeldFiles> model_of_art(const Loaded& art, const std::filesystem::path& path);

}  // namespace hitspark::formats::edit
