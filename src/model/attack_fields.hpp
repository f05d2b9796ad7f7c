// The one list of an attack's fields. Validation, fingerprints, tick conversion and the native
// format all follow it.
#pragma once

#include <array>
#include <cstdint>
#include <hitspark/model.hpp>
#include <string_view>
#include <utility>
#include <variant>

namespace hitspark::model {

struct AttackField {
  /// How it enters a model's fingerprint, which released snapshots hold.
  enum class Hashed : std::uint8_t {
    always,  ///< The rules of snapshot format 1, in this order.
    if_set,  ///< Any later rule: a model that does not use it keeps its fingerprint.
    never,   ///< It changes no result, so peers may differ in it.
  };

  std::string_view key;
  std::variant<int Attack::*, bool Attack::*, std::string Attack::*, Fixed Attack::*, Vec Attack::*,
               Ground Attack::*, Solids Attack::*, Categories Attack::*, std::int64_t Attack::*,
               NamedNumbers Attack::*>
      member;
  Hashed hashed;
  int low = 0;  ///< The range of an `int`, a `Fixed` or an enum.
  int high = 0;
  bool is_time = false;  ///< In the model's ticks.
};

/// All but the name, in the order that files are written in.
inline constexpr auto attack_fields = [] {
  constexpr auto always = AttackField::Hashed::always;
  constexpr auto if_set = AttackField::Hashed::if_set;
  constexpr auto never = AttackField::Hashed::never;
  return std::to_array<AttackField>({
      {"damage", &Attack::damage, always, -max_health, max_health},
      {"type", &Attack::type, always},
      {"categories", &Attack::categories, always},
      {"group", &Attack::group, if_set, 0, group_count - 1},
      {"knockdown", &Attack::knockdown, always, 0, max_factor},
      {"launch", &Attack::launch, always},
      {"blast", &Attack::blast, always},
      {"ground", &Attack::ground, always, 0, static_cast<int>(Ground::only)},
      {"counter", &Attack::counter, always},
      {"clash", &Attack::clash, always},
      {"priority", &Attack::priority, always, INT32_MIN, INT32_MAX},
      {"unblockable", &Attack::unblockable, always},
      {"chip", &Attack::chip, always, 0, max_health},
      {"max_targets", &Attack::max_targets, always, 0, INT32_MAX},
      {"max_hits", &Attack::max_hits, if_set, 0, INT32_MAX},
      {"self_destruct", &Attack::self_destruct, always},
      {"solids", &Attack::solids, if_set, 0, static_cast<int>(Solids::stop)},
      {"needs_sight", &Attack::needs_sight, if_set},
      {"repeat", &Attack::repeat, always, 0, max_ticks, true},
      {"pause", &Attack::pause, always, 0, max_ticks, true},
      {"immunity", &Attack::immunity, always, 0, max_ticks, true},
      {"no_flash", &Attack::no_flash, never},
      {"hit_flash", &Attack::hit_flash, never},
      {"hit_sound", &Attack::hit_sound, never},
      {"block_flash", &Attack::block_flash, never},
      {"block_sound", &Attack::block_sound, never},
      {"user", &Attack::user, never},
      {"user_text", &Attack::user_text, never},
      {"properties", &Attack::properties, never},
      {"damage_unknown", &Attack::damage_unknown, never},
  });
}();

struct AnyValue {
  template <typename T>
  operator T() const;
};

template <std::size_t... each>
constexpr bool attack_has_so_many_fields(std::index_sequence<each...> /*count*/) {
  return requires { Attack{(static_cast<void>(each), AnyValue{})...}; };
}

static_assert(attack_has_so_many_fields(std::make_index_sequence<attack_fields.size() + 1>()) &&
                  !attack_has_so_many_fields(std::make_index_sequence<attack_fields.size() + 2>()),
              "each field of Attack needs a row in attack_fields");

}  // namespace hitspark::model
