#include "report.hpp"

#include <fmt/core.h>

#include <cmath>
#include <hitspark/version.hpp>
#include <stdexcept>

namespace hitspark::bench {
namespace {

// About three significant digits, with thousands set apart.
std::string rounded(double value) {
  const double size = std::abs(value);
  const int decimals = size < 0.1 ? 4 : size < 1 ? 3 : size < 10 ? 2 : size < 100 ? 1 : 0;
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0 || value < 0) return text;
  for (auto at = static_cast<int>(text.size()) - 3; at > 0; at -= 3) text.insert(at, ",");
  return text;
}

std::string describe(const Verdict& verdict) {
  const char* form = "{0:.1f}x {1} (goal {2}{3})";
  if (verdict.goal.kind == Goal::Kind::times_slower) {
    form = "{0:.2f} ticks of {1} (at most {2}{3})";
  } else if (verdict.goal.kind == Goal::Kind::nanoseconds_over) {
    form = "{0:.0f} ns over {1} (at most {2}{3})";
  } else if (verdict.goal.kind == Goal::Kind::bytes) {
    form = "{0:.1f} bytes (at most {2}{3})";
  }
  return fmt::format(fmt::runtime(form), verdict.reached, verdict.rival, verdict.goal.value,
                     verdict.met ? "" : ": MISSED");
}

std::string remarks(const Outcome& outcome, const Score& score) {
  std::string text = score.variant;
  for (const Verdict& verdict : outcome.verdicts) {
    if (verdict.goal.engine == score.engine) text += (text.empty() ? "" : ", ") + describe(verdict);
  }
  if (outcome.entities != 0) {
    const auto items = static_cast<double>(outcome.entities + score.pairs);
    text += fmt::format("{:.1f} ns for each entity and pair", 1000 * score.microseconds / items);
  }
  return text;
}

// The headline: an engine against the best of several rivals.
const Verdict* headline(const Outcome& outcome, const std::string& engine) {
  for (const Verdict& verdict : outcome.verdicts) {
    if (verdict.goal.engine == engine && verdict.goal.rivals.size() > 2) return &verdict;
  }
  return nullptr;
}

std::vector<const Outcome*> headlined(std::span<const Outcome> outcomes) {
  std::vector<const Outcome*> found;
  for (const Outcome& outcome : outcomes) {
    if (headline(outcome, "hitspark") != nullptr ||
        headline(outcome, "hitspark-world") != nullptr) {
      found.push_back(&outcome);
    }
  }
  return found;
}

std::string markdown_table(const std::vector<const Outcome*>& scenes) {
  std::string text;
  const auto add_row = [&](const std::string& label, const auto& cell) {
    text += fmt::format("| {:<26} |", label);
    for (const Outcome* scene : scenes) text += fmt::format(" {:>10} |", cell(*scene));
    text += '\n';
  };
  add_row("microseconds a tick", [](const Outcome& scene) { return scene.scene; });
  add_row(std::string(26, '-'), [](const Outcome&) { return "---------:"; });
  for (const Score& row : scenes.front()->scores) {
    add_row(row.engine, [&](const Outcome& scene) {
      const Score* score = scene.score_of(row.engine);
      return score == nullptr ? "" : rounded(score->microseconds);
    });
  }
  for (const std::string engine : {"hitspark", "hitspark-world"}) {
    add_row("best peer / " + engine, [&](const Outcome& scene) {
      const Verdict* verdict = headline(scene, engine);
      return verdict == nullptr ? "" : fmt::format("{:.1f}", verdict->reached);
    });
  }
  return text;
}

}  // namespace

std::string table_heading() {
  return fmt::format("hitspark's instruction set: {}\n\n", instruction_set()) +
         fmt::format("{:<23} {:<15} {:>12} {:>8}\n", "scene", "engine", "microseconds", "pairs");
}

std::string table_rows(const Outcome& outcome) {
  std::string text;
  for (const Score& score : outcome.scores) {
    text += fmt::format("{:<23} {:<15} {:>12} {:>8}  {}", text.empty() ? outcome.scene : "",
                        score.engine, rounded(score.microseconds), score.pairs,
                        remarks(outcome, score));
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string summary(std::span<const Outcome> outcomes) {
  std::string missed;
  int goals = 0;
  int met = 0;
  for (const Outcome& outcome : outcomes) {
    for (const Verdict& verdict : outcome.verdicts) {
      ++goals;
      if (verdict.met) {
        ++met;
      } else {
        missed +=
            fmt::format("  {}, {}: {}\n", outcome.scene, verdict.goal.engine, describe(verdict));
      }
    }
  }
  const std::vector<const Outcome*> scenes = headlined(outcomes);
  std::string text = scenes.empty() ? "" : "\n" + markdown_table(scenes);
  text += "\nEvery engine found the expected pairs.\n";
  if (goals > 0) text += fmt::format("{} of {} goals met.\n{}", met, goals, missed);
  return text;
}

std::string json_lines(const Outcome& outcome) {
  std::string text;
  for (const Score& score : outcome.scores) {
    text += fmt::format(R"({{"scene": "{}", "engine": "{}", "microseconds": {:.5f}, "pairs": {})",
                        outcome.scene, score.engine, score.microseconds, score.pairs);
    if (score.bytes) text += fmt::format(R"(, "bytes": {:.1f})", *score.bytes);
    text += "}\n";
  }
  return text;
}

std::string chart(std::span<const Outcome> outcomes) {
  const std::vector<const Outcome*> scenes = headlined(outcomes);
  if (scenes.empty()) throw std::runtime_error("a chart needs hitspark and a peer in a main scene");
  constexpr int left = 150;
  constexpr int top = 68;
  constexpr int row = 46;
  const int bottom = top + row * static_cast<int>(scenes.size());
  double longest = 1;
  for (const Outcome* scene : scenes) {
    for (const char* engine : {"hitspark", "hitspark-world"}) {
      const Verdict* verdict = headline(*scene, engine);
      if (verdict != nullptr) longest = std::max(longest, verdict->reached);
    }
  }
  const double scale = 500 / longest;

  // It brings its own background, as an image cannot know the page's.
  std::string svg = fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{0}" viewBox="0 0 720 {0}" font-family="sans-serif" font-size="13" fill="#e6e9f2">
<title>hitspark's speed over the best of a nested loop and five libraries</title>
<rect width="720" height="{0}" rx="8" fill="#1b2030"/>
<text x="20" y="28" font-size="15" font-weight="bold">Times faster than the best of a nested loop and five libraries</text>
<rect x="20" y="41" width="12" height="12" fill="#ffb238"/><text x="38" y="52">Detector: ordered pairs</text>
<rect x="220" y="41" width="12" height="12" fill="#4f9cf0"/><text x="238" y="52">World: a whole step, with events</text>
)svg",
      bottom + 24);
  int y = top;
  for (const Outcome* scene : scenes) {
    std::string rival;
    int bar_y = y + 2;
    for (const auto& [engine, colour] :
         {std::pair{"hitspark", "#ffb238"}, std::pair{"hitspark-world", "#4f9cf0"}}) {
      const Verdict* verdict = headline(*scene, engine);
      if (verdict == nullptr) continue;
      rival = verdict->rival;
      const double width = verdict->reached * scale;
      svg += fmt::format(R"(<rect x="{}" y="{}" width="{:.1f}" height="16" fill="{}"/>)"
                         R"(<text x="{:.1f}" y="{}">{:.1f}&#215;</text>)"
                         "\n",
                         left, bar_y, width, colour, left + std::max(width, scale) + 6, bar_y + 13,
                         verdict->reached);
      bar_y += 18;
    }
    svg += fmt::format(R"(<text x="20" y="{}" font-weight="bold">{}</text>)"
                       R"(<text x="20" y="{}" font-size="11" fill="#a3abc2">against {}</text>)"
                       "\n",
                       y + 16, scene->scene, y + 32, rival);
    y += row;
  }
  return svg + fmt::format(R"(<path d="M{0:.1f} {1}V{2}" stroke="#e6e9f2" stroke-dasharray="3 3"/>)"
                           R"(<text x="{0:.1f}" y="{3}" font-size="11" text-anchor="middle" )"
                           R"(fill="#a3abc2">1&#215;</text>)"
                           "\n</svg>\n",
                           left + scale, top - 2, bottom - 4, bottom + 10);
}

}  // namespace hitspark::bench
