#include "formats/openbor/header.hpp"

#include <algorithm>
#include <set>

#include "formats/common/text.hpp"
#include "formats/openbor/topics.hpp"

namespace hitspark::formats::openbor {
namespace {

// A type's team is its place here. From `player` to `panel`, that is the order of 3.0's bit masks.
constexpr std::array<std::string_view, 13> type_names = {
    "none", "player", "enemy",    "item", "obstacle", "steamer",   "pshot",
    "trap", "text",   "endlevel", "npc",  "panel",    "projectile"};
// The same types as 4.0's lists name them.
constexpr std::array<std::string_view, 13> list_names = {
    "none", "player",   "enemy",     "item", "obstacle", "steamer",   "shot",
    "trap", "text_box", "end_level", "npc",  "panel",    "projectile"};

constexpr Teams players = team_bit(1);
constexpr Teams enemies = team_bit(2);
constexpr Teams items = team_bit(3);
constexpr Teams obstacles = team_bit(4);
constexpr Teams shots = team_bit(6);
constexpr Teams traps = team_bit(7);
constexpr Teams npcs = team_bit(10);
constexpr Teams panels = team_bit(11);
constexpr Teams missiles = team_bit(12);
constexpr Teams every_type = team_bit(type_names.size()) - 1;
constexpr Teams fighters = players | enemies | obstacles;

// Far beyond any game's `maxattacktypes`.
constexpr int most_numbered_type = 9999;

int index_of(std::span<const std::string_view> names, std::string_view word) {
  const auto found = std::find_if(names.begin(), names.end(),
                                  [&](std::string_view name) { return same_word(name, word); });
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

bool has_word(const Arguments& arguments, std::string_view word) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (same_word(arguments.word(i), word)) return true;
  }
  return false;
}

// Empty for `all`.
std::optional<std::string> damage_type_named(const Arguments& arguments) {
  constexpr std::array<std::string_view, 16> known = {
      "all",  "normal", "blast",    "burn", "freeze", "shock",    "steal",      "item",
      "land", "pit",    "lifespan", "lose", "none",   "timeover", "boss_death", "subentity"};
  const std::string word = lowered(arguments.word(0));
  if (word == "all") return "";
  if (word.starts_with("normal") && word.find_first_not_of("0123456789", 6) == std::string::npos) {
    const int number = leading_integer(word.substr(6));
    if (number <= most_numbered_type) return normal_type(number);
  }
  if (index_of(known, word) >= 0) return word;
  arguments.context().report_lazily(unknown_word, arguments.place(), [&] {
    return "unknown damage type " + in_quotes(word) + suggestion(word, known);
  });
  return std::nullopt;
}

}  // namespace

bool is_type_name(std::string_view word) { return index_of(type_names, word) >= 0; }

bool Header::is_player() const { return team_bit(def_.allegiance.team) == players; }

bool Header::has_ai() const { return (team_bit(def_.allegiance.team) & (enemies | npcs)) != 0; }

Header::Header(ModelDef& def, Rules rules, const Settings& settings)
    : def_(def),
      v4_(rules == Rules::openbor4),
      settings_(settings),
      flight_{.jumpheight = settings.jumpheight} {
  def.tick_rate = 200;
  def.rules = rules;
  def.hit_flash = def.block_flash = "flash";
}

void Header::apply(const Arguments& arguments) {
  switch (arguments.verb().op) {
    case Op::name:
      def_.name = arguments.word(0);
      break;
    case Op::type:
      read_type(arguments);
      break;
    case Op::subtype:
      subtype_ = lowered(arguments.word(0));
      break;
    case Op::health:
      def_.health = arguments.integer(0, 0, max_health);
      break;
    case Op::candamage:
      def_.allegiance.hits = read_list(arguments);
      no_copy_ = has_word(arguments, "no_copy");
      set_property("ground", !v4_ && has_word(arguments, "ground"));
      break;
    case Op::projectilehit:
      def_.allegiance.blasted_hits = read_list(arguments);
      break;
    case Op::hitenemy:
      if (const int mode = arguments.integer(0); mode == 1 || mode == 2) {
        def_.allegiance.hits = mode == 1 ? players | enemies : players;
      }
      set_property("ground", arguments.integer(1) != 0);
      break;
    case Op::knockdowncount:
      def_.knockdown_resistance = std::max(arguments.fixed(0, max_factor), Fixed());
      break;
    case Op::nodrop:
      nodrop_ = arguments.integer(0);
      break;
    case Op::blockback:
      def_.blocks_behind = arguments.integer(0) != 0;
      break;
    case Op::flash:
      def_.hit_flash = arguments.name(0);
      break;
    case Op::bflash:
      def_.block_flash = arguments.name(0);
      break;
    case Op::noatflash:
      def_.own_flashes = arguments.integer(0) != 0;
      break;
    case Op::property:
      set_property(arguments.verb().name, arguments.integer(0, -max_health, max_health));
      break;
    case Op::projectile:
      projectiles_.apply(arguments);
      break;
    case Op::nomove:
      flight_.apply(arguments);
      if (flight_.nomove) nodrop_ = 1;
      break;
    default:
      arguments.verb().op >= Op::speed ? flight_.apply(arguments) : apply_factors(arguments);
  }
}

void Header::set_property(const std::string& name, double value) {
  def_.properties[name] = value;
  // For the others, 0 is what the engine takes if they are left out.
  if (value == 0 && name != "guardrate") def_.properties.erase(name);
}

// The value for one type has the type after a dot, and `all` replaces those.
void Header::set_block_value(std::string_view name, const std::string& type,
                             std::int64_t millionths) {
  const std::string all = "block" + std::string(name);
  const double value =
      static_cast<double>(name == "ratio" ? millionths : millionths / million * million) / million;
  if (type.empty()) {
    std::erase_if(def_.properties,
                  [&](const auto& entry) { return entry.first.starts_with(all + "."); });
    set_property(all, value);
  } else if (def_.properties.contains(all)) {
    def_.properties[all + "." + type] = value;
  } else {
    set_property(all + "." + type, value);
  }
}

void Header::read_type(const Arguments& arguments) {
  const std::string_view word = arguments.word(0);
  def_.allegiance.team = std::max(0, index_of(type_names, word));
  if (is_type_name(word)) return;
  arguments.context().report_lazily(unknown_word, arguments.place(), [&] {
    return "unknown type " + in_quotes(word) + ", read as none" + suggestion(word, type_names);
  });
}

std::optional<Teams> Header::read_list(const Arguments& arguments) const {
  if (v4_ && arguments.size() == 0) return std::nullopt;
  const Teams nameable = v4_ ? every_type & ~panels : fighters | shots | npcs;
  const bool takes_masks = !v4_ && arguments.verb().op == Op::candamage;
  Teams hits = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view word = arguments.word(i);
    Teams named = team_bit(index_of(list_names, word)) & nameable;
    if (takes_masks) named |= static_cast<Teams>(leading_integer(word)) << 1 & every_type;
    hits |= named;
    constexpr std::array<std::string_view, 4> harmless = {"none", "0", "ground", "no_copy"};
    if (named != 0 || index_of(harmless, word) >= 0) continue;
    arguments.context().report_lazily(idle_word, arguments.place(), [&] {
      return in_quotes(word) + " means nothing in " + arguments.verb().name +
             (index_of(list_names, word) >= 0 ? v4_ ? "" : " before OpenBOR 4.0"
                                              : suggestion(word, list_names));
    });
  }
  return hits;
}

void Header::set(Factors& factors, const std::string& type, std::int64_t millionths) {
  factors[type] = {millionths, ++clock_};
}

void Header::apply_factors(const Arguments& arguments) {
  const std::optional<std::string> type = damage_type_named(arguments);
  if (!type) return;
  const Op op = arguments.verb().op;
  if (op == Op::block_value) {
    const std::string_view word = arguments.verb().name;
    return set_block_value(word.substr(word.rfind('.') + 1), *type,
                           arguments.millionths(1, max_factor));
  }
  Factors& factors = op == Op::offense             ? offense_
                     : op == Op::defense_knockdown ? knockdown_
                                                   : defense_;
  set(factors, *type, arguments.millionths(1, max_factor));
  if (op != Op::defense) return;
  // The engine reads the first value that is left out as 0, and stops there.
  if (arguments.size() >= 3) {
    set(knockdown_, *type, arguments.millionths(3, max_factor));
  } else if (!v4_) {
    set(knockdown_, *type, million);
  }
  std::size_t i = 4;
  for (const char* name : {"power", "threshold", "ratio", "type"}) {
    if (!v4_ || i <= arguments.size())
      set_block_value(name, *type, arguments.millionths(i, max_factor));
    ++i;
  }
}

double Header::factor_for(const Factors& factors, const std::string& type) {
  Factor latest;
  for (const std::string& key : {std::string(), type}) {
    const auto found = factors.find(key);
    if (found != factors.end() && found->second.given > latest.given) latest = found->second;
  }
  // A model keeps ten-thousandths. Rounding here keeps that step out of float arithmetic.
  const std::int64_t steps = (latest.millionths + (latest.millionths < 0 ? -50 : 50)) / 100;
  return static_cast<double>(steps) / 10'000;
}

Teams Header::usual_hits() const {
  const Teams own = team_bit(def_.allegiance.team);
  if (own == enemies) return players | shots | (subtype_ == "arrow" ? obstacles : 0);
  if (own == npcs) return enemies | obstacles;
  if (own == items) return players;
  if ((own & (players | obstacles | traps | shots)) != 0) return fighters;
  return v4_ ? 0 : every_type;
}

Teams Header::usual_blasted_hits() const {
  const Teams own = team_bit(def_.allegiance.team);
  if (v4_ && (own == players || own == enemies)) return own | obstacles;
  if ((own & (fighters | npcs | traps | shots)) != 0) return fighters;
  return v4_ ? 0 : every_type;
}

void Header::finish_properties() {
  const Teams own = team_bit(def_.allegiance.team);
  const bool frail = own == enemies && (subtype_ == "arrow" || subtype_ == "biker");
  const bool flies = (own & (team_bit(0) | shots | missiles)) != 0;
  set_property("frail", frail);
  set_property("mortal", def_.health == 0 && (own & (players | enemies | npcs | shots)) != 0);
  set_property("obstacle", own == obstacles);
  set_property("nodrop", std::clamp(nodrop_, 0, 2));
  set_property("nochipdeath", settings_.nochipdeath);
  const bool attacks = !def_.attacks.empty();
  set_property("owners_targets", attacks && flies && flight_.takes_throwers_targets);
}

void Header::finish() {
  Allegiance& side = def_.allegiance;
  flight_.chases = subtype_ == "chase";
  flight_.takes_throwers_targets = v4_ ? !no_copy_ : !side.hits && usual_hits() == every_type;
  finish_properties();
  side.hits = side.hits.value_or(usual_hits());
  if (is_player() && !settings_.versusdamage) *side.hits &= ~players;
  side.blasted_hits = side.blasted_hits.value_or(usual_blasted_hits());
  side.invulnerable = (team_bit(side.team) & (fighters | npcs | traps | shots | missiles)) == 0;

  for (const auto& entry : offense_) {
    def_.offense.push_back({entry.first, factor_for(offense_, entry.first)});
  }
  if (nodrop_ != 0 || team_bit(side.team) == obstacles) set(knockdown_, "", 0);
  std::set<std::string> types;
  for (const Factors* factors : {&defense_, &knockdown_}) {
    for (const auto& entry : *factors) types.insert(entry.first);
  }
  for (const std::string& type : types) {
    def_.defense.push_back({type, factor_for(defense_, type), factor_for(knockdown_, type)});
  }
}

}  // namespace hitspark::formats::openbor
