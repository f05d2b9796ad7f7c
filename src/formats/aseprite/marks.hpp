// The zones of each of a sprite's frames, gathered from its slices and layers.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/aseprite/cels.hpp"
#include "formats/aseprite/playback.hpp"
#include "formats/aseprite/settings.hpp"
#include "formats/image/anchor.hpp"

namespace hitspark::formats::aseprite {

/// A slice or a layer that has a role.
struct Marker {
  std::string_view name{};
  Role role = Role::body;
  SettingsId group_settings = no_settings;
  SettingsId settings = no_settings;
  bool only_in_its_tag = false;  ///< The tag of its name.
};

/// One shape on one frame.
struct Mark {
  int marker = 0;
  SettingsId cel_settings = no_settings;
  Shape shape{};
};

class Marks {
 public:
  Marks(const Document& document, std::span<const Sequence> sequences, Context& context);

  /// How often the animations show a frame.
  [[nodiscard]] int uses(int frame) const { return uses_[frame]; }
  /// The frames of [begin, end) that they show at all.
  [[nodiscard]] std::span<const int> used_frames(int begin, int end) const;
  [[nodiscard]] image::Anchor anchor(int frame) const;

  int add_marker(const Marker& marker);
  /// Fails once the animations would hold too many zones.
  Status add(int frame, const Mark& mark, int line);

  [[nodiscard]] const Marker& marker(const Mark& mark) const { return markers_[mark.marker]; }
  [[nodiscard]] std::span<const Mark> on(int frame) const { return marks_[frame]; }

 private:
  void find_pivots();

  const Document& document_;
  Context& context_;
  std::vector<int> uses_;
  std::vector<int> used_frames_;
  std::vector<std::optional<Point>> pivots_;
  std::vector<Marker> markers_;
  std::vector<std::vector<Mark>> marks_;
  std::size_t zones_ = 0;
};

/// What the slice and layer readers work with.
struct Gathering {
  const Document& document;
  Context& context;
  SettingsTable& settings;
  Marks& marks;
  std::vector<std::string_view> unmatched_slices{};
  std::vector<std::string_view> unmatched_layers{};
  std::vector<bool> is_art{};  ///< For each layer: it is shown, and marks nothing.
};

Status gather_slices(Gathering& gathering);
Status gather_layers(Gathering& gathering, CelReader& cels);

}  // namespace hitspark::formats::aseprite
