#include "formats/image/anchor.hpp"

#include "formats/common/frames.hpp"
#include "formats/common/text.hpp"
#include "formats/common/topics.hpp"
#include "geometry/limits.hpp"

namespace hitspark::formats::image {
namespace {

Fixed rounded_down(Fixed value) { return Fixed::from_raw(value.raw() & -Fixed::one); }

}  // namespace

Anchor::Anchor(const LoadOptions& options, std::optional<Point> pivot, int width, int height)
    : origin_(options.origin.value_or(pivot.value_or(Point{Fixed(width) / 2, height}))),
      mirrored_(options.drawn_facing == Facing::left) {
  if (options.pixel_zones == PixelZones::mask)
    origin_ = {rounded_down(origin_.x), rounded_down(origin_.y)};
}

Box Anchor::exact_box(Rect rect) const {
  const Box box{rect.x - origin_.x, rect.y - origin_.y, rect.right() - origin_.x,
                rect.bottom() - origin_.y};
  return mirrored_ ? Box{-box.right, box.top, -box.left, box.bottom} : box;
}

Box Anchor::box(Rect rect, Context& context, Place place) const {
  const auto cut = [](Fixed edge) { return std::clamp(edge, -max_reach, max_reach); };
  const Box exact = exact_box(rect);
  const Box kept{cut(exact.left), cut(exact.top), cut(exact.right), cut(exact.bottom)};
  if (kept != exact) {
    context.report(clamped, place,
                   "a box reaches more than " + std::to_string(max_reach.to_int()) +
                       " px, and is cut to that");
  }
  return kept;
}

Result<Mask> Anchor::mask(Stencil stencil) const {
  const Rect rect = stencil.rect;
  for (int y = rect.y; mirrored_ && y < rect.bottom(); ++y) {
    std::reverse(stencil.at(rect.x, y), stencil.at(rect.x, y) + rect.width);
  }
  const Box box = exact_box(rect);
  return Mask::create({stencil.painted.data(), rect.width, rect.height}, box.left.to_int(),
                      box.top.to_int());
}

Sprite Anchor::sprite(Rect rect) const {
  const Box box = exact_box(rect);
  return {.offset = {box.left, box.top}, .mirrored = mirrored_};
}

Status check_origin(const Context& context) {
  const Point origin = context.options().origin.value_or(Point{});
  if (geometry::within(Vec{origin.x, origin.y}, max_position)) return {};
  return context.error({}, "the origin is beyond the limit of positions", ErrorCode::out_of_range);
}

int tick_rate_for(const LoadOptions& options) {
  return options.tick_rate.value_or(ModelDef{}.tick_rate);
}

void report_stepped_over(const Animation& animation, const AnimationSource& source,
                         Context& context) {
  const std::optional<std::size_t> resting = resting_frame(animation);
  for (std::size_t i = 0; i < animation.frames.size(); ++i) {
    const Frame& frame = animation.frames[i];
    if (frame.ticks != 0 || frame.zones.empty() || i == resting) continue;
    // `check` reports an attack of no duration in every format.
    if (context.purpose() == Purpose::check && has_zone(frame, Role::attack)) continue;
    context.report_lazily(stepped_over, source.frames[i].place, [&] {
      return "frame " + std::to_string(i) + " of " + in_quotes(animation.name) +
             " has zones, and is too short to get a tick";
    });
  }
}

}  // namespace hitspark::formats::image
