// The models of one fight, which must agree on a tick rate and rules.
#pragma once

#include <filesystem>
#include <hitspark/formats.hpp>
#include <hitspark/world.hpp>
#include <string>
#include <vector>

#include "formats/load.hpp"

namespace hitspark::scene {

struct CastMember {
  std::string name;  ///< What the scene calls it.
  std::string file;  ///< For messages; the scene's own for an inline model.
  formats::Loaded loaded;
};

/// What the options leave open, the first model decides.
class Cast {
 public:
  explicit Cast(LoadOptions options = {}, formats::Purpose purpose = formats::Purpose::load)
      : options_(std::move(options)), purpose_(purpose) {}

  /// Leaves models at their own tick rates where they have one. The world converts as it plays, so
  /// that a loop does not drift by the rounding of its length.
  void keep_model_rates() { keeps_rates_ = true; }

  Status add_file(std::string name, const std::filesystem::path& path);
  Status add_inline(const formats::Json& model, const std::filesystem::path& scene);

  [[nodiscard]] const std::vector<CastMember>& members() const { return members_; }
  [[nodiscard]] WorldOptions world_options() const;
  /// An empty world, in which member i is `model_id(i)`.
  [[nodiscard]] Result<World> make_world() const;

 private:
  [[nodiscard]] LoadOptions next_options(bool at_own_rate) const;
  Status add(std::string name, std::string file, Result<formats::Loaded> loaded);

  LoadOptions options_;
  formats::Purpose purpose_;
  bool keeps_rates_ = false;
  std::vector<CastMember> members_;
};

inline ModelId model_id(std::size_t member) { return {static_cast<std::uint32_t>(member + 1)}; }

}  // namespace hitspark::scene
