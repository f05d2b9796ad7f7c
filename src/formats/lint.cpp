#include "formats/lint.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <variant>

#include "formats/common/frames.hpp"
#include "formats/common/text.hpp"
#include "formats/common/ticks.hpp"
#include "formats/common/topics.hpp"

namespace hitspark::formats {
namespace {

constexpr Topic harmless_attack{"no-damage", Note::Level::warning, true};
// OpenBOR's authors use such attacks to stagger, and as sensors for their scripts.
constexpr Topic staggering_attack{"no-damage", Note::Level::note, true};
constexpr Topic tripping_attack{"only-knockdown", Note::Level::note, true};
constexpr Topic unused_attack{"unused-attack", Note::Level::note, true};

class Linter {
 public:
  Linter(const Imported& imported, Context& context) : imported_(imported), context_(context) {
    for (std::size_t i = 0; i < imported.def.attacks.size(); ++i) {
      const Attack& attack = imported.def.attacks[i];
      uses_[attack.name] = {&attack,
                            imported.attack_places.empty() ? Place{} : imported.attack_places[i]};
      deals_damage_ |= attack.damage != 0;
    }
  }

  void run() {
    for (std::size_t i = 0; i < imported_.def.animations.size(); ++i) {
      look_at(imported_.def.animations[i], imported_.sources[i]);
    }
    if (!judges_attacks_) return;
    for (const Attack& attack : imported_.def.attacks) {
      if (uses_[attack.name].seen) continue;
      context_.report_lazily(unused_attack, uses_[attack.name].place,
                             [&] { return "no zone names the attack " + in_quotes(attack.name); });
    }
  }

 private:
  struct Use {
    const Attack* attack = nullptr;
    Place place{};
    bool seen = false;
  };

  void look_at(const Animation& animation, const AnimationSource& source) {
    // Other formats are played by engines whose scripts jump to any frame.
    const bool native = imported_.format == Format::native;
    const std::optional<std::size_t> resting = resting_frame(animation);
    bool reached = true;
    bool reported = false;
    for (std::size_t i = 0; i < animation.frames.size(); ++i) {
      const Frame& frame = animation.frames[i];
      const Place place = source.frames[i].place;
      const auto name = [&] {
        return "frame " + std::to_string(i) + " of " + in_quotes(animation.name);
      };
      const bool held = i == resting;
      // A sprite's last frame may round to no ticks, and is on show all the same.
      const bool rounded = imported_.format >= Format::aseprite && held;
      if (frame.ticks == 0 && has_zone(frame, Role::attack) && !rounded) {
        context_.report_lazily(no_duration, place, [&] {
          return name() + " has an attack and lasts 0 ticks" + (held ? "" : ", so it never hits");
        });
      }
      if (animation.loop && animation.loop_end > 0 && std::cmp_equal(i, animation.loop_end)) {
        reached = false;
      }
      reached |= i > 0 && is_left_by_falling(animation, i - 1);
      if (native && !reached && !frame.zones.empty() && !std::exchange(reported, true)) {
        context_.report_lazily(unreachable_frames, place,
                               [&] { return name() + " has zones, and playing never reaches it"; });
      }
      reached &= frame.ticks != forever;
      for (const Zone& zone : frame.zones) look_at(zone, animation, place);
    }
  }

  void look_at(const Zone& zone, const Animation& animation, Place place) {
    const Mask* mask = std::get_if<Mask>(&zone.shape);
    const bool blank = mask != nullptr && mask->width() == 0;
    if (blank || zone.meets == 0) {
      context_.report_lazily(unused_box, place, [&] {
        return "a zone of " + in_quotes(animation.name) +
               " has no effect: " + (blank ? "its mask is empty" : "it meets no category");
      });
    }
    if (zone.role != Role::attack || !judges_attacks_) return;
    Use& use = uses_[zone.attack];
    if (std::exchange(use.seen, true)) return;
    const Attack attack = use.attack != nullptr ? *use.attack : Attack{};
    if (!deals_damage_ || attack.damage != 0 || attack.clash || attack.type == "item") return;
    // These have another purpose than to hurt.
    if (attack.damage_unknown || attack.properties.contains("followanim") ||
        attack.properties.contains("freezes"))
      return;
    if (use.place.line > 0) place = use.place;
    const bool trips = attack.knockdown > 0;
    const Topic& harmless =
        imported_.format == Format::openbor ? staggering_attack : harmless_attack;
    context_.report_lazily(trips ? tripping_attack : harmless, place, [&] {
      return "an attack in " + in_quotes(animation.name) + " does no damage" +
             (trips ? ", and only knocks down" : "");
    });
  }

  const Imported& imported_;
  Context& context_;
  std::map<std::string_view, Use> uses_;
  // A HitDef's damage is often dealt by later states, and its reader knows which ones are idle.
  bool judges_attacks_ = imported_.format != Format::mugen;
  // A sprite or an .air file is not at fault for leaving all damage to the game.
  bool deals_damage_ = imported_.format == Format::native || imported_.format == Format::openbor;
};

}  // namespace

void lint(const Imported& imported, Context& context) { Linter(imported, context).run(); }

void report_lost_attacks(const Imported& imported, int rate, Context& context) {
  if (rate == imported.def.tick_rate) return;
  for (std::size_t a = 0; a < imported.def.animations.size(); ++a) {
    const Animation& animation = imported.def.animations[a];
    const std::optional<std::size_t> resting = resting_frame(animation);
    FrameClock clock(imported.def.tick_rate, rate);
    for (std::size_t i = 0; i < pass_length(animation); ++i) {
      const Frame& frame = animation.frames[i];
      const bool lost = clock.next(frame.ticks) == 0 && frame.ticks != 0 && i != resting;
      if (!lost || !has_zone(frame, Role::attack)) continue;
      context.report_lazily(stepped_over, imported.sources[a].frames[i].place, [&] {
        return "frame " + std::to_string(i) + " of " + in_quotes(animation.name) +
               " has an attack, and is too short to get a tick at " + counted(rate, "tick") +
               " a second";
      });
    }
  }
}

}  // namespace hitspark::formats
