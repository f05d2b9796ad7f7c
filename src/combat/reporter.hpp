// The last stage: applies what the resolver let through, and writes the events.
#pragma once

#include <hitspark/event.hpp>
#include <span>

#include "base/buffer.hpp"
#include "combat/contact.hpp"

namespace hitspark::combat {

using base::Buffer;

class Reporter {
 public:
  Reporter(const Rulebook& rules, Buffer<Fighter>& fighters) : rules_(rules), fighters_(fighters) {}

  /// Queues the event of a kill that the game made.
  void report_kill(EntityId victim, Vec position);

  /// Counts the fighters' timers down, and then applies the step's outcomes. The events live until
  /// the next call.
  std::span<const Event> apply(std::span<const Contact> outcomes,
                               std::span<const Contact> destroyed);

  /// What the last `apply` did that the world must act on.
  struct Changes {
    bool removed = false;
    bool blasted = false;
  };
  [[nodiscard]] Changes changes() const { return changes_; }

  /// Call after setting a fighter's timer from outside.
  void watch_timers() { timers_running_ = true; }

 private:
  struct Kill {
    std::uint64_t order;
    Event event;
  };

  /// A hit with knockdown, and its power after the target's defense.
  struct Knock {
    Event* hit;
    std::int64_t power;
  };

  /// What an attack does to a model. Strikes in a row are often alike, and then share one.
  struct Effect {
    const Attack* attack = nullptr;
    std::uint16_t target_model = 0;
    Meeting meeting = Meeting::nothing;
    bool knocks = false;
    int damage = 0;
    std::int32_t pause = 0;
    std::int32_t immunity = 0;
    const char* flash = "";
    const char* sound = "";
  };

  void count_down_timers();
  void start_timer(std::int32_t& timer, std::int32_t steps);
  [[nodiscard]] Effect effect_of(const Contact& contact) const;
  void strike(const Contact& contact, Fighter& target, Effect& effect, Event& event);
  void heal(std::span<const Contact> outcomes);
  void take_damage(const Contact& contact, Fighter& target, int damage);
  void knock_down();
  void wear_down(std::span<const Knock> knocks);
  void destroy(const Contact& contact);

  const Rulebook& rules_;
  Buffer<Fighter>& fighters_;
  bool timers_running_ = false;
  bool has_knocks_ = false;  ///< A hit of this step has knockdown power.
  Changes changes_;
  Buffer<Event> events_;
  Buffer<Knock> knocks_;
  Buffer<Kill> kills_;
  Buffer<Kill> scratch_;
};

}  // namespace hitspark::combat
