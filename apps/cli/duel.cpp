#include "duel.hpp"

#include <hitspark/analysis.hpp>

#include "event_log.hpp"
#include "formats/common/numbers.hpp"
#include "layout.hpp"
#include "loading.hpp"

namespace hitspark::cli {
namespace {

using analysis::DuelSetup;
using formats::to_text;
using scene::CastMember;

Result<int> find_move(const CastMember& member, const std::string& name) {
  Result<int> animation = member.loaded.model.find_animation(name);
  if (animation) return animation;
  return Error{animation.error().code, animation.error().message, member.file};
}

Result<DuelSetup> set_up(const scene::Cast& cast, const DuelOptions& options) {
  const CastMember& b = cast.members().back();
  DuelSetup setup = options.setup;
  setup.world = cast.world_options();
  const Result<int> move = find_move(cast.members().front(), options.move);
  if (!move) return move.error();
  setup.move = *move;
  if (b.loaded.model.def().animations.empty()) {
    return Error{ErrorCode::not_found, "the model has no animation", b.file};
  }
  if (options.target_move.empty()) return setup;
  const Result<int> answer = find_move(b, options.target_move);
  if (!answer) return answer.error();
  setup.target_move = *answer;
  return setup;
}

std::string doing(const CastMember& member, analysis::Pose pose) {
  const ModelDef& def = member.loaded.model.def();
  return member.name + (def.name.empty() ? "" : " (" + def.name + ")") +
         (pose.frame ? " holds frame " + std::to_string(*pose.frame) + " of " : " plays ") +
         def.animations[pose.animation].name;
}

std::string heading(const scene::Cast& cast, const DuelSetup& setup) {
  const CastMember& b = cast.members().back();
  std::vector<std::string> stance{doing(b, setup.target_move ? analysis::Pose{*setup.target_move}
                                                             : analysis::idle_pose(b.loaded.model)),
                                  to_text(setup.distance) + " px away"};
  if (setup.depth != 0) stance.push_back("at depth " + to_text(setup.depth));
  if (setup.target_height != 0) stance.push_back(to_text(setup.target_height) + " px up");
  if (setup.blocking) stance.emplace_back("blocking");
  if (setup.lying) stance.emplace_back("lying");
  const std::string from = setup.height != 0 ? ", " + to_text(setup.height) + " px up" : "";
  return doing(cast.members().front(), {setup.move}) + from + "; " + joined(stance, ", ") + "; " +
         describe(cast.world_options()) + "\n";
}

Party side_of(const analysis::Duel::Party& party) {
  return {party.is_attacker ? "A" : "B", party.projectile};
}

}  // namespace

Exit duel(const DuelOptions& options, const CommonOptions& common) {
  scene::Cast cast(common.load);
  for (const auto& [name, file] : {std::pair("A", options.attacker), {"B", options.target}}) {
    if (const Status status = cast.add_file(name, to_path(file)); !status) {
      return fail(status.error());
    }
  }
  if (const Status status = cast.settle(); !status) return fail(status.error());
  const Result<DuelSetup> setup = set_up(cast, options);
  if (!setup) return fail(setup.error());
  const Result<analysis::Duel> fight = analysis::duel(cast.members().front().loaded.model,
                                                      cast.members().back().loaded.model, *setup);
  if (!fight) return fail(fight.error());

  report_loading(cast, common.json);
  if (!common.json) print(heading(cast, *setup));
  EventLog log(common.json, fight->events.empty() ? 0 : fight->events.back().tick);
  for (const analysis::Duel::Record& record : fight->events) {
    log.add(record.tick, record.event, side_of(record.attacker), side_of(record.target));
  }
  if (!fight->connected) {
    log.remark("Miss. " + fight->miss);
  } else if (!common.json) {
    print("In all: " + log.summary() + ".\n");
  }
  for (const std::string& remark : fight->remarks) log.remark("Note on " + remark + ".\n");
  return Exit::done;
}

}  // namespace hitspark::cli
