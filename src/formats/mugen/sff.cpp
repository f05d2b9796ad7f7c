#include "formats/mugen/sff.hpp"

#include <algorithm>
#include <cstring>
#include <set>

#include "formats/common/cursor.hpp"
#include "formats/common/limits.hpp"

namespace hitspark::formats::mugen {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_records = 1'000'000;
constexpr std::size_t colour_count = 256;
constexpr std::size_t version_1_palette_bytes = 3 * colour_count;

Error damaged(std::string cause) { return {ErrorCode::bad_file, std::move(cause)}; }

std::string sprite_name(const SpriteFile::Record& record) {
  return "sprite " + std::to_string(record.group) + ", " + std::to_string(record.number);
}

Cursor cursor_at(std::string_view bytes, std::size_t offset) {
  return Cursor(as_bytes(bytes.substr(offset)));
}

SpriteFile::Extent extent_from(Cursor& in) {
  const std::uint32_t offset = in.u32();
  return {offset, in.u32()};
}

}  // namespace

Result<SpriteFile> SpriteFile::open(std::unique_ptr<std::istream> stream) {
  SpriteFile file;
  file.stream_ = std::move(stream);
  const std::streamoff size = file.stream_->seekg(0, std::ios::end).tellg();
  if (size < 0) return damaged("the file cannot be opened for reading");
  file.size_ = static_cast<std::uint64_t>(size);
  const Result<std::string> header = file.read({0, std::min<std::uint64_t>(file.size_, 68)}, "");
  if (!header) return header.error();
  if (!"ElecbyteSpr\0"sv.starts_with(header->substr(0, 12)))
    return damaged("this is no sprite file: it does not start with \"ElecbyteSpr\"");
  if (const Status status = file.check_inside({0, 32}, "the header"); !status)
    return status.error();
  const int version = static_cast<unsigned char>((*header)[15]);
  if (version != 1 && version != 2) {
    return Error{ErrorCode::unsupported,
                 "this sprite file is of version " + std::to_string(version) + ", not 1 or 2"};
  }
  file.version_1_ = version == 1;
  const Status status = version == 1 ? file.read_version_1(*header) : file.read_version_2(*header);
  if (!status) return status.error();
  for (std::size_t i = 0; i < file.records_.size(); ++i)
    file.named_.try_emplace({file.records_[i].group, file.records_[i].number}, i);
  return file;
}

Status SpriteFile::check_inside(Extent extent, const std::string& what) const {
  if (extent.offset + extent.length <= size_) return {};
  return damaged("the file is cut short or damaged: " + what + " would end at byte " +
                 std::to_string(extent.offset + extent.length) + ", and it has " +
                 std::to_string(size_));
}

Result<std::string> SpriteFile::read(Extent extent, const std::string& what) {
  if (const Status status = check_inside(extent, what); !status) return status.error();
  if (extent.length > max_file_bytes) return too_large(what, max_file_bytes);
  std::string bytes(static_cast<std::size_t>(extent.length), '\0');
  stream_->seekg(static_cast<std::streamoff>(extent.offset));
  if (stream_->read(bytes.data(), std::ssize(bytes))) return bytes;
  return damaged("the file cannot be read to its end");
}

Status SpriteFile::read_version_1(std::string_view header) {
  constexpr std::uint64_t record_bytes = 32;
  Cursor counts = cursor_at(header, 20);
  const std::uint64_t count = counts.u32();
  if (count > size_ / record_bytes) {
    return damaged("the file is cut short or damaged: it promises " + counted(count, "sprite") +
                   " in " + counted(size_, "byte"));
  }
  if (count > max_records) return too_many("sprites", max_records);
  std::set<std::uint64_t> visited;
  for (std::uint64_t at = counts.u32(); records_.size() < count;) {
    const std::string which =
        "record " + std::to_string(records_.size() + 1) + " of " + std::to_string(count);
    if (at < record_bytes || !visited.insert(at).second)
      return damaged("the file is damaged: " + which + " would be the header or an earlier one");
    const Result<std::string> bytes = read({at, record_bytes}, which);
    if (!bytes) return bytes.error();
    Cursor in = cursor_at(*bytes, 0);
    const auto [next, length] = extent_from(in);
    Record record{.is_link = length == 0};
    for (int* field : {&record.axis_x, &record.axis_y, &record.group, &record.number})
      *field = in.i16();
    const std::size_t target = in.u16();
    const bool shares_palette = in.u8() != 0 && !palettes_.empty();
    if (!record.is_link) {
      // The last record may point anywhere.
      const std::uint64_t start = at + record_bytes;
      const bool runs_to_next = next > start && (next <= size_ || records_.size() + 1 < count);
      record.data = {start, runs_to_next ? next - start : length};
      if (Status status = check_inside(record.data, sprite_name(record)); !status) return status;
      if (!shares_palette && record.data.length < version_1_palette_bytes)
        return damaged(sprite_name(record) + " is damaged: it is too short to hold its palette");
      if (!shares_palette) {
        record.data.length -= version_1_palette_bytes;
        palettes_.push_back({start + record.data.length, version_1_palette_bytes});
      }
      record.palette = palettes_.size() - 1;
    } else if (target < records_.size()) {
      record.data = records_[target].data;
      record.palette = records_[target].palette;
    }
    records_.push_back(record);
    at = next;
  }
  return {};
}

Status SpriteFile::read_palettes(std::string_view header, Extent block) {
  constexpr std::uint64_t record_bytes = 16;
  Cursor counts = cursor_at(header, 44);
  const auto [offset, count] = extent_from(counts);
  const Result<std::string> table = read({offset, count * record_bytes}, "the palette records");
  if (!table) return table.error();
  std::map<std::uint32_t, Extent> named;
  for (Cursor in = cursor_at(*table, 0); palettes_.size() < count;) {
    const std::string which = "palette " + std::to_string(palettes_.size());
    const std::uint32_t name = in.u32();
    in.skip(2);
    const std::size_t target = in.u16();
    Extent colours = extent_from(in);
    colours = {block.offset + colours.offset, std::min<std::uint64_t>(colours.length, 1024)};
    if (colours.length == 0) colours = target < palettes_.size() ? palettes_[target] : Extent{};
    if (Status status = check_inside(colours, which); !status) return status;
    palettes_.push_back(named.try_emplace(name, colours).first->second);
  }
  return {};
}

Status SpriteFile::read_version_2(std::string_view header) {
  constexpr std::uint64_t record_bytes = 28;
  if (Status status = check_inside({0, 68}, "the header"); !status) return status;
  stores_alpha_ = header[13] != 0;
  Cursor counts = cursor_at(header, 36);
  const auto [offset, count] = extent_from(counts);
  counts.skip(8);
  const std::array<Extent, 2> blocks{extent_from(counts), extent_from(counts)};
  const Result<std::string> table = read({offset, count * record_bytes}, "the sprite records");
  if (!table) return table.error();
  if (count > max_records) return too_many("sprites", max_records);
  if (Status status = read_palettes(header, blocks[0]); !status) return status;

  for (Cursor in = cursor_at(*table, 0); records_.size() < count;) {
    Record record;
    for (int* field : {&record.group, &record.number}) *field = in.i16();
    for (int* field : {&record.packing.width, &record.packing.height}) *field = in.u16();
    for (int* field : {&record.axis_x, &record.axis_y}) *field = in.i16();
    const std::size_t target = in.u16();
    record.packing.scheme = static_cast<Scheme>(in.u8());
    record.packing.bits = in.u8();
    record.data = extent_from(in);
    record.palette = in.u16();
    record.data.offset += blocks[in.u16() & 1].offset;
    record.is_link = record.data.length == 0;
    if (record.is_link) {
      const Record original = target < records_.size() ? records_[target] : Record{};
      record.data = original.data;
      record.packing = original.packing;
    } else if (const Status status = check_packing(record.packing); !status) {
      return Error{status.error().code, sprite_name(record) + ": " + status.error().message};
    }
    if (Status status = check_inside(record.data, sprite_name(record)); !status) return status;
    records_.push_back(record);
  }
  return {};
}

const SpriteFile::Record* SpriteFile::find(int group, int number) const {
  const auto found = named_.find({group, number});
  return found == named_.end() ? nullptr : &records_[found->second];
}

void SpriteFile::wear(std::string_view act) {
  if (act.size() < version_1_palette_bytes) return;
  costume_.clear();
  for (std::size_t index = colour_count; version_1_ && index-- > 0;)
    costume_ += act.substr(3 * index, 3);
}

Result<Pixels> SpriteFile::pixels(const Record& record) {
  if (record.data.length == 0 && record.is_link) return Pixels{};
  const Result<std::string> bytes = read(record.data, sprite_name(record));
  if (!bytes) return bytes.error();
  Result<Pixels> pixels = version_1_ ? unpack_pcx(*bytes) : unpack(*bytes, record.packing);
  if (pixels) return pixels;
  return Error{pixels.error().code, sprite_name(record) + " is damaged: " + pixels.error().message};
}

Result<std::string> SpriteFile::colours(std::size_t palette) {
  for (const Record* dressed : {find(0, 0), find(9000, 0)}) {
    if (!costume_.empty() && dressed != nullptr && dressed->palette == palette) return costume_;
  }
  if (palette < palettes_.size()) return read(palettes_[palette], "a palette");
  return damaged("the file is damaged: a sprite asks for palette " + std::to_string(palette) +
                 ", and it has " + std::to_string(palettes_.size()));
}

Result<image::Picture> SpriteFile::picture(const Record& record) {
  Result<Pixels> unpacked = pixels(record);
  if (!unpacked) return unpacked.error();
  const auto& [width, height, channels, bytes] = *unpacked;
  const bool indexed = channels == 1 && !bytes.empty();
  const Result<std::string> palette = indexed ? colours(record.palette) : std::string();
  if (!palette) return palette.error();

  image::Picture picture = image::Picture::blank(width, height);
  const std::size_t stride = !indexed ? channels : version_1_ ? 3 : 4;
  const bool has_alpha = indexed ? stores_alpha_ : channels == 4;
  const auto* source =
      indexed ? reinterpret_cast<const std::uint8_t*>(palette->data()) : bytes.data();
  const std::size_t count = (indexed ? palette->size() : bytes.size()) / stride;
  const std::uint8_t* indices = bytes.data();
  std::uint8_t* out = picture.rgba.data();
  for (std::size_t i = 0, area = bytes.size() / channels; i < area; ++i, out += 4) {
    const std::size_t index = indexed ? indices[i] : i;
    if (index >= count || (indexed && !has_alpha && index == 0)) continue;
    std::memcpy(out, source + index * stride, 3);
    out[3] = has_alpha ? source[index * stride + 3] : 255;
  }
  return picture;
}

}  // namespace hitspark::formats::mugen
