// From the game's columns to positions, poses and rectangles.

void split(Column structs, std::size_t count, std::size_t ahead, std::int32_t* x, std::int32_t* y) {
  const auto* next = static_cast<const std::uint8_t*>(structs.first);
  const std::size_t stride = structs.stride;
  // As bytes, since the game's structs may be packed.
  const auto two = [stride](const std::uint8_t* first) HWY_ATTR {
    constexpr hn::Full64<std::uint8_t> one;
    return hn::BitCast(four, hn::Combine(hn::Full128<std::uint8_t>(),
                                         hn::LoadU(one, first + stride), hn::LoadU(one, first)));
  };
  std::size_t i = 0;
  for (; i + 4 <= count; i += 4, next += 4 * stride) {
    base::prefetch(next + ahead * stride);
    base::prefetch(next + (ahead + 2) * stride);
    const auto low = two(next);
    const auto high = two(next + 2 * stride);
    hn::StoreU(hn::ConcatEven(four, high, low), four, x + i);
    hn::StoreU(hn::ConcatOdd(four, high, low), four, y + i);
  }
  if (i < count) portable_kernels.split({next, structs.stride}, count - i, 0, x + i, y + i);
}

void round_floats(const std::int32_t* bits, std::size_t count, std::int32_t* out) {
  // Scaling by a power of two and cutting are exact, whatever the rounding mode.
  const auto limit =
      hn::BitCast(words, hn::Set(Floats(), static_cast<float>(just_beyond.to_double())));
  std::size_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto value = hn::LoadU(words, bits + i);
    const auto magnitude = hn::And(value, hn::Set(words, INT32_MAX));
    const auto bounded = hn::BitCast(Floats(), hn::Min(magnitude, limit));
    const auto doubled = hn::ConvertTo(words, hn::Mul(bounded, hn::Set(Floats(), 2 * Fixed::one)));
    const auto rounded = hn::ShiftRight<1>(hn::Add(doubled, hn::Set(words, 1)));
    const auto sign = hn::ShiftRight<31>(value);
    hn::StoreU(hn::Sub(hn::Xor(rounded, sign), sign), words, out + i);
  }
  if (i < count) portable_kernels.round_floats(bits + i, count - i, out + i);
}

std::int32_t largest(const std::int32_t* values, std::size_t count, std::int32_t limit) {
  auto most = hn::Zero(words);
  std::size_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto magnitude = hn::Abs(hn::LoadU(words, values + i));
    most = hn::Max(most, hn::IfThenZeroElse(hn::Gt(magnitude, hn::Set(words, limit)), magnitude));
  }
  return std::max(hn::GetLane(hn::MaxOfLanes(words, most)),
                  portable_kernels.largest(values + i, count - i, limit));
}

template <typename T, typename Tag>
HWY_INLINE hn::Vec<Tag> widened(Tag tag, const Column& column, std::size_t i) {
  return hn::PromoteTo(tag,
                       hn::LoadU(hn::Rebind<T, Tag>(), static_cast<const T*>(column.first) + i));
}

template <typename Tag>
HWY_INLINE hn::Vec<Tag> integers_at(Tag tag, const Column& column, std::size_t i) {
  if (column.element == Element::uint8) return widened<std::uint8_t>(tag, column, i);
  if (column.element == Element::uint16) return widened<std::uint16_t>(tag, column, i);
  return hn::LoadU(tag, static_cast<const std::int32_t*>(column.first) + i);
}

template <typename Tag>
HWY_INLINE bool pose_by(Tag tag, const Positions at, Column frames, Column facings,
                        std::uint32_t frame_count, std::uint32_t* poses) {
  const auto zero = hn::Zero(tag);
  const Range<Tag> field(hn::Set(tag, -max_position.raw()), hn::Set(tag, max_position.raw()));
  const Range<Tag> known(zero, hn::Set(tag, static_cast<std::int32_t>(frame_count - 1)));
  auto any_beyond = hn::Gt(zero, zero);
  cover(tag, at.count, [&](std::size_t i) HWY_ATTR {
    const auto frame = integers_at(tag, frames, i);
    const auto left =
        hn::IfThenZeroElse(hn::Eq(integers_at(tag, facings, i), zero), hn::Set(tag, 1));
    const auto beyond = hn::Or(outside(field, field, field, at, i), known.lacks(frame));
    hn::StoreU(hn::Or(hn::Add(hn::Add(frame, frame), left), hn::VecFromMask(tag, beyond)), tag,
               reinterpret_cast<std::int32_t*>(poses + i));
    any_beyond = hn::Or(any_beyond, beyond);
  });
  return hn::AllFalse(tag, any_beyond);
}

bool pose(const Positions& at, Column frames, Column facings, std::uint32_t frame_count,
          std::uint32_t* poses) {
  if (at.count < 4 || frame_count == 0) {
    return portable_kernels.pose(at, frames, facings, frame_count, poses);
  }
  return at.count < lanes ? pose_by(four, at, frames, facings, frame_count, poses)
                          : pose_by(words, at, frames, facings, frame_count, poses);
}

void place(const Positions& positions, const std::uint32_t* poses, Column rects, Rect* out) {
  constexpr hn::Full128<std::int64_t> two;
  const Positions at = positions;
  std::size_t i = 0;
  for (; i + 4 <= at.count; i += 4) {
    const auto x = hn::LoadU(four, at.x + i);
    const auto y = hn::LoadU(four, at.y + i);
    const auto first_two = hn::BitCast(two, hn::InterleaveLower(four, x, y));
    const auto last_two = hn::BitCast(two, hn::InterleaveUpper(four, x, y));
    const auto move = [&](std::size_t k, auto xy_twice) HWY_ATTR {
      hn::StoreU(hn::Add(load(*reinterpret_cast<const Rect*>(static_cast<const char*>(rects.first) +
                                                             std::size_t{poses[k]} * rects.stride)),
                         hn::BitCast(four, xy_twice)),
                 four, reinterpret_cast<std::int32_t*>(out + k));
    };
    move(i, hn::Broadcast<0>(first_two));
    move(i + 1, hn::Broadcast<1>(first_two));
    move(i + 2, hn::Broadcast<0>(last_two));
    move(i + 3, hn::Broadcast<1>(last_two));
  }
  portable_kernels.place({at.x + i, at.y + i, nullptr, at.count - i}, poses + i, rects, out + i);
}
