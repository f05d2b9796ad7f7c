#include "formats/edit/text_file.hpp"

#include <algorithm>

namespace hitspark::formats::edit {

TextFile::TextFile(std::string bytes) : bytes_(std::move(bytes)) {
  if (Result<std::string> text = decode_text(as_bytes(bytes_), "", &form_))
    text_ = *std::move(text);
  for (std::size_t at = 0; (at = text_.find('\n', at)) != std::string::npos;)
    starts_.push_back(++at);
}

std::string_view TextFile::line(int number) const {
  std::string_view rest = text().substr(starts_[number - 1]);
  return take_line(rest);
}

Splice TextFile::replace(std::string_view part, std::string with) const {
  const auto begin = static_cast<std::size_t>(part.data() - text_.data());
  return {begin, begin + part.size(), std::move(with)};
}

Splice TextFile::insert_before(int number, const std::string& line) const {
  return {starts_[number - 1], starts_[number - 1], line + "\n"};
}

Splice TextFile::insert_after(int number, const std::string& line) const {
  if (number < line_count()) return insert_before(number + 1, line);
  return {text_.size(), text_.size(), "\n" + line};
}

Splice TextFile::remove_line(int number) const {
  return {starts_[number - 1], number < line_count() ? starts_[number] : text_.size(), ""};
}

std::size_t TextFile::byte_at(std::size_t offset) const {
  const auto index = std::upper_bound(starts_.begin(), starts_.end(), offset) - starts_.begin() - 1;
  std::size_t byte = form_.line_starts[index];
  for (std::size_t at = starts_[index]; at < offset;) {
    const auto lead = static_cast<unsigned char>(text_[at]);
    const std::size_t size = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (form_.encoding >= Encoding::utf16_little) {
      byte += size == 4 ? 4 : 2;
    } else {
      // A byte that was no UTF-8 has grown into a character.
      byte += bytes_.compare(byte, size, text_, at, size) == 0 ? size : 1;
    }
    at += size;
  }
  return byte;
}

std::string TextFile::with(Splices splices) const {
  std::stable_sort(splices.begin(), splices.end(),
                   [](const Splice& a, const Splice& b) { return a.begin < b.begin; });
  std::string out;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    const std::size_t begin = std::max(byte_at(splice.begin), copied);
    out.append(bytes_, copied, begin - copied).append(encode_text(splice.text, form_));
    copied = std::max(byte_at(splice.end), begin);
  }
  return out.append(bytes_, copied);
}

std::string indent_of(std::string_view line) {
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

}  // namespace hitspark::formats::edit
