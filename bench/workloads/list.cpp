// The workloads' names and goals.
#include "workloads/list.hpp"

namespace hitspark::bench {
namespace {

struct NamedWorkload {
  const char* name;
  Workload (*make)(int scale);
  double goal;  ///< At most this many times the rival's time, at both sizes.
};

constexpr NamedWorkload named_workloads[] = {
    {"query-at", query_at, 0.5},
    {"query-nearest", query_nearest, 0.5},
    {"query-first", query_first, 1},
    {"query-at-turned", query_at_turned, 1},
    {"query-nearest-crowd", query_nearest_crowd, 1},
    {"crowds", crowds, 2},
    {"crowds-shootable", crowds_shootable, 2},
    {"teams-8", teams_8, 3},
    {"teams-64", teams_64, 3},
    {"teams-corpses", teams_corpses, 3},
    {"churn-one", churn_one, 1.3},
    {"churn-one-net-ids", churn_one_net_ids, 1.3},
    {"churn-tenth", churn_tenth, 2.5},
    {"one-unused-model", one_unused_model, 1.3},
    {"one-turned", one_turned, 1.3},
    {"long-after-peak", long_after_peak, 2},
    {"push-horde", push_horde, 2},
    {"push-heap", push_heap, 5},
    {"push-column", push_column, 5},
    {"push-heap-of-dead", push_heap_of_dead, 10},
    {"swept-detector", swept_detector, 2},
    {"lasers-capsule", lasers_capsule, 3},
    {"lasers-box", lasers_box, 3},
    {"aura-entities", aura_entities, 4},
    {"aura-keyed-crowd", aura_keyed_crowd, 4},
    {"aura-body-sensors", aura_body_sensors, 4},
    {"mask-bullets", mask_bullets, 2.5},
    {"mixed-beams", mixed_beams, 2},
    {"turned-capsules", turned_capsules, 5},
    {"turned-boxes", turned_boxes, 8},
    {"turned-octagons", turned_octagons, 12},
};

Contest contest_of(const NamedWorkload& named, int scale) {
  const Workload workload = named.make(scale);
  return {.entries = {workload.ours, workload.rival},
          .goals = {{workload.ours.engine,
                     {workload.rival.engine},
                     named.goal,
                     Goal::Kind::times_slower}},
          .warm_up = 2,
          .calls = workload.calls,
          .counts_agree = workload.counts_agree};
}

}  // namespace

Listings workload_scenes() {
  Listings listings;
  for (const NamedWorkload& named : named_workloads) {
    for (const int scale : {1, 10}) {
      listings.push_back(
          {.name = std::string(named.name) + (scale == 1 ? "" : "-x10"),
           .prepare = [&named, scale](const Options&) { return contest_of(named, scale); },
           .large = scale > 1,
           .family = "workloads"});
    }
  }
  return listings;
}

}  // namespace hitspark::bench
