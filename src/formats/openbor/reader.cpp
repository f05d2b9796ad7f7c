#include "formats/openbor/reader.hpp"

#include <deque>
#include <iterator>
#include <map>

#include "formats/common/limits.hpp"
#include "formats/openbor/ancestry.hpp"
#include "formats/openbor/delays.hpp"
#include "formats/openbor/draft.hpp"
#include "formats/openbor/openbor.hpp"
#include "formats/openbor/projectiles.hpp"
#include "formats/openbor/references.hpp"
#include "formats/openbor/remarks.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats {
namespace openbor {
namespace {

constexpr int ticks_per_delay = 2;

class ModelReader {
 public:
  ModelReader(Rules rules, Context& context, Game* game)
      : context_(context),
        game_(game),
        settings_(game != nullptr ? game->settings() : Settings()),
        v4_(rules == Rules::openbor4),
        header_(out_.def, rules, settings_),
        delays_(v4_),
        references_(context, game),
        grabdistance_(settings_.grabdistance) {
    start_model();
  }

  /// A model that is itself fired is read `unarmed`.
  Result<ReadModel> read(const Ancestry& ancestry, bool unarmed) {
    // The engine looks at these as it plays, so they count wherever they stand.
    for (const Command& command : ancestry.commands()) {
      const Verb& verb = *command.verb;
      if (!v4_ && verb.op == Op::grabdistance) read_grabdistance({command, context_});
      if (verb.op == Op::edelay && (v4_ || !verb.only_in_4)) delays_.apply({command, context_});
    }
    for (const Command& command : ancestry.commands()) {
      if (const Status status = apply({command, context_}); !status) return status.error();
    }
    finish_draft();
    std::vector<Draft*> kept;
    for (std::size_t i = 0; i < drafts_.size(); ++i) {
      Draft& draft = drafts_[i];
      if (draft.animation.frames.empty() || latest_[animation_key(draft.animation.name)] != i)
        continue;
      kept.push_back(&draft);
      std::move(draft.attacks.begin(), draft.attacks.end(), std::back_inserter(out_.def.attacks));
      for (const Place place : draft.attack_places) out_.attack_places.push_back(place);
    }
    header_.finish();

    bool fires = false;
    Projectiles projectiles(out_.def, header_, game_, context_);
    for (Draft* draft : kept) {
      if (!unarmed) projectiles.arm(draft->animation, draft->motion);
      fires |= draft->motion.fires();
      if (ancestry.is_whole()) check_follow_up(*draft);
      if (leaves_the_ground(draft->animation)) give_gravity(out_.def, header_.flight());
      add_remarks(*draft, header_.flight(), settings_);
    }
    for (Draft* draft : kept) {
      out_.def.animations.push_back(std::move(draft->animation));
      out_.sources.push_back(std::move(draft->source));
    }
    return ReadModel{std::move(out_), header_.flight(), fires};
  }

 private:
  // A draft with no name holds what comes before the first `anim`, and is thrown away.
  void start_model() {
    if (!drafts_.empty()) finish_draft();
    inherited_ = drafts_.size();
    drafts_.emplace_back("", Place{}, v4_, settings_, context_);
    out_.def.name.clear();
    ticks_ = 0;
  }

  [[nodiscard]] const Draft* draft_named(const std::string& name) const {
    const auto found = latest_.find(animation_key(name));
    return found == latest_.end() || found->second == 0 ? nullptr : &drafts_[found->second];
  }

  void check_follow_up(const Draft& draft) {
    if (!draft.motion.follow_up || draft.motion.follow_up->first <= 0) return;
    const std::string name = "follow" + std::to_string(draft.motion.follow_up->first);
    const Draft* next = draft_named(name);
    if (next != nullptr && !next->animation.frames.empty()) return;
    context_.report(missing_follow_up, draft.motion.follow_up->second,
                    in_quotes(draft.animation.name) + " leads to " + in_quotes(name) +
                        ", which the model lacks");
  }

  Status apply(const Arguments& arguments) {
    const Verb& verb = arguments.verb();
    if (verb.only_in_4 && !v4_) {
      context_.report_lazily(unknown_command, arguments.place(), [&] {
        return in_quotes(verb.name) + " is an OpenBOR 4.0 command, which 3.0 skips";
      });
      return {};
    }
    references_.check(arguments);
    switch (verb.op) {
      case Op::ignored:
      case Op::reference:
      case Op::edelay:
        return {};
      case Op::script:
        drafts_.back().has_script |= verb.name.starts_with('@');
        return {};
      case Op::subclass:
        // With no parent to follow, the model keeps what it has said so far.
        if (game_ != nullptr) start_model();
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
      return drafts_.back().apply(arguments, header_);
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
    const bool real = !draft.animation.name.empty();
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
    if (!is_animation_name(name, v4_)) {
      context_.report_lazily(unknown_word, place, [&] {
        return "OpenBOR has no animation named " + in_quotes(name) + animation_suggestion(name);
      });
    }
    if (game_ != nullptr) check_limit(name, place, settings_, context_);
    std::size_t& latest = latest_[animation_key(name)];
    if (inherited_ > 0 && latest < inherited_ && !std::exchange(changes_parent_, true)) {
      context_.report(shared_with_parent, place,
                      "OpenBOR shares a subclass's animations with its parent, so this changes the "
                      "parent too; hitspark keeps them apart");
    }
    if (latest > inherited_) {
      context_.report_lazily(defined_twice, place, [&] {
        const Place first = drafts_[latest].source.place;
        return "anim " + in_quotes(name) + " is defined twice; this replaces the one on line " +
               std::to_string(first.line) +
               (first.file == place.file ? "" : " of " + context_.name(first.file));
      });
    }
    latest = drafts_.size();
    drafts_.emplace_back(name, place, v4_, settings_, context_);
    return {};
  }

  Status add_frame(const Arguments& arguments) {
    const Place place = arguments.place();
    Draft& draft = drafts_.back();
    if (draft.animation.name.empty())
      return context_.error(place, "this frame comes before any anim");
    if (++frame_count_ > max_frames) return context_.error(place, too_many("frames", max_frames));
    FrameSource source{place, references_.sprite_of(arguments, draft.sprite_offset())};
    const std::size_t zones =
        draft.add_frame(std::move(source), delays_.ticks_of(ticks_), grabdistance_).zones.size();
    zone_count_ += zones;
    if (zones > max_zones) return context_.error(place, too_many("zones in a frame", max_zones));
    if (zone_count_ > max_model_zones)
      return context_.error(place, too_many("zones", max_model_zones));
    if (attack_count_ + draft.attacks.size() <= max_attacks) return {};
    return context_.error(place, too_many("attacks", max_attacks));
  }

  Context& context_;
  Game* game_;
  Settings settings_;
  bool v4_;
  Imported out_{.format = Format::openbor};
  Header header_;
  DelayRule delays_;
  References references_;
  std::deque<Draft> drafts_;
  std::map<std::string, std::size_t> latest_;
  std::size_t inherited_ = 0;  ///< The drafts before this one are a parent's.
  bool changes_parent_ = false;
  int ticks_ = 0;
  std::int64_t grabdistance_;
  int frame_count_ = 0;
  std::size_t zone_count_ = 0;
  std::size_t attack_count_ = 0;
};

Result<ReadModel> read_model_text(std::string_view text, Context& context, Game* game,
                                  bool unarmed) {
  Ancestry ancestry(context, game);
  if (const Status status = ancestry.read(text); !status) return status.error();
  const std::optional<Command> newer = ancestry.first_of_4();
  const Rules chosen = context.options().rules.value_or(Rules::standard);
  const bool guessed = chosen == Rules::standard;
  if (guessed && newer) {
    std::string_view rest = newer->rest;
    const std::string word(newer->verb->only_in_4 ? "" : take_token(rest));
    context.report(rules_differ, newer->place,
                   in_quotes(trimmed(newer->verb->name + " " + word)) +
                       " is not in OpenBOR 3.0, so the file is read as 4.0");
  }
  const Rules rules = !guessed ? chosen : newer ? Rules::openbor4 : Rules::openbor3;
  Result<ReadModel> model = ModelReader(rules, context, game).read(ancestry, unarmed);
  if (model) model->imported.rules_guessed = guessed;
  return model;
}

}  // namespace

std::shared_ptr<const ReadModel> read_projectile(Game& game, const GameFile& file, Rules rules) {
  const auto [entry, fresh] = game.projectiles.try_emplace({file.name, rules});
  if (!fresh) return entry->second;
  const Result<std::string> text = game.files().read_text(file);
  if (!text) return nullptr;
  Context context("", {.rules = rules}, Purpose::load, game.files().path_of(file));
  Result<ReadModel> model = read_model_text(*text, context, &game, true);
  if (!model) return nullptr;
  return entry->second = std::make_shared<const ReadModel>(*std::move(model));
}

}  // namespace openbor

Result<Imported> read_openbor(std::string_view text, Context& context, openbor::Game* game) {
  std::optional<openbor::Game> around;
  if (game == nullptr)
    around = openbor::Game::around(context.path(), context.options().game_folder);
  if (around) game = &*around;
  Result<openbor::ReadModel> model = openbor::read_model_text(text, context, game, false);
  if (!model) return model.error();
  if (game == nullptr) return std::move(model->imported);

  context.add_input(game->files().source_of(game->list_file()));
  std::string& name = model->imported.def.name;
  const openbor::Listed* listed = name.empty() ? game->listed_at(context.path()) : nullptr;
  if (listed != nullptr) name = listed->name;
  return std::move(model->imported);
}

}  // namespace hitspark::formats
