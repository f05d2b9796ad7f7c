// Two crowds in, the touching pairs out. Nothing is registered or remembered.
#pragma once

#include <cstdint>
#include <hitspark/crowd.hpp>
#include <hitspark/model.hpp>
#include <hitspark/result.hpp>
#include <memory>
#include <span>

namespace hitspark {

/// Two zones that touch.
struct Pair {
  std::uint32_t attacker = 0;     ///< An index into the first crowd.
  std::uint32_t target = 0;       ///< An index into the second crowd.
  std::uint16_t attack_zone = 0;  ///< An index into the zones of the attacker's frame.
  std::uint16_t target_zone = 0;  ///< An index into the zones of the target's frame.
  /// When they first touch, if either crowd is swept.
  std::uint32_t time = end_of_tick;

  friend bool operator==(const Pair&, const Pair&) = default;
};

/// Which zones of each crowd take part.
struct Roles {
  Role attacker = Role::attack;
  Role target = Role::body;
};

/// Finds what touches what. It picks its method from the data at each call, and every method gives
/// the same pairs. It holds only working memory: keep one, and use it from one thread at a time.
class Detector {
 public:
  Detector();
  ~Detector();
  /// A detector that was moved from can only be assigned to or destroyed.
  Detector(Detector&& other) noexcept;
  Detector& operator=(Detector&& other) noexcept;

  /// Every touching pair, ordered by attacker, attack zone, target and target zone. The span lives
  /// until the next call. Once its buffers have grown to the work, a call does not allocate.
  ///
  /// Fails for a crowd with no `x` or `y`, with over `max_members`, or that turns or scales a mask.
  Result<std::span<const Pair>> detect(const Model& attacker_model, const Crowd& attackers,
                                       const Model& target_model, const Crowd& targets,
                                       Roles roles = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hitspark
