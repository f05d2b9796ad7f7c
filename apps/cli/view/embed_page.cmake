# Joins a page's files into one, and writes it to OUTPUT as C++.
# The scripts become one module, so they lose their imports and share their top-level names.
string(REPLACE "," ";" scripts "${SCRIPTS}")
set(code "")
foreach(script IN LISTS scripts)
  file(READ ${PAGE}/${script} text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND code "${text}\n")
endforeach()

string(REPLACE "," ";" styles "${STYLES}")
set(style "")
foreach(sheet IN LISTS styles)
  file(READ ${PAGE}/${sheet} text)
  string(APPEND style "${text}")
endforeach()

file(READ ${PAGE}/index.html page)
string(REPLACE [[<link rel="stylesheet" href="style.css">]] "<style>\n${style}</style>" page "${page}")
string(REPLACE [[ src="main.js">]] ">\n${code}" page "${page}")

# An array, as MSVC limits the length of a string literal.
string(HEX "${page}" hex)
string(REGEX REPLACE "................................" "\\0\n" hex "${hex}")
string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," bytes "${hex}")
file(WRITE ${OUTPUT} "// Made by embed_page.cmake.
#include <string_view>

namespace hitspark::cli::${NAMESPACE} {

std::string_view page_template() {
  static const unsigned char bytes[] = {
${bytes}};
  return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}

}  // namespace hitspark::cli::${NAMESPACE}
")
