// Reading models from text, and from files in a folder of the test's own.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "formats/load.hpp"
#include "support/printing.hpp"

namespace hitspark::test {

inline Result<formats::Loaded> load_text(std::string_view text, const LoadOptions& options = {},
                                         formats::Purpose purpose = formats::Purpose::load) {
  formats::Context context("sample", options, purpose);
  return formats::load_bytes(formats::as_bytes(text), context);
}

inline ModelDef def_of(std::string_view text, const LoadOptions& options = {}) {
  const auto loaded = load_text(text, options);
  EXPECT_TRUE(succeeds(loaded));
  return loaded ? loaded->model.def() : ModelDef{.animations = {{.frames = {{}}}}};
}

/// What `check` finds, as "LINE topic: message" lines.
inline std::string findings_of(std::string_view text, const LoadOptions& options = {}) {
  const auto loaded = load_text(text, options, formats::Purpose::check);
  if (!loaded) return loaded.error().text();
  std::string lines;
  for (const formats::Finding& finding : loaded->findings) {
    lines += std::to_string(finding.note.line) + " " + std::string(finding.topic) + ": " +
             formats::note_of(finding).message + "\n";
  }
  return lines;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

class Folder {
 public:
  Folder() { std::filesystem::create_directories(path); }
  ~Folder() { std::filesystem::remove_all(path); }

  std::filesystem::path write(std::string_view name, std::string_view bytes) const {
    std::filesystem::path file = path / formats::path_from_utf8(name);
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
  }

  std::filesystem::path path =
      testing::TempDir() + "hitspark-" + std::to_string(std::random_device{}());
};

}  // namespace hitspark::test
