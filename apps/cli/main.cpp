#include <new>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "console.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace {

int run(std::vector<std::string> arguments) {
  using namespace hitspark::cli;
  open_console();
  Exit status = Exit::failed;
  try {
    status = run_command(std::move(arguments));
  } catch (const std::bad_alloc&) {
    print_error("hitspark: out of memory\n");
  }
  return static_cast<int>(close_console(status));
}

}  // namespace

#ifdef _WIN32
// The narrow arguments of main() lose whatever the code page lacks.
int wmain(int count, wchar_t** values) {
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, values[i], -1, nullptr, 0, nullptr, nullptr);
    std::string& utf8 = arguments.emplace_back(static_cast<std::size_t>(size), '\0');
    WideCharToMultiByte(CP_UTF8, 0, values[i], -1, utf8.data(), size, nullptr, nullptr);
    utf8.pop_back();
  }
  return run(std::move(arguments));
}
#else
int main(int count, char** values) { return run({values + (count > 0 ? 1 : 0), values + count}); }
#endif
