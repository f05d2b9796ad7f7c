#include "detect/team_search.hpp"

#include <algorithm>

namespace hitspark::detect {
namespace {

constexpr Rect everywhere{-(1 << 30) + 1, -(1 << 30) + 1, 1 << 30, 1 << 30};

}  // namespace

void RectList::clear() {
  for_each_label([this](Label label) { hits[label.bits()] = counts[label.bits()] = 0; });
  teams = 0;
  labels_are_exact = true;
  rects.clear();
  owners.clear();
  labels.clear();
}

bool TeamSearch::may_meet(Label seeker, Label target) const {
  // A hexadecimal digit for each kind of seeker, with a bit for each kind of target.
  constexpr unsigned kinds_meet = 0x2FF7;
  return (seekers_->hits[seeker.bits()] >> target.team() &
          kinds_meet >> (4 * seeker.kind() + target.kind()) & 1) != 0;
}

// Each pair that is tried stands for as many pairs as there are rectangles.
bool TeamSearch::has_many_useless_pairs(Part seekers, Part targets) const {
  const std::uint64_t rows = seekers.size();
  const std::uint64_t columns = targets.size();
  const std::uint64_t tries = rows * columns / (rows + columns);
  std::uint32_t down = 0;  // Both are fractions of 2^32.
  std::uint32_t across = 0;
  int useless = 0;
  for (std::uint64_t i = 0; i < tries && useless < 3; ++i) {
    const auto a = static_cast<std::size_t>(seekers.first() + ((down += 0xC13FA9A9) * rows >> 32));
    const auto b =
        static_cast<std::size_t>(targets.first() + ((across += 0x91E10DA5) * columns >> 32));
    if (overlap(seekers.list->rects[a], targets.list->rects[b]) &&
        !may_meet(seekers.list->labels[a], targets.list->labels[b])) {
      ++useless;
    }
  }
  return useless == 3;
}

void TeamSearch::pair_up(Part seekers, Part targets) {
  const std::uint32_t* seeker_owners = seekers.list->owners.begin() + seekers.first();
  const std::uint32_t* target_owners = targets.list->owners.begin() + targets.first();
  const Label* seeker_labels = seekers.list->labels.begin() + seekers.first();
  const Label* target_labels = targets.list->labels.begin() + targets.first();
  bool all_meet = seekers.runs.size() * targets.runs.size() <= 16;
  for (std::size_t i = 0; all_meet && i < seekers.runs.size(); ++i) {
    for (const Run& run : targets.runs)
      all_meet = all_meet && may_meet(seekers.runs[i].label, run.label);
  }
  const auto keep = [=, this](std::span<const Match> matches, auto seeker_of, auto target_of) {
    // With room to spare, so that the list seldom moves.
    Neighbours* out = found_->room_for(std::max(matches.size(), found_->size() / 4));
    for (const Match match : matches) {
      *out = {seeker_owners[match.*seeker_of], target_owners[match.*target_of]};
      out += all_meet || may_meet(seeker_labels[match.*seeker_of], target_labels[match.*target_of])
                 ? 1
                 : 0;
    }
    found_->end_at(out);
  };
  const std::span<const Rect> seeking =
      seekers.list->rects.view().subspan(seekers.first(), seekers.size());
  const std::span<const Rect> sought =
      targets.list->rects.view().subspan(targets.first(), targets.size());
  // Targets that ask in their order leave half the sorting done. But a few seekers are often large,
  // and so make better queries; and a vast crowd would cost more memory as an index.
  if (2 * seeking.size() >= sought.size() && seeking.size() <= std::size_t{1} << 16) {
    search_.run(seeking, sought, [&](std::span<const Match> matches) {
      keep(matches, &Match::rect, &Match::query);
    });
  } else {
    search_.run(sought, seeking, [&](std::span<const Match> matches) {
      keep(matches, &Match::query, &Match::rect);
    });
  }
}

bool TeamSearch::search_together(Part seekers, Part targets) {
  std::uint64_t useful = 0;
  std::uint64_t useless = 0;
  for (const Run& a : seekers.runs) {
    for (const Run& b : targets.runs) {
      if (!overlap(a.bounds, b.bounds)) continue;
      (may_meet(a.label, b.label) ? useful : useless) +=
          std::uint64_t{a.end - a.first} * (b.end - b.first);
    }
  }
  if (useful == 0) return true;
  constexpr std::uint64_t trifling = 1024;
  // Two teams are searched apart for no more than it costs to copy them.
  const bool two_sides = seekers.runs.size() <= 2 && targets.runs.size() <= 2 &&
                         2 * useless > useful && useless > 64 * trifling;
  if (useless > trifling &&
      (two_sides || useless > 4 * useful || has_many_useless_pairs(seekers, targets))) {
    return false;
  }
  pair_up(seekers, targets);
  return true;
}

// Halves both lists at one label. Two of the four parts then hold no allies, so with n teams each
// rectangle is searched about log n times at worst.
void TeamSearch::search_apart(Part seekers, Part targets) {
  if (seekers.runs.empty() || targets.runs.empty() || search_together(seekers, targets)) return;
  const std::span<const Run> longer =
      seekers.runs.size() > targets.runs.size() ? seekers.runs : targets.runs;
  Label middle = longer[longer.size() / 2].label;
  if (middle.team() != longer.front().label.team()) middle = Label::of(middle.team(), {});
  const auto halves = [middle](Part part) {
    const auto lower = static_cast<std::size_t>(
        std::count_if(part.runs.begin(), part.runs.end(),
                      [middle](const Run& run) { return run.label.bits() < middle.bits(); }));
    return std::array<Part, 2>{
        {{part.list, part.runs.first(lower)}, {part.list, part.runs.subspan(lower)}}};
  };
  for (const Part a : halves(seekers)) {
    for (const Part b : halves(targets)) search_apart(a, b);
  }
}

// The runs have the right sizes, though the rectangles are not in their order.
TeamSearch::Part TeamSearch::whole(const RectList& list, Buffer<Run>& runs) {
  runs.clear();
  std::uint32_t end = 0;
  list.for_each_label([&](Label label) {
    runs.push_back({label, end, end + list.counts[label.bits()], everywhere});
    end = runs.back().end;
  });
  return {&list, runs.view()};
}

TeamSearch::Part TeamSearch::sorted_by_label(const RectList& list, Buffer<Run>& runs,
                                             RectList& sorted) {
  if (runs.size() == 1) return {&list, runs.view()};
  const std::size_t count = list.rects.size();
  Rect* rects = sorted.rects.resize(count);
  std::uint32_t* owners = sorted.owners.resize(count);
  Label* labels = sorted.labels.resize(count);
  std::uint32_t next[256];
  for (const Run& run : runs) next[run.label.bits()] = run.first;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t place = next[list.labels[i].bits()]++;
    rects[place] = list.rects[i];
    owners[place] = list.owners[i];
  }
  for (Run& run : runs) {
    fill(labels + run.first, run.end - run.first, run.label);
    // With a few teams, dividing them costs less than finding where each is.
    if (runs.size() <= 4) continue;
    Extent bounds{rects[run.first]};
    for (std::size_t i = run.first; i < run.end; ++i) bounds = united(bounds, {rects[i]});
    run.bounds = bounds.rect;
  }
  return {&sorted, runs.view()};
}

void TeamSearch::run(const RectList& seekers, const RectList& targets, Buffer<Neighbours>& found) {
  if (seekers.teams == 0 || targets.teams == 0) return;
  seekers_ = &seekers;
  found_ = &found;
  if (search_together(whole(seekers, runs_[0]), whole(targets, runs_[1]))) return;
  search_apart(sorted_by_label(seekers, runs_[0], sorted_[0]),
               sorted_by_label(targets, runs_[1], sorted_[1]));
}

}  // namespace hitspark::detect
