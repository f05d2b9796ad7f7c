// All that the program prints goes through here. Text is UTF-8 on every platform.
#pragma once

#include <cstdint>
#include <hitspark/formats.hpp>
#include <hitspark/result.hpp>
#include <span>
#include <string_view>

namespace hitspark::cli {

/// The program's exit status.
enum class Exit : std::uint8_t { done = 0, failed = 1, bad_usage = 2 };

/// Call once, before anything is printed.
void open_console();
/// Flushes standard output. If any of it was lost, says so and turns `done` into `failed`.
Exit close_console(Exit status);

/// To standard output. Control characters other than tab and newline are shown as `?`, so a name
/// in a file cannot drive the terminal.
void print(std::string_view text);
/// Likewise, to standard error.
void print_error(std::string_view text);

/// Prints `file:line: cause` on standard error.
Exit fail(const Error& error);
/// Prints a mistake in the arguments on standard error.
Exit fail_usage(std::string_view cause);

/// Prints `file:line: level: message` for each, on standard error.
void print_notes(std::span<const Note> notes);

}  // namespace hitspark::cli
