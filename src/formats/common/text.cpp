#include "formats/common/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "formats/common/limits.hpp"

namespace hitspark::formats {
namespace {

using namespace std::string_view_literals;

enum class Encoding : std::uint8_t { bytes, utf16_little, utf16_big };

unsigned byte_at(std::string_view text, std::size_t at) {
  return static_cast<unsigned char>(text[at]);
}

void append_code_point(std::string& out, unsigned code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<unsigned, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(leads[tail] | code >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

// 0 if no valid sequence of two or more bytes starts the text.
std::size_t sequence_length(std::string_view text) {
  const unsigned lead = byte_at(text, 0);
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  unsigned code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte_at(text, i) & 0xC0) != 0x80) return 0;
    code = code << 6 | (byte_at(text, i) & 0x3F);
  }
  const unsigned least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return code < least || code > 0x10FFFF || surrogate ? 0 : length;
}

// Without a BOM, UTF-16 shows by the zero halves of its ASCII characters.
Encoding encoding_of(std::string_view text) {
  if (text.starts_with("\xFF\xFE")) return Encoding::utf16_little;
  if (text.starts_with("\xFE\xFF")) return Encoding::utf16_big;
  const std::size_t sample = std::min<std::size_t>(text.size(), 4096) / 2;
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t i = 0; i < sample; ++i) {
    little += text[2 * i] != 0 && text[2 * i + 1] == 0 ? 1 : 0;
    big += text[2 * i] == 0 && text[2 * i + 1] != 0 ? 1 : 0;
  }
  if (std::max(little, big) * 4 <= sample) return Encoding::bytes;
  return little > big ? Encoding::utf16_little : Encoding::utf16_big;
}

std::string from_utf16(std::string_view text, Encoding encoding) {
  const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
  const auto unit = [&](std::size_t at) {
    return at + 1 < text.size() ? byte_at(text, at + high) << 8 | byte_at(text, at + 1 - high) : 0;
  };
  std::string out;
  out.reserve(text.size() / 2);
  for (std::size_t at = 0; at + 1 < text.size(); at += 2) {
    unsigned code = unit(at);
    if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_code_point(out, (code & ~0x7FFU) == 0xD800 ? 0xFFFD : code);
  }
  return out;
}

// CR CR LF, left by a careless conversion, is one line end.
void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size(); ++at) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (text[at] != '\r') {
      text[kept++] = text[at];
    } else if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n")) {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
}

// Edits from one to the other, counting a swap of neighbours as one.
std::size_t slips_between(std::string_view a, std::string_view b, std::size_t most) {
  while (!a.empty() && !b.empty() && lowered(a[0]) == lowered(b[0])) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  const std::size_t gap = std::max(a.size(), b.size()) - std::min(a.size(), b.size());
  if (a.empty() || b.empty() || gap > most) return gap;
  if (most == 0) return 1;
  std::size_t rest =
      std::min({slips_between(a.substr(1), b.substr(1), most - 1),
                slips_between(a.substr(1), b, most - 1), slips_between(a, b.substr(1), most - 1)});
  if (a.size() > 1 && b.size() > 1 && lowered(a[0]) == lowered(b[1]) &&
      lowered(a[1]) == lowered(b[0])) {
    rest = std::min(rest, slips_between(a.substr(2), b.substr(2), most - 1));
  }
  return rest + 1;
}

}  // namespace

Result<std::string> decode_text(ByteView bytes, const std::string& file) {
  const std::string_view raw = as_text(bytes);
  if (raw.size() > max_text_bytes) return too_large("the text", max_text_bytes, file);
  if (raw.starts_with("\xFF\xFE\0\0"sv) || raw.starts_with("\0\0\xFE\xFF"sv)) {
    return Error{ErrorCode::bad_file, "the text is UTF-32; save it as UTF-8", file, 1};
  }
  const Encoding encoding = encoding_of(raw);
  std::string text = encoding == Encoding::bytes ? valid_utf8(raw) : from_utf16(raw, encoding);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  // Old editors pad a file with NUL, or end it with Ctrl-Z.
  text.erase(text.find_last_not_of("\0\x1A"sv) + 1);
  unify_line_ends(text);
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
    const auto line = std::count(text.data(), text.data() + nul, '\n') + 1;
    return Error{ErrorCode::bad_file, "there is a NUL byte, so the file is damaged or is not text",
                 file, static_cast<int>(line)};
  }
  return text;
}

std::string valid_utf8(std::string_view bytes) {
  std::string out;
  out.reserve(bytes.size());
  std::size_t copied = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t length = byte_at(bytes, at) < 0x80 ? 1 : sequence_length(bytes.substr(at));
    at += length;
    if (length > 0) continue;
    out += bytes.substr(copied, at - copied);
    append_code_point(out, byte_at(bytes, at));
    copied = ++at;
  }
  out += bytes.substr(copied);
  return out;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string lowered(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = lowered(c);
  return out;
}

bool same_word(std::string_view a, std::string_view b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) {
           return lowered(x) == lowered(y);
         });
}

bool starts_with_word(std::string_view text, std::string_view prefix) {
  return same_word(text.substr(0, prefix.size()), prefix);
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 100);
  while (length > 0 && length < text.size() && (byte_at(text, length) & 0xC0) == 0x80) --length;
  const std::string shown = valid_utf8(text.substr(0, length));
  std::string out = "\"";
  for (std::size_t at = 0; at < shown.size(); ++at) {
    // A terminal obeys the controls from U+0080 to U+009F as it does those below the space.
    const bool high_control = byte_at(shown, at) == 0xC2 && byte_at(shown, at + 1) < 0xA0;
    out += high_control || byte_at(shown, at) < 0x20 || shown[at] == 0x7F ? '?' : shown[at];
    if (high_control) ++at;
  }
  return out + (length < text.size() ? "...\"" : "\"");
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  const std::string plural = many.empty() ? std::string(one) + "s" : std::string(many);
  return std::to_string(count) + " " + (count == 1 ? std::string(one) : plural);
}

std::string_view likely_word(std::string_view word, std::span<const std::string_view> known) {
  std::size_t most = word.size() < 3 ? 0 : word.size() < 6 ? 1 : 2;
  std::string_view best;
  for (const std::string_view candidate : known) {
    const std::size_t slips = slips_between(word, candidate, most);
    if (slips == 0) return candidate;
    if (slips > most) continue;
    best = candidate;
    most = slips - 1;
  }
  return best;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  const std::string_view likely = likely_word(word, known);
  return likely.empty() ? "" : "; did you mean " + in_quotes(likely) + "?";
}

}  // namespace hitspark::formats
