// Hints to the compiler and the processor. None changes a result, and each has a standard twin.
#pragma once

// In WebAssembly, the copies that forced inlining makes would have to be downloaded.
#if defined(HITSPARK_NO_EXTENSIONS) || defined(__wasm__) || \
    !(defined(_MSC_VER) || defined(__GNUC__))
#define HITSPARK_NOINLINE
#define HITSPARK_INLINE inline
#elif defined(_MSC_VER)
#define HITSPARK_NOINLINE __declspec(noinline)
#define HITSPARK_INLINE __forceinline
#else
#define HITSPARK_NOINLINE __attribute__((noinline))
#define HITSPARK_INLINE inline __attribute__((always_inline))
#endif

namespace hitspark::base {

/// Asks for memory that is about to be used.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(HITSPARK_NO_EXTENSIONS)
  __builtin_prefetch(address);
#endif
}

}  // namespace hitspark::base
