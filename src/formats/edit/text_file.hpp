// Changes to a text file that leave every other byte as it was.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/common/text.hpp"

namespace hitspark::formats::edit {

/// Replaces a part of a file's decoded text.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text{};
};
using Splices = std::vector<Splice>;

class TextFile {
 public:
  /// The bytes must be text that a reader has taken.
  explicit TextFile(std::string bytes);
  // Views of its text must stay good.
  TextFile(const TextFile&) = delete;
  TextFile& operator=(const TextFile&) = delete;

  /// As `decode_text` gives it.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// Counted from 1, and without its end.
  [[nodiscard]] std::string_view line(int number) const;
  [[nodiscard]] int line_count() const { return static_cast<int>(starts_.size()); }

  // `part` is a view of the text. Lines are given without their end.
  [[nodiscard]] Splice replace(std::string_view part, std::string with) const;
  [[nodiscard]] Splice insert_before(int number, const std::string& line) const;
  [[nodiscard]] Splice insert_after(int number, const std::string& line) const;
  [[nodiscard]] Splice remove_line(int number) const;

  /// The file's new bytes. Splices at one place are made in the order given.
  [[nodiscard]] std::string with(Splices splices) const;

 private:
  [[nodiscard]] std::size_t byte_at(std::size_t offset) const;

  std::string bytes_;
  SavedForm form_;
  std::string text_;
  std::vector<std::size_t> starts_{0};  ///< Of the lines in the text.
};

/// The blanks that a line starts with.
std::string indent_of(std::string_view line);

}  // namespace hitspark::formats::edit
