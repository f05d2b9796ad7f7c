#include "detect/side.hpp"

#include <algorithm>

#include "geometry/limits.hpp"

namespace hitspark::detect {
namespace {

constexpr std::int32_t zeroes[chunk_size + padding] = {};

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
    for (std::size_t i = 0; i < count; ++i) use(i, element_at<T>(column, first + i));
  }
}

// Calls `use` with a value of the column's type.
template <typename Use>
void with_integer_type(const Column& column, Use use) {
  if (column.element == Element::uint8) {
    use(std::uint8_t{});
  } else if (column.element == Element::uint16) {
    use(std::uint16_t{});
  } else {
    use(std::uint32_t{});
  }
}

template <typename Use>
void for_each_integer(const Side& side, const IntegerColumn& integers, std::size_t first,
                      std::size_t count, Use use) {
  const Column& column = column_of(integers);
  with_integer_type(
      column, [&](auto zero) { for_each_value<decltype(zero)>(side, column, first, count, use); });
}

// no_pose is all ones, so OR keeps it, and the loops need no branch.
std::uint32_t pose_if_within(std::int32_t x, std::int32_t y, std::int32_t z) {
  const auto beyond = [](std::int32_t value) {
    return geometry::within(value, max_position) ? 0 : no_pose;
  };
  return beyond(x) | beyond(y) | beyond(z);
}

std::uint32_t pose_of_frame(std::uint32_t frame, std::uint32_t frames) {
  return model::pose_of(frame, Facing::right) | (frame < frames ? 0 : no_pose);
}

template <typename Wrapper>
Column or_zeroes(const Wrapper& wrapper) {
  return given(wrapper) ? column_of(wrapper) : Column{zeroes, 0};
}

// For few members, or scattered ones, one loop over them beats a loop for each column.
template <typename FrameType, typename FacingType>
void load_by_member(const Side& side, std::size_t first, std::size_t count, Chunk& chunk) {
  const Crowd& crowd = *side.crowd;
  const Column xs = column_of(crowd.x);
  const Column ys = column_of(crowd.y);
  const Column zs = or_zeroes(crowd.z);
  const Column frame = or_zeroes(crowd.frame);
  const Column facing = or_zeroes(crowd.facing);
  const std::uint32_t frames = side.table->frame_count();
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t member = side.member(first + i);
    const std::int32_t x = chunk.scratch[0][i] = element_at<std::int32_t>(xs, member);
    const std::int32_t y = chunk.scratch[1][i] = element_at<std::int32_t>(ys, member);
    const std::int32_t z = chunk.scratch[2][i] = element_at<std::int32_t>(zs, member);
    chunk.poses[i] = pose_if_within(x, y, z) |
                     pose_of_frame(element_at<FrameType>(frame, member), frames) |
                     (element_at<FacingType>(facing, member) != 0 ? 1 : 0);
  }
  chunk.at = {chunk.scratch[0], chunk.scratch[1], chunk.scratch[2], count};
}

}  // namespace

Status check_crowd(const Crowd& crowd, const detail::ModelData& model) {
  if (crowd.count > max_members) {
    return Error{ErrorCode::out_of_range,
                 "a crowd has at most " + std::to_string(max_members) + " members"};
  }
  if (crowd.count > 0 && !(given(crowd.x) && given(crowd.y))) {
    return Error{ErrorCode::invalid_argument, "a crowd needs an x and a y column"};
  }
  if (model.has_mask && (given(crowd.angle) || given(crowd.scale))) {
    return Error{ErrorCode::unsupported,
                 "the crowd's model has a mask, which cannot be turned or scaled"};
  }
  return {};
}

const std::int32_t* load(const Kernels& kernels, const Side& side, const NumberColumn& numbers,
                         std::size_t first, std::size_t count, std::int32_t* scratch) {
  const Column& column = column_of(numbers);
  if (column.first == nullptr) return zeroes;
  if (loads_in_place(side, numbers)) return static_cast<const std::int32_t*>(column.first) + first;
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

void load(const Side& side, const IntegerColumn& integers, std::size_t first, std::size_t count,
          std::uint32_t* out) {
  for_each_integer(side, integers, first, count,
                   [out](std::size_t i, std::uint32_t value) { out[i] = value; });
}

void Chunk::load(const Kernels& kernels, const Side& side, std::size_t first, std::size_t count) {
  const Crowd& crowd = *side.crowd;
  const auto is_fixed = [](const NumberColumn& c) {
    return column_of(c).element == Element::fixed;
  };
  if ((count < 16 || side.chosen != nullptr) && is_fixed(crowd.x) && is_fixed(crowd.y) &&
      is_fixed(crowd.z)) {
    with_integer_type(column_of(crowd.frame), [&](auto frame) {
      with_integer_type(column_of(crowd.facing), [&](auto facing) {
        load_by_member<decltype(frame), decltype(facing)>(side, first, count, *this);
      });
    });
    return;
  }

  const std::int32_t* x = detect::load(kernels, side, crowd.x, first, count, scratch[0]);
  const std::int32_t* y = detect::load(kernels, side, crowd.y, first, count, scratch[1]);
  const std::int32_t* z = detect::load(kernels, side, crowd.z, first, count, scratch[2]);
  at = {x, y, z, count};

  std::uint32_t* out = poses;
  for (std::size_t i = 0; i < count; ++i) out[i] = pose_if_within(x[i], y[i], z[i]);
  if (given(crowd.frame)) {
    const std::uint32_t frames = side.table->frame_count();
    for_each_integer(side, crowd.frame, first, count, [=](std::size_t i, std::uint32_t frame) {
      out[i] |= pose_of_frame(frame, frames);
    });
  }
  if (given(crowd.facing)) {
    for_each_integer(side, crowd.facing, first, count,
                     [=](std::size_t i, std::uint32_t left) { out[i] |= left != 0 ? 1 : 0; });
  }
}

void Chunk::pad() {
  const std::int32_t** axes[] = {&at.x, &at.y, &at.z};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::int32_t*& values = *axes[axis];
    if (values == zeroes || values == scratch[axis]) continue;
    std::copy_n(values, at.count, scratch[axis]);
    values = scratch[axis];
  }
}

}  // namespace hitspark::detect
