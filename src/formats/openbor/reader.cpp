#include <deque>
#include <iterator>
#include <map>

#include "formats/common/limits.hpp"
#include "formats/common/text.hpp"
#include "formats/openbor/draft.hpp"
#include "formats/openbor/header.hpp"
#include "formats/openbor/listing.hpp"
#include "formats/openbor/openbor.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats {
namespace openbor {
namespace {

constexpr int ticks_per_delay = 2;

class ModelReader {
 public:
  ModelReader(Rules rules, Context& context)
      : context_(context), v4_(rules == Rules::openbor4), header_(out_.def, rules) {
    // Holds what comes before the first `anim`, and is thrown away.
    drafts_.emplace_back("", Place{}, v4_, context);
  }

  Result<Imported> read(const std::vector<Command>& commands) {
    // 3.0 looks at the model's grabdistance when a hit is tested, so only the last one counts.
    for (const Command& command : commands) {
      if (!v4_ && command.verb->op == Op::grabdistance) read_grabdistance({command, context_});
    }
    for (const Command& command : commands) {
      if (const Status status = apply({command, context_}); !status) return status.error();
    }
    finish_draft();
    header_.finish();
    for (std::size_t i = 1; i < drafts_.size(); ++i) {
      Draft& draft = drafts_[i];
      if (draft.animation.frames.empty() || latest_[animation_key(draft.animation.name)] != i)
        continue;
      out_.def.animations.push_back(std::move(draft.animation));
      out_.sources.push_back(std::move(draft.source));
      std::move(draft.attacks.begin(), draft.attacks.end(), std::back_inserter(out_.def.attacks));
      for (const Place place : draft.attack_places) out_.attack_places.push_back(place);
    }
    return std::move(out_);
  }

 private:
  Status apply(const Arguments& arguments) {
    const Verb& verb = arguments.verb();
    if (verb.only_in_4 && !v4_) {
      context_.report_lazily(unknown_command, arguments.place(), [&] {
        return in_quotes(verb.name) + " is an OpenBOR 4.0 command, which 3.0 skips";
      });
      return {};
    }
    switch (verb.op) {
      case Op::ignored:
        return {};
      case Op::unhonoured:
        context_.report_lazily(incomplete, arguments.place(), [&] {
          return in_quotes(verb.name) + " is not honoured, so hits may differ from the engine's";
        });
        return {};
      case Op::anim:
        return start_animation(arguments);
      case Op::frame:
        return add_frame(arguments);
      case Op::delay:
        read_delay(arguments);
        return {};
      case Op::grabdistance:
        if (v4_) read_grabdistance(arguments);
        return {};
      default:
        return apply_to_part(arguments);
    }
  }

  Status apply_to_part(const Arguments& arguments) {
    const Verb& verb = arguments.verb();
    const bool flash = verb.op == Op::hitflash || verb.op == Op::blockflash;
    if (flash && !v4_ && verb.name.starts_with("attack.")) {
      // 3.0 gives the dotted forms to the whole model.
      (verb.op == Op::hitflash ? out_.def.hit_flash : out_.def.block_flash) = arguments.name(0);
    } else if (verb.op >= Op::name) {
      header_.apply(arguments);
    } else {
      return drafts_.back().apply(arguments);
    }
    return {};
  }

  void read_grabdistance(const Arguments& arguments) {
    grabdistance_ = arguments.millionths(0, max_position.to_int());
  }

  void read_delay(const Arguments& arguments) {
    const int delay = v4_ && same_word(arguments.word(0), "infinite")
                          ? -1
                          : arguments.integer(0, -INT32_MAX, max_ticks / ticks_per_delay);
    ticks_ = delay < 0 ? forever : delay * ticks_per_delay;
  }

  void finish_draft() {
    Draft& draft = drafts_.back();
    const bool real = drafts_.size() > 1;
    draft.finish(real ? "no frame follows it" : "it comes before the first anim");
    attack_count_ += draft.attacks.size();
    if (!real || !draft.animation.frames.empty()) return;
    context_.report_lazily(empty_animation, draft.source.place, [&] {
      return "anim " + in_quotes(draft.animation.name) + " has no frames, and is left out";
    });
  }

  Status start_animation(const Arguments& arguments) {
    const Place place = arguments.place();
    if (arguments.size() == 0) return context_.error(place, "anim needs a name");
    if (drafts_.size() > max_frames)
      return context_.error(place, too_many("animations", max_frames));
    finish_draft();
    const std::string name = lowered(arguments.word(0));
    if (!is_animation_name(name)) {
      context_.report_lazily(unknown_word, place, [&] {
        return "OpenBOR has no animation named " + in_quotes(name) + animation_suggestion(name);
      });
    }
    std::size_t& latest = latest_[animation_key(name)];
    if (latest != 0) {
      context_.report_lazily(defined_twice, place, [&] {
        const Place first = drafts_[latest].source.place;
        return "anim " + in_quotes(name) + " is defined twice; this replaces the one on line " +
               std::to_string(first.line) +
               (first.file == place.file ? "" : " of " + context_.name(first.file));
      });
    }
    latest = drafts_.size();
    drafts_.emplace_back(name, place, v4_, context_);
    return {};
  }

  Status add_frame(const Arguments& arguments) {
    const Place place = arguments.place();
    if (drafts_.size() == 1) return context_.error(place, "this frame comes before any anim");
    if (++frame_count_ > max_frames) return context_.error(place, too_many("frames", max_frames));
    Draft& draft = drafts_.back();
    const std::size_t zones = draft.add_frame(arguments, ticks_, grabdistance_).zones.size();
    zone_count_ += zones;
    if (zones > max_zones) return context_.error(place, too_many("zones in a frame", max_zones));
    if (zone_count_ > max_model_zones)
      return context_.error(place, too_many("zones", max_model_zones));
    if (attack_count_ + draft.attacks.size() <= max_attacks) return {};
    return context_.error(place, too_many("attacks", max_attacks));
  }

  Context& context_;
  bool v4_;
  Imported out_{.format = Format::openbor};
  Header header_;
  std::deque<Draft> drafts_;
  std::map<std::string, std::size_t> latest_;
  int ticks_ = 0;
  std::int64_t grabdistance_ = Stance{}.grabdistance;
  int frame_count_ = 0;
  std::size_t zone_count_ = 0;
  std::size_t attack_count_ = 0;
};

}  // namespace
}  // namespace openbor

Result<Imported> read_openbor(std::string_view text, Context& context) {
  openbor::Listing listing(context);
  if (const Status status = listing.read(text); !status) return status.error();
  const std::optional<openbor::Command>& newer = listing.first_of_4();
  const Rules chosen = context.options().rules.value_or(Rules::standard);
  const bool guessed = chosen == Rules::standard;
  if (guessed && newer) {
    std::string_view rest = newer->rest;
    const std::string word(newer->verb->only_in_4 ? "" : openbor::take_token(rest));
    context.report(openbor::rules_differ, newer->place,
                   in_quotes(trimmed(newer->verb->name + " " + word)) +
                       " is not in OpenBOR 3.0, so the file is read as 4.0");
  }
  const Rules rules = !guessed ? chosen : newer ? Rules::openbor4 : Rules::openbor3;
  auto imported = openbor::ModelReader(rules, context).read(listing.commands());
  if (imported) imported->rules_guessed = guessed;
  return imported;
}

}  // namespace hitspark::formats
