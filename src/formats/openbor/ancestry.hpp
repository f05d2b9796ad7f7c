// `subclass`: a model's commands, with those of its parent in front of them.
#pragma once

#include <deque>

#include "formats/openbor/listing.hpp"

namespace hitspark::formats::openbor {

class Ancestry {
 public:
  Ancestry(Context& context, Game* game) : context_(context), game_(game) {}

  /// The commands refer to `text`, and to this object.
  Status read(std::string_view text, int file = 0);

  /// A `subclass` stands between a parent's last and its child's first.
  [[nodiscard]] const std::vector<Command>& commands() const { return commands_; }
  /// The first command that 3.0 does not have.
  [[nodiscard]] std::optional<Command> first_of_4() const;
  /// False if a parent could not be read.
  [[nodiscard]] bool is_whole() const { return whole_; }

 private:
  Status read_parent(const Command& command);

  Context& context_;
  Game* game_;
  std::deque<std::string> texts_;
  std::deque<Listing> listings_;
  std::set<const Listed*> parents_;
  std::vector<Command> commands_;
  std::size_t bytes_ = 0;
  bool whole_ = true;
};

}  // namespace hitspark::formats::openbor
