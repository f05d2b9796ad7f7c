#include "world/refereed/cast.hpp"

#include "support/random_shapes.hpp"

namespace hitspark::test {
namespace {

class Caster {
 public:
  Caster(Random& random, const Style& style, bool for_crowds)
      : random_(random),
        style_(style),
        pushes_(!for_crowds && style.uses(Feature::pushing)),
        masks_(sometimes(Feature::masks, 3)) {}

  ModelDef model() {
    ModelDef def{.tick_rate = sometimes(Feature::other_tick_rates) ? random_.pick({25, 200}) : 60,
                 .health = random_.pick({0, 30, 120}),
                 .attacks = {attack("a"), attack("b")},
                 .knockdown_resistance = up_to(Feature::knockdown, 4),
                 .blocks_behind = random_.one_in(3),
                 .hit_flash = text("model's hit flash"),
                 .block_flash = text("model's block flash"),
                 .own_flashes = sometimes(Feature::flashes, 4)};
    if (sometimes(Feature::damage_types)) def.offense = {{"fire", 1.5}};
    if (sometimes(Feature::damage_types)) def.defense = {{"", 0.9, 0.5}};
    if (sometimes(Feature::damage_types, 4)) def.defense.push_back({"fire", -0.5, 0});
    if (style_.uses(Feature::allegiance)) def.allegiance = allegiance();
    if (style_.uses(Feature::animations)) {
      def.animations = {animation("walk"), animation(random_.pick({"idle", "run"}))};
    } else {
      def.animations = {{.name = "stand", .frames = {{forever, zones()}}}};
    }
    return def;
  }

  std::vector<Zone> zones_without_masks() {
    masks_ = false;
    return zones();
  }

 private:
  bool sometimes(Feature feature, int one_in = 2) {
    return style_.uses(feature) && random_.one_in(one_in);
  }
  int up_to(Feature feature, int most) { return sometimes(feature) ? random_.between(1, most) : 0; }
  const char* text(const char* words) { return sometimes(Feature::flashes) ? words : ""; }
  Categories categories(Categories usual) {
    return sometimes(Feature::categories) ? random_.between(1, 3) : usual;
  }

  Attack attack(const char* name) {
    const bool every_tick = style_.uses(Feature::hits_every_tick) && !sometimes(Feature::repeat);
    return {.name = name,
            .damage = random_.between(0, 20) * (sometimes(Feature::healing, 3) ? -1 : 1),
            .type = random_.pick({"", "fire"}),
            .categories = categories(1),
            .knockdown = up_to(Feature::knockdown, 3),
            .launch = {2, -3},
            .blast = random_.one_in(2),
            .ground = static_cast<Ground>(up_to(Feature::ground, 2)),
            .counter = sometimes(Feature::counter, 3),
            .clash = sometimes(Feature::clash),
            .priority = up_to(Feature::priority, 2) * random_.pick({1, 1, -1}),
            .unblockable = sometimes(Feature::chip, 4),
            .chip = up_to(Feature::chip, 9),
            .max_targets = up_to(Feature::max_targets, 3),
            .self_destruct = sometimes(Feature::self_destruct, 3),
            .repeat = every_tick ? 1 : up_to(Feature::repeat, 4),
            .pause = up_to(Feature::pause, 3),
            .immunity = up_to(Feature::immunity, 3),
            .no_flash = sometimes(Feature::flashes, 5),
            .hit_flash = text("hit flash"),
            .hit_sound = text("hit sound"),
            .block_flash = text("block flash"),
            .block_sound = text("block sound"),
            .group = sometimes(Feature::groups) ? random_.pick({1, group_count - 1}) : 0,
            .max_hits = up_to(Feature::max_hits, 3),
            .solids = sometimes(Feature::stopping) ? Solids::stop : Solids::pass,
            .needs_sight = sometimes(Feature::sight)};
  }

  Allegiance allegiance() {
    Allegiance own{.team = random_.between(0, style_.teams - 1), .invulnerable = random_.one_in(8)};
    if (random_.one_in(2)) own.hits = 0x5555'5555'5555'5555U << random_.between(0, 1);
    if (random_.one_in(2)) own.blasted_hits = 6;
    return own;
  }

  // Level, upright or diagonal.
  Shape long_shape() {
    const int length = style_.zone_size * random_.between(5, 30);
    const Fixed thickness = random_.pick({0.0, 0.5, 3.0});
    if (random_.one_in(4)) return Box{0, 0, length, thickness};
    if (random_.one_in(4)) return Box{0, -length, thickness, 0};
    const int rise = random_.between(-length, length);
    if (random_.one_in(2)) return Capsule{0, 0, length, rise, thickness};
    const Point sliver[] = {{0, 0}, {length, rise}, {length, rise + thickness}};
    return *Polygon::create(sliver);
  }

  Shape shape() {
    if (sometimes(Feature::long_shapes, 5)) return long_shape();
    const int size = style_.zone_size * (sometimes(Feature::large_shapes, 8) ? 12 : 1);
    if (!style_.uses(Feature::all_shapes)) return random_box(random_, size);
    return random_shape(random_, size, masks_);
  }

  Zone zone(Role role) {
    Zone made{.role = role, .shape = shape()};
    if (style_.uses(Feature::depth))
      made.depth = {random_length(random_, -6, 0), random_.between(0, 6)};
    if (role == Role::attack) {
      made.attack = random_.pick({"a", "b"});
    } else if (role == Role::push) {
      made.weight = random_.between(0, 3);
      if (style_.uses(Feature::planar) && !random_.one_in(8))
        made.axes = random_.one_in(4) ? Axes::xz : Axes::xy;
    } else if (role == Role::sensor && random_.one_in(2)) {
      made.senses_bodies = true;
      made.reports_leaving = style_.uses(Feature::leaving) && !random_.one_in(4);
    } else {
      made.meets = categories(all_categories);
    }
    if (role == Role::attack || role == Role::push) made.meets_solids = categories(all_categories);
    made.trail = (role == Role::attack || made.senses_bodies) &&
                 !std::holds_alternative<Mask>(made.shape) && sometimes(Feature::trails);
    const bool can_stretch =
        std::holds_alternative<Capsule>(made.shape) || std::holds_alternative<Box>(made.shape);
    made.stretches = can_stretch && sometimes(Feature::reshaping);
    return made;
  }

  std::vector<Zone> zones() {
    std::vector<Role> roles{Role::attack, Role::body};
    if (style_.uses(Feature::many_zones)) roles.insert(roles.end(), {Role::attack, Role::body});
    if (style_.always.contains(Feature::guards) || sometimes(Feature::guards))
      roles.push_back(Role::guard);
    if (sometimes(Feature::sensors)) roles.push_back(Role::sensor);
    if (pushes_) roles.insert(roles.end(), random_.pick({1, 1, 2}), Role::push);
    random_.shuffle(roles);
    std::vector<Zone> made;
    for (const Role role : roles) {
      if (made.empty() || !random_.one_in(3)) made.push_back(zone(role));
    }
    return made;
  }

  Animation animation(const char* name) {
    Animation made{.name = name, .loop = !random_.one_in(4)};
    const int count = random_.between(1, 4);
    for (int i = 0; i < count; ++i) {
      made.frames.push_back({.ticks = random_.one_in(20) ? forever : random_.between(0, 5),
                             .zones = random_.one_in(10) ? std::vector<Zone>{} : zones(),
                             .flip = random_.one_in(8)});
    }
    if (made.loop && random_.one_in(3)) {
      made.loop_start = random_.between(0, count - 1);
      made.loop_end = random_.between(made.loop_start + 1, count) % count;
    }
    return made;
  }

  Random& random_;
  const Style& style_;
  bool pushes_;
  bool masks_;
};

}  // namespace

Model random_model(Random& random, const Style& style, bool for_crowds) {
  return *Model::create(Caster(random, style, for_crowds).model());
}

std::vector<Zone> random_zones(Random& random, const Style& style) {
  return Caster(random, style, false).zones_without_masks();
}

Level random_level(Random& random, const Style& style) {
  const int size = style.zone_size;
  const Vec centre = style.centre();
  const Point slope[] = {{0, size}, {size, 0}, {size, size}};
  LevelDef def{
      .grid = {style.width / size + 6,
               style.height / size + 6,
               size,
               size,
               {centre.x - style.width / 2 - 3 * size, centre.y - style.height / 2 - 3 * size}},
      .kinds = {{{{Box{0, 0, size, size}}}},
                {{{.shape = *Polygon::create(slope), .user = 2}}},
                {{{.shape = Box{0, 0, size, 2}, .one_way = true}}},
                {{{.shape = Box{3, 0, 4, size}, .categories = 2}}}}};
  def.tiles.resize(static_cast<std::size_t>(def.grid.columns) * def.grid.rows);
  for (Tile& tile : def.tiles)
    tile = static_cast<Tile>(random.one_in(5) ? random.between(1, 4) : 0);
  for (int i = random.between(0, 2); i > 0; --i) {
    const Vec at = style.random_position(random);
    def.solids.push_back(
        {.shape = random_shape(random, size, true), .position = {at.x, at.y}, .user = 7});
  }
  return *Level::create(def);
}

Traits traits_of(const Model& model) {
  Traits traits;
  for (const Animation& animation : model.def().animations) {
    for (const Frame& frame : animation.frames) {
      for (const Zone& zone : frame.zones) {
        traits.has_mask = traits.has_mask || std::holds_alternative<Mask>(zone.shape);
        traits.stretches = traits.stretches || zone.stretches;
      }
    }
  }
  return traits;
}

}  // namespace hitspark::test
