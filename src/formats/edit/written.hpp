// An animation as its file has it, in the file's own numbers, and the edits that can be made to it.
#pragma once

#include <hitspark/model.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/common/imported.hpp"

namespace hitspark::formats::edit {

struct WrittenZone {
  Role role = Role::body;
  std::string shape = "box";  ///< Its key in a native model.
  /// In the order of a native model, whatever the format. A mask has only its top left corner.
  std::vector<Fixed> numbers{};
  std::vector<Fixed> depth{};  ///< The file's two numbers, or none.
  std::string attack{};
  std::vector<std::string> rows{};  ///< A mask's.
  std::string other_keys{};         ///< A native zone's other members, for a copy to keep.
  int was = -1;                     ///< Its index before the edit; -1 for a new zone.
};

struct WrittenFrame {
  int line = 0;
  int time = 0;    ///< In the file's unit, or `forever`.
  Point origin{};  ///< The entity's position, in the coordinates of the zones.
  std::vector<WrittenZone> zones{};
  std::vector<int> shown_as{};  ///< The frames that the model makes of it.
};

struct WrittenAttack {
  struct Setting {
    std::string key{};
    std::string value{};  ///< Empty if the file leaves it out.
  };

  std::string name{};
  std::vector<Setting> settings{};  ///< Those that can be changed.
};

struct WrittenAnimation {
  int file = 0;  ///< As in a Place.
  std::vector<WrittenFrame> frames{};
  std::vector<WrittenAttack> attacks{};
  std::string locked{};  ///< If it cannot be edited, why.
};

/// What a format can hold.
struct Abilities {
  std::vector<Role> roles{};
  std::vector<std::string> shapes{"box"};
  std::vector<Role> single_roles{};  ///< A frame has at most one zone of each.
  bool depth = false;
  bool fractions = false;
  bool named_attacks = false;  ///< Attacks can be added, and a zone chooses among them.
};

struct FrameEdit {
  int frame = 0;
  std::optional<int> time{};
  std::optional<std::vector<WrittenZone>> zones{};  ///< All that the frame is to have.
};

struct AttackEdit {
  std::string attack{};
  std::string key{};
  std::string value{};  ///< Empty to leave the key out.
};

struct Edit {
  int animation = 0;
  std::vector<FrameEdit> frames{};  ///< In rising order.
  std::optional<AttackEdit> attack{};
};

}  // namespace hitspark::formats::edit
