#include <cstdio>
#include <cstdlib>
#include <hitspark/result.hpp>

namespace hitspark {

std::string Error::text() const {
  if (file.empty()) return message;
  return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
}

Status::Status(Error error) : data_(new detail::Failure{std::move(error)}) {}

void Status::mark_seen() const {
  // Only a failure with a log is written to, so that threads may share any other.
  if (data_->log) data_->seen = true;
}

detail::Failure::~Failure() {
  if (seen || !log || log->has_value()) return;
  error.message = call + (": " + error.message);
  *log = std::move(error);
}

void detail::abort_with(const Error& error) {
  std::fprintf(stderr, "hitspark: took the value of a failed call: %s\n", error.text().c_str());
  std::abort();
}

}  // namespace hitspark
