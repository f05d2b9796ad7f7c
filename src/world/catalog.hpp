// A world's models, with their frames numbered straight through and their zones sorted by use.
#pragma once

#include <cstdint>
#include <hitspark/model.hpp>
#include <vector>

#include "model/model_data.hpp"

namespace hitspark::world {

using model::ZoneTable;

struct ZoneSets {
  ZoneTable active;   ///< Those that seek others: attacks, and sensors of bodies.
  ZoneTable passive;  ///< Those that are sought: bodies, guards, and sensors of attacks.
  ZoneTable exposed;  ///< The passive ones and attacks, for attackers that counter or clash.

  void add(const ZoneTable& all_zones);
  [[nodiscard]] const ZoneTable& sought_by(bool meets_attacks) const {
    return meets_attacks ? exposed : passive;
  }
};

struct CatalogModel {
  Model model;
  const detail::ModelData* data = nullptr;
  std::uint32_t first_frame = 0;
  std::uint32_t frame_count = 0;
  int tick_rate = 0;
  int default_animation = 0;
  bool meets_attacks = false;  ///< One of its attacks counters or clashes.
  bool pushes = false;
  std::uint64_t fingerprint = 0;  ///< Of this model and all before it.
  ZoneSets zones{};               ///< For crowds, which number frames within their model.
};

inline constexpr std::uint32_t no_frame = UINT32_MAX;

struct CatalogFrame {
  /// In units that both clocks count exactly: a model's tick is the world's tick rate, and a
  /// world's step is the model's. `forever` if it never ends.
  std::int32_t duration = 0;
  std::uint32_t next = no_frame;
  std::uint32_t first = 0;  ///< Of its animation.
  std::uint16_t count = 0;  ///< Of frames in its animation.
  std::uint16_t animation = 0;
  bool flip = false;
  bool attacks = false;
};

struct Catalog {
  static constexpr std::size_t most_models = 65'535;
  static constexpr std::size_t most_frames = 1 << 30;

  std::vector<CatalogModel> models;
  std::vector<CatalogFrame> frames;
  // For entities, which number frames through the whole catalog.
  ZoneSets zones;
  ZoneTable push_zones;
  ZoneTable all_zones;

  void add(const Model& model, int world_tick_rate);

  /// Of the first `count` models.
  [[nodiscard]] std::uint64_t fingerprint(std::size_t count) const {
    return count == 0 ? 0 : models[count - 1].fingerprint;
  }
};

}  // namespace hitspark::world
