#include "formats/aseprite/cels.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <cstring>

#include "formats/image/decode.hpp"

namespace hitspark::formats::aseprite {
namespace {

/// The most that deflate can shrink anything by.
constexpr std::int64_t best_compression = 1032;

/// A cel's stored bytes, a row at a time.
class RowStream {
 public:
  explicit RowStream(const Cel& cel)
      : rest_(cel.bytes), compressed_(cel.kind == Cel::Kind::compressed) {
    stream_.next_in = reinterpret_cast<const Bytef*>(rest_.data());
    stream_.avail_in = static_cast<uInt>(rest_.size());
    inflateInit(&stream_);
  }
  ~RowStream() { inflateEnd(&stream_); }
  RowStream(const RowStream&) = delete;
  RowStream& operator=(const RowStream&) = delete;

  bool fill(std::vector<std::uint8_t>& row) {
    if (compressed_) {
      stream_.next_out = row.data();
      stream_.avail_out = static_cast<uInt>(row.size());
      const int result = inflate(&stream_, Z_NO_FLUSH);
      return (result == Z_OK || result == Z_STREAM_END) && stream_.avail_out == 0;
    }
    if (rest_.size() < row.size()) return false;
    std::memcpy(row.data(), rest_.data(), row.size());
    rest_ = rest_.subspan(row.size());
    return true;
  }

 private:
  ByteView rest_;
  bool compressed_;
  z_stream stream_{};
};

void blend(std::uint8_t* under, const std::uint8_t* over, int opacity) {
  const int top = over[3] * opacity / 255;
  const int showing = under[3] * (255 - top) / 255;
  if (top == 0) return;
  for (int channel = 0; channel < 3; ++channel) {
    under[channel] = static_cast<std::uint8_t>((over[channel] * top + under[channel] * showing) /
                                               (top + showing));
  }
  under[3] = static_cast<std::uint8_t>(top + showing);
}

Result<Picture> load_sheet(const Document& document, Context& context) {
  const Place place{document.image_line};
  if (document.image.empty())
    return context.error(place, "its layers are in an image that the sheet does not name");
  const Result<std::string> bytes = context.read_neighbour(document.image, place);
  if (!bytes) return bytes.error();
  Result<Picture> picture = image::decode(as_bytes(*bytes));
  if (picture) return picture;
  return context.error(place, in_quotes(document.image) + ": " + picture.error().message,
                       picture.error().code);
}

}  // namespace

Result<Picture> CelReader::pixels(const Cel& cel) {
  if (cel.rect.empty()) return Picture{};
  return cel.kind == Cel::Kind::in_sheet ? cut_from_sheet(cel)
                                         : unpack(document_.cels[cel.original]);
}

Result<Picture> CelReader::cut_from_sheet(const Cel& cel) {
  if (!sheet_) sheet_ = load_sheet(document_, context_);
  if (!*sheet_) return sheet_->error();
  const Picture& sheet = **sheet_;
  const Rect part = cel.in_sheet;
  if (common(part, sheet.bounds()) != part) {
    return context_.error({document_.frames[cel.frame].line},
                          "this frame lies outside " + in_quotes(document_.image));
  }
  return sheet.part(part);
}

Result<Picture> CelReader::unpack(const Cel& cel) {
  const auto damaged = [&] {
    return context_.error(
        {}, "frame " + std::to_string(cel.frame) + " is damaged: the pixels of layer " +
                in_quotes(document_.layers[cel.layer].name) + " cannot be unpacked");
  };
  const auto stored_size = static_cast<std::int64_t>(cel.bytes.size());
  if (cel.rect.area() * document_.bytes_per_pixel > stored_size * best_compression)
    return damaged();
  Picture picture = Picture::blank(cel.rect.width, cel.rect.height);
  std::vector<std::uint8_t> row(static_cast<std::size_t>(cel.rect.width) *
                                document_.bytes_per_pixel);
  RowStream stream(cel);
  for (int y = 0; y < picture.height; ++y) {
    if (!stream.fill(row)) return damaged();
    convert_row(row.data(), cel, picture.pixel(0, y));
  }
  return picture;
}

void CelReader::convert_row(const std::uint8_t* stored, const Cel& cel, std::uint8_t* rgba) const {
  if (document_.bytes_per_pixel == 4) {
    std::memcpy(rgba, stored, Picture::channels * cel.rect.width);
    return;
  }
  const int clear = document_.layers[cel.layer].background ? none : document_.transparent_index;
  for (int x = 0; x < cel.rect.width;
       ++x, stored += document_.bytes_per_pixel, rgba += Picture::channels) {
    const std::uint8_t first = stored[0];
    if (document_.bytes_per_pixel == 1 && first == clear) continue;
    const Colour colour = document_.bytes_per_pixel == 1 ? document_.palette[first]
                                                         : Colour{first, first, first, stored[1]};
    std::memcpy(rgba, &colour, Picture::channels);
  }
}

Result<Picture> CelReader::composite(std::span<const Cel* const> cels, Rect part) {
  Picture canvas = Picture::blank(part.width, part.height);
  for (const Cel* cel : cels) {
    const Result<Picture> picture = pixels(*cel);
    if (!picture) return picture.error();
    const int opacity = cel->opacity * document_.layers[cel->layer].opacity / 255;
    const Rect shown = common(cel->rect, part);
    for (int y = shown.y; y < shown.bottom(); ++y) {
      for (int x = shown.x; x < shown.right(); ++x) {
        blend(canvas.pixel(x - part.x, y - part.y),
              picture->pixel(x - cel->rect.x, y - cel->rect.y), opacity);
      }
    }
  }
  return canvas;
}

}  // namespace hitspark::formats::aseprite
