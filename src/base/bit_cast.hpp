// std::bit_cast, which libc++ has only from release 14, and so Emscripten 3.1.6 lacks.
#pragma once

#include <bit>

namespace hitspark::base {

#if defined(__cpp_lib_bit_cast) || defined(HITSPARK_NO_EXTENSIONS)
using std::bit_cast;
#else
template <typename To, typename From>
constexpr To bit_cast(const From& from) {
  return __builtin_bit_cast(To, from);
}
#endif

}  // namespace hitspark::base
