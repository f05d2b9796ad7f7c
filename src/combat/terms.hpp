// What a contact does, by its attack or as the game has edited it.
#pragma once

#include <string_view>

#include "combat/contact.hpp"
#include "combat/rulebook.hpp"

namespace hitspark::combat {

struct Terms {
  int damage = 0;
  bool knocks = false;
  std::int64_t power = 0;  ///< Its knockdown after defense, in 1/256.
  // In steps.
  std::int32_t attacker_pause = 0;
  std::int32_t target_pause = 0;
  std::int32_t immunity = 0;
  std::int32_t repeat = 0;
  std::int64_t user = 0;
  const char* flash = "";
  const char* sound = "";

  /// As a Proposal shows it.
  [[nodiscard]] Fixed knockdown() const {
    return Fixed::from_raw(
        static_cast<std::int32_t>(std::min<std::int64_t>(power, max_factor * Fixed::one)));
  }
};

/// Reads the terms of one contact after another. Those in a row are often alike, and share the
/// work.
class TermsReader {
 public:
  TermsReader(const Rulebook& rules, const Contacts& contacts)
      : rules_(rules), contacts_(contacts) {}

  /// Before any edit. The reference lives until the next call.
  const Terms& usual(const Contact& contact) {
    if (contact.attack != attack_ || contact.target_model != target_model_ ||
        contact.meeting != meeting_) {
      work_out(contact);
    }
    return usual_;
  }

  const Terms& of(const Contact& contact) {
    return contact.proposal == Contact::unedited ? usual(contact) : edited(contact);
  }

 private:
  void work_out(const Contact& contact);
  const Terms& edited(const Contact& contact);

  const Rulebook& rules_;
  const Contacts& contacts_;
  Terms usual_;
  Terms edited_;
  // What `usual_` is for.
  const Attack* attack_ = nullptr;
  std::uint16_t target_model_ = 0;
  Meeting meeting_ = Meeting::nothing;
};

/// Scaled by the offense of `dealer`, if there is one, and then the defense of `taker`.
int scaled_damage(int damage, std::string_view type, const ModelDef* dealer, const ModelDef& taker);
/// After the defense of `taker`, in 1/256.
std::int64_t knockdown_power(Fixed knockdown, std::string_view type, const ModelDef& taker);

}  // namespace hitspark::combat
