// Loads a sprite from memory, and spells out its model so that a test can compare text.
#pragma once

#include <string>

#include "formats/common/numbers.hpp"
#include "formats/common/words.hpp"
#include "formats/load.hpp"
#include "sprites/sprite_files.hpp"
#include "support/printing.hpp"

namespace hitspark::test {

/// With the origin at the canvas's corner, zones keep the file's own numbers.
inline LoadOptions at_corner(LoadOptions options = {}) {
  options.origin = Point{};
  return options;
}

inline Result<formats::Loaded> try_sprite(const std::string& bytes,
                                          const LoadOptions& options = at_corner(),
                                          formats::Purpose purpose = formats::Purpose::load) {
  formats::Context context("sprite", options, purpose);
  return formats::load_bytes(formats::as_bytes(bytes), context);
}

inline formats::Loaded sprite(const std::string& bytes, const LoadOptions& options = at_corner()) {
  return *try_sprite(bytes, options);
}

inline std::string describe(const Shape& shape) {
  if (const Box* box = std::get_if<Box>(&shape)) {
    using formats::to_text;
    return to_text(box->left) + "," + to_text(box->top) + "," + to_text(box->right) + "," +
           to_text(box->bottom);
  }
  const Mask& mask = std::get<Mask>(shape);
  std::string text = std::to_string(mask.left()) + "," + std::to_string(mask.top());
  for (int y = 0; y < mask.height(); ++y) {
    text += "/";
    for (int x = 0; x < mask.width(); ++x)
      text += mask.solid(mask.left() + x, mask.top() + y) ? "#" : ".";
  }
  return text;
}

/// Each frame as `body 0,0,4,4; attack 1,2/##/.#`.
inline Rows zones_of(const formats::Loaded& loaded, int animation = 0) {
  Rows frames;
  for (const Frame& frame : loaded.model.def().animations.at(animation).frames) {
    std::string& text = frames.emplace_back();
    for (const Zone& zone : frame.zones) {
      text += (text.empty() ? "" : "; ") + std::string(formats::word_of(zone.role)) + " " +
              describe(zone.shape);
    }
  }
  return frames;
}

/// A character for each frame: `#` if it has a zone of the role, else `.`.
inline std::string live(const formats::Loaded& loaded, Role role, int animation = 0) {
  std::string marks;
  for (const std::string& frame : zones_of(loaded, animation)) {
    marks += frame.find(formats::word_of(role)) != std::string::npos ? "#" : ".";
  }
  return marks;
}

/// Each animation as `walk: 6 6 loop`.
inline Rows timing_of(const formats::Loaded& loaded) {
  Rows animations;
  for (const Animation& animation : loaded.model.def().animations) {
    std::string& text = animations.emplace_back(animation.name + ":");
    for (const Frame& frame : animation.frames) text += " " + std::to_string(frame.ticks);
    if (animation.loop) text += " loop";
  }
  return animations;
}

/// All the messages of a topic, or of every topic, a line each.
inline std::string said(const formats::Loaded& loaded, std::string_view topic = "") {
  std::string lines;
  for (const formats::Finding& finding : loaded.findings) {
    if (topic.empty() || finding.topic == topic) lines += finding.note.message + "\n";
  }
  return lines;
}

inline testing::AssertionResult says(const formats::Loaded& loaded, std::string_view topic,
                                     const char* words) {
  if (said(loaded, topic).find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it said: " << said(loaded);
}

}  // namespace hitspark::test
