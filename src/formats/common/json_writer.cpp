#include "formats/common/json_writer.hpp"

#include <rapidjson/writer.h>

#include "formats/common/numbers.hpp"
#include "formats/common/string_sink.hpp"
#include "formats/common/text.hpp"

namespace hitspark::formats {

std::string json_string(std::string_view text) {
  const std::string valid = valid_utf8(text);
  StringSink out;
  rapidjson::Writer<StringSink>(out).String(valid.data(),
                                            static_cast<rapidjson::SizeType>(valid.size()));
  // Our output has always had `\u001b`, where the library writes `\u001B`.
  for (std::size_t at = 0; (at = out.text.find('\\', at)) != std::string::npos; at += 2) {
    if (out.text[at + 1] == 'u') out.text[at + 5] = lowered(out.text[at + 5]);
  }
  return std::move(out.text);
}

std::string json_number(double number) {
  StringSink out;
  if (!rapidjson::Writer<StringSink>(out).Double(number)) return "null";
  if (out.text.ends_with(".0")) out.text.resize(out.text.size() - 2);
  return std::move(out.text);
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
  return raw(key, json_string(value));
}

JsonObject& JsonObject::number(std::string_view key, std::optional<std::int64_t> value) {
  return raw(key, value ? std::to_string(*value) : "null");
}

JsonObject& JsonObject::vec(std::string_view key, Vec value) {
  return raw(key, "[" + to_text(value.x) + ", " + to_text(value.y) + ", " + to_text(value.z) + "]");
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  if (!members_.empty()) members_ += separator_;
  members_.append(json_string(key)).append(": ").append(json);
  return *this;
}

JsonList& JsonList::add(std::string_view json) {
  if (count_++ > 0) items_ += ',';
  items_ += json;
  return *this;
}

}  // namespace hitspark::formats
