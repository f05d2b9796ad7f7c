// What `hitspark edit` has opened: a model, pictures to make one from, or a whole game.
#pragma once

#include <mutex>

#include "edit/open_model.hpp"
#include "edit/request.hpp"
#include "formats/roster.hpp"

namespace hitspark::cli::editor {

/// A request names models and pictures only among those that were found here, and never by path.
class Workspace {
 public:
  explicit Workspace(LoadOptions options) : options_(std::move(options)) {}

  Status open(const std::filesystem::path& given);
  Status set_opponent(const std::filesystem::path& path);

  /// JSON, with the key `error` for a request that failed. Any thread may call it.
  std::string answer(std::string_view action, const std::string& body);

 private:
  Status open_folder(const std::filesystem::path& folder);
  Status open_model(const std::filesystem::path& path, const HeldFiles& first = {});
  Result<OpenModel*> open_model_of(int model);

  Result<std::string> dispatch(std::string_view action, const Request& request);
  Result<std::string> change(std::string_view action, const Request& request,
                             OpenModel& open_model);
  Status create(const Request& request, OpenModel& open_model) const;
  std::string roster_json();
  std::string member_json(std::size_t index);
  [[nodiscard]] Result<std::string> pictures_json() const;

  LoadOptions options_;
  std::filesystem::path opened_;
  std::optional<Model> opponent_;
  std::optional<formats::Roster> roster_;
  std::map<std::size_t, std::string> members_json_;  ///< Of those that are not open.
  std::filesystem::path picture_folder_;
  std::vector<std::string> pictures_;     ///< From that folder.
  std::map<int, OpenModel> open_models_;  ///< By their number in the roster, or 0.
  std::mutex mutex_;
};

}  // namespace hitspark::cli::editor
