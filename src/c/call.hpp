// Reading the arguments of one call from C.
#pragma once

#include <hitspark/hitspark.h>

#include <cstdint>
#include <hitspark/crowd.hpp>
#include <hitspark/result.hpp>
#include <span>
#include <string>
#include <utility>
#include <vector>

// Hints for speed alone. This layer is so large that GCC would otherwise stop inlining.
#if __has_cpp_attribute(gnu::cold) && __has_cpp_attribute(gnu::flatten)
#define HITSPARK_RARELY_CALLED [[gnu::cold]]
#define HITSPARK_INLINE_CALLEES [[gnu::flatten]]
#else
#define HITSPARK_RARELY_CALLED
#define HITSPARK_INLINE_CALLEES
#endif

namespace hitspark::c {

inline const char* text(const char* pointer) { return pointer == nullptr ? "" : pointer; }

/// The first fault of a call becomes the thread's last error, and later ones are ignored. In place
/// of a bad argument, a reader gives a harmless value. So a function reads all its arguments, and
/// asks `ok()` once, before it changes anything.
class Call {
 public:
  [[nodiscard]] hitspark_status status() const { return status_; }
  [[nodiscard]] bool ok() const { return status_ == HITSPARK_OK; }

  HITSPARK_RARELY_CALLED void fail(const Error& error);
  /// Fails with "`name` `fault`".
  HITSPARK_RARELY_CALLED void refuse(const char* name, const char* fault);
  /// Fails with the exception that is being handled, even after another fault.
  void fail_with_exception() noexcept;

  // What C++ returned

  /// Fails if a Status, a Result or a List did. Returns `ok()`.
  template <typename Outcome>
  bool accept(const Outcome& outcome) {
    if (!outcome.ok()) fail(outcome.error());
    return ok();
  }

  template <typename T>
  T take(Result<T>&& result) {
    return accept(result) ? *std::move(result) : T{};
  }

  /// A new object for the caller, or null.
  template <typename Handle, typename T>
  Handle* make(Result<T>&& result) {
    return accept(result) ? new Handle{*std::move(result)} : nullptr;
  }

  // What the caller gave

  /// Fails for null. Returns `ok()`.
  bool has(const void* pointer, const char* name) {
    if (pointer == nullptr) refuse(name, "is NULL");
    return pointer != nullptr && ok();
  }

  /// A struct. Its reserved words catch one that was never zeroed, and one that uses the fields of
  /// a later release.
  template <typename T>
  const T& read(const T* pointer, const char* name) {
    if (!has(pointer, name)) return zeroed<T>;
    if constexpr (requires { pointer->reserved; }) {
      std::uint64_t bits = 0;
      for (const std::uint64_t word : pointer->reserved) bits |= word;
      if (bits != 0) refuse(name, "was not zeroed before it was filled, or needs a newer hitspark");
    }
    return ok() ? *pointer : zeroed<T>;
  }

  /// The same, for a struct whose defaults NULL stands for.
  template <typename T>
  const T& read_or_default(const T* pointer, const char* name) {
    return pointer == nullptr ? zeroed<T> : read(pointer, name);
  }

  template <typename Enum>
  Enum choice(std::int32_t value, Enum last, const char* name) {
    if (value >= 0 && value <= static_cast<std::int32_t>(last)) return static_cast<Enum>(value);
    refuse(name, "has an unknown value");
    return {};
  }

  /// A negative size has become huge on its way here.
  std::size_t size(std::size_t value, std::size_t most, const char* name) {
    if (value > most) refuse_size("", name, most);
    return ok() ? value : 0;
  }

  template <typename T>
  std::span<T> array(T* first, std::size_t count, const char* name, std::size_t most = INT32_MAX) {
    if (first == nullptr && count > 0) refuse(name, "is NULL, but its count is not 0");
    if (count > most) refuse_size("the size of ", name, most);
    return {first, ok() ? count : 0};
  }

  std::span<const std::byte> bytes(const void* first, std::size_t count, const char* name) {
    return array(static_cast<const std::byte*>(first), count, name, PTRDIFF_MAX);
  }

  /// Fills `converted` with `convert(call, item)` for each item. A fault says which item it is in.
  template <typename In, typename Out, typename Convert>
  void convert_into(std::vector<Out>& converted, const In* first, std::size_t count,
                    const char* name, const Convert& convert) {
    converted.clear();
    for (const In& item : array(first, count, name, max_members)) {
      converted.push_back(convert(*this, read(&item, "it")));
      if (!ok()) return place_fault(name, converted.size() - 1);
    }
  }

  template <typename In, typename Convert>
  auto convert_each(const In* first, std::size_t count, const char* name, const Convert& convert) {
    std::vector<decltype(convert(*this, *first))> converted;
    convert_into(converted, first, count, name, convert);
    return converted;
  }

  std::vector<std::string> texts(const char* const* first, std::size_t count, const char* name) {
    return convert_each(first, count, name,
                        [](Call&, const char* item) { return std::string(text(item)); });
  }

 private:
  template <typename T>
  static constexpr T zeroed{};

  HITSPARK_RARELY_CALLED void refuse_size(const char* prefix, const char* name, std::size_t most);
  HITSPARK_RARELY_CALLED void place_fault(const char* array_name, std::size_t index);

  hitspark_status status_ = HITSPARK_OK;
};

}  // namespace hitspark::c
