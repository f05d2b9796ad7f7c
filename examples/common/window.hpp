// A window of pixel art on SDL2: sprites, text and keys.
#pragma once

#include <SDL.h>

#include <bitset>
#include <hitspark/query.hpp>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace common {

using Colour = SDL_Color;
inline constexpr Colour white{255, 255, 255, 255};
inline constexpr Colour grey{150, 155, 190, 255};
inline constexpr Colour gold{255, 210, 63, 255};
inline constexpr Colour red{255, 80, 90, 255};
inline constexpr Colour cyan{95, 225, 255, 255};
inline constexpr Colour ink{14, 12, 30, 255};

/// A picture cut into cells, which are numbered along its rows. It lives as long as its Window.
struct Sheet {
  SDL_Texture* texture = nullptr;
  int columns = 1;
  SDL_Point cell{};    ///< Its size.
  SDL_Point origin{};  ///< The point of a cell that is drawn at the given position.
};

struct Look {
  bool mirrored = false;
  double angle = 0;  ///< Degrees, clockwise.
  Colour tint = white;
};

/// Its constructor and `load` throw std::runtime_error.
class Window {
 public:
  static constexpr int letter_width = 6;

  Window(const char* title, int width, int height);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Reads the keyboard. False once the player has quit.
  bool poll();
  /// Whether the key went down since `forget_presses`.
  [[nodiscard]] bool pressed(SDL_Scancode key) const { return presses_[key]; }
  /// Whether it is down, or was for a moment.
  [[nodiscard]] bool held(SDL_Scancode key) const;
  /// -1, 0 or 1.
  [[nodiscard]] int axis(SDL_Scancode less, SDL_Scancode more) const {
    return static_cast<int>(held(more)) - static_cast<int>(held(less));
  }
  void forget_presses() { presses_.reset(); }
  void forget_press(SDL_Scancode key) { presses_.reset(key); }

  /// A PNG file under examples/. With no cell size, the whole is one cell.
  Sheet load(const std::string& path, SDL_Point cell = {}, SDL_Point origin = {});
  void draw(const Sheet& sheet, int cell, SDL_Point at, const Look& look = {});
  void fill(const SDL_Rect& rect, Colour colour);
  void dots(std::span<const SDL_Point> points, Colour colour);
  /// Fills an outline, all of which can be seen from its first corner.
  void polygon(std::span<const SDL_FPoint> corners, Colour colour);
  /// Fills two discs and the ground between them.
  void stroke(SDL_FPoint from, SDL_FPoint to, float from_radius, float to_radius, Colour colour);
  void meter(const SDL_Rect& rect, int value, int full, Colour colour);
  /// Capitals, digits and a little punctuation.
  void text(std::string_view text, SDL_Point at, Colour colour = white, int scale = 1);
  /// A row of keys, each with what it does.
  void legend(std::initializer_list<std::pair<std::string_view, std::string_view>> keys,
              SDL_Point at);
  /// Outlines the zones of a step, coloured by role. A zone's z moves it down the screen.
  void zones(std::span<const hitspark::PlacedZone> zones, int camera_x = 0, int camera_y = 0);
  /// Shows the frame, and starts the next.
  void present();

 private:
  SDL_Window* window_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
  SDL_Texture* canvas_ = nullptr;
  Sheet font_;
  std::bitset<SDL_NUM_SCANCODES> presses_;
};

}  // namespace common
