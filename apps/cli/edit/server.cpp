#include "edit/server.hpp"

#include <httplib.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <random>
#include <shared_mutex>
#include <thread>

#include "console.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it.

namespace hitspark::cli::editor {
namespace {

constexpr std::size_t max_request_bytes = std::size_t{4} << 20;
constexpr const char* loopback = "127.0.0.1";

std::string new_token() {
  std::random_device device("/dev/urandom");
  std::string token(32, '0');
  for (char& digit : token) digit = "0123456789abcdef"[device() % 16];
  return token;
}

// Takes as long for any guess of the right length.
bool is_token(const std::string& guess, const std::string& token) {
  if (guess.size() != token.size()) return false;
  int difference = 0;
  for (std::size_t i = 0; i < token.size(); ++i) difference |= guess[i] ^ token[i];
  return difference == 0;
}

struct Refusal {
  int status = 0;  ///< 0 for none.
  const char* reason = "";
};

// It runs before any of the body is read.
Refusal screen(const httplib::Request& request, const std::string& host, const std::string& token) {
  if (request.get_header_value("Host") != host) return {403, "This is not the editor's address."};
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return {403, "Only the editor's own page may ask."};
  const bool posts = request.method == "POST";
  if (!is_token(posts ? request.get_header_value("X-Token") : request.get_param_value("token"),
                token))
    return {403, "Open the whole address that hitspark edit printed. It is new at each start."};
  if (!posts) return request.method == "GET" ? Refusal{} : Refusal{405, "Use GET or POST."};
  // The size of a body in chunks, or of a compressed one, is not known until it has been read.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      !request.has_header("Content-Length")) {
    return {411, "A request must state its length."};
  }
  return {};
}

}  // namespace

Status serve(int port, const std::function<void(const std::string&)>& announce,
             const Answerer& answer) {
  std::signal(SIGPIPE, SIG_IGN);
  std::shared_mutex answering;
  httplib::Server server;
  // The library would also let another program listen on the same port.
  server.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  const int bound = port == 0                             ? server.bind_to_any_port(loopback)
                    : server.bind_to_port(loopback, port) ? port
                                                          : -1;
  if (bound < 0) {
    return Error{ErrorCode::invalid_argument, "cannot listen on port " + std::to_string(port) +
                                                  "; leave out --port to take a free one"};
  }
  // A browser leaves out the usual port.
  const std::string host = loopback + (bound == 80 ? "" : ":" + std::to_string(bound));
  const std::string token = new_token();

  // The body of a refused request must not be read as the next request.
  server.set_keep_alive_max_count(1);
  server.set_payload_max_length(max_request_bytes);
  server.set_default_headers({{"Cache-Control", "no-store"},
                              {"Referrer-Policy", "no-referrer"},
                              {"X-Content-Type-Options", "nosniff"},
                              {"X-Frame-Options", "DENY"}});
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const Refusal refusal = screen(request, host, token);
    if (refusal.status == 0) return httplib::Server::HandlerResponse::Unhandled;
    response.status = refusal.status;
    response.set_content(refusal.reason, "text/plain");
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Get("/", [](const httplib::Request&, httplib::Response& response) {
    response.set_content(std::string(page_template()), "text/html; charset=utf-8");
  });
  server.Post("/api/[a-z]{1,20}", [&](const httplib::Request& request,
                                      httplib::Response& response) {
    const std::shared_lock lock(answering);
    // Not called JSON, which the library would take the time to compress.
    response.set_content(answer(request.path.substr(5), request.body), "application/octet-stream");
  });

  // An interrupt waits for the answers that are under way, so that no write is cut short.
  sigset_t endings;
  sigemptyset(&endings);
  for (const int ending : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&endings, ending);
  pthread_sigmask(SIG_BLOCK, &endings, nullptr);
  announce("http://" + host + "/?token=" + token);
  std::thread([&] {
    server.listen_after_bind();
    kill(getpid(), SIGTERM);
  }).detach();
  int ending = 0;
  sigwait(&endings, &ending);
  answering.lock();
  std::fflush(nullptr);
  std::_Exit(0);
}

void open_browser(const std::string& address) {
  std::thread([url = address]() mutable {
#ifdef __APPLE__
    std::string opener = "open";
#else
    std::string opener = "xdg-open";
#endif
    std::array<char*, 3> words{opener.data(), url.data()};
    // The browser must hear signals as usual, and outlive a Ctrl-C in this terminal.
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigmask(&settings, &none);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, words[0], nullptr, &settings, words.data(), environ) == 0)
      waitpid(child, &status, 0);
    posix_spawnattr_destroy(&settings);
    if (status != 0) print_error("hitspark: cannot open a browser; open the address yourself\n");
  }).detach();
}

}  // namespace hitspark::cli::editor
