// From a document to a model.
#include "formats/aseprite/reader.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/utf8.hpp"
#include "formats/aseprite/marks.hpp"
#include "formats/aseprite/sprites.hpp"
#include "formats/aseprite/topics.hpp"
#include "formats/common/ticks.hpp"
#include "model/roles.hpp"

namespace hitspark::formats::aseprite {
namespace {

constexpr std::size_t max_attacks = 16'384;
constexpr std::size_t max_names_listed = 12;
/// Every attack zone holds its attack's name.
constexpr std::size_t max_attack_name_part = 100;

std::string_view shortened(std::string_view name) { return cut_utf8(name, max_attack_name_part); }

/// `slices "a", "b" and 3 more`.
std::string list_names(const std::string& kind, const std::vector<std::string_view>& names) {
  std::set<std::string_view> seen;
  std::string list;
  for (const std::string_view name : names) {
    if (!seen.insert(name).second || seen.size() > max_names_listed) continue;
    list += (list.empty() ? " " : ", ") + in_quotes(name);
  }
  if (seen.size() > max_names_listed)
    list += " and " + std::to_string(seen.size() - max_names_listed) + " more";
  return kind + (seen.size() == 1 ? "" : "s") + list;
}

class ModelBuilder {
 public:
  ModelBuilder(const Document& document, std::span<const Sequence> sequences, Context& context)
      : sequences_(sequences),
        context_(context),
        settings_(context),
        marks_(document, sequences, context),
        gathering_{document, context, settings_, marks_} {}

  Result<Imported> build() {
    const Document& document = gathering_.document;
    result_.format = document.is_sheet ? Format::aseprite_json : Format::aseprite;
    result_.def.tick_rate = image::tick_rate_for(context_.options());
    sprite_settings_ = settings_.add(document.data, "the sprite", 0, false);
    settings_.apply(sprite_settings_, result_.def);

    CelReader cels(document, context_);
    Status status = gather_slices(gathering_);
    if (status) status = gather_layers(gathering_, cels);
    if (!status) return status.error();
    sprites_ = sprites_of(gathering_, cels);
    for (const Sequence& sequence : sequences_) {
      add_animation(sequence);
      if (result_.def.attacks.size() > max_attacks)
        return too_many(context_, "attacks", max_attacks);
    }
    report_unmatched();
    report_facing();
    return std::move(result_);
  }

 private:
  /// From the most general to the most particular: the sprite, group, slice or layer, tag and cel.
  using SettingsStack = std::array<SettingsId, 5>;

  void add_animation(const Sequence& sequence) {
    const Tag* tag = sequence.tag;
    const SettingsId tag_settings =
        tag == nullptr ? no_settings
                       : settings_.add(tag->data, "tag " + in_quotes(tag->name), tag->line, false);
    Animation& animation = result_.def.animations.emplace_back(
        Animation{.name = sequence.name, .loop = sequence.loop});
    AnimationSource& source =
        result_.sources.emplace_back(AnimationSource{{tag == nullptr ? 0 : tag->line}});
    FrameClock clock(1000, result_.def.tick_rate);
    for (const int index : sequence.frames) {
      const SpriteFrame& shown = gathering_.document.frames[index];
      Frame frame{.ticks = clock.next(shown.milliseconds)};
      for (const Mark& mark : marks_.on(index)) {
        const Marker& marker = marks_.marker(mark);
        if (marker.only_in_its_tag && (tag == nullptr || tag->name != marker.name)) continue;
        const SettingsStack stack{sprite_settings_, marker.group_settings, marker.settings,
                                  tag_settings, mark.cel_settings};
        Zone zone{.role = marker.role, .shape = mark.shape};
        for (const SettingsId id : stack) settings_.apply(id, zone);
        // A tag's categories are those of its attacks, and do not narrow its body.
        zone.meets = model::meets_attacks(zone) ? own_categories(marker, mark) : all_categories;
        if (zone.role == Role::attack)
          zone.attack =
              attack_for(marker, stack, tag_settings == no_settings ? nullptr : &sequence);
        frame.zones.push_back(std::move(zone));
      }
      animation.frames.push_back(std::move(frame));
      source.frames.push_back({{shown.line}, sprites_[index]});
      if (result_.def.attacks.size() > max_attacks) return;
    }
    image::report_stepped_over(animation, source, context_);
  }

  [[nodiscard]] Categories own_categories(const Marker& marker, const Mark& mark) const {
    Zone zone{.role = marker.role};
    for (const SettingsId id : {marker.group_settings, marker.settings, mark.cel_settings})
      settings_.apply(id, zone);
    return zone.meets;
  }

  /// `move` is the animation, if its tag has a say in the attack.
  const std::string& attack_for(const Marker& marker, const SettingsStack& stack,
                                const Sequence* move) {
    std::string name(marker.name.empty() ? "attack" : shortened(marker.name));
    if (move != nullptr) name = std::string(shortened(move->name)) + "/" + name;
    const auto [entry, is_new] = attacks_.try_emplace({name, stack});
    if (is_new) {
      Attack attack{.name = attack_names_.claim(name)};
      for (const SettingsId id : stack) settings_.apply(id, attack);
      entry->second = attack.name;
      result_.def.attacks.push_back(std::move(attack));
    }
    return entry->second;
  }

  /// Most layers are art, and are worth listing only if nothing at all matched.
  void report_unmatched() {
    const auto has_marks = [&](int frame) { return !marks_.on(frame).empty(); };
    const std::span<const int> frames = marks_.used_frames(0, max_frames);
    const bool has_zones = std::any_of(frames.begin(), frames.end(), has_marks);
    std::string names;
    if (!gathering_.unmatched_slices.empty())
      names = list_names("slice", gathering_.unmatched_slices);
    if (!gathering_.unmatched_layers.empty() && (!has_zones || !names.empty())) {
      names += (names.empty() ? "" : "; ") + list_names("layer", gathering_.unmatched_layers);
    }
    if (has_zones && names.empty()) return;
    std::string message = has_zones ? "" : "the sprite has no zones";
    if (!names.empty())
      message += (has_zones ? "" : "; ") + ("no role matches " + names) +
                 " (give one with --role NAME=ROLE)";
    context_.report(topics::unmatched_names, {}, message);
  }

  void report_facing() {
    if (result_.def.attacks.empty() || context_.options().drawn_facing == Facing::left) return;
    for (const int frame : marks_.used_frames(0, max_frames)) {
      for (const Mark& mark : marks_.on(frame)) {
        const Box* box = std::get_if<Box>(&mark.shape);
        if (marks_.marker(mark).role == Role::attack && (box == nullptr || box->right > 0)) return;
      }
    }
    context_.report(topics::drawn_facing_left, {},
                    "every attack box lies behind the origin; if the art faces left, say so with "
                    "--drawn-facing left");
  }

  std::span<const Sequence> sequences_;
  Context& context_;
  SettingsTable settings_;
  Marks marks_;
  Gathering gathering_;
  SettingsId sprite_settings_ = no_settings;
  std::vector<std::optional<Sprite>> sprites_;
  std::map<std::pair<std::string, SettingsStack>, std::string> attacks_;
  UniqueNames attack_names_;
  Imported result_;
};

Result<Imported> model_of(const Result<Document>& document, Context& context) {
  if (!document) return document.error();
  if (const Status status = image::check_origin(context); !status) return status.error();
  const Result<std::vector<Sequence>> sequences = sequences_of(*document, context);
  if (!sequences) return sequences.error();
  return ModelBuilder(*document, *sequences, context).build();
}

}  // namespace

Result<Imported> read_binary(ByteView bytes, Context& context) {
  return model_of(parse_binary(bytes, context), context);
}

Result<Imported> read_sheet(const Json& root, Context& context) {
  return model_of(parse_sheet(root, context), context);
}

}  // namespace hitspark::formats::aseprite
