#include "openbor/blocks.hpp"

#include <algorithm>

#include "model/model_data.hpp"

namespace hitspark::openbor {
namespace {

// The values of `blocktype`. Any other takes MP first, and then health.
constexpr int health_only = -1;
constexpr int health_and_mp = 2;
constexpr int mp_only = 3;

/// The name of the target's value for this type of damage.
std::string name_for(const ModelDef& target, const std::string& name, const Attack& attack) {
  std::string own = name + "." + attack.type;
  return target.properties.contains(own) ? own : name;
}

int value_for(const ModelDef& target, const std::string& name, const Attack& attack) {
  return whole(target.properties, name_for(target, name, attack));
}

}  // namespace

int whole(const NamedNumbers& properties, const std::string& name, int otherwise) {
  const auto found = properties.find(name);
  return found == properties.end() ? otherwise : static_cast<int>(found->second);
}

bool can_block(const ModelDef& target, const Attack& attack) {
  const int noblock = whole(attack.properties, "noblock", attack.unblockable ? 1 : 0);
  const int power = value_for(target, "blockpower", attack);
  const int own_limit = whole(target.properties, "thold");
  const int type_limit = value_for(target, "blockthreshold", attack);
  if (target.rules == Rules::openbor4) {
    const int limit = own_limit + type_limit;
    return ((noblock == 0 && power == 0) || noblock < power) &&
           (limit == 0 || limit <= attack.damage);
  }
  const auto holds = [&](int limit) { return limit == 0 || limit > attack.damage; };
  return noblock <= power && holds(own_limit) && holds(type_limit);
}

BlockCost cost_of_block(const ModelDef& target, const Attack& attack, int mp) {
  int cost = attack.chip;
  const auto ratio = target.properties.find(name_for(target, "blockratio", attack));
  if (ratio != target.properties.end() && ratio->second != 0) {
    const double factor = std::clamp<double>(ratio->second, -max_factor, max_factor);
    cost = static_cast<int>(std::clamp<std::int64_t>(
        attack.damage * model::factor_steps(factor) / model::factor_unit, 0, max_health));
  }
  const int type = value_for(target, "blocktype", attack);
  const int paid = type == health_only ? 0 : std::clamp(mp, 0, cost);
  return {type == mp_only ? 0 : type == health_and_mp ? cost : cost - paid, paid};
}

}  // namespace hitspark::openbor
