#include <gif_lib.h>

#include <cstring>
#include <hitspark/model.hpp>
#include <string>

#include "formats/image/codecs.hpp"

namespace hitspark::formats::image {
namespace {

/// Walks a file's frames. After `next_frame`, call `skip_pixels` or `paint`.
class GifFile {
 public:
  explicit GifFile(std::span<const std::byte> bytes)
      : rest_(bytes), gif_(DGifOpen(this, supply, &open_error_)) {}
  ~GifFile() { DGifCloseFile(gif_, nullptr); }
  GifFile(const GifFile&) = delete;
  GifFile& operator=(const GifFile&) = delete;

  /// False at the end of the file.
  Result<bool> next_frame() {
    if (gif_ == nullptr) return damaged();
    control_ = no_control;
    // Some tools leave out the closing byte.
    while (!rest_.empty()) {
      GifRecordType record = UNDEFINED_RECORD_TYPE;
      if (DGifGetRecordType(gif_, &record) == GIF_ERROR) return damaged();
      if (record == TERMINATE_RECORD_TYPE) break;
      if (record == IMAGE_DESC_RECORD_TYPE) {
        if (DGifGetImageHeader(gif_) == GIF_ERROR) return damaged();
        return true;
      }
      if (!read_extension()) return damaged();
    }
    return false;
  }

  Status skip_pixels() {
    int code_size = 0;
    GifByteType* block = nullptr;
    int result = DGifGetCode(gif_, &code_size, &block);
    while (result == GIF_OK && block != nullptr) result = DGifGetCodeNext(gif_, &block);
    return result == GIF_OK ? Status{} : damaged();
  }

  Status paint(Picture& canvas, Transparency transparency) {
    const Rect rect = frame_rect();
    if (rect.empty()) return skip_pixels();
    const int clear = transparency == Transparency::first_entry ? 0 : control_.TransparentColor;
    std::vector<GifPixelType> line(rect.width);
    for (const int row : row_order()) {
      if (DGifGetLine(gif_, line.data(), rect.width) == GIF_ERROR) return damaged();
      const Rect shown = common({rect.x, rect.y + row, rect.width, 1}, canvas.bounds());
      for (int x = shown.x; x < shown.right(); ++x) {
        if (line[x - rect.x] != clear) paint_pixel(canvas.pixel(x, shown.y), line[x - rect.x]);
      }
    }
    return {};
  }

  [[nodiscard]] Rect screen() const { return {0, 0, gif_->SWidth, gif_->SHeight}; }
  [[nodiscard]] Rect frame_rect() const {
    return {gif_->Image.Left, gif_->Image.Top, gif_->Image.Width, gif_->Image.Height};
  }
  /// As in browsers, a delay under 20 ms stands for the default.
  [[nodiscard]] int milliseconds() const {
    return control_.DelayTime < 2 ? default_milliseconds : control_.DelayTime * 10;
  }
  [[nodiscard]] int disposal() const { return control_.DisposalMode; }
  [[nodiscard]] bool loops() const { return loops_; }

 private:
  static constexpr GraphicsControlBlock no_control{DISPOSAL_UNSPECIFIED, false, 0,
                                                   NO_TRANSPARENT_COLOR};

  static int supply(GifFileType* gif, GifByteType* buffer, int wanted) {
    std::span<const std::byte>& rest = static_cast<GifFile*>(gif->UserData)->rest_;
    const std::size_t count = std::min(static_cast<std::size_t>(wanted), rest.size());
    if (count > 0) std::memcpy(buffer, rest.data(), count);
    rest = rest.subspan(count);
    return static_cast<int>(count);
  }

  [[nodiscard]] Error damaged() const {
    const char* cause = GifErrorString(gif_ == nullptr ? open_error_ : gif_->Error);
    if (rest_.empty()) cause = "it ends early";
    return {ErrorCode::bad_file,
            std::string("the GIF image is damaged: ") + (cause == nullptr ? "bad data" : cause)};
  }

  bool read_extension() {
    int kind = 0;
    GifByteType* block = nullptr;  // Its first byte is its length.
    int result = DGifGetExtension(gif_, &kind, &block);
    if (result == GIF_OK && block != nullptr) {
      if (kind == GRAPHICS_EXT_FUNC_CODE) DGifExtensionToGCB(block[0], block + 1, &control_);
      if (kind == APPLICATION_EXT_FUNC_CODE && block[0] == 11) {
        loops_ = loops_ || std::memcmp(block + 1, "NETSCAPE2.0", 11) == 0;
      }
    }
    while (result == GIF_OK && block != nullptr) result = DGifGetExtensionNext(gif_, &block);
    return result == GIF_OK;
  }

  [[nodiscard]] std::vector<int> row_order() const {
    std::vector<int> rows;
    const auto add_pass = [&](int first, int step) {
      for (int row = first; row < gif_->Image.Height; row += step) rows.push_back(row);
    };
    if (gif_->Image.Interlace) {
      add_pass(0, 8);
      for (const int step : {8, 4, 2}) add_pass(step / 2, step);
    } else {
      add_pass(0, 1);
    }
    return rows;
  }

  void paint_pixel(std::uint8_t* pixel, int index) const {
    const ColorMapObject* palette =
        gif_->Image.ColorMap != nullptr ? gif_->Image.ColorMap : gif_->SColorMap;
    const bool listed = palette != nullptr && index < palette->ColorCount;
    const GifColorType colour = listed ? palette->Colors[index] : GifColorType{};
    pixel[0] = colour.Red;
    pixel[1] = colour.Green;
    pixel[2] = colour.Blue;
    pixel[3] = 255;
  }

  std::span<const std::byte> rest_;
  int open_error_ = 0;
  GifFileType* gif_;
  GraphicsControlBlock control_ = no_control;
  bool loops_ = false;
};

void erase(Picture& canvas, Rect rect) {
  rect = common(rect, canvas.bounds());
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::memset(canvas.pixel(rect.x, y), 0, Picture::channels * rect.width);
  }
}

}  // namespace

Result<Outline> inspect_gif(std::span<const std::byte> bytes) {
  GifFile file(bytes);
  Outline outline;
  Rect canvas;
  std::int64_t pixels = 0;
  for (;;) {
    const Result<bool> found = file.next_frame();
    if (!found) return found.error();
    if (!*found) break;
    const Rect rect = file.frame_rect();
    // As in browsers, the first frame enlarges a screen that is too small for it.
    if (outline.milliseconds.empty()) {
      canvas = around(file.screen(), {0, 0, rect.right(), rect.bottom()});
    }
    if (outline.milliseconds.size() == max_frames) {
      return Error{ErrorCode::out_of_range, "the image has more than the limit of " +
                                                std::to_string(max_frames) + " frames"};
    }
    outline.milliseconds.push_back(file.milliseconds());
    pixels += std::max(canvas.area(), rect.area());
    Status status = check_size(canvas.width, canvas.height, pixels);
    if (status) status = file.skip_pixels();
    if (!status) return status.error();
  }
  if (canvas.empty()) return Error{ErrorCode::bad_file, "the GIF image has no pixels"};
  outline.width = canvas.width;
  outline.height = canvas.height;
  outline.loops = file.loops();
  return outline;
}

Status decode_gif(std::span<const std::byte> bytes, Transparency transparency, std::size_t count,
                  const FrameVisitor& visit) {
  const Result<Outline> outline = inspect_gif(bytes);
  if (!outline) return outline.error();
  count = std::min(count, outline->milliseconds.size());
  GifFile file(bytes);
  Picture canvas = Picture::blank(outline->width, outline->height);
  Picture before;
  for (std::size_t frame = 0; frame < count; ++frame) {
    if (const Result<bool> found = file.next_frame(); !found) return found.error();
    const bool restores = file.disposal() == DISPOSE_PREVIOUS && frame + 1 < count;
    if (restores) before = canvas;
    Status status = file.paint(canvas, transparency);
    if (status) status = visit(canvas);
    if (!status) return status;
    if (restores) std::swap(canvas, before);
    if (file.disposal() == DISPOSE_BACKGROUND) erase(canvas, file.frame_rect());
  }
  return {};
}

}  // namespace hitspark::formats::image
