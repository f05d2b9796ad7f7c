// JSON arrays that are built an item at a time.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace hitspark::cli::viewer {

class JsonList {
 public:
  JsonList& add(std::string_view json) {
    if (count_++ > 0) items_ += ',';
    items_ += json;
    return *this;
  }
  JsonList& add(int number) { return add(std::to_string(number)); }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] std::size_t bytes() const { return items_.size(); }
  [[nodiscard]] std::string str() const { return "[" + items_ + "]"; }

 private:
  std::string items_;
  int count_ = 0;
};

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

inline const char* json_bool(bool value) { return value ? "true" : "false"; }

}  // namespace hitspark::cli::viewer
