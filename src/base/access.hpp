// The library's way into the private parts of its public classes. Templates, so that this file
// needs to know none of them.
#pragma once

#include <utility>

namespace hitspark::detail {

struct Access {
  template <typename T, typename... Args>
  static T make(Args&&... args) {
    return T(std::forward<Args>(args)...);
  }

  template <typename T>
  static auto& data(T& owner) {
    return *owner.data_;
  }

  template <typename T>
  static auto& corners(T& owner) {
    return owner.corners_;
  }

  template <typename T>
  static auto& column(T& owner) {
    return owner.column_;
  }
};

}  // namespace hitspark::detail
