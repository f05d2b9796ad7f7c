#include "console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace hitspark::cli {
namespace {

int first_write_error = 0;

void remember_write_error() {
  if (first_write_error == 0 && std::ferror(stdout) != 0) {
    first_write_error = errno != 0 ? errno : EIO;
  }
}

void write(std::FILE* stream, std::string_view text) {
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
  std::string shown(text);
  std::replace_if(shown.begin(), shown.end(), is_control, '?');
  std::fwrite(shown.data(), 1, shown.size(), stream);
  remember_write_error();
}

void flush() {
  std::fflush(stdout);
  remember_write_error();
}

}  // namespace

void open_console() {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  // Output is compared between platforms, so it keeps its line ends.
  _setmode(_fileno(stdout), _O_BINARY);
#endif
}

Exit close_console(Exit status) {
  flush();
  if (first_write_error == 0) return status;
  print_error(std::string("hitspark: cannot write to standard output: ") +
              std::strerror(first_write_error) + "\n");
  return status == Exit::done ? Exit::failed : status;
}

void print(std::string_view text) { write(stdout, text); }

void print_error(std::string_view text) {
  flush();  // The two streams may share a file, and should stay in order there.
  write(stderr, text);
}

Exit fail(const Error& error) {
  print_error((error.file.empty() ? "hitspark: " : "") + error.text() + "\n");
  return Exit::failed;
}

Exit fail_usage(std::string_view cause) {
  print_error("hitspark: " + std::string(cause) + "\nRun with --help for the usage.\n");
  return Exit::bad_usage;
}

void print_notes(std::span<const Note> notes) {
  for (const Note& note : notes) {
    const char* level = note.level == Note::Level::warning ? "warning: " : "note: ";
    print_error(
        Error{.message = level + note.message, .file = note.file, .line = note.line}.text() + "\n");
  }
}

}  // namespace hitspark::cli
