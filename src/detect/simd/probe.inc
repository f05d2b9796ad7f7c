// Searching a grid.

// The search of one batch of queries. It goes in stages, each a short loop with no branch, so that
// the processor has many cache misses under way at once.
//
// A usual query reads a range of cells in each of two rows, and finds up to eight entries in each.
struct Plan {
  static constexpr std::uint32_t more = 1 << 16;     ///< A range has over eight entries.
  static constexpr std::uint32_t unusual = 1 << 17;  ///< It needs other ranges than two.

  std::uint32_t first[2][batch_size];  ///< First as cells, and then as entries.
  std::uint32_t end[2][batch_size];
  Packed packed[batch_size];
  std::uint32_t outcome[batch_size];  ///< As `Block::passed`, with the flags above.
};

// `rows` is 1 for a layer that has only one, and else 2.
template <int rows>
HWY_NOINLINE void make_plan(const Layer& layer, std::span<const Rect> queries, Plan& plan) {
  const Cells cells = layer.cells;
  const int shift = layer.packing_shift;
  const auto count = static_cast<std::int32_t>(cells.count());
  const auto one = hn::Set(words, 1);
  const auto plan_vector = [&](std::size_t i, const Rects& q,
                               const std::int32_t* numbers) HWY_ATTR {
    const auto column = hn::ShiftRightSame(hn::Sub(q.left, hn::Set(words, cells.largest.width)),
                                           cells.column_shift);
    const auto columns =
        hn::Add(hn::Sub(hn::ShiftRightSame(q.right, cells.column_shift), column), one);
    auto unusual = hn::Gt(columns, hn::Set(words, count / (rows * row_spacing) - 1));
    const auto set_range = [&](int row, hn::Vec<Words> first, hn::Mask<Words> empty) HWY_ATTR {
      store(hn::IfThenZeroElse(empty, first), plan.first[row] + i);
      store(hn::IfThenZeroElse(empty, hn::Add(first, columns)), plan.end[row] + i);
    };
    const auto wraps = [&](hn::Vec<Words> first) HWY_ATTR {
      return hn::Gt(hn::Add(first, columns), hn::Set(words, count));
    };
    if constexpr (rows == 1) {
      const auto first = hn::And(column, hn::Set(words, count - 1));
      unusual = hn::Or(unusual, wraps(first));
      set_range(0, first, unusual);
      store(hn::Zero(words), plan.first[1] + i);
      store(hn::Zero(words), plan.end[1] + i);
    } else {
      const auto row = rows_at(cells, hn::Sub(q.top, hn::Set(words, cells.largest.height)));
      const auto last_row = rows_at(cells, q.bottom);
      const auto upper = cells_at(cells, column, row);
      const auto lower = cells_at(cells, column, last_row);
      unusual = hn::Or(hn::Or(unusual, wraps(hn::Max(upper, lower))),
                       hn::Gt(hn::Sub(last_row, row), one));
      set_range(0, upper, unusual);
      set_range(1, lower, hn::Or(unusual, hn::Eq(row, last_row)));
    }
    store(hn::IfThenElseZero(unusual, hn::Set(words, Plan::unusual)), plan.outcome + i);
    pack<true>(numbers, shift, plan.packed + i);
  };
  for_each_vector(queries, cells.transposed, plan_vector);
}

// Turns a range of cells into a range of entries, and returns its first.
HWY_INLINE std::uint32_t look_up(const std::uint32_t* starts, Plan& plan, int row, std::size_t i) {
  const std::uint32_t first = starts[plan.first[row][i]];
  plan.first[row][i] = first;
  plan.end[row][i] = starts[plan.end[row][i]];
  return first;
}

HWY_NOINLINE void look_up_and_fetch(const Layer& layer, std::size_t count, Plan& plan) {
  const std::uint32_t* starts = layer.starts;
  const Packed* entries = layer.entries;
  for (std::size_t i = 0; i < count; ++i) {
    for (int row = 0; row < 2; ++row) {
      const Packed* first = entries + look_up(starts, plan, row, i);
      base::prefetch(first);
      base::prefetch(first + 7);
    }
  }
}

HWY_INLINE hn::Vec<Halves> repeated(const Packed& query) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &query, sizeof bits);
  return hn::BitCast(halves, hn::Set(longs, bits));
}

// Which of eight entries pass.
HWY_INLINE std::uint32_t passing(hn::Vec<Halves> query, const Packed* entries) {
  const auto signs = hn::Set(longs, 0x8000'8000'8000'8000);
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 8; i += lanes / 2) {
    const auto entry = hn::LoadU(halves, reinterpret_cast<const std::int16_t*>(entries + i));
    const auto difference = hn::BitCast(longs, hn::Sub(query, entry));
    bits += bits_of(longs, hn::Eq(hn::And(difference, signs), hn::Zero(longs))) << i;
  }
  return static_cast<std::uint32_t>(bits);
}

// Tests the first eight entries of each range. Lists the queries that need more attention.
template <int rows>
HWY_NOINLINE std::size_t test_first_blocks(const Layer& layer, std::size_t count, Plan& plan,
                                           std::uint32_t* listed) {
  const std::uint32_t* starts = layer.starts;
  const Packed* entries = layer.entries;
  std::uint32_t passed[batch_size];
  if (rows == 2) look_up_and_fetch(layer, count, plan);  // A layer of one row is small.
  for (std::size_t i = 0; i < count; ++i) {
    const auto query = repeated(plan.packed[i]);
    passed[i] = rows == 1 ? passing(query, entries + look_up(starts, plan, 0, i))
                          : passing(query, entries + plan.first[0][i]) +
                                (passing(query, entries + plan.first[1][i]) << 8);
  }
  std::fill(passed + count, passed + (count + lanes - 1) / lanes * lanes, 0);

  std::size_t listed_count = 0;
  const auto eight = hn::Set(words, 8);
  for (std::size_t i = 0; i < count; i += lanes) {
    const auto upper = hn::Sub(load(plan.end[0] + i), load(plan.first[0] + i));
    const auto lower = hn::Sub(load(plan.end[1] + i), load(plan.first[1] + i));
    const auto low_bits = [&](auto length) HWY_ATTR {
      return hn::Sub(hn::Shl(hn::Set(words, 1), hn::Min(length, eight)), hn::Set(words, 1));
    };
    const auto present = hn::Or(low_bits(upper), hn::ShiftLeft<8>(low_bits(lower)));
    const auto more =
        hn::IfThenElseZero(hn::Gt(hn::Max(upper, lower), eight), hn::Set(words, Plan::more));
    const auto outcome =
        hn::Or(hn::Or(hn::And(load(passed + i), present), more), load(plan.outcome + i));
    store(outcome, plan.outcome + i);
    const auto wanted = hn::And(hn::Gt(outcome, hn::Zero(words)), hn::FirstN(words, count - i));
    for (std::size_t byte = 0; byte < (lanes + 7) / 8; ++byte) {
      listed_count += list_bits(static_cast<std::uint8_t>(bits_of(words, wanted) >> 8 * byte),
                                static_cast<std::uint32_t>(i + 8 * byte), listed + listed_count);
    }
  }
  return listed_count;
}

// Tests two ranges of entries side by side. `out` has room for the blocks of the longer.
HWY_INLINE Block* test_ranges(const Packed* entries, const Plan& plan, std::uint32_t query,
                              std::uint32_t a, std::uint32_t a_end, std::uint32_t b,
                              std::uint32_t b_end, Block* out) {
  const auto packed = repeated(plan.packed[query]);
  do {
    const std::uint32_t a_count = std::min(a_end - a, 8U);
    const std::uint32_t b_count = std::min(b_end - b, 8U);
    const std::uint32_t passed = (passing(packed, entries + a) & ((1U << a_count) - 1)) |
                                 (passing(packed, entries + b) & ((1U << b_count) - 1)) << 8;
    // Written always and kept sometimes: a branch here could not be predicted.
    *out = {{a, b}, static_cast<std::uint16_t>(query), static_cast<std::uint16_t>(passed)};
    out += passed != 0 ? 1 : 0;
    a += a_count;
    b += b_count;
  } while (((a_end - a) | (b_end - b)) != 0);
  return out;
}

HWY_NOINLINE void test_unusual(const Layer& layer, const Plan& plan, const Rect& rect,
                               std::uint32_t query, Buffer<Block>& blocks) {
  layer.cells.for_each_range(rect, [&](std::uint32_t first_cell, std::uint32_t end_cell) HWY_ATTR {
    const std::uint32_t first = layer.starts[first_cell];
    const std::uint32_t end = layer.starts[end_cell];
    const std::uint32_t middle = first + (end - first) / 2;
    blocks.end_at(test_ranges(layer.entries, plan, query, first, middle, middle, end,
                              blocks.room_for((end - middle) / 8 + 1)));
  });
}

// Lists the blocks in which an entry passed, testing those that are left.
HWY_NOINLINE void list_blocks(const Layer& layer, const Plan& plan, const Rect* queries,
                              std::span<const std::uint32_t> listed, Buffer<Block>& blocks) {
  blocks.clear();
  Block* out = blocks.room_for(listed.size());
  for (const std::uint32_t i : listed) {
    const std::uint32_t a = plan.first[0][i];
    const std::uint32_t b = plan.first[1][i];
    *out++ = {{a, b}, static_cast<std::uint16_t>(i), static_cast<std::uint16_t>(plan.outcome[i])};
    if (HWY_LIKELY(plan.outcome[i] < Plan::more)) continue;
    blocks.end_at(out);
    if (plan.outcome[i] >= Plan::unusual) {
      test_unusual(layer, plan, queries[i], i, blocks);
      out = blocks.room_for(listed.size());
      continue;
    }
    const std::uint32_t a_end = plan.end[0][i];
    const std::uint32_t b_end = plan.end[1][i];
    out = test_ranges(layer.entries, plan, i, std::min(a + 8, a_end), a_end, std::min(b + 8, b_end),
                      b_end, blocks.room_for(std::max(a_end - a, b_end - b) / 8 + listed.size()));
  }
  blocks.end_at(out);
}

// Packed rectangles are rounded and wrap around, so what passed is tested again, exactly.
HWY_NOINLINE void confirm(const Layer& layer, const Rect* queries, std::span<const Block> blocks,
                          Buffer<Match>& matches) {
  constexpr std::size_t blocks_at_once = 64;
  const std::uint32_t* order = layer.order;
  const Rect* rects = layer.rects;

  for (; !blocks.empty(); blocks = blocks.subspan(std::min(blocks_at_once, blocks.size()))) {
    std::uint32_t entries[16 * blocks_at_once];
    std::uint16_t askers[16 * blocks_at_once];
    std::size_t count = 0;
    for (const Block block : blocks.first(std::min(blocks_at_once, blocks.size()))) {
      std::fill_n(askers + count, 16, block.query);
      count += list_bits(static_cast<std::uint8_t>(block.passed), block.first[0], entries + count);
      count +=
          list_bits(static_cast<std::uint8_t>(block.passed >> 8), block.first[1], entries + count);
    }
    Match* out = matches.room_for(count);
    for (std::size_t i = 0; i < count; ++i) {
      const Match match{order[entries[i]], askers[i]};
      // Nearly all pass, so the branch costs less than a store that waits on the test.
      if (HWY_LIKELY(sides_apart(rects[match.rect], as_query(load(queries[match.query]))) == 0)) {
        *out++ = match;
      }
    }
    matches.end_at(out);
  }
}

void probe(const Layer& layer, std::span<const Rect> queries, Buffer<Block>& scratch,
           Buffer<Match>& matches) {
  Plan plan;
  std::uint32_t listed[batch_size + 8];
  std::size_t count = 0;
  if (layer.cells.has_one_row()) {
    make_plan<1>(layer, queries, plan);
    count = test_first_blocks<1>(layer, queries.size(), plan, listed);
  } else {
    make_plan<2>(layer, queries, plan);
    count = test_first_blocks<2>(layer, queries.size(), plan, listed);
  }
  list_blocks(layer, plan, queries.data(), {listed, count}, scratch);
  confirm(layer, queries.data(), scratch.view(), matches);
}
