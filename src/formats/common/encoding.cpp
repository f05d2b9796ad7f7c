#include "formats/common/encoding.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>

#include "formats/common/limits.hpp"
#include "formats/common/string_sink.hpp"

namespace hitspark::formats {
namespace {

using namespace std::string_view_literals;
using rapidjson::MemoryStream;
using Utf8 = rapidjson::UTF8<>;

// A stream of the 16-bit units in some bytes. RapidJSON dictates the name `Take`.
template <typename Utf16>
struct Units {
  using Ch = typename Utf16::Ch;
  MemoryStream& bytes;
  Ch Take() { return Utf16::Take(bytes); }  // NOLINT(readability-identifier-naming)
};

unsigned take_utf8(MemoryStream& bytes) {
  const MemoryStream start = bytes;
  if (unsigned code = 0; Utf8::Decode(bytes, &code)) return code;
  bytes = start;
  return static_cast<unsigned char>(bytes.Take());
}

template <typename Utf16>
unsigned take_utf16(MemoryStream& bytes) {
  const MemoryStream start = bytes;
  Units<Utf16> units{bytes};
  if (unsigned code = 0; Utf16::Decode(units, &code)) return code;
  bytes = start;
  units.Take();
  return 0xFFFD;
}

std::string to_utf8(std::string_view raw, unsigned (*take)(MemoryStream&)) {
  StringSink out;
  out.text.reserve(raw.size());
  for (MemoryStream in(raw.data(), raw.size()); in.Tell() < raw.size();)
    Utf8::Encode(out, take(in));
  return std::move(out.text);
}

template <typename Utf16>
void put_utf16(StringSink& out, unsigned code) {
  rapidjson::EncodedOutputStream<Utf16, StringSink> units(out, false);
  Utf16::Encode(units, code);
}

void put(StringSink& out, unsigned code, Encoding encoding) {
  if (encoding == Encoding::utf16_little) {
    put_utf16<rapidjson::UTF16LE<>>(out, code);
  } else if (encoding == Encoding::utf16_big) {
    put_utf16<rapidjson::UTF16BE<>>(out, code);
  } else if (encoding == Encoding::latin1 && code <= 0xFF) {
    out.Put(static_cast<char>(code));
  } else {
    Utf8::Encode(out, code);
  }
}

// CR CR LF, left by a careless conversion, is one line end.
std::string_view line_end_at(std::string_view rest) {
  for (const std::string_view end : {"\r\r\n"sv, "\r\n"sv, "\r"sv}) {
    if (rest.starts_with(end)) return end;
  }
  return "\n";
}

void unify_line_ends(std::string& text) {
  std::size_t kept = std::min(text.find('\r'), text.size());
  for (std::size_t at = kept; at < text.size();) {
    const std::size_t end = std::min(text.find('\r', at), text.size());
    std::char_traits<char>::move(text.data() + kept, text.data() + at, end - at);
    kept += end - at;
    if (end == text.size()) break;
    at = end + line_end_at(std::string_view(text).substr(end)).size();
    text[kept++] = '\n';
  }
  text.resize(kept);
}

// Old editors pad a file with NUL, or end it with Ctrl-Z.
std::size_t unpadded_size(std::string_view text) { return text.find_last_not_of("\0\x1A"sv) + 1; }

SavedForm form_of(std::string_view raw, std::size_t bom, Encoding encoding) {
  // One byte for each unit of the file, so that line ends can be found in any encoding.
  const std::size_t width = encoding >= Encoding::utf16_little ? 2 : 1;
  const std::size_t low = encoding == Encoding::utf16_big ? 1 : 0;
  std::string units;
  for (std::size_t at = bom; at + width <= raw.size(); at += width)
    units += width == 2 && raw[at + 1 - low] != 0 ? '?' : raw[at + low];
  units.resize(unpadded_size(units));

  SavedForm form{.encoding = encoding, .line_starts = {bom}};
  for (std::size_t at = 0; (at = units.find_first_of("\r\n", at)) != std::string::npos;) {
    const std::string_view end = line_end_at(std::string_view(units).substr(at));
    if (form.line_starts.size() == 1) form.line_end = end;
    at += end.size();
    form.line_starts.push_back(bom + at * width);
  }
  form.line_starts.push_back(bom + units.size() * width);
  return form;
}

}  // namespace

Result<std::string> decode_text(ByteView bytes, const std::string& file, SavedForm* form) {
  const std::string_view raw = as_text(bytes);
  if (raw.size() > max_text_bytes) return too_large("the text", max_text_bytes, file);
  // The library looks at four bytes, which a short file may not have.
  const std::string head = std::string(raw.substr(0, 4)) + "    ";
  MemoryStream start(head.data(), head.size());
  const rapidjson::AutoUTFInputStream<unsigned, MemoryStream> detected(start);
  const rapidjson::UTFType type = detected.GetType();
  const std::size_t bom = !detected.HasBOM() ? 0 : type == rapidjson::kUTF8 ? 3 : 2;

  const std::string_view body = raw.substr(bom);
  std::string text;
  Encoding encoding = Encoding::utf8;
  if (type == rapidjson::kUTF8) {
    text = valid_utf8(body);
    if (text.size() != body.size()) encoding = Encoding::latin1;
  } else if (type == rapidjson::kUTF16LE) {
    text = to_utf8(body.substr(0, body.size() / 2 * 2), take_utf16<rapidjson::UTF16LE<>>);
    encoding = Encoding::utf16_little;
  } else if (type == rapidjson::kUTF16BE) {
    text = to_utf8(body.substr(0, body.size() / 2 * 2), take_utf16<rapidjson::UTF16BE<>>);
    encoding = Encoding::utf16_big;
  } else {
    return Error{ErrorCode::bad_file, "the file is UTF-32, or is not text; save it as UTF-8", file,
                 1};
  }
  text.resize(unpadded_size(text));
  unify_line_ends(text);
  if (const std::size_t nul = text.find('\0'); nul != std::string::npos) {
    const auto line = std::count(text.data(), text.data() + nul, '\n') + 1;
    return Error{ErrorCode::bad_file, "there is a NUL byte, so the file is damaged or is not text",
                 file, static_cast<int>(line)};
  }
  if (form != nullptr) *form = form_of(raw, bom, encoding);
  return text;
}

std::string encode_text(std::string_view text, const SavedForm& form) {
  StringSink out;
  for (MemoryStream in(text.data(), text.size()); in.Tell() < text.size();) {
    if (const unsigned code = take_utf8(in); code != '\n') {
      put(out, code, form.encoding);
    } else {
      for (const char end : form.line_end) put(out, end, form.encoding);
    }
  }
  return std::move(out.text);
}

std::string valid_utf8(std::string_view bytes) {
  // Most files are ASCII throughout, and are only copied.
  const char* other = bytes.data();
  const char* const end = other + bytes.size();
  while (other != end && (*other & 0x80) == 0) ++other;
  return std::string(bytes.data(), other) + to_utf8(bytes.substr(other - bytes.data()), take_utf8);
}

}  // namespace hitspark::formats
