// Runs the hitspark program as a user would, in a folder of the test's own.
#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace hitspark::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

inline testing::AssertionResult contains(const std::string& text, const std::string& words) {
  if (text.find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << words << "\" in:\n" << text;
}

inline std::size_t count_lines(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

class ProgramTest : public testing::Test {
 protected:
  ProgramTest() {
    std::string pattern = testing::TempDir() + "hitspark-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) std::abort();
    folder = pattern;
  }
  ~ProgramTest() override { std::filesystem::remove_all(folder); }

  void write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
    return bytes.str();
  }

  /// `piped` is a file to give it through a pipe.
  Outcome run(const std::vector<std::string>& arguments, const std::string& output = ".out",
              const std::string& piped = "") const {
    std::string command = "cd " + quote(folder.string()) + " && ";
    if (!piped.empty()) command += "cat " + quote(piped) + " | ";
    command += quote(HITSPARK_PROGRAM);
    for (const std::string& argument : arguments) command += " " + quote(argument);
    const int status = std::system((command + " >" + quote(output) + " 2>.err").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
  }

  std::filesystem::path folder;

 private:
  static std::string quote(const std::string& word) {
    std::string text = "'";
    for (const char c : word) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return text + "'";
  }
};

}  // namespace hitspark::test
