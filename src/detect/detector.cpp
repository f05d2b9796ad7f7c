#include <hitspark/detector.hpp>
#include <hitspark/version.hpp>

#include "detect/pair_finder.hpp"

namespace hitspark {

struct Detector::State {
  detect::PairFinder finder;
};

Detector::Detector() : state_(std::make_unique<State>()) {}
Detector::~Detector() = default;
Detector::Detector(Detector&& other) noexcept = default;
Detector& Detector::operator=(Detector&& other) noexcept = default;

Result<std::span<const Pair>> Detector::detect(const Model& attacker_model, const Crowd& attackers,
                                               const Model& target_model, const Crowd& targets,
                                               Roles roles) {
  const detail::ModelData& first = model::data_of(attacker_model);
  const detail::ModelData& second = model::data_of(target_model);
  if (!detect::is_usable(attackers, first)) return detect::crowd_error(attackers);
  if (!detect::is_usable(targets, second)) return detect::crowd_error(targets);
  if (!model::is_role(roles.attacker) || !model::is_role(roles.target)) {
    return Error{ErrorCode::invalid_argument, "there is no such role"};
  }
  return state_->finder.touching({attackers, first.table(roles.attacker), first.all_zones},
                                 {targets, second.table(roles.target), second.all_zones});
}

const char* instruction_set() { return detect::best_kernels().name; }

}  // namespace hitspark
