// Draws a fighter over its bones.
#pragma once

#include <cmath>
#include <initializer_list>

#include "common/window.hpp"
#include "fighter/match.hpp"

namespace fighter {

struct Costume {
  common::Colour coat, trousers, sash, skin, hair;
};

class Figure {
 public:
  /// `feet` is on the screen. `flutter` is a phase, for cloth.
  Figure(common::Window& window, const Pose& pose, SDL_FPoint feet, hs::Facing facing, int flutter)
      : window_(window), pose_(pose), feet_(feet), sign_(sign_of(facing)), flutter_(flutter) {}

  void draw(const Costume& costume) {
    arm(bones_.free_arm, shaded(costume.coat), shaded(costume.skin));
    leg(bones_.front_leg, shaded(costume.trousers));
    ribbon(bones_.hip + hs::Vec{-8, -6}, 125, costume.sash);
    leg(bones_.back_leg, costume.trousers);
    torso(costume);
    head(costume);
    sword();
    arm(bones_.sword_arm, costume.coat, costume.skin);
  }

  /// The blur of a cut that began in another pose.
  void smear(const Pose& from) {
    constexpr int steps = 8;
    for (int i = 0; i < steps; ++i) {
      const Skeleton a(blend(from, pose_, hs::Fixed(i) / steps));
      const Skeleton b(blend(from, pose_, hs::Fixed(i + 1) / steps));
      const auto inner = [&](const Skeleton& bones, int step) {
        return at(bones.tip + common::scaled(bones.sword_arm.end - bones.tip, 0.09 * step));
      };
      const SDL_FPoint corners[] = {at(a.tip), at(b.tip), inner(b, i + 1), inner(a, i)};
      window_.polygon(corners, {225, 245, 255, static_cast<Uint8>(60 + 20 * i)});
    }
  }

 private:
  struct Part {
    hs::Vec from, to;
    float from_radius, to_radius;
    common::Colour colour;
  };

  static common::Colour shaded(common::Colour colour) {
    return {static_cast<Uint8>(colour.r * 7 / 10), static_cast<Uint8>(colour.g * 7 / 10),
            static_cast<Uint8>(colour.b * 8 / 10), colour.a};
  }

  [[nodiscard]] SDL_FPoint at(hs::Vec point) const {
    return {std::round(feet_.x + (point.x * sign_).to_float()),
            std::round(feet_.y + point.y.to_float())};
  }

  // The parts share one outline, and each is lit from above.
  void solid(std::initializer_list<Part> parts) {
    for (const Part& part : parts) {
      window_.stroke(at(part.from), at(part.to), part.from_radius + 1.25F, part.to_radius + 1.25F,
                     common::ink);
    }
    for (const Part& part : parts) {
      const hs::Vec light{part.to_radius / 7, -part.to_radius / 5};
      window_.stroke(at(part.from), at(part.to), part.from_radius, part.to_radius,
                     shaded(part.colour));
      window_.stroke(at(part.from + light), at(part.to + light), part.from_radius * 0.75F,
                     part.to_radius * 0.75F, part.colour);
    }
  }

  static hs::Vec along(hs::Vec from, hs::Vec to, hs::Fixed share) {
    return from + common::scaled(to - from, share);
  }

  void arm(const Limb& limb, common::Colour sleeve, common::Colour skin) {
    const hs::Vec cuff = along(limb.joint, limb.end, 0.55);
    solid({{limb.joint, limb.end, 5, 3.5F, skin},
           {cuff, limb.end, 4.5F, 4, linen},
           {limb.end, limb.end, 5, 5, skin},
           {limb.root, limb.joint, 7, 6.5F, sleeve}});
  }

  void leg(const Limb& limb, common::Colour cloth) {
    const hs::Vec cuff = along(limb.joint, limb.end, 0.5);
    const hs::Fixed toe = limb.end.y > -7 && limb.end.x < 55
                              ? hs::Fixed(0)
                              : common::angle_of(limb.end - limb.joint) - 60;
    solid({{cuff, limb.end, 5, 4, linen},
           {limb.end, limb.end + common::heading(toe, 9), 4.5F, 3, leather},
           {limb.joint, cuff, 9.5F, 7.5F, cloth},
           {limb.root, limb.joint, 10, 9.5F, cloth}});
  }

  // A point of the upper body, given as if it stood straight on the hip.
  [[nodiscard]] hs::Vec on_torso(hs::Fixed ahead, hs::Fixed up) const {
    return bones_.hip + common::heading(pose_.lean, ahead) + common::heading(pose_.lean - 90, up);
  }

  void torso(const Costume& costume) {
    solid({{on_torso(0, 3), on_torso(0, 30), 11, 14, costume.coat}});
    solid({{on_torso(7, 20), on_torso(3, 40), 1, 5, costume.skin}});
    window_.stroke(at(on_torso(10, 10)), at(on_torso(-3, 41)), 1.5F, 2, linen);
    solid({{on_torso(-9, 6), on_torso(9, 6), 3.5F, 3.5F, costume.sash}});
  }

  void head(const Costume& costume) {
    const auto on_head = [&](hs::Fixed ahead, hs::Fixed up) {
      const hs::Fixed tilt = pose_.lean < 0 ? pose_.lean : pose_.lean / 3;
      return bones_.head + common::heading(tilt, ahead) + common::heading(tilt - 90, up);
    };
    ribbon(on_head(-9, 3), 165, costume.sash);
    solid({{on_head(-5, 11), on_head(-12, 18), 3, 4.5F, costume.hair},
           {on_head(-2, 3), on_head(0, 4), 9.5F, 9.5F, costume.hair},
           {on_head(3, 0), on_head(5, -6), 7.5F, 5, costume.skin}});
    window_.stroke(at(on_head(-10, 3)), at(on_head(9, 5)), 2, 2, costume.sash);
    window_.stroke(at(on_head(4, -1)), at(on_head(8, -1)), 1.5F, 1.5F, common::white);
    window_.stroke(at(on_head(7, 0)), at(on_head(7, -2)), 1, 1, common::ink);
    window_.stroke(at(on_head(3, 1)), at(on_head(9, 0)), 0.7F, 0.7F, common::ink);
    window_.stroke(at(on_head(6, -7)), at(on_head(9, -7)), 0.6F, 0.6F, leather);
  }

  void ribbon(hs::Vec knot, int angle, common::Colour colour) {
    const hs::Vec middle = knot + common::heading(angle + hs::sin(flutter_ * 9, 12), 12);
    const hs::Vec end = middle + common::heading(angle + hs::sin(flutter_ * 9 - 80, 28), 13);
    solid({{knot, middle, 1.5F, 2.5F, colour}, {middle, end, 2.5F, 1, colour}});
  }

  void sword() {
    const hs::Vec hand = bones_.sword_arm.end;
    const hs::Vec guard = hand + common::heading(pose_.blade, 7);
    const hs::Vec across = common::heading(pose_.blade + 90, 4);
    solid({{guard, bones_.tip, 2.5F, 1.25F, {235, 245, 255, 255}},
           {hand - common::heading(pose_.blade, 11), guard, 2, 2, leather},
           {guard - across, guard + across, 1.75F, 1.75F, common::gold}});
  }

  static constexpr common::Colour linen{236, 228, 214, 255};
  static constexpr common::Colour leather{92, 56, 52, 255};

  common::Window& window_;
  Pose pose_;
  Skeleton bones_{pose_};
  SDL_FPoint feet_;
  int sign_;
  int flutter_;
};

}  // namespace fighter
