// What the fuzzers share.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace hitspark::fuzz {

inline void require(bool truth, std::string_view promise) {
  if (truth) return;
  std::fprintf(stderr, "broken promise: %s\n", std::string(promise).c_str());
  std::abort();
}

/// A temporary game folder, for what reads more than one file.
class ScratchGame {
 public:
  ScratchGame() { std::filesystem::create_directories(root_ / "data"); }
  ~ScratchGame() { std::filesystem::remove_all(root_); }

  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::filesystem::path path = root_ / "data" / name;
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
  }

 private:
  std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                ("hitspark-fuzz-" + std::to_string(std::random_device{}()));
};

}  // namespace hitspark::fuzz
