#include "formats/tiled/documents.hpp"

#include "formats/common/limits.hpp"
#include "formats/common/numbers.hpp"
#include "formats/tiled/xml.hpp"

namespace hitspark::formats::tiled {
namespace {

std::optional<Decimal> decimal_of(Node value) {
  const std::string_view text = trimmed(value.text());
  const Decimal number = parse_decimal(text);
  return !text.empty() && number.length == text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace

Result<Json> parse_document(ByteView bytes, const std::string& name) {
  const Result<std::string> text = decode_text(bytes, name);
  if (!text) return text.error();
  if (trimmed(*text).empty()) return Error{ErrorCode::bad_file, "the file is empty", name};
  return trimmed(*text).starts_with('<') ? parse_xml(*text, name) : parse_json(*text, name, "data");
}

std::vector<Node> Node::items() const {
  std::vector<Node> nodes;
  if (json == nullptr) return nodes;
  for (const Json& item : json->items) nodes.push_back({&item, file});
  return nodes;
}

void Documents::fail(Node at, const std::string& cause, ErrorCode code) {
  if (!error_) error_ = context_.error(at.place(), cause, code);
}

Node Documents::open(Node path, const std::string& kind) {
  const Node none{nullptr, path.file};
  if (!ok()) return none;
  const bool absolute = path.text().find_first_of("/\\") == 0 || path.text().find(':') == 1;
  const std::string written = (absolute ? "" : path.file->folder) + std::string(path.text());
  if (const auto known = roots_.find(written); known != roots_.end()) return known->second;

  const auto refuse = [&](const Error& error) {
    fail(path, "the " + kind + " cannot be read: " + error.message, error.code);
    return none;
  };
  const Result<std::filesystem::path> found = context_.locate(written, path.place());
  if (!found) return refuse(found.error());
  const auto [entry, fresh] = files_.try_emplace(*found);
  Opened& opened = entry->second;
  if (fresh) {
    const Result<std::string> bytes = read_file(*found);
    if (!bytes) return refuse(bytes.error());
    bytes_read_ += bytes->size();
    if (bytes_read_ > max_text_bytes)
      return refuse(too_large("the sum of the map's tilesets and templates", max_text_bytes));
    const std::string name =
        display_name((context_.path().parent_path() / path_from_utf8(written)).lexically_normal());
    Result<Json> root = parse_document(as_bytes(*bytes), name);
    if (!root) {
      error_ = root.error();
      return none;
    }
    opened = {{context_.add_file(name), written.substr(0, written.find_last_of("/\\") + 1)},
              *std::move(root)};
  }
  const Node root{&opened.root, &opened.file};
  if (root["type"] ? root["type"].text() != kind
                   : !root[kind == "template" ? "object" : "tilewidth"]) {
    fail(path, in_quotes(path.text()) + " is no " + kind);
    return none;
  }
  return roots_[written] = root;
}

std::int64_t Documents::number(Node value) {
  if (!value) return 0;
  const std::optional<Decimal> number = decimal_of(value);
  if (number && number->whole < static_cast<std::uint64_t>(max_position.to_int()))
    return number->scaled(unit);
  fail(value,
       in_quotes(value.json->key) + " must be a number within 4000000 of zero, not " +
           in_quotes(value.text()),
       number ? ErrorCode::out_of_range : ErrorCode::bad_file);
  return 0;
}

std::int64_t Documents::integer(Node value, std::int64_t low, std::int64_t high) {
  if (!value) return 0;
  const std::optional<Decimal> number = decimal_of(value);
  const std::optional<std::int64_t> whole = number ? number->integer() : std::nullopt;
  if (whole && *whole >= low && *whole <= high) return *whole;
  fail(value,
       in_quotes(value.json->key) + " must be a whole number from " + std::to_string(low) + " to " +
           std::to_string(high) + ", not " + in_quotes(value.text()),
       whole ? ErrorCode::out_of_range : ErrorCode::bad_file);
  return low;
}

std::int64_t Documents::required(Node owner, std::string_view key, std::int64_t low,
                                 std::int64_t high) {
  if (owner[key]) return integer(owner[key], low, high);
  fail(owner, in_quotes(key) + " is missing");
  return low;
}

}  // namespace hitspark::formats::tiled
