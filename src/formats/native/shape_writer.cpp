#include "formats/native/shape_writer.hpp"

#include <variant>

namespace hitspark::formats {
namespace {

struct ShapeWriter {
  Members& zone;

  void operator()(const Box& box) const {
    zone.add("box", write_numbers({box.left, box.top, box.right, box.bottom}));
  }
  void operator()(const Circle& circle) const {
    zone.add("circle", write_numbers({circle.x, circle.y, circle.radius}));
  }
  void operator()(const Capsule& line) const {
    zone.add("capsule", write_numbers({line.x1, line.y1, line.x2, line.y2, line.radius}));
  }
  void operator()(const Polygon& polygon) const {
    std::string corners;
    for (const Point corner : polygon.corners()) {
      append_item(corners, write_numbers({corner.x, corner.y}));
    }
    zone.add("polygon", "[" + corners + "]");
  }
  void operator()(const Mask& mask) const {
    std::string rows;
    std::string row(static_cast<std::size_t>(mask.width()) + 2, '"');
    for (int y = 0; y < mask.height(); ++y) {
      for (int x = 0; x < mask.width(); ++x) {
        row[x + 1] = mask.solid(mask.left() + x, mask.top() + y) ? '#' : '.';
      }
      append_item(rows, row);
    }
    const std::string at = write_numbers({mask.left(), mask.top()});
    zone.add("mask", Members().add("at", at).add("rows", "[" + rows + "]").object());
  }
};

}  // namespace

void write_shape(const Shape& shape, Members& members) { std::visit(ShapeWriter{members}, shape); }

}  // namespace hitspark::formats
