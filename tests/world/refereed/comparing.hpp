// Compares what a World and the referee say. Each gives the first difference, or nothing.
#pragma once

#include <span>
#include <string>

#include "world/referee/referee.hpp"

namespace hitspark::test {

std::string difference(std::span<const Event> world, std::span<const Event> referee);
std::string difference(std::span<const Proposal> world, std::span<const Proposal> referee);
std::string difference(std::span<const Found> world, std::span<const Found> referee);
std::string difference(const std::optional<Found>& world, const std::optional<Found>& referee);
std::string difference(std::span<const PlacedZone> world, std::span<const PlacedZone> referee);
/// Of the entities, their order and their state.
std::string difference(World& world, referee::Referee& referee);

}  // namespace hitspark::test
