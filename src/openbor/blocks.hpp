// Whether a block holds in OpenBOR, and what it costs.
#pragma once

#include <hitspark/model.hpp>
#include <string>

namespace hitspark::openbor {

/// The whole part of a property; `otherwise` if there is none.
int whole(const NamedNumbers& properties, const std::string& name, int otherwise = 0);

/// Whether the attack is too weak, or in 4.0 too strong, to get through the target's block.
bool can_block(const ModelDef& target, const Attack& attack);

struct BlockCost {
  int health = 0;
  int mp = 0;
};

/// `mp` is what the target has.
BlockCost cost_of_block(const ModelDef& target, const Attack& attack, int mp);

}  // namespace hitspark::openbor
