// Every query against every rectangle, a vector of rectangles at a time.

void scan(std::span<const Rect> rects, std::span<const Rect> queries, Buffer<Match>& matches) {
  // The queries that a vector meets are noted with no branch, and dealt with afterwards.
  struct Noted {
    std::uint32_t first;
    std::uint16_t query;
    std::uint16_t bits;
  };
  constexpr std::size_t at_once = 128;
  for (std::size_t base = 0; base < queries.size(); base += at_once) {
    const std::span<const Rect> some =
        queries.subspan(base, std::min(at_once, queries.size() - base));
    Noted noted[2 * at_once];
    std::size_t count = 0;
    const auto list_noted = [&] {
      Match* out = matches.room_for(count * lanes);
      for (const Noted& note : std::span(noted, std::exchange(count, 0))) {
        for (std::uint32_t bits = note.bits; bits != 0; bits &= bits - 1) {
          *out++ = {note.first + static_cast<std::uint32_t>(std::countr_zero(bits)),
                    static_cast<std::uint32_t>(base + note.query)};
        }
      }
      matches.end_at(out);
    };
    for_each_vector(rects, false, [&](std::size_t i, const Rects& r, const std::int32_t*) HWY_ATTR {
      const std::uint64_t present = (1ULL << std::min(lanes, rects.size() - i)) - 1;
      Noted* next = noted + count;
      for (std::size_t q = 0; q < some.size(); ++q) {
        const auto apart = hn::Or(hn::Or(hn::Gt(r.left, hn::Set(words, some[q].right)),
                                         hn::Gt(r.top, hn::Set(words, some[q].bottom))),
                                  hn::Or(hn::Gt(hn::Set(words, some[q].left), r.right),
                                         hn::Gt(hn::Set(words, some[q].top), r.bottom)));
        const std::uint64_t bits = ~bits_of(words, apart) & present;
        *next = {static_cast<std::uint32_t>(i), static_cast<std::uint16_t>(q),
                 static_cast<std::uint16_t>(bits)};
        next += bits != 0 ? 1 : 0;
      }
      count = static_cast<std::size_t>(next - noted);
      if (count > at_once) list_noted();
    });
    list_noted();
  }
}
