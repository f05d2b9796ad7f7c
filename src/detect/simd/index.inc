// Building a grid.

void sum_before(std::span<std::uint32_t> numbers) {
  auto* values = reinterpret_cast<std::int32_t*>(numbers.data());
  auto totals = hn::Zero(four);
  const auto add_four = [&](std::size_t i) HWY_ATTR {
    const auto own = hn::LoadU(four, values + i);
    auto sums = hn::Add(own, hn::ShiftLeftLanes<1>(four, own));
    sums = hn::Add(sums, hn::ShiftLeftLanes<2>(four, sums));
    hn::StoreU(hn::Add(hn::Sub(sums, own), totals), four, values + i);
    totals = hn::Add(totals, hn::Broadcast<3>(sums));
  };
  std::size_t i = 0;
  for (; i + 8 <= numbers.size(); i += 8) {
    add_four(i);
    add_four(i + 4);
  }
  for (auto total = static_cast<std::uint32_t>(hn::GetLane(totals)); i < numbers.size(); ++i) {
    total += std::exchange(numbers[i], total);
  }
}

Size largest_size(std::span<const Rect> rects) {
  constexpr std::size_t step = lanes / 4;
  auto most = hn::Zero(words);
  std::size_t i = 0;
  for (; i + step <= rects.size(); i += step) {
    const auto sides = hn::LoadU(words, reinterpret_cast<const std::int32_t*>(&rects[i]));
    most = hn::Max(most, hn::Sub(hn::Shuffle1032(sides), sides));
  }
  std::int32_t sizes[lanes];
  hn::StoreU(most, words, sizes);
  Size size = portable_kernels.largest_size(rects.subspan(i));
  for (std::size_t k = 0; k < lanes; k += 4) size = larger(size, {sizes[k], sizes[k + 1]});
  return size;
}

// A vector's worth of rectangles, side by side.
struct Rects {
  hn::Vec<Words> left;
  hn::Vec<Words> top;
  hn::Vec<Words> right;
  hn::Vec<Words> bottom;
};

// Calls `use(i, rects, source)` for each vector's worth. The last is filled up with blanks.
template <typename Use>
HWY_INLINE void for_each_vector(std::span<const Rect> rects, bool transposed, Use use) {
  Rect last[lanes];
  for (std::size_t i = 0; i < rects.size(); i += lanes) {
    const Rect* source = &rects[i];
    if (HWY_UNLIKELY(i + lanes > rects.size())) {
      std::copy(source, rects.data() + rects.size(), last);
      source = last;
    }
    const auto* numbers = reinterpret_cast<const std::int32_t*>(source);
    // An implicit constructor would lack this target's attributes, which GCC refuses on ARM.
    const auto zero = hn::Zero(words);
    Rects apart{zero, zero, zero, zero};
    hn::LoadInterleaved4(words, numbers, apart.left, apart.top, apart.right, apart.bottom);
    use(i, transposed ? Rects{apart.top, apart.left, apart.bottom, apart.right} : apart, numbers);
  }
}

template <bool as_queries>
HWY_INLINE void pack(const std::int32_t* rects, int shift, Packed* out) {
  const auto parts = [&](std::size_t vector) HWY_ATTR {
    auto value = hn::LoadU(words, rects + vector * lanes);
    if (as_queries) value = hn::Shuffle1032(value);
    value = hn::Xor(value, hn::LoadDup128(words, invert_last_two));
    return hn::BitCast(halves, hn::ShiftRightSame(value, shift));
  };
  for (std::size_t half = 0; half < 2; ++half) {
    hn::StoreU(hn::ConcatEven(halves, parts(2 * half + 1), parts(2 * half)), halves,
               reinterpret_cast<std::int16_t*>(out + half * lanes / 2));
  }
}

// The vector forms of the functions of Cells.
HWY_INLINE hn::Vec<Words> rows_at(const Cells& cells, hn::Vec<Words> y) {
  return hn::ShiftRight<8>(
      hn::Mul(hn::ShiftRightSame(y, cells.row_shift), hn::Set(words, cells.row_scale)));
}

HWY_INLINE hn::Vec<Words> cells_at(const Cells& cells, hn::Vec<Words> column, hn::Vec<Words> row) {
  const auto offset = hn::Mul(row, hn::Set(words, static_cast<std::int32_t>(row_step)));
  return hn::And(hn::Add(hn::ShiftRightSame(offset, 32 - cells.table_bits), column),
                 hn::Set(words, static_cast<std::int32_t>(cells.count() - 1)));
}

void index(const Layer& layer, std::span<const Rect> rects, std::uint32_t* cells, Packed* entries) {
  const Cells shape = layer.cells;
  const int shift = layer.packing_shift;
  for_each_vector(rects, shape.transposed,
                  [&](std::size_t i, const Rects& r, const std::int32_t* numbers) HWY_ATTR {
                    store(cells_at(shape, hn::ShiftRightSame(r.left, shape.column_shift),
                                   rows_at(shape, r.top)),
                          cells + i);
                    if (entries != nullptr) pack<false>(numbers, shift, entries + i);
                  });
}
