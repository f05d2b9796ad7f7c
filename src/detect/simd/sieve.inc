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
  const auto repeat = [](std::int32_t word)
                          HWY_ATTR { return hn::BitCast(bytes, hn::Set(words, word)); };

  // Groups with a survivor are noted with no branch, and dealt with afterwards.
  struct Noted {
    std::size_t first;
    std::uint64_t bits;
  };
  constexpr std::size_t most_noted = 64;
  const std::size_t whole = at.count - at.count % (2 * group);
  std::size_t i = 0;
  while (i < whole) {
    Noted noted[most_noted];
    std::size_t count = 0;
    // Two groups at a time, so that each window is loaded half as often.
    for (const std::size_t end = std::min(whole, i + most_noted * group); i < end; i += 2 * group) {
      const hn::Vec<Bytes> x[2] = {narrowed(at.x + i, shift), narrowed(at.x + i + group, shift)};
      const hn::Vec<Bytes> y[2] = {narrowed(at.y + i, shift), narrowed(at.y + i + group, shift)};
      hn::Vec<Bytes> least[2] = {hn::Set(bytes, 0xFF), hn::Set(bytes, 0xFF)};
      for (const auto& window : std::span(spread, windows.size())) {
        for (int k = 0; k < 2; ++k) {
          const auto past_x = hn::SaturatedSub(hn::Sub(x[k], repeat(window[0])), repeat(window[1]));
          const auto past_y = hn::SaturatedSub(hn::Sub(y[k], repeat(window[2])), repeat(window[3]));
          least[k] = hn::Min(least[k], hn::Or(past_x, past_y));
        }
      }
      for (std::size_t k = 0; k < 2; ++k) {
        const std::uint64_t bits = bits_of(bytes, hn::Eq(least[k], hn::Zero(bytes)));
        noted[count] = {i + k * group, bits};
        count += bits != 0 ? 1 : 0;
      }
    }
    for (auto [first, bits] : std::span(noted, count)) {
      std::uint64_t in_order = 0;
      for (; bits != 0; bits &= bits - 1) {
        const auto byte = static_cast<std::size_t>(std::countr_zero(bits));
        in_order |= 1ULL << (byte % 4 * lanes + byte / 4);
      }
      for (; in_order != 0; in_order &= in_order - 1) {
        *out++ = base + static_cast<std::uint32_t>(first + std::countr_zero(in_order));
      }
    }
  }
  if (i == at.count) return out;

  // The rest is filled up to a whole step, and what the filling lets through is dropped.
  std::int32_t rest[2][2 * group] = {};
  std::copy(at.x + i, at.x + at.count, rest[0]);
  std::copy(at.y + i, at.y + at.count, rest[1]);
  std::uint32_t kept[2 * group];
  std::uint32_t* end = sieve(windows, shift, {rest[0], rest[1], nullptr, 2 * group},
                             base + static_cast<std::uint32_t>(i), kept);
  return std::copy(kept, std::lower_bound(kept, end, base + at.count), out);
}
