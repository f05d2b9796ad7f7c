#include "c/boundary.hpp"

#include <array>
#include <exception>
#include <hitspark/version.hpp>
#include <initializer_list>
#include <new>
#include <stdexcept>
#include <string_view>

#include "base/utf8.hpp"

namespace hitspark::c {
namespace {

thread_local ErrorRecord last_error;

// Joins the parts, and cuts what is too long between two UTF-8 characters.
template <std::size_t Size>
const char* copy_text(std::initializer_list<std::string_view> parts, std::array<char, Size>& to) {
  std::size_t length = 0;
  for (const std::string_view part : parts) {
    length += hitspark::cut_utf8(part, Size - 1 - length).copy(to.data() + length, Size);
  }
  to[length] = '\0';
  return to.data();
}

hitspark_status record(hitspark_status status, std::initializer_list<std::string_view> text,
                       std::string_view file = {}, int line = 0) {
  ErrorRecord& last = last_error;
  last.error = {status, line, copy_text({file}, last.file), copy_text(text, last.text), {}};
  return status;
}

}  // namespace

void ErrorRecord::set_within(std::string_view place, const hitspark_error& other) noexcept {
  error = {other.status,
           other.line,
           copy_text({other.file}, file),
           copy_text({place, ": ", other.text}, text),
           {}};
}

void record_success() noexcept { last_error.error.status = HITSPARK_OK; }

void Call::fail(const Error& error) {
  if (!ok()) return;
  status_ =
      record(static_cast<hitspark_status>(error.code), {error.text()}, error.file, error.line);
}

void Call::refuse(const char* name, const char* fault) {
  if (ok()) status_ = record(HITSPARK_INVALID_ARGUMENT, {name, " ", fault});
}

void Call::refuse_size(const char* prefix, const char* name, std::size_t most) {
  if (!ok()) return;
  status_ = record(HITSPARK_OUT_OF_RANGE,
                   {prefix, name, " is negative, or above its limit of ", std::to_string(most)});
}

void Call::place_fault(const char* array_name, std::size_t index) {
  const std::string cause = last_error.error.text;
  record(status_, {array_name, "[", std::to_string(index), "]: ", cause});
}

#ifdef __cpp_exceptions
void Call::fail_with_exception() noexcept {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    status_ = record(HITSPARK_OUT_OF_MEMORY, {"out of memory"});
  } catch (const std::length_error&) {
    status_ = record(HITSPARK_OUT_OF_MEMORY, {"out of memory"});
  } catch (const std::exception& exception) {
    status_ = record(HITSPARK_INVALID_ARGUMENT, {exception.what()});
  } catch (...) {
    status_ = record(HITSPARK_INVALID_ARGUMENT, {"an unknown failure"});
  }
}
#endif

}  // namespace hitspark::c

const hitspark_error* hitspark_last_error(void) {
  hitspark_error& error = hitspark::c::last_error.error;
  if (error.status == HITSPARK_OK) error = {HITSPARK_OK, 0, "", "", {}};
  return &error;
}

const char* hitspark_version(void) { return hitspark::version(); }

uint32_t hitspark_simulation_version(void) { return hitspark::simulation_version(); }

const char* hitspark_instruction_set(void) { return hitspark::instruction_set(); }
