// What the readers get from libraries: JSON, encodings and base64.
#include <gtest/gtest.h>

#include "base/utf8.hpp"
#include "formats/common/base64.hpp"
#include "formats/common/json.hpp"
#include "support/printing.hpp"

namespace hitspark::test {
namespace {

using namespace formats;
using namespace std::string_literals;

TEST(Json, AnErrorNamesTheLineAtFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"{\n\"a\": \"lost,\n\"b\": 2}", "f:2: this string has no closing quote"},
      {"{\n\"a\": 1,\n\"b\": \"lost}\n\n", "f:3: this string has no closing quote"},
      {"[\"a\\nb\"\n\n2]", "f:3: bad JSON: missing a comma"},
      {"[1,\n/* open\n\n", "f:2: this comment is never closed"},
      {"[1,\n2\n\n", "f:2: the JSON ends too soon"},
      {"{\nname: 1}", "f:2: bad JSON: a value or a key is missing, or needs double quotes"},
      {"[\n1e999]", "f:2: the number \"1e999\" is too large"},
      {"// nothing\n", "f:1: there is no JSON value"}};
  for (const auto& [text, message] : cases) {
    EXPECT_TRUE(fails(parse_json(text, "f"), ErrorCode::bad_file, message)) << text;
  }
}

TEST(Json, AValueKeepsItsDigitsAndItsPlace) {
  const std::string text = R"({"a\u00e9": [-0.10, true, "x\"y", {}]})";
  const auto json = parse_json(text, "f");
  ASSERT_TRUE(succeeds(json));
  const std::vector<Json>& items = json->find("aé")->items;
  EXPECT_EQ(items[0].text, "-0.10");
  EXPECT_EQ(items[0].real, -0.1);
  EXPECT_EQ(items[2].text, "x\"y");
  std::string firsts;
  for (const Json& item : items) firsts += text[item.offset];
  EXPECT_EQ(firsts, "-t\"{");
  EXPECT_EQ(json_string("a\"\n\x01\xE9"), R"("a\"\n\u0001é")");
  EXPECT_EQ(json_number(0.1) + json_number(-3), "0.1-3");
}

TEST(Encoding, ALineCanBeReplacedAndEveryOtherByteKept) {
  const std::pair<std::string, std::string> before_and_after[] = {
      {"\xEF\xBB\xBFx\r\ny\r\nz\n\x1A", "\xEF\xBB\xBFx\r\né\r\nz\n\x1A"},
      {"\x83\x5C\xC3\xA9\ry\rz", "\x83\x5C\xC3\xA9\r\xE9\rz"},
      {"\xFF\xFE\n\x4E\n\0y\0\n\0z\0"s, "\xFF\xFE\n\x4E\n\0\xE9\0\n\0z\0"s},
      {"\0x\0\r\0\n\0y\0\r\0\n"s, "\0x\0\r\0\n\0\xE9\0\r\0\n"s}};
  for (auto [bytes, edited] : before_and_after) {
    SavedForm form;
    ASSERT_TRUE(succeeds(decode_text(as_bytes(bytes), "f", &form)));
    const std::size_t start = form.line_starts[1];
    EXPECT_EQ(bytes.replace(start, form.line_starts[2] - start, encode_text("é\n", form)), edited);
  }
}

TEST(Encoding, TextIsCutBetweenCharacters) {
  EXPECT_EQ(cut_utf8("a火b", 3), "a");
  EXPECT_EQ(cut_utf8("a火b", 4), "a火");
  EXPECT_EQ(cut_utf8("a", 4), "a");
}

TEST(Base64, GoesThereAndBackOnOneLine) {
  EXPECT_EQ(to_base64(as_bytes("hit\xFF")), "aGl0/w==");
  EXPECT_EQ(from_base64("\n aGl0\n/w==\n"), "hit\xFF");
  EXPECT_EQ(from_base64("aG*l0"), std::nullopt);
  for (std::string bytes; bytes.size() < 200; bytes += static_cast<char>(bytes.size() * 7)) {
    const std::string text = to_base64(as_bytes(bytes));
    ASSERT_EQ(text.size(), (bytes.size() + 2) / 3 * 4);
    ASSERT_EQ(from_base64(text), bytes);
  }
}

}  // namespace
}  // namespace hitspark::test
