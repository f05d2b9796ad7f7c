// How calls fail. hitspark throws nothing, and a call that fails changes nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>

namespace hitspark {

/// The kind of a failure, for programs. Later releases may add kinds.
enum class ErrorCode : std::uint8_t {
  invalid_argument = 1,  ///< A value that makes no sense, such as a concave polygon.
  out_of_range = 2,      ///< A number beyond its limit, or NaN.
  stale_id = 3,          ///< The entity is gone, or never was.
  not_found = 4,         ///< No animation, attack, model or file has that name.
  unsupported = 5,       ///< A turned mask, or data from a newer release.
  bad_file = 6,          ///< A file that cannot be read as what it claims to be.
  bad_snapshot = 7,      ///< A damaged snapshot, or one made with other models or options.
  buffer_too_small = 8,  ///< The caller's buffer cannot hold the result.
  wrong_half = 9,        ///< The call may not come where it did in `begin_step` ... `finish_step`.
};

/// Why a call failed.
struct Error {
  ErrorCode code = ErrorCode::invalid_argument;
  std::string message{};  ///< The cause, for people. Its wording may change.
  std::string file{};     ///< Empty if no file is at fault.
  int line = 0;           ///< Counted from 1; 0 if no line is at fault.

  /// `file:line: message`, leaving out what is unknown.
  [[nodiscard]] std::string text() const;
};

namespace detail {
/// Prints the error and ends the program: taking the value of a failed Result is a bug.
[[noreturn]] void abort_with(const Error& error);

struct Access;

/// An Error that goes into `log`, if that is empty, when it dies without having been looked at.
struct Failure {
  Error error;
  std::shared_ptr<std::optional<Error>> log{};
  const char* call = "";
  bool seen = false;
  ~Failure();
};

template <typename T>
inline constexpr bool is_optional = false;
template <typename T>
inline constexpr bool is_optional<std::optional<T>> = true;
}  // namespace detail

/// Success, or an Error. Success costs no allocation.
class Status {
 public:
  Status() = default;
  Status(Error error);

  /// True on success.
  [[nodiscard]] bool ok() const {
    if (data_ != nullptr) mark_seen();
    return data_ == nullptr;
  }
  /// The same as `ok()`.
  explicit operator bool() const { return ok(); }
  /// Call only after a failure.
  [[nodiscard]] const Error& error() const {
    mark_seen();
    return data_->error;
  }

 private:
  friend struct detail::Access;
  void mark_seen() const;

  std::unique_ptr<detail::Failure> data_;
};

/// The list that a call returns, which is empty if the call failed.
template <typename T>
class List : public std::span<T> {
 public:
  List(std::span<T> items) : std::span<T>(items) {}
  List(Status failure) : status_(std::move(failure)) {}

  /// True on success.
  [[nodiscard]] bool ok() const { return status_.ok(); }
  /// Call only after a failure.
  [[nodiscard]] const Error& error() const { return status_.error(); }

 private:
  Status status_;
};

/// A value, or an Error. Taking the value of a failure prints the error and aborts.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  /// True on success.
  [[nodiscard]] bool ok() const { return state_.index() == 0; }
  /// The same as `ok()`. A Result of an optional lacks it, because `if (world.find_first(ray))`
  /// would read as "something was found".
  explicit operator bool() const requires(!detail::is_optional<T>) { return ok(); }
  /// Call only after a failure.
  [[nodiscard]] const Error& error() const { return *std::get_if<1>(&state_); }

  T* operator->() { return &value_of(*this); }
  const T* operator->() const { return &value_of(*this); }
  T& operator*() & { return value_of(*this); }
  const T& operator*() const& { return value_of(*this); }
  /// Returns by value, so that `for (auto& item : *call())` is safe.
  T operator*() && { return std::move(value_of(*this)); }

 private:
  friend struct detail::Access;
  template <typename Source>
  Result(std::in_place_t /*tag*/, const Source& source) : state_(std::in_place_index<0>, source) {}

  template <typename Self>
  static auto& value_of(Self& self) {
    auto* value = std::get_if<0>(&self.state_);
    if (value == nullptr) detail::abort_with(self.error());
    return *value;
  }

  std::variant<T, Error> state_;
};

}  // namespace hitspark
