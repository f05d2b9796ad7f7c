// The lists of a page that hold each value once.
#pragma once

#include <map>
#include <string>

#include "formats/common/json_writer.hpp"

namespace hitspark::cli::viewer {

using formats::json_bool;
using formats::JsonList;

/// Holds each value once. The page refers to it by its index.
class Table {
 public:
  int index_of(const std::string& json) {
    const auto [entry, is_new] = indices_.try_emplace(json, list_.count());
    if (is_new) list_.add(json);
    return entry->second;
  }

  [[nodiscard]] const JsonList& list() const { return list_; }

 private:
  std::map<std::string, int> indices_;
  JsonList list_;
};

}  // namespace hitspark::cli::viewer
