// The models of one fight, which must agree on a tick rate and rules.
#pragma once

#include <filesystem>
#include <hitspark/formats.hpp>
#include <hitspark/world.hpp>
#include <map>
#include <string>
#include <vector>

#include "formats/load.hpp"

namespace hitspark::scene {

struct CastMember {
  std::string name;  ///< What the scene calls it.
  std::string file;  ///< For messages; the scene's own for an inline model.
  formats::Loaded loaded;
  std::string follows{};  ///< If it is read as OpenBOR 4.0 only because another file is, that file.
};

/// What the options leave open, the first model decides, except that one made for OpenBOR 4.0
/// brings those for 3.0 along. Add the models, and then call `settle`.
class Cast {
 public:
  explicit Cast(LoadOptions options = {}, formats::Purpose purpose = formats::Purpose::load)
      : options_(std::move(options)), purpose_(purpose) {}

  /// Leaves models at their own tick rates where they have one. The world converts as it plays, so
  /// that a loop does not drift by the rounding of its length.
  void keep_model_rates() { keeps_rates_ = true; }

  Status add_file(std::string name, const std::filesystem::path& path);
  /// The same, for a file that has been read already.
  Status add_file(std::string name, const std::filesystem::path& path, std::string bytes);
  /// `model` must live until `settle` returns.
  Status add_inline(const formats::Json& model, const std::filesystem::path& scene);
  /// Loads again those that are not at the fight's rate and rules, which only now are known.
  Status settle();

  [[nodiscard]] const std::vector<CastMember>& members() const { return members_; }
  [[nodiscard]] WorldOptions world_options() const;
  /// An empty world, in which member i is `model_id(i)`.
  [[nodiscard]] Result<World> make_world() const;

 private:
  struct Source {
    std::filesystem::path path;
    const formats::Json* inline_model = nullptr;
  };

  Status add(std::string name, Source source);
  [[nodiscard]] Result<formats::Loaded> load(const Source& source, formats::Context context) const;
  [[nodiscard]] formats::Context context_for(const Source& source, LoadOptions options) const;
  /// Null if none is made for OpenBOR 4.0.
  [[nodiscard]] const CastMember* first_of_openbor4() const;

  LoadOptions options_;
  formats::Purpose purpose_;
  bool keeps_rates_ = false;
  std::vector<CastMember> members_;
  std::vector<Source> sources_;  ///< For each member, until they are settled.
  std::map<std::filesystem::path, std::string> bytes_;  ///< A pipe can be read only once.
};

inline ModelId model_id(std::size_t member) { return {static_cast<std::uint32_t>(member + 1)}; }

}  // namespace hitspark::scene
