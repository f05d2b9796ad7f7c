#include "formats/mugen/constants.hpp"

#include <algorithm>

namespace hitspark::formats::mugen {
namespace {

Box between(double x1, double y1, double x2, double y2) {
  return {length_of(std::min(x1, x2)), length_of(std::min(y1, y2)), length_of(std::max(x1, x2)),
          length_of(std::max(y1, y2))};
}

Depth depth_of(double back, double front) {
  return {length_of(std::min(-back, front)), length_of(std::max(-back, front))};
}

}  // namespace

Fixed length_of(double pixels) {
  return Fixed(std::clamp(pixels, -max_reach.to_double(), max_reach.to_double()));
}

Constants::Constants(const Section& info, const std::vector<Section>& sections) {
  const double width = info.number("localcoord").value_or(0);
  if (width >= 1) unit = 320 / width;
  made_for_ikemen = info.number("ikemenversion").value_or(0) != 0;
  // Older characters give a date, such as `04,14,2001`.
  made_for_1x = made_for_ikemen || info.text("mugenversion").starts_with("1.");

  const auto number = [this](const Section& section, std::string_view key, std::size_t item = 0) {
    const std::optional<double> value = section.number(key, item);
    const Setting* setting = section.find(key);
    const auto is_known = [&](const Setting& other) { return other.line == setting->line; };
    if (!value && !item_of(section.text(key), item).empty() &&
        std::none_of(unread.begin(), unread.end(), is_known)) {
      unread.push_back(*setting);
    }
    return value;
  };

  const Section& data = find_section(sections, "Data");
  life = static_cast<int>(std::clamp<double>(number(data, "life").value_or(life), 1, max_health));
  attack = number(data, "attack").value_or(attack);
  defence = number(data, "defence").value_or(defence);

  const Section& size = find_section(sections, "Size");
  x_scale = number(size, "xscale").value_or(1) * unit;
  y_scale = number(size, "yscale").value_or(1) * unit;
  // A default is in the common space already.
  const auto length = [&](std::string_view key, double usual, std::size_t item = 0) {
    const std::optional<double> written = number(size, key, item);
    return written ? *written * unit : usual;
  };
  const double back = length("ground.back", 15);
  const double front = length("ground.front", 16);
  const double height = length("height.stand", length("height", 60));
  standing = between(-back, -height, front, 0);
  crouching = between(-back, -length("height.crouch", height), front, 0);
  lying = between(-back, -length("height.down", height), front, 0);
  airborne = between(-length("air.back", 12), -length("height.air", height),
                     length("air.front", 12), length("height.air", 0, 1));
  body_depth = depth_of(length("depth", 3), length("depth", 3));
  attack_depth = depth_of(length("attack.depth", 4, 1), length("attack.depth", 4));

  const Section& movement = find_section(sections, "Movement");
  gravity = number(movement, "yaccel").value_or(0.44 / unit) * unit;
  standing_friction = number(movement, "stand.friction").value_or(0.85);
  crouching_friction = number(movement, "crouch.friction").value_or(0.82);
}

Box Constants::scaled(Box box) const {
  return between(box.left.to_double() * x_scale, box.top.to_double() * y_scale,
                 box.right.to_double() * x_scale, box.bottom.to_double() * y_scale);
}

Box Constants::push_box(char type) const {
  return type == 'a' ? airborne : type == 'c' ? crouching : type == 'l' ? lying : standing;
}

}  // namespace hitspark::formats::mugen
