#include "formats/openbor/flight.hpp"

#include <algorithm>

namespace hitspark::formats::openbor {

void ProjectileNames::apply(const Arguments& arguments) {
  const std::string_view word = arguments.verb().name;
  std::string& name = word.ends_with("bomb")     ? bomb
                      : word.ends_with("star")   ? star
                      : word.ends_with("shotno") ? ground_knife
                                                 : knife;
  name = arguments.name(0);
}

void give_gravity(ModelDef& def, const Flight& flight) {
  def.gravity = std::clamp<Fixed>(flight.gravity, 0, max_factor);
  def.max_fall_speed = 600;
}

void Flight::apply(const Arguments& arguments) {
  const Op op = arguments.verb().op;
  if (op == Op::speed) {
    speed = std::clamp(arguments.millionths(0, max_health) / 10, million / 2, 30 * million);
  }
  if (op == Op::speedf) speed = arguments.millionths(0, max_speed);
  if (op == Op::jumpheight) jumpheight = arguments.millionths(0, max_speed);
  if (op == Op::antigravity) {
    gravity = 1000 - from_millionths(10 * arguments.millionths(0, max_factor));
  }
  if (op == Op::remove) remove = arguments.integer(0) != 0;
  if (op == Op::nomove) nomove = arguments.integer(0) != 0;
}

}  // namespace hitspark::formats::openbor
