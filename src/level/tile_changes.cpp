#include "level/tile_changes.hpp"

#include <algorithm>

namespace hitspark::level {
namespace {

std::byte* write_number(std::byte* at, std::size_t number) {
  for (; number > 127; number >>= 7) *at++ = static_cast<std::byte>(number | 128);
  *at++ = static_cast<std::byte>(number);
  return at;
}

// No number here needs more than three bytes.
std::optional<std::size_t> take_number(std::span<const std::byte>& bytes) {
  std::size_t number = 0;
  for (int shift = 0; shift < 21 && !bytes.empty(); shift += 7) {
    const auto next = std::to_integer<std::size_t>(bytes[0]);
    bytes = bytes.subspan(1);
    number |= (next & 127) << shift;
    if (next < 128) return number;
  }
  return std::nullopt;
}

}  // namespace

std::span<const std::byte> write_record(std::size_t index, const Chunk& original, const Chunk& now,
                                        RecordSpace& space) {
  constexpr std::size_t room_for_head = 5;
  std::byte* const runs = space.data() + room_for_head;
  std::byte* at = runs;
  std::size_t count = 0;
  for (std::size_t done = 0, first = 0; first < now.size();) {
    if (now[first] == original[first]) {
      ++first;
      continue;
    }
    std::size_t end = first;
    for (std::size_t i = first; i < now.size() && now[i] == now[first]; ++i) {
      if (now[i] != original[i]) end = i + 1;
    }
    for (const std::size_t number : {first - done, end - first, std::size_t{now[first]}})
      at = write_number(at, number);
    ++count;
    first = done = end;
  }
  if (count == 0) return {};
  std::array<std::byte, room_for_head> head{};
  std::byte* const head_end = write_number(write_number(head.data(), index), count);
  return {std::copy_backward(head.data(), head_end, runs), at};
}

std::optional<Record> take_record(std::span<const std::byte>& bytes, std::size_t chunk_count) {
  const std::span<const std::byte> start = bytes;
  const std::optional<std::size_t> index = take_number(bytes);
  const std::optional<std::size_t> count = take_number(bytes);
  if (!index || !count || *index >= chunk_count) return std::nullopt;
  for (std::size_t i = 0; i < 3 * *count; ++i) {
    if (!take_number(bytes)) return std::nullopt;
  }
  return Record{*index, start.first(start.size() - bytes.size())};
}

bool apply_record(const Record& record, std::size_t kind_count, Chunk& chunk) {
  std::span<const std::byte> bytes = record.bytes;
  const auto next = [&] { return take_number(bytes).value_or(0); };
  next();
  for (std::size_t runs = next(), done = 0; runs > 0; --runs) {
    const std::size_t first = done + next();
    done = first + next();
    const std::size_t tile = next();
    if (done > chunk.size() || tile > kind_count) return false;
    std::fill(chunk.data() + first, chunk.data() + done, static_cast<Tile>(tile));
  }
  return true;
}

}  // namespace hitspark::level
