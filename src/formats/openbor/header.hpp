// The commands that speak of a whole model: its type, whom it hits, and what it withstands.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "formats/openbor/flight.hpp"
#include "formats/openbor/game.hpp"

namespace hitspark::formats::openbor {

bool is_type_name(std::string_view word);

class Header {
 public:
  Header(ModelDef& def, Rules rules, const Settings& settings);

  /// Takes the ops from `Op::name` on.
  void apply(const Arguments& arguments);
  void finish();

  [[nodiscard]] bool is_player() const;
  /// It is an enemy or an npc.
  [[nodiscard]] bool has_ai() const;
  [[nodiscard]] const Flight& flight() const { return flight_; }
  [[nodiscard]] const ProjectileNames& projectiles() const { return projectiles_; }

 private:
  /// `all` overrides every type that was named before it, so each value knows when it was given.
  struct Factor {
    std::int64_t millionths = million;
    int given = 0;
  };
  using Factors = std::map<std::string, Factor>;

  static double factor_for(const Factors& factors, const std::string& type);
  void set(Factors& factors, const std::string& type, std::int64_t millionths);
  void apply_factors(const Arguments& arguments);
  void set_property(const std::string& name, double value);
  void set_block_value(std::string_view name, const std::string& type, std::int64_t millionths);
  void finish_properties();
  void read_type(const Arguments& arguments);
  [[nodiscard]] std::optional<Teams> read_list(const Arguments& arguments) const;
  [[nodiscard]] Teams usual_hits() const;
  [[nodiscard]] Teams usual_blasted_hits() const;

  ModelDef& def_;
  bool v4_;
  const Settings& settings_;
  Flight flight_;
  ProjectileNames projectiles_;
  std::string subtype_;
  int nodrop_ = 0;
  bool no_copy_ = false;
  int clock_ = 0;
  Factors offense_;
  Factors defense_;
  Factors knockdown_;
};

}  // namespace hitspark::formats::openbor
