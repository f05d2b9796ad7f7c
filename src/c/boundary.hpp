// Where C meets C++. Inside this layer bad input throws an Error, and `guarded` turns every
// exception into the thread's last error, so that none reaches the caller.
#pragma once

#include <hitspark/hitspark.h>

#include <cstdint>
#include <hitspark/crowd.hpp>
#include <hitspark/result.hpp>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace hitspark::c {

void record_success() noexcept;
hitspark_status record(const Error& error) noexcept;
/// Call only while handling one.
hitspark_status record_exception() noexcept;

/// Keeps the thread's last error as the world's first, if it has none. `world` may be null.
void log_failure(const hitspark_world* world, const char* function) noexcept;

/// What `call` returns, or all zeroes if it fails.
template <typename Call>
auto guarded(const hitspark_world* world, const Call& call,
             const char* function = __builtin_FUNCTION()) noexcept -> decltype(call()) {
  try {
    auto result = call();
    record_success();
    return result;
  } catch (...) {
    record_exception();
    log_failure(world, function);
    return {};
  }
}

template <typename Call>
auto guarded(const Call& call) noexcept {
  return guarded(nullptr, call);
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

template <typename Call>
hitspark_status status_of(const hitspark_world* world, const Call& call,
                          const char* function = __builtin_FUNCTION()) noexcept {
  const hitspark_status status = status_of(call);
  if (status != HITSPARK_OK) log_failure(world, function);
  return status;
}

/// Throws an error that reads "`name` `fault`".
[[noreturn]] void refuse(const char* name, const char* fault);

/// Throws unless the size is at most `most`. A negative one has become huge on its way here.
void check_size(std::size_t size, std::size_t most, const char* name);

inline void require(const Status& status) {
  if (!status) throw Error(status.error());
}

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
std::span<T> array(T* first, std::size_t count, const char* name, std::size_t most = INT32_MAX) {
  if (first == nullptr && count > 0) refuse(name, "is NULL, but its count is not 0");
  if (count > most) check_size(count, most, (std::string("the size of ") + name).c_str());
  return {first, count};
}

inline std::span<const std::byte> bytes_of(const void* first, std::size_t size, const char* name) {
  return array(static_cast<const std::byte*>(first), size, name, PTRDIFF_MAX);
}

/// Converts an array of the caller's into `converted`, and says in an error which item was at
/// fault.
template <typename In, typename Out, typename Convert>
void convert_into(std::vector<Out>& converted, const In* first, std::size_t count, const char* name,
                  const Convert& convert) {
  converted.clear();
  for (const In& item : array(first, count, name, max_members)) {
    try {
      if constexpr (requires { item.reserved; }) checked(&item, "it");
      converted.push_back(convert(item));
    } catch (Error& error) {
      error.message = name + ("[" + std::to_string(converted.size()) + "]: ") + error.message;
      throw;
    }
  }
}

template <typename In, typename Convert>
auto convert_each(const In* first, std::size_t count, const char* name, const Convert& convert) {
  std::vector<decltype(convert(*first))> converted;
  convert_into(converted, first, count, name, convert);
  return converted;
}

template <typename Enum>
Enum enum_of(std::int32_t value, Enum last, const char* name) {
  if (value < 0 || value > static_cast<std::int32_t>(last)) refuse(name, "has an unknown value");
  return static_cast<Enum>(value);
}

inline const char* text(const char* pointer) { return pointer == nullptr ? "" : pointer; }

inline std::vector<std::string> texts(const char* const* first, std::size_t count,
                                      const char* name) {
  return convert_each(first, count, name, [](const char* item) { return std::string(text(item)); });
}

}  // namespace hitspark::c
