#include "common/window.hpp"

#include <spng.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <vector>

namespace hs = hitspark;

namespace common {
namespace {

[[noreturn]] void fail_to_open(const std::string& cause) {
  throw std::runtime_error("cannot open a window: " + cause +
                           "\nTo play with none: --autoplay --headless --ticks 3600");
}

// Traces the edge of a shape, in screen pixels.
struct Tracer {
  [[nodiscard]] SDL_Point at(double x, double y) const {
    return {static_cast<int>(std::floor(x)) + shift.x, static_cast<int>(std::floor(y)) + shift.y};
  }

  void close(std::vector<SDL_Point> corners) const {
    corners.push_back(corners.front());
    SDL_RenderDrawLines(renderer, corners.data(), static_cast<int>(corners.size()));
  }

  void operator()(const hs::Box& box) const {
    const SDL_Point first = at(box.left.to_double(), box.top.to_double());
    const SDL_Point last = at(box.right.to_double(), box.bottom.to_double());
    const SDL_Rect rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    SDL_RenderDrawRect(renderer, &rect);
  }

  void operator()(const hs::Circle& circle) const {
    if (circle.radius >= 1) {
      (*this)(hs::Capsule{circle.x, circle.y, circle.x, circle.y, circle.radius});
    } else {
      const SDL_Point dot = at(circle.x.to_double(), circle.y.to_double());
      SDL_RenderDrawPoint(renderer, dot.x, dot.y);
    }
  }

  // Half a circle about each end.
  void operator()(const hs::Capsule& capsule) const {
    constexpr int steps = 8;
    double turn =
        std::atan2((capsule.x2 - capsule.x1).to_double(), (capsule.y1 - capsule.y2).to_double());
    const double radius = capsule.radius.to_double();
    std::vector<SDL_Point> corners;
    for (const hs::Point end : {hs::Point{capsule.x1, capsule.y1}, {capsule.x2, capsule.y2}}) {
      for (int step = 0; step <= steps; ++step) {
        const double angle = turn + std::numbers::pi * step / steps;
        corners.push_back(at(end.x.to_double() + radius * std::cos(angle),
                             end.y.to_double() + radius * std::sin(angle)));
      }
      turn += std::numbers::pi;
    }
    close(corners);
  }

  void operator()(const hs::Polygon& polygon) const {
    std::vector<SDL_Point> corners;
    for (const hs::Point corner : polygon.corners()) {
      corners.push_back(at(corner.x.to_double(), corner.y.to_double()));
    }
    close(corners);
  }

  void operator()(const hs::Mask& mask) const {
    std::vector<SDL_Point> edge;
    for (int y = mask.top(); y < mask.top() + mask.height(); ++y) {
      for (int x = mask.left(); x < mask.left() + mask.width(); ++x) {
        const bool inner = mask.solid(x - 1, y) && mask.solid(x + 1, y) && mask.solid(x, y - 1) &&
                           mask.solid(x, y + 1);
        if (mask.solid(x, y) && !inner) edge.push_back(at(x, y));
      }
    }
    SDL_RenderDrawPoints(renderer, edge.data(), static_cast<int>(edge.size()));
  }

  SDL_Renderer* renderer;
  SDL_Point shift;
};

Colour colour_of(hs::Role role) {
  if (role == hs::Role::attack) return {255, 50, 50, 255};
  if (role == hs::Role::body) return {70, 255, 130, 220};
  if (role == hs::Role::guard) return cyan;
  return role == hs::Role::sensor ? gold : Colour{255, 255, 255, 70};
}

}  // namespace

Window::Window(const char* title, int width, int height) {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) fail_to_open(SDL_GetError());
  // With no display, SDL falls back to a window that nobody can see or close.
  if (SDL_getenv("SDL_VIDEODRIVER") == nullptr &&
      std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen") {
    fail_to_open("there is no display");
  }
  window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 2 * width,
                             2 * height, SDL_WINDOW_RESIZABLE);
  if (window_ == nullptr) fail_to_open(SDL_GetError());
  renderer_ = SDL_CreateRenderer(window_, -1, SDL_RENDERER_PRESENTVSYNC);
  if (renderer_ == nullptr) fail_to_open(SDL_GetError());
  SDL_RenderSetLogicalSize(renderer_, width, height);
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  // Everything is drawn small and enlarged at the end, so that all pixels are of one size.
  canvas_ =
      SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width, height);
  if (canvas_ == nullptr) fail_to_open(SDL_GetError());
  SDL_SetRenderTarget(renderer_, canvas_);
  font_ = load("common/assets/font.png", {letter_width, 8});
}

Window::~Window() {
  SDL_DestroyRenderer(renderer_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

bool Window::poll() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) presses_.set(event.key.keysym.scancode);
  }
  return !pressed(SDL_SCANCODE_ESCAPE);
}

bool Window::held(SDL_Scancode key) const {
  return pressed(key) || SDL_GetKeyboardState(nullptr)[key] != 0;
}

Sheet Window::load(const std::string& path, SDL_Point cell, SDL_Point origin) {
  const std::string full_path = EXAMPLES_DIR + path;
  std::size_t size = 0;
  const std::unique_ptr<void, void (*)(void*)> file(SDL_LoadFile(full_path.c_str(), &size),
                                                    SDL_free);
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
  const auto check = [&](int error) {
    if (error != 0) throw std::runtime_error(full_path + ": " + spng_strerror(error));
  };
  if (file == nullptr) throw std::runtime_error(full_path + ": cannot be read");
  spng_ihdr header{};
  check(spng_set_png_buffer(png.get(), file.get(), size));
  check(spng_get_ihdr(png.get(), &header));
  std::vector<std::uint32_t> pixels(std::size_t{header.width} * header.height);
  check(spng_decode_image(png.get(), pixels.data(), 4 * pixels.size(), SPNG_FMT_RGBA8,
                          SPNG_DECODE_TRNS));

  const SDL_Point whole{static_cast<int>(header.width), static_cast<int>(header.height)};
  SDL_Texture* texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32,
                                           SDL_TEXTUREACCESS_STATIC, whole.x, whole.y);
  SDL_UpdateTexture(texture, nullptr, pixels.data(), 4 * whole.x);
  SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
  if (cell.x == 0) cell = whole;
  return {texture, std::max(1, whole.x / cell.x), cell, origin};
}

void Window::draw(const Sheet& sheet, int cell, SDL_Point at, const Look& look) {
  const SDL_Rect from{cell % sheet.columns * sheet.cell.x, cell / sheet.columns * sheet.cell.y,
                      sheet.cell.x, sheet.cell.y};
  const SDL_Point origin{look.mirrored ? sheet.cell.x - sheet.origin.x : sheet.origin.x,
                         sheet.origin.y};
  const SDL_Rect to{at.x - origin.x, at.y - origin.y, from.w, from.h};
  SDL_SetTextureColorMod(sheet.texture, look.tint.r, look.tint.g, look.tint.b);
  SDL_SetTextureAlphaMod(sheet.texture, look.tint.a);
  SDL_RenderCopyEx(renderer_, sheet.texture, &from, &to, look.angle, &origin,
                   look.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Window::fill(const SDL_Rect& rect, Colour colour) {
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRect(renderer_, &rect);
}

void Window::dots(std::span<const SDL_Point> points, Colour colour) {
  SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderDrawPoints(renderer_, points.data(), static_cast<int>(points.size()));
}

void Window::polygon(std::span<const SDL_FPoint> corners, Colour colour) {
  std::vector<SDL_Vertex> fan;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    for (const SDL_FPoint corner : {corners[0], corners[i - 1], corners[i]}) {
      fan.push_back({corner, colour, {}});
    }
  }
  SDL_RenderGeometry(renderer_, nullptr, fan.data(), static_cast<int>(fan.size()), nullptr, 0);
}

void Window::stroke(SDL_FPoint from, SDL_FPoint to, float from_radius, float to_radius,
                    Colour colour) {
  const int steps = std::max(from_radius, to_radius) > 20 ? 20 : 6;
  float turn = std::atan2(to.x - from.x, from.y - to.y);
  std::vector<SDL_FPoint> corners;
  for (const auto& [end, radius] : {std::pair{from, from_radius}, std::pair{to, to_radius}}) {
    for (int step = 0; step <= steps; ++step) {
      const float angle =
          turn + std::numbers::pi_v<float> * static_cast<float>(step) / static_cast<float>(steps);
      corners.push_back({end.x + radius * std::cos(angle), end.y + radius * std::sin(angle)});
    }
    turn += std::numbers::pi_v<float>;
  }
  polygon(corners, colour);
}

void Window::meter(const SDL_Rect& rect, int value, int full, Colour colour) {
  fill({rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2}, ink);
  fill(rect, {60, 56, 96, 255});
  const int width = (rect.w * value + full - 1) / full;
  if (width <= 0) return;
  fill({rect.x, rect.y, width, rect.h}, colour);
  fill({rect.x, rect.y, width, 1}, {255, 255, 255, 120});
}

void Window::text(std::string_view text, SDL_Point at, Colour colour, int scale) {
  for (const auto& [drop, tint] : {std::pair{1, ink}, std::pair{0, colour}}) {
    SDL_SetTextureColorMod(font_.texture, tint.r, tint.g, tint.b);
    SDL_Rect to{at.x + drop, at.y + drop, font_.cell.x * scale, font_.cell.y * scale};
    for (const char letter : text) {
      const int cell = letter - ' ';
      const SDL_Rect from{cell % font_.columns * font_.cell.x, cell / font_.columns * font_.cell.y,
                          font_.cell.x, font_.cell.y};
      SDL_RenderCopy(renderer_, font_.texture, &from, &to);
      to.x += to.w;
    }
  }
}

void Window::legend(std::initializer_list<std::pair<std::string_view, std::string_view>> keys,
                    SDL_Point at) {
  for (const auto& [key, action] : keys) {
    text(key, at, gold);
    at.x += letter_width * static_cast<int>(key.size() + 1);
    text(action, at, grey);
    at.x += letter_width * static_cast<int>(action.size() + 3);
  }
}

void Window::zones(std::span<const hs::PlacedZone> zones, int camera_x, int camera_y) {
  for (const hs::PlacedZone& zone : zones) {
    const Colour colour = colour_of(zone.role);
    SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
    const hs::Depth depth = zone.collider.depth();
    const int z = ((depth.back + depth.front) / 2).to_int();
    std::visit(Tracer{renderer_, {-camera_x, z - camera_y}}, zone.collider.shape());
  }
}

void Window::present() {
  SDL_SetRenderTarget(renderer_, nullptr);
  SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
  SDL_RenderClear(renderer_);
  SDL_RenderCopy(renderer_, canvas_, nullptr, nullptr);
  SDL_RenderPresent(renderer_);
  SDL_SetRenderTarget(renderer_, canvas_);
}

}  // namespace common
