#include "world/refereed/swarm.hpp"

#include <cmath>

#include "world/refereed/cast.hpp"

namespace hitspark::test {

using referee::Member;

Swarm::Swarm(Random& random, const Style& style, const Model& model)
    : frame_count_(model.frame_count()),
      has_depth_(style.uses(Feature::depth)),
      has_facing_(random.one_in(2)),
      has_frames_(frame_count_ > 1 && !random.one_in(4)),
      turns_(style.uses(Feature::reshaping) && !traits_of(model).has_mask && random.one_in(2)),
      scales_(style.uses(Feature::reshaping) && !traits_of(model).has_mask && random.one_in(4)),
      stretches_(traits_of(model).stretches && random.one_in(2)),
      numbers_(random.pick({Numbers::fixed, Numbers::floats, Numbers::doubles})),
      in_structs_(random.one_in(2)),
      key_step_(random.pick({1U, 0x9E3779B9U})) {
  // A float is not exact that far out.
  if (style.uses(Feature::far_from_origin) && numbers_ == Numbers::floats)
    numbers_ = Numbers::fixed;
  shown_.keyed = !random.one_in(3);
  shown_.swept = style.uses(Feature::sweeping) && random.one_in(2);
}

Member Swarm::newcomer(Random& random, const Style& style) {
  Member member{.placement = {.position = style.random_position(random)},
                .key = last_key_ += key_step_};
  if (has_facing_ && random.one_in(2)) member.placement.facing = Facing::left;
  if (turns_) member.placement.angle = random.one_in(4) ? 90 : random.fixed(-360, 360);
  if (scales_) member.placement.scale = random.fixed(0, 2);
  if (stretches_) member.placement.length = random.between(0, 8 * style.zone_size);
  return member;
}

void Swarm::turn_over(Random& random, const Style& style) {
  std::erase_if(members_, [&](const Member&) { return random.one_in(10); });
  const auto wanted = static_cast<std::size_t>(random.between(0, style.members));
  while (members_.size() < wanted) members_.push_back(newcomer(random, style));
  if (random.one_in(3)) random.shuffle(members_);
}

void Swarm::park(Random& random, Member& member) const {
  if (has_frames_ && random.one_in(3)) {
    member.frame = frame_count_;
  } else if (shown_.swept && random.one_in(3)) {
    member.placement.motion.y = max_reach + 1;
  } else if (scales_ && random.one_in(3)) {
    member.placement.scale = -1;
  } else {
    member.placement.position.x = random.one_in(2) ? Fixed(NAN) : Fixed(-5'000'000);
  }
}

void Swarm::move(Random& random, const Style& style) {
  const std::size_t count = members_.size();
  shown_.list.resize(count);
  fixed_.resize(count * numbers_each);
  floats_.resize(count * numbers_each);
  doubles_.resize(count * numbers_each);
  frames_.resize(count);
  facings_.resize(count);
  keys_.resize(count);
  const bool parks = style.uses(Feature::parking);
  for (std::size_t i = 0; i < count; ++i) {
    Member& member = members_[i];
    const Vec stride = style.random_stride(random);
    member.placement.position += stride;
    if (shown_.swept) member.placement.motion = stride;
    if (has_frames_ && random.one_in(3)) member.frame = random.between(0, frame_count_ - 1);

    Member& shown = shown_.list[i] = member;
    if (!shown_.keyed) shown.key = static_cast<std::uint32_t>(i);
    if (parks && random.one_in(8)) park(random, shown);
    write(i, shown);
  }
}

void Swarm::write(std::size_t index, const Member& member) {
  const Placement& at = member.placement;
  const Fixed numbers[numbers_each] = {at.position.x, at.position.y, at.position.z,
                                       at.motion.x,   at.motion.y,   at.motion.z,
                                       at.angle,      at.scale,      at.length.value_or(0)};
  for (std::size_t n = 0; n < numbers_each; ++n) {
    const std::size_t cell = in_structs_ ? index * numbers_each + n : n * members_.size() + index;
    const double exact = numbers[n].raw() == Fixed(NAN).raw() ? NAN : numbers[n].to_double();
    fixed_[cell] = numbers[n];
    floats_[cell] = static_cast<float>(exact);
    doubles_[cell] = exact;
  }
  frames_[index] = static_cast<std::uint16_t>(member.frame);
  facings_[index] = at.facing;
  keys_[index] = member.key;
}

NumberColumn Swarm::column(std::size_t number) const {
  const auto of = [&]<typename T>(const std::vector<T>& cells) {
    return in_structs_ ? NumberColumn(Strided<T>{&cells[number], sizeof(T) * numbers_each})
                       : NumberColumn(&cells[number * members_.size()]);
  };
  if (numbers_ == Numbers::fixed) return of(fixed_);
  return numbers_ == Numbers::floats ? of(floats_) : of(doubles_);
}

Crowd Swarm::for_the_world() const {
  if (members_.empty()) return {};
  const auto given = [&](bool is_given, std::size_t number) {
    return is_given ? column(number) : NumberColumn();
  };
  return {.count = members_.size(),
          .x = column(0),
          .y = column(1),
          .z = given(has_depth_, 2),
          .frame = has_frames_ ? frames_.data() : nullptr,
          .facing = has_facing_ ? facings_.data() : nullptr,
          .motion_x = given(shown_.swept, 3),
          .motion_y = given(shown_.swept, 4),
          .motion_z = given(shown_.swept && has_depth_, 5),
          .angle = given(turns_, 6),
          .scale = given(scales_, 7),
          .length = given(stretches_, 8),
          .key = shown_.keyed ? keys_.data() : nullptr};
}

}  // namespace hitspark::test
