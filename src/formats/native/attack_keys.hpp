// An attack as JSON, in native models and in the user data of other formats.
#pragma once

#include <hitspark/model.hpp>
#include <span>
#include <string>
#include <string_view>

#include "formats/common/strict_json.hpp"

namespace hitspark::formats {

std::span<const std::string_view> attack_keys();

/// Sets the field that the member's key names. False if it names none.
bool read_attack_key(StrictJson& json, const Json& member, Attack& attack);

/// One object on one line, without the name and without the keys that have their default.
std::string write_attack(const Attack& attack);

}  // namespace hitspark::formats
