// The sieve, for many against a few.

// Byte k of each word comes from vector k. That order needs no shuffle, and only the rare survivor
// pays to undo it.
HWY_INLINE hn::Vec<Bytes> narrowed(const std::int32_t* values, int shift) {
  const auto vector = [&](std::size_t k) HWY_ATTR { return hn::LoadU(words, values + k * lanes); };
  const auto pair = [](auto low, auto high) HWY_ATTR {
    return hn::BitCast(words, hn::OddEven(hn::BitCast(halves, high), hn::BitCast(halves, low)));
  };
  const auto even =
      pair(hn::ShiftRightSame(vector(0), shift), hn::ShiftLeftSame(vector(2), 16 - shift));
  const auto odd =
      pair(hn::ShiftRightSame(vector(1), shift - 8), hn::ShiftLeftSame(vector(3), 24 - shift));
  return hn::OddEven(hn::BitCast(bytes, odd), hn::BitCast(bytes, even));
}

std::uint32_t* sieve(std::span<const ByteWindow> windows, int shift, Positions at,
                     std::uint32_t base, std::uint32_t* out) {
  constexpr std::size_t group = 4 * lanes;
  // Each byte fills a word, because a word can be broadcast straight from memory.
  std::int32_t spread[most_byte_windows][4];
  for (std::size_t w = 0; w < windows.size(); ++w) {
    const auto& [first_x, span_x, first_y, span_y] = windows[w];
    int part = 0;
    for (const std::uint32_t byte : {first_x, span_x, first_y, span_y}) {
      spread[w][part++] = static_cast<std::int32_t>(byte * 0x01010101U);
    }
  }
  const auto beyond = [](auto value, const std::int32_t* range) HWY_ATTR {
    return hn::SaturatedSub(hn::Sub(value, hn::BitCast(bytes, hn::Set(words, range[0]))),
                            hn::BitCast(bytes, hn::Set(words, range[1])));
  };

  std::size_t i = 0;
  for (; i + group <= at.count; i += group) {
    const auto x = narrowed(at.x + i, shift);
    const auto y = narrowed(at.y + i, shift);
    auto least = hn::Set(bytes, 0xFF);
    for (std::size_t w = 0; w < windows.size(); ++w) {
      least = hn::Min(least, hn::Or(beyond(x, spread[w]), beyond(y, spread[w] + 2)));
    }
    const auto inside = hn::Eq(least, hn::Zero(bytes));
    if (HWY_LIKELY(hn::AllFalse(bytes, inside))) continue;

    std::uint64_t in_order = 0;
    for (std::uint64_t bits = bits_of(bytes, inside); bits != 0; bits &= bits - 1) {
      const auto byte = static_cast<std::size_t>(std::countr_zero(bits));
      in_order |= 1ULL << (byte % 4 * lanes + byte / 4);
    }
    for (; in_order != 0; in_order &= in_order - 1) {
      *out++ = base + static_cast<std::uint32_t>(i + std::countr_zero(in_order));
    }
  }
  return portable_kernels.sieve(windows, shift, {at.x + i, at.y + i, nullptr, at.count - i},
                                base + static_cast<std::uint32_t>(i), out);
}
