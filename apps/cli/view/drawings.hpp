// What a page draws with: shapes, zones, sprites and poses. page/data.js describes each as JSON.
#pragma once

#include <hitspark/collider.hpp>
#include <map>
#include <string>

#include "formats/image/stencil.hpp"
#include "formats/load.hpp"
#include "layout.hpp"
#include "view/gallery.hpp"

namespace hitspark::cli::viewer {

/// The painted pixels, exactly, as `[x, y, width, height, ...]`.
JsonList rectangles_of(const formats::image::Stencil& stencil);

/// The models that it is shown must outlive it.
class Drawings {
 public:
  /// Measured from the corner of its bounds.
  int add_shape(const Collider& placed);
  /// A model's zone where the library placed it, measured from `origin`.
  int add_zone(const Model& model, const Zone& zone, Facing facing, const Collider& placed,
               Vec origin);
  /// Zones, with the sprite of this frame if there is a `source`. The page shows the label as
  /// given. `shaping` is the entity's scale and angle.
  int add_pose(const JsonList& zones, const formats::FrameSource* source, Facing facing,
               std::string_view label = {}, const formats::Transform& shaping = {});
  /// A frame as it stands at the origin.
  int add_frame(const formats::Loaded& loaded, int animation, int frame, Facing facing);

  /// Something that the page leaves out, for both the page and the terminal to tell.
  void remark(std::string sentence) { remarks_.insert(std::move(sentence)); }
  [[nodiscard]] std::set<std::string> remarks() const;

  /// The size of all but the images.
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] const Gallery& gallery() const { return gallery_; }
  void write(JsonObject& page) const;

 private:
  int add_attack(const Attack& attack);

  Table shapes_;
  Table attacks_;
  Table zones_;
  Table poses_;
  Gallery gallery_;
  std::map<std::pair<const Zone*, Facing>, int> mask_shapes_;
  std::map<const Attack*, int> attack_indices_;
  std::set<std::string> remarks_;
};

}  // namespace hitspark::cli::viewer
