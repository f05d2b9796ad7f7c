#include "detect/side.hpp"

#include <algorithm>

#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

// While the structs of one chunk are read, those of the next are fetched, or memory would stand
// idle until this one has been dealt with.
std::size_t fetch_distance(const Side& side, std::size_t first, std::size_t count) {
  return first + count + chunk_size <= side.count ? chunk_size : 0;
}

// Calls `use(i, value)` for each member. The cases are apart so that each loop is a tight one.
template <typename T, typename Use>
void for_each_value(const Side& side, const Column column, std::size_t first, std::size_t count,
                    Use use) {
  if (side.chosen != nullptr) {
    const std::uint32_t* chosen = side.chosen + first;
    for (std::size_t i = 0; i < count; ++i) use(i, element_at<T>(column, chosen[i]));
  } else if (column.stride == sizeof(T)) {
    const Column dense{column.first, sizeof(T)};
    for (std::size_t i = 0; i < count; ++i) use(i, element_at<T>(dense, first + i));
  } else {
    // Four at a time, since the loop itself would cost as much as its work.
    const std::size_t ahead = fetch_distance(side, first, count);
    const char* next = static_cast<const char*>(column.first) + (first + ahead) * column.stride;
    std::size_t i = 0;
    for (; i + 4 <= count; i += 4) {
      base::prefetch(next + i * column.stride);
      base::prefetch(next + (i + 2) * column.stride);
      for (std::size_t k = i; k < i + 4; ++k) use(k, element_at<T>(column, first + k));
    }
    for (; i < count; ++i) use(i, element_at<T>(column, first + i));
  }
}

// The members' part of a column, with no gaps between its values.
HITSPARK_INLINE Column dense(const Side& side, const IntegerColumn& integers, std::size_t first,
                             std::size_t count, std::uint32_t* scratch) {
  const Column& column = column_of(integers);
  if (column.first == nullptr) return {zeroes, 1, Element::uint8};
  if (side.chosen == nullptr && column.stride == integer_size(column.element)) {
    return {static_cast<const char*>(column.first) + first * column.stride, column.stride,
            column.element};
  }
  load(side, integers, first, count, scratch);
  return {scratch, sizeof *scratch, Element::uint32};
}

}  // namespace

Error crowd_error(const Crowd& crowd) {
  if (crowd.count > max_members) {
    return Error{ErrorCode::out_of_range,
                 "a crowd has at most " + std::to_string(max_members) + " members"};
  }
  if (crowd.count > 0 && !(given(crowd.x) && given(crowd.y))) {
    return Error{ErrorCode::invalid_argument, "a crowd needs an x and a y column"};
  }
  return {ErrorCode::unsupported, "the crowd's model has a mask, which cannot be turned or scaled"};
}

HITSPARK_NOINLINE const std::int32_t* convert(const Kernels& kernels, const Side& side,
                                              const Column& column, std::size_t first,
                                              std::size_t count, std::int32_t* scratch) {
  if (column.element == Element::float64) {
    for_each_value<double>(side, column, first, count, [scratch](std::size_t i, double value) {
      scratch[i] = Fixed(value).raw();
    });
    return scratch;
  }
  for_each_value<std::int32_t>(side, column, first, count,
                               [scratch](std::size_t i, std::int32_t bits) { scratch[i] = bits; });
  if (column.element == Element::float32) kernels.round_floats(scratch, count, scratch);
  return scratch;
}

HITSPARK_NOINLINE void load(const Side& side, const IntegerColumn& integers, std::size_t first,
                            std::size_t count, std::uint32_t* out) {
  const Column& column = column_of(integers);
  const auto copy = [out](std::size_t i, std::uint32_t value) { out[i] = value; };
  if (column.element == Element::uint8) {
    for_each_value<std::uint8_t>(side, column, first, count, copy);
  } else if (column.element == Element::uint16) {
    for_each_value<std::uint16_t>(side, column, first, count, copy);
  } else {
    for_each_value<std::uint32_t>(side, column, first, count, copy);
  }
}

HITSPARK_NOINLINE Positions convert_xy(const Kernels& kernels, const Side& side, std::size_t first,
                                       std::size_t count, std::int32_t* x, std::int32_t* y) {
  const Crowd& crowd = *side.crowd;
  const Column& column = column_of(crowd.x);
  if (side.chosen != nullptr || !side_by_side(column, column_of(crowd.y))) {
    return {load(kernels, side, crowd.x, first, count, x),
            load(kernels, side, crowd.y, first, count, y), nullptr, count};
  }
  kernels.split({static_cast<const char*>(column.first) + first * column.stride, column.stride},
                count, fetch_distance(side, first, count), x, y);
  if (column.element == Element::float32) {
    kernels.round_floats(x, count, x);
    kernels.round_floats(y, count, y);
  }
  return {x, y, nullptr, count};
}

void Chunk::load(const Kernels& kernels, const Side& side, std::uint32_t frame_count,
                 std::size_t first, std::size_t count) {
  const Crowd& crowd = *side.crowd;
  at = load_xy(kernels, side, first, count, scratch[0], scratch[1]);
  at.z = detect::load(kernels, side, crowd.z, first, count, scratch[2]);
  all_posed =
      kernels.pose(at, dense(side, crowd.frame, first, count, integers[0]),
                   dense(side, crowd.facing, first, count, integers[1]), frame_count, poses);
}

}  // namespace hitspark::detect
