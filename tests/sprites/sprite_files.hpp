// Writes PNG, GIF and Aseprite files byte by byte, with none of the code that reads them. Pixels
// are given as rows of text: `.` is empty, `-` is faint, and anything else is solid.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

namespace hitspark::test {

using Rows = std::vector<std::string>;

/// Each number in `size` bytes, the low one first.
inline std::string little(int size, std::initializer_list<std::int64_t> numbers) {
  std::string bytes;
  for (const std::int64_t number : numbers) {
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
  }
  return bytes;
}

inline std::string zeroes(std::size_t count) {
  std::string bytes(count, '\0');
  return bytes;
}

inline std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(static_cast<uLong>(bytes.size()));
  std::string packed = zeroes(size);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size,
           reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()));
  return packed.substr(0, size);
}

inline int width_of(const Rows& rows) { return static_cast<int>(rows[0].size()); }
inline int height_of(const Rows& rows) { return static_cast<int>(rows.size()); }

/// As RGBA (4 bytes a pixel), grey and alpha (2), or palette entries 0 and 1 (1).
inline std::string pixels_of(const std::string& row, int bytes_per_pixel) {
  std::string bytes;
  for (const char c : row) {
    bytes += std::string(bytes_per_pixel - 1, c);
    bytes += c == '.' ? '\0' : c == '-' || bytes_per_pixel == 1 ? '\1' : '\xFF';
  }
  return bytes;
}

inline std::string big32(std::int64_t number) {
  const std::string bytes = little(4, {number});
  return {bytes.rbegin(), bytes.rend()};
}

inline std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  const auto sum =
      crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  return big32(static_cast<std::int64_t>(data.size())) + body +
         big32(static_cast<std::int64_t>(sum));
}

inline std::string png_start(int width, int height, int colour_type = 6) {
  return "\x89PNG\r\n\x1A\n" +
         png_chunk("IHDR", big32(width) + big32(height) + little(1, {8, colour_type, 0, 0, 0}));
}

/// `chunks` go before the pixels.
inline std::string png(const Rows& rows, int bytes_per_pixel = 4, const std::string& chunks = "") {
  std::string lines;
  for (const std::string& row : rows) lines += '\0' + pixels_of(row, bytes_per_pixel);
  const bool indexed = bytes_per_pixel == 1;
  return png_start(width_of(rows), height_of(rows), indexed ? 3 : bytes_per_pixel + 2) +
         (indexed ? png_chunk("PLTE", "abcdef") : "") + chunks +
         png_chunk("IDAT", deflated(lines)) + png_chunk("IEND", "");
}

struct GifFrame {
  Rows rows{};
  int x = 0;
  int y = 0;
  int centiseconds = 10;
  int disposal = 2;  ///< 1 keeps it, 2 erases it, 3 restores what was there.
  bool transparent = true;
  bool interlaced = false;  ///< The rows are stored as given.
};

inline std::string gif(int width, int height, const std::vector<GifFrame>& frames,
                       bool loops = false) {
  std::string file = "GIF89a" + little(2, {width, height}) + little(1, {0x80, 0, 0}) + "abcdef";
  if (loops) file += "!\xFF\x0BNETSCAPE2.0" + little(1, {3, 1, 0, 0, 0});
  for (const GifFrame& frame : frames) {
    file += "!\xF9\x04" + little(1, {frame.disposal * 4 + (frame.transparent ? 1 : 0)}) +
            little(2, {frame.centiseconds, 0});
    file += "," + little(2, {frame.x, frame.y, width_of(frame.rows), height_of(frame.rows)}) +
            little(1, {frame.interlaced ? 0x40 : 0, 7});
    // Codes stay one byte long, as each pixel follows a code that clears the table.
    for (const std::string& row : frame.rows) {
      for (const char c : row) file += little(1, {2, 128, c == '.' ? 0 : 1});
    }
    file += little(1, {1, 129, 0});
  }
  return file + ";";
}

inline std::string ase_text(const std::string& text) {
  return little(2, {static_cast<std::int64_t>(text.size())}) + text;
}

struct AseKey {
  int frame = 0;
  int x = 0;
  int y = 0;
  int width = 1;
  int height = 1;
};

struct AseTag {
  std::string name{};
  int from = 0;
  int to = 0;
  int direction = 0;
  int repeat = 0;
};

/// An .aseprite file of 20 by 10 px. Chunks go into the frame that was last chosen, in order.
class Ase {
 public:
  explicit Ase(int frames, int milliseconds = 100, int bytes_per_pixel = 4)
      : frames_(frames), milliseconds_(milliseconds), bytes_per_pixel_(bytes_per_pixel) {}

  Ase& frame(int index) {
    current_ = index;
    return *this;
  }
  Ase& lasts(int milliseconds) {
    frames_[current_].milliseconds = milliseconds;
    return *this;
  }
  Ase& chunk(int type, const std::string& payload) {
    frames_[current_].bytes +=
        little(4, {static_cast<std::int64_t>(payload.size()) + 6}) + little(2, {type}) + payload;
    ++frames_[current_].chunks;
    return *this;
  }
  Ase& layer(const std::string& name, int level = 0, int type = 0, int flags = 1) {
    return chunk(0x2004, little(2, {flags, type, level, 0, 0, 0, 255, 0}) + ase_text(name));
  }
  Ase& group(const std::string& name, int level = 0) { return layer(name, level, 1); }
  Ase& any_cel(int layer, int x, int y, int kind, const std::string& content) {
    return chunk(0x2005,
                 little(2, {layer, x, y}) + "\xFF" + little(2, {kind}) + zeroes(7) + content);
  }
  Ase& cel(int layer, int x, int y, const Rows& rows, bool compressed = true) {
    std::string pixels;
    for (const std::string& row : rows) pixels += pixels_of(row, bytes_per_pixel_);
    return any_cel(
        layer, x, y, compressed ? 2 : 0,
        little(2, {width_of(rows), height_of(rows)}) + (compressed ? deflated(pixels) : pixels));
  }
  Ase& link(int layer, int x, int y, int frame) {
    return any_cel(layer, x, y, 1, little(2, {frame}));
  }
  Ase& tags(const std::vector<AseTag>& tags) {
    std::string payload = little(2, {static_cast<std::int64_t>(tags.size())}) + zeroes(8);
    for (const AseTag& tag : tags) {
      payload += little(2, {tag.from, tag.to}) + little(1, {tag.direction}) +
                 little(2, {tag.repeat}) + zeroes(10) + ase_text(tag.name);
    }
    return chunk(0x2018, payload);
  }
  /// `extra` follows each key: a centre if `flags` has 1, then a pivot if it has 2.
  Ase& slice(const std::string& name, const std::vector<AseKey>& keys, int flags = 0,
             const std::string& extra = "") {
    std::string payload =
        little(4, {static_cast<std::int64_t>(keys.size()), flags, 0}) + ase_text(name);
    for (const AseKey& key : keys)
      payload += little(4, {key.frame, key.x, key.y, key.width, key.height}) + extra;
    return chunk(0x2022, payload);
  }
  Ase& text(const std::string& text) {
    return chunk(0x2020, little(4, {3}) + ase_text(text) + "rgba");
  }
  /// Each entry is a name, a type and a value.
  Ase& properties(const std::vector<std::string>& entries, int owner = 0) {
    std::string map = little(4, {1, owner, static_cast<std::int64_t>(entries.size())});
    for (const std::string& entry : entries) map += entry;
    return chunk(0x2020, little(4, {4, static_cast<std::int64_t>(map.size()) + 4}) + map);
  }

  operator std::string() const {
    std::string body;
    for (const Stored& frame : frames_) {
      body += little(4, {static_cast<std::int64_t>(frame.bytes.size()) + 16}) +
              little(2, {0xF1FA, 0, frame.milliseconds, 0}) + little(4, {frame.chunks}) +
              frame.bytes;
    }
    const std::string header = little(4, {static_cast<std::int64_t>(body.size()) + 128}) +
                               little(2, {0xA5E0, static_cast<std::int64_t>(frames_.size()), 20, 10,
                                          bytes_per_pixel_ * 8, 1, 0, milliseconds_});
    return header + zeroes(128 - header.size()) + body;
  }

 private:
  struct Stored {
    std::string bytes{};
    int chunks = 0;
    int milliseconds = 0;
  };

  std::vector<Stored> frames_;
  int milliseconds_;
  int bytes_per_pixel_;
  int current_ = 0;
};

inline std::string property(const std::string& name, int type, const std::string& value) {
  return ase_text(name) + little(2, {type}) + value;
}

}  // namespace hitspark::test
