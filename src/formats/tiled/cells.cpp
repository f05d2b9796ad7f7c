#include "formats/tiled/cells.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "formats/common/base64.hpp"

namespace hitspark::formats::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;

Error bad_data(std::string cause) { return {ErrorCode::bad_file, std::move(cause)}; }

// Each decoder stops a little past the expected size, so that no stream is unpacked without limit.
Result<Gids> gids_of_csv(std::string_view text, std::size_t count) {
  Gids gids;
  for (text = trimmed(text); !text.empty() && gids.size() <= count;) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::string_view cell = trimmed(text.substr(0, comma));
    const auto [end, problem] =
        std::from_chars(cell.data(), cell.data() + cell.size(), gids.emplace_back());
    if (problem != std::errc{} || end != cell.data() + cell.size())
      return bad_data("holds " + in_quotes(cell) + ", which is no tile's number");
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return gids;
}

Result<std::string> inflated(const std::string& packed, std::size_t room) {
  constexpr int either_header = MAX_WBITS + 32;
  std::string bytes(room, '\0');
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(room);
  const bool whole =
      inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!whole && stream.avail_out > 0)
    return bad_data("has compressed data that is damaged or cut short");
  bytes.resize(room - stream.avail_out);
  return bytes;
}

Result<std::string> unpacked_zstd(const std::string& packed, std::size_t room) {
  std::string bytes(room, '\0');
  const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
  if (ZSTD_isError(size) != 0) return bad_data("has compressed data that is damaged or cut short");
  bytes.resize(size);
  return bytes;
}

Result<Gids> gids_of_base64(std::string_view text, std::string_view compression,
                            std::size_t count) {
  const std::optional<std::string> packed = from_base64(text);
  if (!packed) return bad_data("has data that is not base64");
  Result<std::string> bytes = *packed;
  if (compression == "zlib" || compression == "gzip") {
    bytes = inflated(*packed, 4 * (count + 1));
  } else if (compression == "zstd") {
    bytes = unpacked_zstd(*packed, 4 * (count + 1));
  } else if (!compression.empty()) {
    return Error{ErrorCode::unsupported, "has the unknown compression " + in_quotes(compression)};
  }
  if (!bytes) return bytes.error();
  if (bytes->size() % 4 != 0) return bad_data("has data that ends in the middle of a cell");
  Gids gids(bytes->size() / 4);
  const auto* next = reinterpret_cast<const std::uint8_t*>(bytes->data());
  for (std::uint32_t& gid : gids) {
    for (int shift = 0; shift < 32; shift += 8) gid |= std::uint32_t{*next++} << shift;
  }
  return gids;
}

Result<Gids> gids_of(Node layer, Node data, std::size_t count) {
  const std::string_view encoding = layer["encoding"].text();
  if (data && !data.json->items.empty())
    return bad_data("holds something that is no tile's number");
  if (encoding == "base64") return gids_of_base64(data.text(), layer["compression"].text(), count);
  if (encoding.empty() || encoding == "csv") return gids_of_csv(data.text(), count);
  return Error{ErrorCode::unsupported, "has the unknown encoding " + in_quotes(encoding)};
}

}  // namespace

Gids read_cells(Documents& in, Node layer, Node holder, std::size_t count) {
  const Node data = holder["data"];
  Result<Gids> gids = gids_of(layer, data, count);
  if (gids && gids->size() == count) return *std::move(gids);
  const Error cause = !gids ? gids.error()
                      : gids->size() > count
                          ? bad_data("has more than its " + counted(count, "cell"))
                          : bad_data("has only " + std::to_string(gids->size()) + " of its " +
                                     counted(count, "cell"));
  in.fail(data ? data : holder,
          (holder.json == layer.json ? "layer " : "a chunk of layer ") +
              in_quotes(layer["name"].text()) + " " + cause.message,
          cause.code);
  return {};
}

}  // namespace hitspark::formats::tiled
