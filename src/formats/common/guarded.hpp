// The edge of the library, which no exception may cross.
#pragma once

#include <exception>
#include <hitspark/result.hpp>
#include <new>

#include "formats/common/encoding.hpp"

namespace hitspark::formats {

/// Our own code throws nothing, but allocation and the file system can.
template <typename Call>
auto guarded(const Call& call) -> decltype(call()) {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_range, "there is not enough memory to read the file"};
  } catch (const std::exception& problem) {
    return Error{ErrorCode::bad_file, valid_utf8(problem.what())};
  }
}

}  // namespace hitspark::formats
