#include "formats/openbor/ancestry.hpp"

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

constexpr std::size_t max_parents = 64;

}  // namespace

Status Ancestry::read(std::string_view text, int file) {
  Listing& listing = listings_.emplace_back(context_, game_);
  if (Status status = listing.read(text, file); !status) return status;
  const std::vector<Command>& own = listing.commands();
  const auto last = std::find_if(own.rbegin(), own.rend(), [](const Command& command) {
    return command.verb->op == Op::subclass;
  });
  auto first = own.begin();
  if (last != own.rend()) {
    if (Status status = read_parent(*last); !status) return status;
    // The model becomes a copy of its parent, so what came before the line is lost.
    if (!commands_.empty()) first = last.base() - 1;
  }
  commands_.insert(commands_.end(), first, own.end());
  if (commands_.size() <= max_commands) return {};
  return context_.error({}, too_many("commands", max_commands));
}

Status Ancestry::read_parent(const Command& command) {
  std::string_view rest = command.rest;
  const std::string_view written = take_token(rest);
  const std::string name = in_quotes(written);
  const Listed* parent = game_ != nullptr ? game_->find(written) : nullptr;
  if (parent == nullptr || !parent->file) {
    whole_ = false;
    if (game_ == nullptr) {
      context_.report(incomplete, command.place,
                      "subclass needs the game's models.txt: what this model takes from " + name +
                          " is missing");
    } else {
      context_.report(
          stops_game, command.place,
          "the game has no model " + name + " to make a subclass of, which stops OpenBOR");
    }
    return {};
  }
  if (!parents_.insert(parent).second) {
    return context_.error(command.place, "subclass: " + name + " is its own parent, in a loop");
  }
  if (parents_.size() > max_parents)
    return context_.error(command.place, too_many("parents", max_parents));

  GameFiles& files = game_->files();
  Result<std::string> text = files.read_text(*parent->file);
  if (!text) return text.error();
  bytes_ += text->size();
  if (bytes_ > max_text_bytes) {
    return context_.error(command.place, too_large("the text of its parents", max_text_bytes));
  }
  context_.add_input(files.source_of(*parent->file));
  return read(texts_.emplace_back(*std::move(text)),
              context_.add_file(display_name(files.path_of(*parent->file))));
}

std::optional<Command> Ancestry::first_of_4() const {
  for (const Listing& listing : listings_) {
    if (listing.first_of_4()) return listing.first_of_4();
  }
  return std::nullopt;
}

}  // namespace hitspark::formats::openbor
