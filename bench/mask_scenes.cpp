// Mask against mask: 32,768 pairs of sprites whose bounds meet, half of which touch.
#include <algorithm>
#include <hitspark/shapes.hpp>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "generator.hpp"
#include "harness.hpp"

namespace hitspark::bench {
namespace {

constexpr int sprite_count = 32;
constexpr int tests_of_each_kind = 16'384;

struct MaskRecipe {
  const char* name;
  int size;
  bool rings;
  std::uint64_t hit_index_sum;
  double goal;  ///< Times the speed of the loop; 0 for none.
};

// What a game would write for itself: rows of 64-bit words, cropped to the solid pixels.
struct BitRows {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< With a spare word, so that the loop needs no test at the end of a row.
  std::vector<std::uint64_t> words;

  explicit BitRows(const Mask& mask)
      : left(mask.left()),
        top(mask.top()),
        width(mask.width()),
        height(mask.height()),
        stride((width + 63) / 64 + 1),
        words(static_cast<std::size_t>(stride) * height) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (mask.solid(left + x, top + y)) words[y * stride + x / 64] |= std::uint64_t{1} << x % 64;
      }
    }
  }
};

// Goes down one column of words at a time, which is quicker than row by row.
bool shift_and_and(const BitRows& first, const BitRows& second, int dx, int dy) {
  const BitRows* a = &first;
  const BitRows* b = &second;
  dx += b->left - a->left;
  dy += b->top - a->top;
  if (dx < 0) {
    std::swap(a, b);
    dx = -dx;
    dy = -dy;
  }
  const int columns = std::min(a->width - dx, b->width);
  const int top = std::max(dy, 0);
  const int bottom = std::min(a->height, b->height + dy);
  const int shift = dx % 64;
  for (int word = 0; word * 64 < columns; ++word) {
    for (int y = top; y < bottom; ++y) {
      const std::uint64_t* from_a = &a->words[y * a->stride + dx / 64 + word];
      const std::uint64_t shifted = from_a[0] >> shift | from_a[1] << 1 << (63 - shift);
      if ((shifted & b->words[(y - dy) * b->stride + word]) != 0) return true;
    }
  }
  return false;
}

struct MaskTest {
  int a;
  int b;
  int dx;
  int dy;
};

struct MaskScene {
  std::vector<Mask> masks;
  std::vector<BitRows> rows;
  std::vector<MaskTest> tests;
};

Mask draw_sprite(Generator& random, const MaskRecipe& recipe) {
  const int size = recipe.size;
  std::vector<std::uint8_t> alpha(static_cast<std::size_t>(size) * size);
  for (int disc = 0; disc < 6; ++disc) {
    const int radius = random.between(size / 10, size / 4);
    const int centre_x = random.between(radius, size - 1 - radius);
    const int centre_y = random.between(radius, size - 1 - radius);
    const int hole = recipe.rings ? radius - 2 : 0;
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        const int squared = (x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y);
        if (squared <= radius * radius && squared >= hole * hole) alpha[y * size + x] = 255;
      }
    }
  }
  return *Mask::create({.alpha = alpha.data(), .width = size, .height = size});
}

MaskScene draw_mask_scene(const MaskRecipe& recipe) {
  Generator random((recipe.rings ? 1008 : 8) + recipe.size);
  MaskScene scene;
  for (int i = 0; i < sprite_count; ++i) {
    scene.masks.push_back(draw_sprite(random, recipe));
    scene.rows.emplace_back(scene.masks.back());
  }
  for (int hits = 0, misses = 0; hits + misses < 2 * tests_of_each_kind;) {
    const int first = random.between(0, sprite_count - 1);
    const int second = random.between(0, sprite_count - 1);
    const BitRows& a = scene.rows[first];
    const BitRows& b = scene.rows[second];
    const int dx = a.left - b.left + random.between(1 - b.width, a.width - 1);
    const int dy = a.top - b.top + random.between(1 - b.height, a.height - 1);
    int& kept = shift_and_and(a, b, dx, dy) ? hits : misses;
    if (kept == tests_of_each_kind) continue;
    ++kept;
    scene.tests.push_back({first, second, dx, dy});
  }
  for (int i = static_cast<int>(scene.tests.size()) - 1; i > 0; --i) {
    std::swap(scene.tests[i], scene.tests[random.between(0, i)]);
  }
  return scene;
}

template <typename Touches>
class MaskContender final : public Contender {
 public:
  MaskContender(std::shared_ptr<const MaskScene> scene, Touches touches)
      : scene_(std::move(scene)), touches_(touches) {}

  void run() override {
    Tally found;
    std::uint64_t index = 0;
    for (const MaskTest& test : scene_->tests) {
      const std::uint64_t hit = touches_(*scene_, test) ? 1 : 0;
      found.pairs += hit;
      found.checksum += hit * index++;
    }
    found_ = found;
  }

  [[nodiscard]] Answer answer() const override { return {.zones = found_}; }

 private:
  std::shared_ptr<const MaskScene> scene_;
  Touches touches_;
  Tally found_;
};

Contest mask_contest(const MaskRecipe& recipe) {
  const auto shared = std::make_shared<const MaskScene>(draw_mask_scene(recipe));
  const auto start = [&](auto touches) -> Start {
    return [=] { return std::make_unique<MaskContender<decltype(touches)>>(shared, touches); };
  };
  const Start library = start([](const MaskScene& scene, const MaskTest& test) {
    return overlaps(scene.masks[test.a], scene.masks[test.b], test.dx, test.dy);
  });
  const Start loop = start([](const MaskScene& scene, const MaskTest& test) {
    return shift_and_and(scene.rows[test.a], scene.rows[test.b], test.dx, test.dy);
  });

  const std::unique_ptr<Contender> trial = loop();
  trial->run();
  if (trial->answer().zones != Tally{tests_of_each_kind, recipe.hit_index_sum}) {
    throw std::runtime_error(std::string(recipe.name) + " does not have its listed checksum");
  }
  Contest contest{.reference = loop,
                  .entries = {{"hitspark", library}, {"loop", loop}},
                  .warm_up = 1,
                  .ticks = 5,
                  .calls = 2 * tests_of_each_kind};
  if (recipe.goal > 0) contest.goals.push_back({"hitspark", {"loop"}, recipe.goal});
  return contest;
}

}  // namespace

Listings mask_scenes() {
  Listings listings;
  for (const MaskRecipe recipe : {MaskRecipe{"masks-solid-64", 64, false, 268'432'709, 1.2},
                                  MaskRecipe{"masks-solid-256", 256, false, 268'784'677, 2},
                                  MaskRecipe{"masks-rings-64", 64, true, 267'779'937, 0},
                                  MaskRecipe{"masks-rings-256", 256, true, 267'496'261, 0}}) {
    listings.push_back({recipe.name, [=](const Options&) { return mask_contest(recipe); }});
  }
  return listings;
}

}  // namespace hitspark::bench
