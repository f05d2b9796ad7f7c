// Vector types, and the small steps that the kernels share.

namespace hn = hwy::HWY_NAMESPACE;

using Words = hn::CappedTag<std::int32_t, 16>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Halves = hn::Repartition<std::int16_t, Words>;
using Longs = hn::Repartition<std::uint64_t, Words>;
using Floats = hn::Repartition<float, Words>;
using Four = hn::Full128<std::int32_t>;
constexpr Four four;
constexpr Words words;
constexpr Bytes bytes;
constexpr Halves halves;
constexpr Longs longs;
constexpr std::size_t lanes = hn::MaxLanes(Words());

// For each byte, the places of its set bits. Highway's CompressStore does the same job, but GCC 12
// copies its table to the stack at every call.
struct SetBits {
  std::uint8_t places[256][8] = {};

  constexpr SetBits() {
    for (int byte = 0; byte < 256; ++byte) {
      for (int bit = 0, count = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1) != 0) places[byte][count++] = static_cast<std::uint8_t>(bit);
      }
    }
  }
  constexpr const std::uint8_t* operator[](std::uint8_t byte) const { return places[byte]; }
};
constexpr SetBits set_bits;

template <typename Tag, typename Mask>
HWY_INLINE std::uint64_t bits_of(Tag tag, Mask mask) {
  std::uint8_t stored[8] = {};
  hn::StoreMaskBits(tag, mask, stored);
  std::uint64_t bits = 0;
  std::memcpy(&bits, stored, (hn::MaxLanes(Tag()) + 7) / 8);
  return bits;
}

HWY_INLINE hn::Vec<Words> load(const std::uint32_t* values) {
  return hn::LoadU(words, reinterpret_cast<const std::int32_t*>(values));
}

HWY_INLINE void store(hn::Vec<Words> values, std::uint32_t* out) {
  hn::StoreU(values, words, reinterpret_cast<std::int32_t*>(out));
}

HWY_INLINE hn::Vec<Four> load(const Rect& rect) {
  return hn::LoadU(four, reinterpret_cast<const std::int32_t*>(&rect));
}

// With two sides inverted, four comparisons of rectangles are one comparison of vectors.
alignas(16) constexpr std::int32_t invert_last_two[4] = {0, 0, -1, -1};

HWY_INLINE hn::Vec<Four> as_query(hn::Vec<Four> rect) {
  return hn::Xor(hn::Shuffle1032(rect), hn::Load(four, invert_last_two));
}

// Zero if they overlap.
HWY_INLINE std::uint64_t sides_apart(const Rect& rect, hn::Vec<Four> query) {
  return bits_of(four, hn::Gt(hn::Xor(load(rect), hn::Load(four, invert_last_two)), query));
}

// Writes eight numbers, of which the first are `base` plus the place of each set bit. Returns how
// many those are.
HWY_INLINE std::size_t list_bits(std::uint8_t byte, std::uint32_t base, std::uint32_t* out) {
  constexpr hn::CappedTag<std::uint32_t, 8> tag;
  constexpr hn::Rebind<std::uint8_t, decltype(tag)> narrow;
  for (std::size_t i = 0; i < 8; i += hn::MaxLanes(tag)) {
    const auto places = hn::PromoteTo(tag, hn::LoadU(narrow, set_bits[byte] + i));
    hn::StoreU(hn::Add(hn::Set(tag, base), places), tag, out + i);
  }
  return hwy::PopCount(byte);
}

// Shifted so that its low end becomes the lowest int32, a range needs only one comparison.
template <typename Tag>
class Range {
 public:
  HWY_INLINE Range(hn::Vec<Tag> low, hn::Vec<Tag> high)
      : shift_(hn::Sub(hn::Set(Tag(), INT32_MIN), low)), last_(hn::Add(high, shift_)) {}

  [[nodiscard]] HWY_INLINE hn::Mask<Tag> lacks(hn::Vec<Tag> values) const {
    return hn::Gt(hn::Add(values, shift_), last_);
  }

 private:
  hn::Vec<Tag> shift_;
  hn::Vec<Tag> last_;
};

template <typename Tag>
HWY_INLINE hn::Mask<Tag> outside(const Range<Tag>& x, const Range<Tag>& y, const Range<Tag>& z,
                                 const Positions& at, std::size_t i) {
  const Tag tag;
  return hn::Or(hn::Or(x.lacks(hn::LoadU(tag, at.x + i)), y.lacks(hn::LoadU(tag, at.y + i))),
                z.lacks(hn::LoadU(tag, at.z + i)));
}

// Calls `use(i)` for vectors that cover `count` items, at least one vector's worth. The last may
// overlap the one before, so nothing is read past the end.
template <typename Tag, typename Use>
HWY_INLINE void cover(Tag /*tag*/, std::size_t count, Use use) {
  constexpr std::size_t step = hn::MaxLanes(Tag());
  for (std::size_t i = 0; i + step < count; i += step) use(i);
  use(count - step);
}
