// Painted layers as boxes or masks.
#include <algorithm>
#include <array>
#include <map>

#include "formats/aseprite/marks.hpp"
#include "formats/aseprite/roles.hpp"
#include "formats/aseprite/topics.hpp"
#include "formats/common/limits.hpp"

namespace hitspark::formats::aseprite {
namespace {

using image::Stencil;

/// Unpacking a cel costs about as much as this many pixels, however small it is.
constexpr std::int64_t least_cel_cost = 64;

/// Linked cels in the same place have the same look.
using Look = std::array<int, 3>;

Look look_of(const Cel& cel) { return {cel.original, cel.rect.x, cel.rect.y}; }

std::int64_t cost_of(const Cel& cel) { return std::max(cel.rect.area(), least_cel_cost); }

/// The cels that are taken out of a frame's body layers.
struct CutOuts {
  std::vector<const Cel*> cels{};
  std::int64_t cost = 0;
  int id = 0;  ///< Equal for frames whose cut-outs look the same.
};

struct LayerUse {
  std::optional<Role> role{};
  bool cuts_out = false;
  bool shown = true;
  SettingsId for_children = no_settings;
  int marker = none;
};

class LayerGatherer {
 public:
  LayerGatherer(Gathering& gathering, CelReader& cels)
      : all_(gathering), document_(gathering.document), cels_(cels) {}

  Status gather() {
    for (const Layer& layer : document_.layers) classify(layer);
    sort_cels();
    if (cost() > max_unpacked_pixels)
      return too_many(all_.context, "pixels to unpack in its zone layers", max_unpacked_pixels);
    for (const Cel* cel : marking_) {
      if (Status status = mark(*cel); !status) return status;
    }
    return {};
  }

 private:
  void classify(const Layer& layer) {
    const LayerUse parent = layer.parent == none ? LayerUse{} : uses_[layer.parent];
    LayerUse use{.cuts_out = parent.cuts_out || is_cut_out(layer),
                 .shown = parent.shown && layer.shown};
    if (!use.cuts_out) use.role = role_of(layer, parent.role, all_.context.options());
    if (use.role) {
      const SettingsId own =
          all_.settings.add(layer.data, "layer " + in_quotes(layer.name), layer.line);
      use.for_children = own != no_settings ? own : parent.for_children;
      use.marker = all_.marks.add_marker({layer.name, *use.role, parent.for_children, own});
    } else if (!use.cuts_out && !layer.group) {
      all_.unmatched_layers.push_back(layer.name);
    }
    if (use.role && parent.role == std::nullopt && document_.is_sheet && document_.cels.empty()) {
      warn(layer,
           "is not read, as a sheet keeps layers apart only if it is split by layer; or load the "
           ".aseprite file");
    }
    all_.is_art.push_back(use.shown && !use.role && !use.cuts_out);
    uses_.push_back(use);
  }

  void warn(const Layer& layer, const std::string& rest) {
    all_.context.report(topics::unread_zones, {layer.line},
                        "layer " + in_quotes(layer.name) + " " + rest);
  }

  void sort_cels() {
    std::vector<bool> warned(document_.layers.size());
    for (const Cel& cel : document_.cels) {
      const LayerUse& use = uses_[cel.layer];
      if ((!use.role && !use.cuts_out) || all_.marks.uses(cel.frame) == 0) continue;
      if (cel.kind == Cel::Kind::tilemap) {
        if (!warned[cel.layer])
          warn(document_.layers[cel.layer], "is a tilemap, which is not read");
        warned[cel.layer] = true;
      } else if (use.cuts_out) {
        cut_outs_[cel.frame].cels.push_back(&cel);
        cut_outs_[cel.frame].cost += cost_of(cel);
      } else {
        marking_.push_back(&cel);
      }
    }
    std::stable_sort(marking_.begin(), marking_.end(),
                     [](const Cel* a, const Cel* b) { return a->layer < b->layer; });
    std::map<std::vector<Look>, int> ids;
    for (auto& [frame, cut_outs] : cut_outs_) {
      std::vector<Look> looks;
      for (const Cel* cel : cut_outs.cels) looks.push_back(look_of(*cel));
      cut_outs.id =
          ids.try_emplace(std::move(looks), static_cast<int>(ids.size()) + 1).first->second;
    }
  }

  [[nodiscard]] const CutOuts& cut_outs_for(const Cel& cel) const {
    const auto found = cut_outs_.find(cel.frame);
    return uses_[cel.layer].role == Role::body && found != cut_outs_.end() ? found->second
                                                                           : no_cut_outs_;
  }

  std::optional<std::vector<Shape>>& shapes_slot(const Cel& cel) {
    return shapes_[{look_of(cel), cut_outs_for(cel).id}];
  }

  /// Known before anything is unpacked. A mask counts each time that it is shown, since a model
  /// holds, hashes and writes it that often.
  std::int64_t cost() {
    const bool masks = all_.context.options().pixel_zones == PixelZones::mask;
    std::int64_t unpacked = 0;
    std::int64_t shown = 0;
    for (const Cel* cel : marking_) {
      const std::size_t known = shapes_.size();
      shapes_slot(*cel);
      if (shapes_.size() > known) unpacked += cost_of(*cel) + cut_outs_for(*cel).cost;
      if (masks) shown += cel->rect.area() * all_.marks.uses(cel->frame);
      if (std::max(unpacked, shown) > max_unpacked_pixels) break;
    }
    return std::max(unpacked, shown);
  }

  Result<Stencil> stencil_of(const Cel& cel) {
    const Result<Picture> picture = cels_.pixels(cel);
    if (!picture) return picture.error();
    Stencil stencil =
        image::stencil_of(*picture, picture->bounds(), all_.context.options().alpha_threshold);
    stencil.rect.x = cel.rect.x;
    stencil.rect.y = cel.rect.y;
    return stencil;
  }

  Result<std::vector<Shape>> shapes_of(const Cel& cel) {
    Result<Stencil> stencil = stencil_of(cel);
    if (!stencil) return stencil.error();
    for (const Cel* cut_out : cut_outs_for(cel).cels) {
      const Result<Stencil> hole = stencil_of(*cut_out);
      if (!hole) return hole.error();
      subtract(*stencil, *hole);
    }
    std::vector<Shape> shapes;
    if (!stencil->holds(1)) return shapes;
    const Layer& layer = document_.layers[cel.layer];
    const image::Anchor anchor = all_.marks.anchor(cel.frame);
    const PixelZones form = all_.context.options().pixel_zones;
    if (form == PixelZones::mask) {
      const Result<Mask> mask = anchor.mask(std::move(*stencil));
      if (!mask)
        return all_.context.error({layer.line},
                                  "layer " + in_quotes(layer.name) + ": " + mask.error().message,
                                  mask.error().code);
      shapes.emplace_back(*mask);
      return shapes;
    }
    for (const Rect rect : form == PixelZones::rectangle ? std::vector{painted_bounds(*stencil)}
                                                         : patch_rectangles(*stencil)) {
      shapes.emplace_back(anchor.box(rect, all_.context, {layer.line}));
    }
    return shapes;
  }

  Status mark(const Cel& cel) {
    std::optional<std::vector<Shape>>& shapes = shapes_slot(cel);
    if (!shapes) {
      Result<std::vector<Shape>> made = shapes_of(cel);
      if (!made) return made.error();
      shapes = std::move(*made);
    }
    if (shapes->empty()) return {};
    const Layer& layer = document_.layers[cel.layer];
    const auto [settings, is_new] = cel_settings_.try_emplace(cel.original);
    if (is_new) {
      settings->second = all_.settings.add(
          document_.cels[cel.original].data,
          "layer " + in_quotes(layer.name) + " on frame " + std::to_string(cel.frame), layer.line);
    }
    for (const Shape& shape : *shapes) {
      Status status =
          all_.marks.add(cel.frame, {uses_[cel.layer].marker, settings->second, shape}, layer.line);
      if (!status) return status;
    }
    return {};
  }

  Gathering& all_;
  const Document& document_;
  CelReader& cels_;
  std::vector<LayerUse> uses_;
  std::vector<const Cel*> marking_;
  std::map<int, CutOuts> cut_outs_;  ///< By frame.
  CutOuts no_cut_outs_;
  std::map<std::pair<Look, int>, std::optional<std::vector<Shape>>> shapes_;
  std::map<int, SettingsId> cel_settings_;
};

}  // namespace

Status gather_layers(Gathering& gathering, CelReader& cels) {
  return LayerGatherer(gathering, cels).gather();
}

}  // namespace hitspark::formats::aseprite
