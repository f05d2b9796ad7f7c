// Asks a World which points of a grid an attack strikes.
#pragma once

#include <hitspark/analysis.hpp>

#include "formats/image/picture.hpp"

namespace hitspark::analysis {

/// A model of the frame's attack zones alone, whose hits do nothing.
Result<Model> attacks_of(const Model& model, const Frame& frame);

/// An attacker that holds one frame, and a crowd of targets.
class Probe {
 public:
  static Result<Probe> create(const Model& attacks, Facing facing, const Model& target,
                              WorldOptions options);

  /// Tries the `cells` of the area that are not yet struck. Its rows run through `across`: y or z.
  Status paint(ReachMap::Area& area, formats::image::Rect cells, int cell, Fixed Vec::*across,
               Vec striker);

 private:
  struct Point {
    Vec at;
    Facing facing;
    std::uint8_t* struck;
  };

  Probe(World world, EntityId striker, EntityId targets, Vec origin)
      : world_(std::move(world)), striker_(striker), targets_(targets), origin_(origin) {}

  World world_;
  EntityId striker_;
  EntityId targets_;
  Vec origin_;
  std::vector<Point> points_;
};

}  // namespace hitspark::analysis
