#include <cstdio>
#include <cstdlib>
#include <hitspark/result.hpp>

namespace hitspark {

std::string Error::text() const {
  if (file.empty()) return message;
  return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
}

Status::Status(Error error) : error_(std::make_unique<const Error>(std::move(error))) {}

void detail::abort_with(const Error& error) {
  std::fprintf(stderr, "hitspark: took the value of a failed call: %s\n", error.text().c_str());
  std::abort();
}

}  // namespace hitspark
