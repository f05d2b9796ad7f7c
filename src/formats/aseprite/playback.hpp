// Tags as runs of frames.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/aseprite/document.hpp"

namespace hitspark::formats::aseprite {

/// What becomes one animation.
struct Sequence {
  std::string name{};         ///< Unique.
  const Tag* tag = nullptr;   ///< Null for a sprite with no tags.
  std::vector<int> frames{};  ///< At least one, and all are present.
  bool loop = true;
};

/// One for each tag that the file has frames of, or else one of all its frames.
Result<std::vector<Sequence>> sequences_of(const Document& document, Context& context);

/// Hands out names that differ, by adding a number to one that is taken.
class UniqueNames {
 public:
  std::string claim(const std::string& name) {
    int& count = counts_[name];
    std::string claimed = name;
    while (count++ > 0) {
      claimed = name + " " + std::to_string(count);
      if (counts_.try_emplace(claimed, 1).second) break;
    }
    return claimed;
  }

 private:
  std::map<std::string, int> counts_;
};

}  // namespace hitspark::formats::aseprite
