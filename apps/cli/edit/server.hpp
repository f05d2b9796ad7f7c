// A web server for one user on this machine.
#pragma once

#include <functional>
#include <hitspark/result.hpp>
#include <string>
#include <string_view>

namespace hitspark::cli::editor {

/// Takes the NAME and the body of a POST to /api/NAME, and returns JSON. Called from any thread.
using Answerer = std::function<std::string(std::string_view, const std::string&)>;

/// Listens on 127.0.0.1 until the program ends. `announce` is given the page's address.
Status serve(int port, const std::function<void(const std::string&)>& announce,
             const Answerer& answer);

/// Says so if it cannot.
void open_browser(const std::string& address);

/// page/index.html with its style and scripts, from embed_page.cmake.
std::string_view page_template();

}  // namespace hitspark::cli::editor
