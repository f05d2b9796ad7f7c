#include "editing.hpp"

#include <fmt/format.h>

#include <hitspark/analysis.hpp>
#include <stdexcept>

#include "formats/edit/revision.hpp"
#include "timing.hpp"

namespace hitspark::bench {
namespace {

using formats::edit::Revision;

template <typename Value>
Value value_of(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().text());
  return *std::move(result);
}

std::optional<formats::edit::Edit> nudge_an_attack(const Revision& revision, int animation) {
  formats::edit::WrittenAnimation written = revision.animation(animation);
  for (int frame = 0; written.locked.empty() && frame < std::ssize(written.frames); ++frame) {
    for (formats::edit::WrittenZone& zone : written.frames[frame].zones) {
      if (zone.role != Role::attack || zone.shape != "box") continue;
      zone.numbers[2] += 1;
      return {{animation, {{.frame = frame, .zones = written.frames[frame].zones}}}};
    }
  }
  return std::nullopt;
}

}  // namespace

std::string time_edits(const std::string& path) {
  constexpr std::size_t most_edits = 21;
  Revision revision = value_of(Revision::open(std::filesystem::weakly_canonical(path)));
  std::vector<double> answers;
  std::vector<double> regions;
  const auto count = std::ssize(revision.loaded().model.def().animations);
  for (int animation = 0; animation < count && answers.size() < most_edits; ++animation) {
    const std::optional<formats::edit::Edit> edit = nudge_an_attack(revision, animation);
    if (!edit) continue;
    // The new bytes, read again with `check`'s findings, and the move's numbers.
    answers.push_back(seconds_of([&] {
      revision = value_of(revision.apply(*edit));
      const Model& model = revision.loaded().model;
      analysis::advantage(model, value_of(analysis::frame_data(model, animation)), model);
    }));
    const Model& model = revision.loaded().model;
    regions.push_back(
        seconds_of([&] { value_of(analysis::reach_map(model, animation, model, {}, 40'000)); }));
  }
  if (answers.empty()) throw std::runtime_error(path + ": there is no attack box to move");
  return fmt::format(
      "{}: {} frames, {} edits; answer {:.1f} ms (slowest {:.1f}), region {:.1f} ms\n", path,
      revision.loaded().model.frame_count(), answers.size(), 1000 * median(answers),
      1000 * *std::max_element(answers.begin(), answers.end()), 1000 * median(regions));
}

}  // namespace hitspark::bench
