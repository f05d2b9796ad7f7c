// Everyday workloads. Each function builds one at its usual size times `scale`.
#pragma once

#include "harness.hpp"

namespace hitspark::bench {

/// hitspark, beside a rival written by hand or beside its own `base` case.
struct Workload {
  Entry ours{};
  Entry rival{};
  bool counts_agree = true;  ///< As in a Contest.
  int calls = 1;
};

// queries.cpp
Workload query_at(int scale);
Workload query_at_turned(int scale);
Workload query_first(int scale);
Workload query_nearest(int scale);
Workload query_nearest_crowd(int scale);

// teams.cpp
Workload crowds(int scale);
Workload crowds_shootable(int scale);
Workload teams_8(int scale);
Workload teams_64(int scale);
Workload teams_corpses(int scale);

// churn.cpp
Workload churn_one(int scale);
Workload churn_one_net_ids(int scale);
Workload churn_tenth(int scale);
Workload long_after_peak(int scale);

// odd_ones.cpp
Workload one_unused_model(int scale);
Workload one_turned(int scale);

// pushing.cpp
Workload push_horde(int scale);
Workload push_heap(int scale);
Workload push_column(int scale);
Workload push_heap_of_dead(int scale);

// auras.cpp
Workload aura_entities(int scale);
Workload aura_keyed_crowd(int scale);
Workload aura_body_sensors(int scale);

// beams.cpp
Workload lasers_capsule(int scale);
Workload lasers_box(int scale);
Workload mixed_beams(int scale);

// shapes.cpp
Workload swept_detector(int scale);
Workload mask_bullets(int scale);
Workload turned_capsules(int scale);
Workload turned_boxes(int scale);
Workload turned_octagons(int scale);

}  // namespace hitspark::bench
