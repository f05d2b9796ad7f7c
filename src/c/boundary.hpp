// Where C meets C++. Each function of the API runs its body in `guarded` or `status_of`, which set
// the thread's last error. This layer throws nothing. In a build with exceptions, it catches those
// of the standard library; in one without, running out of memory ends the program.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "c/call.hpp"

namespace hitspark::c {

/// A hitspark_error and its text. It is fixed in size, so that it can be written when memory has
/// run out, and needs no destructor.
struct ErrorRecord {
  hitspark_error error;
  std::array<char, 1024> file;
  std::array<char, 4096> text;

  /// Copies another error, with "`place`: " before its text.
  void set_within(std::string_view place, const hitspark_error& other) noexcept;
};

void record_success() noexcept;

/// Keeps the thread's last error as the world's first, if it has none.
HITSPARK_RARELY_CALLED void log_failure(const hitspark_world& world, const char* function) noexcept;

/// The object that a function works on. If it is NULL, the body does not run.
struct Subject {
  Subject(const hitspark_mask* mask) : pointer(mask), name("mask") {}
  Subject(const hitspark_model* model) : pointer(model), name("model") {}
  Subject(const hitspark_level* level) : pointer(level), name("level") {}
  Subject(const hitspark_detector* detector) : pointer(detector), name("detector") {}
  /// A failure is logged under the name of `function`, unless that is null.
  Subject(const hitspark_world* world, const char* function)
      : pointer(world), name("world"), logged_as(function) {}

  const void* pointer;
  const char* name;
  const char* logged_as = nullptr;
};

template <typename Body>
hitspark_status run(const Body& body) noexcept {
  Call call;
#ifdef __cpp_exceptions
  try {
    body(call);
  } catch (...) {
    call.fail_with_exception();
  }
#else
  body(call);
#endif
  if (call.ok()) record_success();
  return call.status();
}

template <typename Body>
hitspark_status run(Subject subject, const Body& body) noexcept {
  const hitspark_status status = run([&](Call& call) {
    if (call.has(subject.pointer, subject.name)) body(call);
  });
  if (status != HITSPARK_OK && subject.pointer != nullptr && subject.logged_as != nullptr) {
    log_failure(*static_cast<const hitspark_world*>(subject.pointer), subject.logged_as);
  }
  return status;
}

/// A body takes the Call only if it has a use for it.
template <typename Body>
auto result_of(const Body& body, Call& call) {
  if constexpr (std::is_invocable_v<Body, Call&>) {
    return body(call);
  } else {
    return body();
  }
}

template <typename Body>
using ResultOf = decltype(result_of(std::declval<Body>(), std::declval<Call&>()));

/// What `body` returns, or all zeroes if the call fails.
template <typename Body>
ResultOf<Body> guarded(const Body& body) noexcept {
  ResultOf<Body> result{};
  const hitspark_status status = run([&](Call& call) { result = result_of(body, call); });
  return status == HITSPARK_OK ? result : ResultOf<Body>{};
}

template <typename Body>
ResultOf<Body> guarded(Subject subject, const Body& body) noexcept {
  ResultOf<Body> result{};
  const hitspark_status status = run(subject, [&](Call& call) { result = result_of(body, call); });
  return status == HITSPARK_OK ? result : ResultOf<Body>{};
}

/// For a `body` that returns a Status, or nothing.
template <typename Body>
hitspark_status status_of(Subject subject, const Body& body) noexcept {
  return run(subject, [&](Call& call) {
    if constexpr (std::is_void_v<ResultOf<Body>>) {
      result_of(body, call);
    } else {
      call.accept(result_of(body, call));
    }
  });
}

}  // namespace hitspark::c
