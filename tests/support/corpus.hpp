// Real files from public games are not ours to ship. Tests that read them find the folder through
// HITSPARK_CORPUS, and report themselves as skipped without it.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace hitspark::test {

inline std::filesystem::path corpus() {
  const char* folder = std::getenv("HITSPARK_CORPUS");
  return folder == nullptr ? "" : folder;
}

}  // namespace hitspark::test

#define SKIP_WITHOUT_CORPUS() \
  if (hitspark::test::corpus().empty()) GTEST_SKIP() << "HITSPARK_CORPUS is not set"
