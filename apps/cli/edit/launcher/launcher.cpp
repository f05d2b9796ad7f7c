// The editor is a program of its own, so that the other commands need no web server to build.
#include "edit/edit.hpp"

#ifndef _WIN32
#include <unistd.h>
#endif

namespace hitspark::cli {

Exit edit([[maybe_unused]] const EditOptions& options, const CommonOptions& /*common*/) {
#ifdef _WIN32
  print_error("hitspark: the editor is not built for Windows; it runs under WSL\n");
#else
  std::vector<std::string> words = options.arguments;
  words.insert(words.begin(), "hitspark-edit");
  std::vector<char*> values(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) values[i] = words[i].data();
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (!unknown) execv((self.parent_path() / words[0]).c_str(), values.data());
  execvp(values[0], values.data());
  print_error(
      "hitspark: cannot start hitspark-edit, which is sought beside hitspark and on the PATH.\n"
      "In hitspark's source folder, `./dev edit FILE` builds it and runs it.\n");
#endif
  return Exit::failed;
}

}  // namespace hitspark::cli
