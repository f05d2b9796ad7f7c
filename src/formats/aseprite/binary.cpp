// The chunks of an .aseprite or .ase file. No pixel is unpacked here.
#include <algorithm>
#include <map>

#include "formats/aseprite/document.hpp"
#include "formats/aseprite/properties.hpp"
#include "formats/aseprite/topics.hpp"
#include "formats/common/cursor.hpp"

namespace hitspark::formats::aseprite {
namespace {

constexpr std::uint16_t file_magic = 0xA5E0;
constexpr std::uint16_t frame_magic = 0xF1FA;
constexpr std::size_t file_header_size = 128;

enum class Chunk : std::uint16_t {
  old_palette = 0x0004,
  oldest_palette = 0x0011,
  layer = 0x2004,
  cel = 0x2005,
  tags = 0x2018,
  palette = 0x2019,
  user_data = 0x2020,
  old_slices = 0x2021,
  slice = 0x2022,
  tileset = 0x2023,
};

/// What the next user data chunk belongs to.
enum class Owner : std::uint8_t { nothing, sprite, layer, cel, slice, tag };

class BinaryParser {
 public:
  explicit BinaryParser(Context& context) : context_(context) {}

  Result<Document> parse(ByteView bytes) {
    Cursor file(bytes);
    Status status = read_header(Cursor(file.take(file_header_size)));
    for (frame_ = 0; status && frame_ < static_cast<int>(document_.frames.size()); ++frame_) {
      status = read_frame(file);
    }
    if (!status) return status.error();
    return std::move(document_);
  }

 private:
  [[nodiscard]] Error damaged(const std::string& cause) const {
    return context_.error({}, "frame " + std::to_string(frame_) + " is damaged: " + cause);
  }

  Status read_header(Cursor in) {
    in.skip(4);
    const int magic = in.u16();
    const int frames = in.u16();
    SpriteFrame frame{.present = true};
    frame.width = in.u16();
    frame.height = in.u16();
    const int bits = in.u16();
    layers_have_opacity_ = (in.u32() & 1) != 0;
    frame.milliseconds = in.u16();
    in.skip(8);
    document_.transparent_index = in.u8();
    if (!in.ok()) return context_.error({}, "the file ends inside Aseprite's header");
    if (magic != file_magic) return context_.error({}, "this is not an Aseprite file");
    if (frames == 0) return context_.error({}, "the sprite has no frames");
    if (bits != 8 && bits != 16 && bits != 32) {
      return context_.error(
          {}, "the sprite has " + std::to_string(bits) + " bits a pixel, not 8, 16 or 32");
    }
    document_.bytes_per_pixel = bits / 8;
    document_.frames.assign(frames, frame);
    return {};
  }

  /// A frame or a chunk, less the four bytes of its size.
  static Cursor sized_block(Cursor& in) {
    const std::uint32_t size = in.u32();
    if (size < 6) in.fail();
    return Cursor(in.take(size - 4));
  }

  Status read_frame(Cursor& file) {
    Cursor in = sized_block(file);
    if (!file.ok()) return damaged("the file ends early");
    if (in.u16() != frame_magic) return damaged("its header is wrong");
    const std::uint32_t short_count = in.u16();
    if (const int duration = in.u16(); duration != 0)
      document_.frames[frame_].milliseconds = duration;
    in.skip(2);
    const std::uint32_t long_count = in.u32();
    cel_of_layer_.emplace_back();
    for (std::uint32_t left = long_count != 0 ? long_count : short_count; left > 0; --left) {
      Cursor chunk = sized_block(in);
      if (!in.ok()) return damaged("a chunk runs past its end");
      if (Status status = read_chunk(chunk); !status) return status;
      if (!chunk.ok()) return damaged("a chunk is shorter than what it holds");
    }
    return {};
  }

  Status read_chunk(Cursor& in) {
    switch (static_cast<Chunk>(in.u16())) {
      case Chunk::layer:
        return read_layer(in);
      case Chunk::cel:
        return read_cel(in);
      case Chunk::tags:
        return read_tags(in);
      case Chunk::slice:
        return read_slice(in);
      case Chunk::old_slices:
        return read_old_slices(in);
      case Chunk::user_data:
        return read_user_data(in);
      case Chunk::palette:
        read_palette(in);
        break;
      case Chunk::old_palette:
        read_old_palette(in, 255);
        break;
      case Chunk::oldest_palette:
        read_old_palette(in, 63);
        break;
      case Chunk::tileset:
        owner_ = Owner::nothing;
        break;
    }
    return {};
  }

  Status read_layer(Cursor& in) {
    if (document_.layers.size() == max_layers) return too_many(context_, "layers", max_layers);
    const int flags = in.u16();
    Layer layer{.shown = (flags & 1) != 0 && (flags & 64) == 0, .background = (flags & 8) != 0};
    layer.group = in.u16() == 1;
    ancestors_.resize(std::min<std::size_t>(in.u16(), ancestors_.size()));
    in.skip(6);
    const int opacity = in.u8();
    in.skip(3);
    layer.name = in.text();
    if (layers_have_opacity_ && !layer.group) layer.opacity = opacity;
    if (!ancestors_.empty()) layer.parent = ancestors_.back();
    ancestors_.push_back(static_cast<int>(document_.layers.size()));
    document_.layers.push_back(std::move(layer));
    owner_ = Owner::layer;
    return {};
  }

  Status read_cel(Cursor& in) {
    if (document_.cels.size() == max_cels) return too_many(context_, "cels", max_cels);
    const int index = static_cast<int>(document_.cels.size());
    Cel cel{.frame = frame_, .original = index};
    cel.layer = in.u16();
    cel.rect.x = in.i16();
    cel.rect.y = in.i16();
    cel.opacity = in.u8();
    const int kind = in.u16();
    cel.z_index = in.i16();
    in.skip(5);
    if (cel.layer >= static_cast<int>(document_.layers.size()))
      return damaged("a cel has no layer");
    if (kind == 1) {
      const std::size_t frame = in.u16();
      if (frame >= cel_of_layer_.size() || cel_of_layer_[frame].count(cel.layer) == 0) {
        return damaged("a cel is linked to one that does not exist");
      }
      const Cel& linked = document_.cels[cel_of_layer_[frame][cel.layer]];
      cel.original = linked.original;
      cel.kind = linked.kind;
      cel.rect.width = linked.rect.width;
      cel.rect.height = linked.rect.height;
    } else if (kind == 0 || kind == 2) {
      cel.kind = kind == 0 ? Cel::Kind::raw : Cel::Kind::compressed;
      cel.rect.width = in.u16();
      cel.rect.height = in.u16();
      cel.bytes = in.rest();
    } else {
      cel.kind = Cel::Kind::tilemap;
    }
    if (!cel_of_layer_.back().emplace(cel.layer, index).second)
      return damaged("a layer has two cels");
    owner_ = kind == 1 ? Owner::nothing : Owner::cel;
    document_.cels.push_back(std::move(cel));
    return {};
  }

  Status read_tags(Cursor& in) {
    const std::size_t count = in.u16();
    if (document_.tags.size() + count > max_tags) return too_many(context_, "tags", max_tags);
    in.skip(8);
    owner_ = Owner::tag;
    next_tag_ = document_.tags.size();
    for (std::size_t i = 0; i < count && in.ok(); ++i) {
      Tag tag;
      tag.from = in.u16();
      tag.to = in.u16();
      const int direction = in.u8();
      tag.direction = direction <= 3 ? static_cast<Direction>(direction) : Direction::forward;
      tag.repeat = in.u16();
      in.skip(10);
      tag.name = in.text();
      document_.tags.push_back(std::move(tag));
    }
    return {};
  }

  Status read_slice(Cursor& in) {
    if (document_.slices.size() == max_slices) return too_many(context_, "slices", max_slices);
    const std::uint32_t keys = in.u32();
    const std::uint32_t flags = in.u32();
    in.skip(4);
    Slice slice{.name = in.text(), .end = static_cast<int>(document_.frames.size())};
    for (std::uint32_t i = 0; i < keys && in.ok(); ++i) {
      SliceKey key{.frame = in.i32()};
      const int x = in.i32();
      const int y = in.i32();
      const int width = in.i32();
      key.rect = rect_from(x, y, width, in.i32());
      if ((flags & 1) != 0) in.skip(16);
      if ((flags & 2) != 0) key.pivot = Pivot{in.i32(), in.i32()};
      slice.keys.push_back(key);
    }
    tidy_keys(slice, context_);
    document_.slices.push_back(std::move(slice));
    owner_ = Owner::slice;
    return {};
  }

  Status read_old_slices(Cursor& in) {
    const std::uint32_t count = in.u32();
    in.skip(8);
    Status status;
    for (std::uint32_t i = 0; i < count && status && in.ok(); ++i) status = read_slice(in);
    owner_ = Owner::nothing;
    return status;
  }

  UserData* next_user_data() {
    switch (owner_) {
      case Owner::sprite:
        return &document_.data;
      case Owner::layer:
        return &document_.layers.back().data;
      case Owner::cel:
        return &document_.cels.back().data;
      case Owner::slice:
        return &document_.slices.back().data;
      case Owner::tag:
        return next_tag_ < document_.tags.size() ? &document_.tags[next_tag_++].data : nullptr;
      default:
        return nullptr;
    }
  }

  Status read_user_data(Cursor& in) {
    UserData* data = next_user_data();
    if (data == nullptr) return {};
    const std::uint32_t flags = in.u32();
    if ((flags & 1) != 0) data->text = in.text();
    if ((flags & 2) != 0) in.skip(4);
    if ((flags & 4) == 0) return {};
    // A later Aseprite may add types, and the editor too opens a file whose properties it cannot
    // read.
    Cursor block(in.rest());
    data->properties = read_properties(block, property_values_left_);
    if (property_values_left_ < 0)
      return too_many(context_, "property values", max_property_values);
    if (!block.ok()) {
      data->properties.clear();
      context_.report(
          topics::bad_user_data, {},
          "some properties are damaged, nested too deeply or of an unknown type; ignored");
    }
    return {};
  }

  // Only the first frame's palette is kept: the editor makes no others.
  void read_palette(Cursor& in) {
    if (frame_ != 0) return;
    has_palette_ = true;
    in.skip(4);
    const std::uint32_t first = in.u32();
    const std::uint32_t last = std::min<std::uint32_t>(in.u32(), 255);
    in.skip(8);
    for (std::uint32_t i = first; i <= last && in.ok(); ++i) {
      const bool named = (in.u16() & 1) != 0;
      document_.palette[i] = {in.u8(), in.u8(), in.u8(), in.u8()};
      if (named) in.skip(in.u16());
    }
  }

  void read_old_palette(Cursor& in, int brightest) {
    if (frame_ != 0 || has_palette_) return;
    const auto channel = [&] { return static_cast<std::uint8_t>(in.u8() * 255 / brightest); };
    std::size_t index = 0;
    for (int packets = in.u16(); packets > 0 && in.ok(); --packets) {
      index += in.u8();
      const int count = in.u8();
      for (int left = count == 0 ? 256 : count; left > 0; --left, ++index) {
        const Colour colour{channel(), channel(), channel()};
        if (index < document_.palette.size()) document_.palette[index] = colour;
      }
    }
  }

  Context& context_;
  Document document_;
  int frame_ = 0;
  bool layers_have_opacity_ = false;
  bool has_palette_ = false;
  std::vector<int> ancestors_;                    ///< The latest layer of each nesting level.
  std::vector<std::map<int, int>> cel_of_layer_;  ///< For each frame so far.
  Owner owner_ = Owner::sprite;
  std::size_t next_tag_ = 0;
  std::int64_t property_values_left_ = max_property_values;
};

}  // namespace

Result<Document> parse_binary(ByteView bytes, Context& context) {
  return BinaryParser(context).parse(bytes);
}

}  // namespace hitspark::formats::aseprite
