// The envelope of a snapshot, and how numbers are written in it. All are little-endian.
//
//   0  "HSPK"   4  u32 format version   8  u64 checksum of all that follows   16  u64 whole size
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <hitspark/fixed.hpp>
#include <span>
#include <type_traits>
#include <utility>

#include "base/hash.hpp"

namespace hitspark::world {

inline constexpr std::uint32_t snapshot_magic = 0x4B505348;
/// Version 2 is version 1 followed by sections. A snapshot with none is written as version 1.
inline constexpr std::uint32_t snapshot_version = 2;
inline constexpr std::size_t checksum_offset = 8;
inline constexpr std::size_t checked_offset = 16;
inline constexpr std::size_t envelope_size = 24;

template <typename T>
void copy_little_endian(void* to, const void* from) {
  static_assert(std::is_trivially_copyable_v<T> && !std::is_same_v<T, bool> && sizeof(T) <= 8);
  if constexpr (std::endian::native == std::endian::little) {
    std::memcpy(to, from, sizeof(T));
  } else {
    for (std::size_t i = 0; i < sizeof(T); ++i) {
      static_cast<std::byte*>(to)[i] = static_cast<const std::byte*>(from)[sizeof(T) - 1 - i];
    }
  }
}

/// The caller has checked that there is room.
struct ByteWriter {
  std::byte* at;

  /// So many bytes, for the caller to fill.
  std::byte* take(std::size_t count) { return std::exchange(at, at + count); }

  template <typename... Numbers>
  void operator()(const Numbers&... numbers) {
    std::byte* next = at;
    ((copy_little_endian<Numbers>(next, &numbers), next += sizeof(Numbers)), ...);
    at = next;
  }
};

/// The caller has checked that the bytes are there.
struct ByteReader {
  const std::byte* at;

  template <typename... Numbers>
  void operator()(Numbers&... numbers) {
    const std::byte* next = at;
    ((copy_little_endian<Numbers>(&numbers, next), next += sizeof(Numbers)), ...);
    at = next;
  }
};

/// Reads nothing past its end, and notes if it was asked to.
struct SafeReader {
  std::span<const std::byte> left;
  bool overran = false;

  template <typename... Numbers>
  void operator()(Numbers&... numbers) {
    constexpr std::size_t size = (sizeof(Numbers) + ...);
    overran |= size > left.size();
    if (overran) return;
    ByteReader{left.data()}(numbers...);
    left = left.subspan(size);
  }
};

struct ByteCounter {
  std::size_t size = 0;

  std::byte* take(std::size_t count) {
    size += count;
    return nullptr;
  }

  template <typename... Numbers>
  constexpr void operator()(const Numbers&... /*numbers*/) {
    size += (sizeof(Numbers) + ...);
  }
};

/// Four independent lanes, for speed. Each step is a bijection, so a change to any one word always
/// shows. It finds accidents; it is no defence against forgery.
inline std::uint64_t snapshot_checksum(std::span<const std::byte> bytes) {
  std::uint64_t lanes[4] = {1, 2, 3, 4};
  const auto absorb = [&lanes](const std::byte* block) {
    ByteReader read{block};
    for (std::uint64_t& lane : lanes) {
      std::uint64_t word = 0;
      read(word);
      lane = std::rotl((lane ^ word) * 0x9E3779B97F4A7C15, 29);
    }
  };
  std::byte last[sizeof lanes] = {};
  std::size_t done = 0;
  for (; done + sizeof last <= bytes.size(); done += sizeof last) absorb(&bytes[done]);
  if (done < bytes.size()) std::memcpy(last, &bytes[done], bytes.size() - done);
  absorb(last);
  base::Hash hash;
  hash.add(bytes.size(), lanes[0], lanes[1], lanes[2], lanes[3]);
  return hash.value();
}

/// Writes the checksum of a snapshot whose other bytes are in place.
inline void seal_snapshot(std::span<std::byte> snapshot) {
  ByteWriter{&snapshot[checksum_offset]}(snapshot_checksum(snapshot.subspan(checked_offset)));
}

}  // namespace hitspark::world
