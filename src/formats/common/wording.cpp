#include "formats/common/wording.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {
namespace {

unsigned byte_at(std::string_view text, std::size_t at) {
  return static_cast<unsigned char>(text[at]);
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

std::string in_quotes(std::string_view text) {
  const std::size_t length = cut_utf8(text, 100).size();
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

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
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
