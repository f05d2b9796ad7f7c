#include <array>

#include "c/values.hpp"

namespace hitspark::c {
namespace {

Shape polygon_from_c(Call& call, std::span<const hitspark_point> given_corners) {
  std::array<Point, Polygon::max_corners> corners;
  if (given_corners.size() > corners.size()) {
    call.fail({ErrorCode::out_of_range,
               "a polygon has 1 to 16 corners, not " + std::to_string(given_corners.size())});
    return {};
  }
  std::size_t count = 0;
  for (const hitspark_point corner : given_corners) corners[count++] = {corner.x, corner.y};
  const Result<Polygon> polygon = Polygon::create({corners.data(), count});
  return call.accept(polygon) ? Shape(*polygon) : Shape();
}

hitspark_shape blank_shape(hitspark_shape_kind kind) {
  return {.kind = kind, .as = {.reserved = {}}};
}

template <typename Value>
bool write_if_found(const std::optional<Value>& found, hitspark_vec* out) {
  if (found && out != nullptr) *out = to_c(*found);
  return found.has_value();
}

// Runs a test of two colliders, if both are valid.
template <typename Test>
bool test_pair(const hitspark_collider* a, const hitspark_collider* b, const Test& test) {
  return guarded([&](Call& call) {
    const Collider first = collider_of(call, a);
    const Collider second = collider_of(call, b);
    return call.ok() && test(first, second);
  });
}

}  // namespace

Shape shape_of(Call& call, const hitspark_shape& shape) {
  const auto& as = shape.as;
  switch (shape.kind) {
    case HITSPARK_BOX:
      return Box{as.box.left, as.box.top, as.box.right, as.box.bottom};
    case HITSPARK_CIRCLE:
      return Circle{as.circle.x, as.circle.y, as.circle.radius};
    case HITSPARK_CAPSULE:
      return Capsule{as.capsule.x1, as.capsule.y1, as.capsule.x2, as.capsule.y2, as.capsule.radius};
    case HITSPARK_POLYGON:
      return polygon_from_c(call, call.array(as.polygon.corners, as.polygon.count, "corners"));
    case HITSPARK_MASK:
      return call.has(as.mask, "mask") ? Shape(as.mask->mask) : Shape();
    default:
      call.refuse("a shape's kind", "has an unknown value");
      return {};
  }
}

hitspark_shape ShapeStore::keep(const Shape& shape) {
  if (const auto* box = std::get_if<Box>(&shape)) {
    return hitspark_box(box->left.to_double(), box->top.to_double(), box->right.to_double(),
                        box->bottom.to_double());
  }
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return hitspark_circle(circle->x.to_double(), circle->y.to_double(),
                           circle->radius.to_double());
  }
  if (const auto* capsule = std::get_if<Capsule>(&shape)) {
    return hitspark_capsule(capsule->x1.to_double(), capsule->y1.to_double(),
                            capsule->x2.to_double(), capsule->y2.to_double(),
                            capsule->radius.to_double());
  }
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    auto& corners = corners_.emplace_back();
    std::size_t count = 0;
    for (const Point& corner : polygon->corners())
      corners[count++] = {corner.x.to_double(), corner.y.to_double()};
    return hitspark_polygon(corners.data(), count);
  }
  return hitspark_pixels(&masks_.emplace_back(hitspark_mask{std::get<Mask>(shape)}));
}

void ShapeStore::clear() {
  corners_.clear();
  masks_.clear();
}

AlphaImage image_of(Call& call, const hitspark_mask_def& def) {
  const std::size_t pixel_stride = call.size(def.pixel_stride, INT32_MAX, "pixel_stride");
  const std::size_t row_stride = call.size(def.row_stride, INT32_MAX, "row_stride");
  if (!call.ok()) return {};
  return {.alpha = def.alpha,
          .width = def.width,
          .height = def.height,
          .pixel_stride = given(pixel_stride).value_or(1),
          .row_stride = row_stride,
          .threshold = given(def.threshold, def.has_threshold).value_or(1)};
}

Collider collider_of(Call& call, const hitspark_collider* collider) {
  const hitspark_collider& in = call.read(collider, "hitspark_collider");
  const Shape shape = shape_of(call, in.shape);
  Result<Collider> placed = place(shape, {.position = from_c(in.position),
                                          .facing = facing_of(call, in.facing),
                                          .depth = from_c(in.depth),
                                          .angle = in.angle,
                                          .scale = given(in.scale, in.has_scale).value_or(1),
                                          .length = given(in.length, in.has_length),
                                          .motion = from_c(in.motion)});
  return call.accept(placed) ? *std::move(placed) : *place(Box{});
}

}  // namespace hitspark::c

using namespace hitspark;
using namespace hitspark::c;

hitspark_mask* hitspark_mask_create(const hitspark_mask_def* def) {
  return guarded([&](Call& call) {
    const hitspark_mask_def& in = call.read(def, "hitspark_mask_def");
    return call.make<hitspark_mask>(Mask::create(image_of(call, in), in.left, in.top));
  });
}

void hitspark_mask_destroy(hitspark_mask* mask) { delete mask; }

hitspark_pixel_rect hitspark_mask_bounds(const hitspark_mask* mask) {
  return guarded(mask, [&] {
    const Mask& pixels = mask->mask;
    return hitspark_pixel_rect{pixels.left(), pixels.top(), pixels.width(), pixels.height()};
  });
}

bool hitspark_mask_solid(const hitspark_mask* mask, int32_t column, int32_t row) {
  return guarded(mask, [&] { return mask->mask.solid(column, row); });
}

bool hitspark_mask_overlaps(const hitspark_mask* a, const hitspark_mask* b, int32_t dx,
                            int32_t dy) {
  return guarded(
      a, [&](Call& call) { return call.has(b, "mask") && overlaps(a->mask, b->mask, dx, dy); });
}

hitspark_shape hitspark_box(double left, double top, double right, double bottom) {
  hitspark_shape shape = blank_shape(HITSPARK_BOX);
  shape.as.box = {left, top, right, bottom};
  return shape;
}

hitspark_shape hitspark_circle(double x, double y, double radius) {
  hitspark_shape shape = blank_shape(HITSPARK_CIRCLE);
  shape.as.circle = {x, y, radius};
  return shape;
}

hitspark_shape hitspark_capsule(double x1, double y1, double x2, double y2, double radius) {
  hitspark_shape shape = blank_shape(HITSPARK_CAPSULE);
  shape.as.capsule = {x1, y1, x2, y2, radius};
  return shape;
}

hitspark_shape hitspark_polygon(const hitspark_point* corners, size_t count) {
  hitspark_shape shape = blank_shape(HITSPARK_POLYGON);
  shape.as.polygon = {corners, count};
  return shape;
}

hitspark_shape hitspark_pixels(const hitspark_mask* mask) {
  hitspark_shape shape = blank_shape(HITSPARK_MASK);
  shape.as.mask = mask;
  return shape;
}

bool hitspark_overlaps(const hitspark_collider* a, const hitspark_collider* b) {
  return test_pair(
      a, b, [&](const Collider& first, const Collider& second) { return overlaps(first, second); });
}

bool hitspark_contact(const hitspark_collider* a, const hitspark_collider* b, hitspark_vec* point) {
  return test_pair(a, b, [&](const Collider& first, const Collider& second) {
    return write_if_found(contact(first, second), point);
  });
}

bool hitspark_sweep(const hitspark_collider* a, const hitspark_collider* b,
                    hitspark_impact* impact) {
  return test_pair(a, b, [&](const Collider& first, const Collider& second) {
    const std::optional<Impact> found = sweep(first, second);
    if (found && impact != nullptr) *impact = {to_c(found->point), found->time, {}};
    return found.has_value();
  });
}

bool hitspark_separation(const hitspark_collider* a, const hitspark_collider* b,
                         hitspark_separation_result* result) {
  return test_pair(a, b, [&](const Collider& first, const Collider& second) {
    const std::optional<Separation> found = separation(first, second);
    if (found && result != nullptr) {
      *result = {to_c(found->move), to_c(found->normal), found->depth.to_double(), {}};
    }
    return found.has_value();
  });
}

bool hitspark_contact_normal(const hitspark_collider* a, const hitspark_collider* b,
                             hitspark_vec* normal) {
  return test_pair(a, b, [&](const Collider& first, const Collider& second) {
    return write_if_found(contact_normal(first, second), normal);
  });
}

bool hitspark_sweep_normal(const hitspark_collider* a, const hitspark_collider* b,
                           hitspark_vec* normal) {
  return test_pair(a, b, [&](const Collider& first, const Collider& second) {
    return write_if_found(sweep_normal(first, second), normal);
  });
}
