#include "c/boundary.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <hitspark/version.hpp>
#include <new>
#include <stdexcept>
#include <string_view>

#include "base/utf8.hpp"

namespace hitspark::c {
namespace {

// Fixed in size, so that it can be written when memory has run out, and needs no destructor.
struct LastError {
  hitspark_error error;
  std::array<char, 1024> file;
  std::array<char, 4096> text;
};

thread_local LastError last_error;

// Cuts text that is too long between two UTF-8 characters.
template <std::size_t Size>
const char* copy_text(std::string_view from, std::array<char, Size>& to) {
  to[hitspark::cut_utf8(from, Size - 1).copy(to.data(), Size)] = '\0';
  return to.data();
}

hitspark_status record_text(hitspark_status status, std::string_view text,
                            std::string_view file = {}, int line = 0) {
  LastError& last = last_error;
  last.error = {status, line, copy_text(file, last.file), copy_text(text, last.text), {}};
  return status;
}

}  // namespace

void record_success() noexcept { last_error.error.status = HITSPARK_OK; }

hitspark_status record(const Error& error) noexcept {
  const auto status = static_cast<hitspark_status>(error.code);
  try {
    return record_text(status, error.text(), error.file, error.line);
  } catch (const std::bad_alloc&) {
    return record_text(status, error.message, error.file, error.line);
  }
}

hitspark_status record_exception() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return record(error);
  } catch (const std::bad_alloc&) {
    return record_text(HITSPARK_OUT_OF_MEMORY, "out of memory");
  } catch (const std::length_error&) {
    return record_text(HITSPARK_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& exception) {
    return record_text(HITSPARK_INVALID_ARGUMENT, exception.what());
  } catch (...) {
    return record_text(HITSPARK_INVALID_ARGUMENT, "an unknown failure");
  }
}

void refuse(const char* name, const char* fault) {
  throw Error{ErrorCode::invalid_argument, std::string(name) + " " + fault};
}

void check_size(std::size_t size, std::size_t most, const char* name) {
  if (size <= most) return;
  throw Error{ErrorCode::out_of_range,
              std::string(name) + " is negative, or above its limit of " + std::to_string(most)};
}

}  // namespace hitspark::c

const hitspark_error* hitspark_last_error(void) {
  hitspark_error& error = hitspark::c::last_error.error;
  if (error.status == HITSPARK_OK) error = {HITSPARK_OK, 0, "", "", {}};
  return &error;
}

const char* hitspark_version(void) { return hitspark::version(); }

uint32_t hitspark_simulation_version(void) { return hitspark::simulation_version(); }

const char* hitspark_instruction_set(void) { return hitspark::instruction_set(); }
