// Holds the manual to the code: its snippets are compiled ones, and its links lead somewhere.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;
using Snippets = std::map<std::string, std::string>;

const fs::path root = HITSPARK_SOURCE_DIR;

Lines read_lines(const fs::path& path) {
  Lines lines;
  std::ifstream in(path);
  for (std::string line; std::getline(in, line);) {
    lines.push_back(line.erase(line.find_last_not_of(" \r") + 1));
  }
  return lines;
}

std::vector<fs::path> files_in(const fs::path& folder, const std::set<fs::path>& extensions) {
  std::vector<fs::path> files;
  if (!fs::exists(folder)) return files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (extensions.contains(entry.path().extension())) files.push_back(entry.path());
  }
  return files;
}

std::vector<fs::path> pages() {
  std::vector<fs::path> found = files_in(root / "docs", {".md"});
  for (const fs::path& page : files_in(root / "examples", {".md"})) found.push_back(page);
  for (const auto& entry : fs::directory_iterator(root)) {
    if (entry.path().extension() == ".md") found.push_back(entry.path());
  }
  return found;
}

std::string trimmed(const std::string& line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

// What stands between the two marks, on a line that holds nothing else.
std::string between(const std::string& line, const std::string& open, const std::string& close) {
  const std::string text = trimmed(line);
  if (!text.starts_with(open) || !text.ends_with(close)) return "";
  return text.substr(open.size(), text.size() - open.size() - close.size());
}

// One text, without common indentation or blank lines at its ends.
std::string dedent(const Lines& lines) {
  std::size_t indent = std::string::npos;
  for (const std::string& line : lines) indent = std::min(indent, line.find_first_not_of(' '));
  std::string text;
  for (const std::string& line : lines) {
    if (!line.empty() || !text.empty()) text += line.substr(std::min(indent, line.size())) + "\n";
  }
  return text.erase(text.find_last_not_of('\n') + 1);
}

// A file that no CMakeLists.txt beside or above it names would not be compiled.
bool is_built(const fs::path& source) {
  if (source.extension() == ".hpp") return true;
  for (fs::path folder = source.parent_path(); folder != root; folder = folder.parent_path()) {
    for (const std::string& line : read_lines(folder / "CMakeLists.txt")) {
      if (line.find(source.filename().string()) != std::string::npos) return true;
    }
  }
  return false;
}

void collect_snippets(const fs::path& source, Snippets& snippets) {
  std::string name;
  Lines region;
  for (const std::string& line : read_lines(source)) {
    if (const std::string opened = between(line, "// [snippet ", "]"); !opened.empty()) {
      EXPECT_EQ(name, "") << source << ": snippet " << opened << " starts inside another";
      EXPECT_TRUE(is_built(source)) << source << " is in no CMakeLists.txt";
      name = opened;
      region.clear();
    } else if (trimmed(line) == "// [end]") {
      EXPECT_TRUE(snippets.emplace(name, dedent(region)).second) << name << " is defined twice";
      name.clear();
    } else {
      region.push_back(line);
    }
  }
  EXPECT_EQ(name, "") << source << ": the snippet has no end";
}

// A page, with its fenced blocks apart from its prose.
struct Page {
  struct Block {
    std::size_t line;
    std::string language;
    std::string snippet;
    Lines code;
  };

  explicit Page(const Lines& lines) : prose(lines.size()) {
    bool fenced = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const std::string line = trimmed(lines[i]);
      if (line.starts_with("```")) {
        fenced = !fenced;
        const std::string snippet = i > 0 ? between(lines[i - 1], "<!-- snippet: ", " -->") : "";
        if (fenced) blocks.push_back({i + 1, trimmed(line.substr(3)), snippet, {}});
      } else if (fenced) {
        blocks.back().code.push_back(lines[i]);
      } else {
        prose[i] = line;
      }
    }
    ends_in_a_block = fenced;
  }

  bool ends_in_a_block = false;
  std::vector<Block> blocks;
  Lines prose;
};

Lines snippet_faults(const Page& page, const Snippets& snippets) {
  const std::set<std::string> compiled{"c", "C", "cc", "cpp", "c++", "C++", "cxx", "h", "hpp"};
  Lines faults;
  for (const Page::Block& block : page.blocks) {
    if (block.snippet.empty() && !compiled.contains(block.language)) continue;
    const std::string at = std::to_string(block.line) + ": ";
    const auto found = snippets.find(block.snippet);
    if (block.snippet.empty()) {
      faults.push_back(at + "no <!-- snippet: NAME --> stands before this block");
    } else if (found == snippets.end()) {
      faults.push_back(at + "no source has a snippet " + block.snippet);
    } else if (found->second != dedent(block.code)) {
      faults.push_back(at + "the source reads:\n" + found->second);
    }
  }
  // It would hide the rest of the page, links and all.
  if (page.ends_in_a_block) {
    faults.push_back(std::to_string(page.blocks.back().line) + ": this block has no end");
  }
  return faults;
}

// As GitHub makes them.
std::set<std::string> anchors_of(const Page& page) {
  std::set<std::string> anchors;
  std::map<std::string, int> seen;
  for (const std::string& line : page.prose) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const unsigned char c : line.substr(line.find(' ') + 1)) {
      if (c == ' ') anchor += '-';
      if (std::isalnum(c) != 0 || c == '-' || c == '_' || c > 127) anchor += char(std::tolower(c));
    }
    const int repeats = seen[anchor]++;
    anchors.insert(repeats == 0 ? anchor : anchor + "-" + std::to_string(repeats));
  }
  return anchors;
}

Lines links_in(const std::string& line) {
  std::string text;
  bool in_code = false;
  for (const char c : line) {
    if (c == '`') in_code = !in_code;
    if (!in_code) text += c;
  }
  Lines links;
  for (const std::string open : {"](", "src=\"", "href=\""}) {
    for (auto at = text.find(open); at != std::string::npos; at = text.find(open, at)) {
      at += open.size();
      links.push_back(text.substr(at, text.find_first_of(")\" ", at) - at));
    }
  }
  return links;
}

Lines link_faults(const Page& page, const fs::path& folder) {
  Lines faults;
  for (std::size_t i = 0; i < page.prose.size(); ++i) {
    for (const std::string& link : links_in(page.prose[i])) {
      if (link.find(':') != std::string::npos) continue;
      const std::size_t hash = link.find('#');
      const fs::path file = folder / link.substr(0, hash);
      bool resolves = fs::exists(file);
      if (hash == 0 || (hash != std::string::npos && file.extension() == ".md")) {
        const Page target = hash == 0 ? page : Page(read_lines(file));
        resolves = anchors_of(target).contains(link.substr(hash + 1));
      }
      if (!resolves) faults.push_back(std::to_string(i + 1) + ": nothing is at " + link);
    }
  }
  return faults;
}

void report(const fs::path& path, const Lines& faults) {
  for (const std::string& fault : faults) ADD_FAILURE() << path.string() << ":" << fault;
}

TEST(Manual, ShowsSnippetsAsTheyAreCompiled) {
  Snippets snippets;
  for (const char* folder : {"tests/docs", "examples"}) {
    for (const fs::path& source : files_in(root / folder, {".c", ".cpp", ".hpp"})) {
      collect_snippets(source, snippets);
    }
  }
  for (const fs::path& path : pages()) {
    report(path, snippet_faults(Page(read_lines(path)), snippets));
  }
}

TEST(Manual, LinksResolve) {
  for (const fs::path& path : pages()) {
    report(path, link_faults(Page(read_lines(path)), path.parent_path()));
  }
}

TEST(ManualChecker, FindsBlocksThatAreUnmarkedUnknownOrStale) {
  const Page page({"<!-- snippet: a -->", "```cpp", "  int a;", "```",  //
                   "```c", "int b;", "```",                             //
                   "<!-- snippet: c -->", "```cpp", "int c;", "```",    //
                   "<!-- snippet: a -->", "```cpp", "int d;", "```",    //
                   "```sh", "ls", "```"});
  EXPECT_EQ(snippet_faults(page, {{"a", "int a;"}}),
            (Lines{"5: no <!-- snippet: NAME --> stands before this block",
                   "9: no source has a snippet c", "13: the source reads:\nint a;"}));
}

TEST(ManualChecker, FindsABlockWithNoEnd) {
  EXPECT_EQ(snippet_faults(Page({"```sh", "ls", "```", "```", "[a](none.md)"}), {}),
            (Lines{"4: this block has no end"}));
}

TEST(ManualChecker, FindsBrokenLinks) {
  const Page page({"## The `step`, again", "[a](LICENSE) [b](#the-step-again) `f[0](x)`",
                   "[c](LICENCE) [d](#step) [e](https://example.com)", "<img src=\"none.png\">"});
  EXPECT_EQ(link_faults(page, root), (Lines{"3: nothing is at LICENCE", "3: nothing is at #step",
                                            "4: nothing is at none.png"}));
}

}  // namespace
