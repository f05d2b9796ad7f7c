// Where C meets C++. Inside this layer bad input throws an Error, and `guarded` turns every
// exception into the thread's last error, so that none reaches the caller.
#pragma once

#include <hitspark/hitspark.h>

#include <cstdint>
#include <hitspark/result.hpp>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

namespace hitspark::c {

void record_success() noexcept;
hitspark_status record(const Error& error) noexcept;
/// Call only while handling one.
hitspark_status record_exception() noexcept;

/// What `call` returns, or all zeroes if it fails.
template <typename Call>
auto guarded(const Call& call) noexcept -> decltype(call()) {
  try {
    auto result = call();
    record_success();
    return result;
  } catch (...) {
    record_exception();
    return {};
  }
}

/// For a `call` that returns a Status. A failed one is not thrown, so a stale id costs little.
template <typename Call>
hitspark_status status_of(const Call& call) noexcept {
  try {
    if (const Status status = call(); !status) return record(status.error());
    record_success();
    return HITSPARK_OK;
  } catch (...) {
    return record_exception();
  }
}

/// Throws an error that reads "`name` `fault`".
[[noreturn]] void refuse(const char* name, const char* fault);

template <typename T>
T take(Result<T>&& result) {
  if (!result.ok()) throw Error(result.error());
  return *std::move(result);
}

template <typename T>
T& required(T* pointer, const char* name) {
  if (pointer == nullptr) refuse(name, "is NULL");
  return *pointer;
}

/// A struct from the caller. Its reserved words catch one that was never zeroed, and one that uses
/// the fields of a later release.
template <typename T>
const T& checked(const T* pointer, const char* name) {
  std::uint64_t bits = 0;
  for (const std::uint64_t word : required(pointer, name).reserved) bits |= word;
  if (bits != 0) refuse(name, "was not zeroed before it was filled, or needs a newer hitspark");
  return *pointer;
}

/// The same, for a struct whose defaults NULL stands for.
template <typename T>
T checked_or_default(const T* pointer, const char* name) {
  return pointer == nullptr ? T{} : checked(pointer, name);
}

template <typename T>
std::span<T> array(T* first, std::size_t count, const char* name) {
  if (first == nullptr && count > 0) refuse(name, "is NULL, but its count is not 0");
  return {first, count};
}

template <typename Enum>
Enum enum_of(std::int32_t value, Enum last, const char* name) {
  if (value < 0 || value > static_cast<std::int32_t>(last)) refuse(name, "has an unknown value");
  return static_cast<Enum>(value);
}

inline const char* text(const char* pointer) { return pointer == nullptr ? "" : pointer; }

}  // namespace hitspark::c
