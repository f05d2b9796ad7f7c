// Random edits to real files. HITSPARK_THOROUGH=1 takes every file of the corpus.

#include "formats/edit/revision.hpp"
#include "formats/reading.hpp"
#include "support/corpus.hpp"

namespace hitspark::test {
namespace {

namespace fs = std::filesystem;
using namespace formats::edit;
using formats::Format;
using formats::Loaded;

class RandomEdits {
 public:
  explicit RandomEdits(unsigned seed) : dice_(seed) {}

  int below(std::size_t count) { return static_cast<int>(dice_() % count); }

  Edit make(int index, const WrittenAnimation& animation, const Abilities& can) {
    Edit edit{index};
    if (!animation.attacks.empty() && below(4) == 0) {
      edit.attack = {animation.attacks[below(animation.attacks.size())].name, "damage",
                     std::to_string(below(90))};
      return edit;
    }
    for (int i = 0; i < std::ssize(animation.frames); ++i) {
      if (below(2) == 0) continue;
      edit.frames.push_back({.frame = i, .zones = changed(animation.frames[i].zones, can)});
      if (below(3) == 0) edit.frames.back().time = 1 + below(30);
    }
    return edit;
  }

 private:
  std::vector<Fixed> box() {
    const int x = below(200) - 100;
    const int y = below(200) - 100;
    return {x, y, x + 1 + below(60), y + 1 + below(60)};
  }

  std::vector<WrittenZone> changed(std::vector<WrittenZone> zones, const Abilities& can) {
    std::erase_if(zones, [&](const WrittenZone&) { return below(4) == 0; });
    for (WrittenZone& zone : zones) {
      if (zone.shape == "box" && below(2) == 0) zone.numbers = box();
      if (can.depth && below(5) == 0) zone.depth = {below(9), 9 + below(9)};
    }
    const Role role = can.roles[below(can.roles.size())];
    if (std::ranges::count(can.single_roles, role) == 0 ||
        std::ranges::count(zones, role, &WrittenZone::role) == 0) {
      zones.push_back({.role = role, .numbers = box()});
    }
    return zones;
  }

  std::mt19937 dice_;
};

using Edges = std::array<double, 4>;

// To 1/256, and within reach, as a reader takes them.
Edges rounded(Edges edges) {
  for (double& edge : edges) edge = std::round(std::clamp(edge, -32000.0, 32000.0) * 256);
  return edges;
}

// A character's reader adds push boxes and empty attacks, and makes sensors of idle attack boxes.
std::multiset<std::pair<bool, Edges>> boxes_in(const Loaded& loaded, const Frame& frame) {
  std::multiset<std::pair<bool, Edges>> boxes;
  for (const Zone& zone : frame.zones) {
    const Box* box = std::get_if<Box>(&zone.shape);
    const bool added = zone.role == Role::push || zone.attack == "gap";
    if (box == nullptr || (loaded.format == Format::mugen && added)) continue;
    boxes.emplace(zone.role == Role::body,
                  rounded({box->left.to_double(), box->top.to_double(), box->right.to_double(),
                           box->bottom.to_double()}));
  }
  return boxes;
}

std::multiset<std::pair<bool, Edges>> boxes_for(const Loaded& loaded, Point origin,
                                                const std::vector<WrittenZone>& zones) {
  std::multiset<std::pair<bool, Edges>> boxes;
  for (const WrittenZone& zone : zones) {
    if (zone.shape != "box") continue;
    const auto x = [&](int i) {
      return (zone.numbers[i] - origin.x).to_double() * loaded.box_scale.xx;
    };
    const auto y = [&](int i) {
      return (zone.numbers[i] - origin.y).to_double() * loaded.box_scale.yy;
    };
    boxes.emplace(zone.role == Role::body, rounded({x(0), y(1), x(2), y(3)}));
  }
  return boxes;
}

// The readers alone judge the result: chosen frames are as asked, and all others as they were.
void expect_edited(const Loaded& old, const WrittenAnimation& written, const Edit& edit,
                   const Revision& result) {
  const Loaded& now = result.loaded();
  const ModelDef& def = now.model.def();
  const std::vector<WrittenFrame> frames = result.animation(edit.animation).frames;
  ASSERT_EQ(def.animations.size(), old.model.def().animations.size());
  for (int i = 0; i < std::ssize(frames); ++i) {
    const auto change = std::ranges::find(edit.frames, i, &FrameEdit::frame);
    const bool chosen = change != edit.frames.end();
    for (const int shown : frames[i].shown_as) {
      const Frame& frame = def.animations[edit.animation].frames[shown];
      if (frame.ticks == 0 && frame.zones.empty()) continue;
      if (chosen) {
        EXPECT_EQ(boxes_in(now, frame), boxes_for(now, frames[i].origin, *change->zones));
      } else if (!written.frames[i].shown_as.empty()) {
        const int before = written.frames[i].shown_as.back();
        const Frame& was = old.model.def().animations[edit.animation].frames[before];
        EXPECT_EQ(boxes_in(now, frame), boxes_in(old, was));
        EXPECT_TRUE(now.format == Format::mugen || frame.ticks == was.ticks);
      }
      if (chosen && change->time && now.format == Format::native) {
        EXPECT_EQ(frame.ticks, *change->time);
      }
      for (const Zone& zone : frame.zones) {
        const Attack* attack = now.model.attack_of(zone);
        const auto was_it = [&](const WrittenZone& one) {
          return one.attack == edit.attack->attack;
        };
        if (!edit.attack || attack == nullptr || attack->type == "item") continue;
        const bool is_it =
            now.format == Format::openbor
                ? std::ranges::all_of(
                      written.frames[i].zones,
                      [&](const auto& one) { return one.role != Role::attack || was_it(one); })
                : attack->name == edit.attack->attack;
        EXPECT_TRUE(!is_it || std::to_string(attack->damage) == edit.attack->value);
      }
    }
  }
  for (int i = 0; i < std::ssize(def.animations); ++i) {
    const auto shares_lines = [&](const formats::FrameSource& frame) {
      return now.format == Format::mugen && frame.place.file == written.file &&
             frame.place.line >= written.frames.front().line &&
             frame.place.line <= written.frames.back().line;
    };
    if (i == edit.animation || std::ranges::any_of(old.sources[i].frames, shares_lines)) continue;
    EXPECT_TRUE(def.animations[i] == old.model.def().animations[i]) << def.animations[i].name;
  }
}

struct Tally {
  int files = 0;
  int edits = 0;
  int refused = 0;
};

void try_edits(Revision revision, unsigned seed, int count, Tally& tally) {
  const std::size_t animations = revision.loaded().model.def().animations.size();
  RandomEdits random(seed);
  ++tally.files;
  for (int round = 0; round < count && animations > 0; ++round) {
    const int index = random.below(animations);
    SCOPED_TRACE(revision.loaded().model.def().animations[index].name);
    const WrittenAnimation written = revision.animation(index);
    if (!written.locked.empty() || written.frames.empty()) continue;

    Edit same{index};
    for (const WrittenFrame& frame : written.frames)
      same.frames.push_back({static_cast<int>(same.frames.size()), frame.time, frame.zones});
    const Result<Revision> unchanged = revision.apply(same);
    ASSERT_TRUE(succeeds(unchanged));
    for (const auto& [path, bytes] : revision.files())
      EXPECT_TRUE(*unchanged->files().at(path) == *bytes);

    const Edit edit = random.make(index, written, revision.abilities());
    const Result<Revision> result = revision.apply(edit);
    ++tally.edits;
    if (!result) {
      EXPECT_TRUE(result.error().message.starts_with("OpenBOR would carry"))
          << result.error().message;
      ++tally.refused;
      continue;
    }
    expect_edited(revision.loaded(), written, edit, *result);
    revision = *result;
  }
}

void try_folder(const fs::path& folder, bool thorough, Tally& tally) {
  std::set<fs::path> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string ending = formats::lowered(entry.path().extension().string());
    const bool is_text = ending == ".txt" || ending == ".air" || ending == ".json";
    if (entry.is_regular_file() &&
        (thorough ? is_text || ending == ".def" : is_text && entry.file_size() < 8000)) {
      paths.insert(fs::canonical(entry.path()));
    }
  }
  const std::size_t stride = thorough ? 1 : paths.size() / 25 + 1;
  unsigned seed = 0;
  for (const fs::path& path : paths) {
    if (seed++ % stride != 0) continue;
    SCOPED_TRACE(path.string());
    const Result<Revision> revision = Revision::open(path, {}, {}, formats::Purpose::load);
    if (!revision) continue;
    try_edits(*revision, seed, thorough ? 8 : 3, tally);
    // The corpus has no native models, so it lends its content to some.
    if (seed % 4 != 1 || fs::file_size(path) > 50'000) continue;
    const auto text = std::make_shared<const std::string>(write_model(revision->loaded().model));
    try_edits(*Revision::open(path, {}, {{path, text}}, formats::Purpose::load), seed,
              thorough ? 8 : 3, tally);
  }
}

void expect_few_refused(const Tally& tally) {
  std::cout << tally.edits << " edits in " << tally.files << " files, " << tally.refused
            << " refused\n";
  EXPECT_GT(tally.edits, 10);
  EXPECT_LE(tally.refused * 20, tally.edits);
}

TEST(RandomEdits, ReadBackInOurOwnFiles) {
  Tally tally;
  try_folder(HITSPARK_SOURCE_DIR "/examples/duel", true, tally);
  try_folder(HITSPARK_SOURCE_DIR "/tests/cli/openbor", true, tally);
  expect_few_refused(tally);
}

TEST(RandomEdits, ReadBackInTheCorpus) {
  SKIP_WITHOUT_CORPUS();
  const bool thorough = std::getenv("HITSPARK_THOROUGH") != nullptr;
  Tally tally;
  for (const char* folder : {"openbor", "mugen", "../games/mugen", "../games/openbor-games"}) {
    if (fs::exists(corpus() / folder)) try_folder(corpus() / folder, thorough, tally);
  }
  expect_few_refused(tally);
}

}  // namespace
}  // namespace hitspark::test
