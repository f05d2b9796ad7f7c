// Hints to the compiler and the processor. None changes a result, and each has a standard twin.
#pragma once

#include <cstdint>

// In WebAssembly, the copies that forced inlining makes would have to be downloaded.
#if defined(HITSPARK_NO_EXTENSIONS) || defined(__wasm__) || \
    !(defined(_MSC_VER) || defined(__GNUC__))
#define HITSPARK_NOINLINE
#define HITSPARK_INLINE inline
#define HITSPARK_FLATTEN
#elif defined(_MSC_VER)
#define HITSPARK_NOINLINE __declspec(noinline)
#define HITSPARK_INLINE __forceinline
#define HITSPARK_FLATTEN
#else
#define HITSPARK_NOINLINE __attribute__((noinline))
#define HITSPARK_INLINE inline __attribute__((always_inline))
// Inlines all that a tuned function calls. In a large file, GCC stops inlining even small ones.
#define HITSPARK_FLATTEN __attribute__((flatten))
#endif

namespace hitspark::base {

/// Asks for memory that is about to be used. GCC takes a function that does only this to do
/// nothing, and drops the call unless it is inlined first: so mark every such wrapper as this is.
HITSPARK_INLINE void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(HITSPARK_NO_EXTENSIONS)
  __builtin_prefetch(address);
#endif
}

/// For a loop that goes through a long list. The processor's own guess stops at the end of each
/// page.
HITSPARK_INLINE void prefetch_stream(const void* here) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the list, where a pointer may not.
  prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(here) + 3072));
}

}  // namespace hitspark::base
