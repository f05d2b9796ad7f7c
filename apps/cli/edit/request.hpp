// What the page asks for. page/api.js describes it as JSON.
#pragma once

#include "formats/common/json.hpp"
#include "formats/edit/new_model.hpp"

namespace hitspark::cli::editor {

/// A member that is missing, or of another kind, reads as empty or as `otherwise`.
class Request {
 public:
  explicit Request(const formats::Json& json) : json_(&json) {}

  [[nodiscard]] bool has(std::string_view key) const { return json_->find(key) != nullptr; }
  [[nodiscard]] std::string text(std::string_view key) const { return member(key).text; }
  [[nodiscard]] bool flag(std::string_view key) const { return member(key).truth; }
  [[nodiscard]] int integer(std::string_view key, int otherwise = -1) const;
  [[nodiscard]] std::vector<Fixed> numbers(std::string_view key) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view key) const;
  [[nodiscard]] std::vector<Request> list(std::string_view key) const;
  [[nodiscard]] Request object(std::string_view key) const { return Request(member(key)); }

 private:
  [[nodiscard]] const formats::Json& member(std::string_view key) const;

  const formats::Json* json_;
};

Result<formats::edit::Edit> edit_of(const Request& request, int animation);

/// `pictures` are the names that a frame may choose among.
Result<std::vector<formats::edit::NewAnimation>> animations_of(
    const Request& request, const std::vector<std::string>& pictures);

}  // namespace hitspark::cli::editor
