// The survivors' tick on a World, written as a new user would write it.
#include <hitspark/hitspark.hpp>

#include "survivors/game.hpp"

namespace hitspark::bench::survivors {
namespace {

constexpr int heroes = 0;
constexpr int monsters = 1;
constexpr Filter only_monsters{.teams = team_bit(monsters)};

Vec vec_of(Spot spot) { return {spot.x, spot.y}; }

template <typename Thing>
Crowd positions_of(const std::vector<Thing>& things) {
  return {things.size(), field(things, &Thing::x), field(things, &Thing::y)};
}

Zone round_zone(Role role, float radius) { return {role, Circle{0, 0, radius}}; }

Model weapon_model(Weapon weapon, Attack attack) {
  attack.damage = weapon.damage;
  return *Model::from_zones({round_zone(Role::attack, weapon.radius)}, {attack});
}

class WithWorld final : public Game {
 public:
  explicit WithWorld(Map map) : Game(map) {
    const Model hero = *Model::from_zones(
        {round_zone(Role::attack, aura.radius), round_zone(Role::body, hero_radius)},
        {{.damage = aura.damage, .repeat = repeat_ticks}});
    const Model piercing =
        weapon_model(bullet, {.max_targets = bullet_pierces,
                              .self_destruct = true,
                              .solids = map.walls ? Solids::stop : Solids::pass});
    if (map.walls) {
      constexpr auto side = static_cast<int>(Map::tile);
      world_.set_level(
          *Level::create({.grid = {map.tiles, map.tiles, side, side}, .tiles = walls_.tiles()}));
    }
    spawn_weapon(*world_.add(hero), hero_);
    bullet_crowd_ = *world_.spawn({.model = *world_.add(piercing), .team = heroes, .crowd = true});
    for (std::size_t i = 0; i < enemies_.size(); ++i) enemy_ids_.push_back(spawn_enemy(i));
    for (std::size_t i = 0; i < missiles_.size(); ++i) {
      missile_ids_.push_back(spawn_weapon(missile_model_, missiles_[i], i));
    }
  }

 private:
  // An enemy's or a missile's `user` is its index.
  EntityId spawn_enemy(std::size_t index) {
    return *world_.spawn({.model = enemy_model_,
                          .team = monsters,
                          .position = vec_of(enemies_[index]),
                          .health = enemy_health,
                          .user = index});
  }

  EntityId spawn_weapon(ModelId model, Spot at, std::size_t index = 0) {
    return *world_.spawn({.model = model, .team = heroes, .position = vec_of(at), .user = index});
  }

  [[nodiscard]] int index_of(EntityId id) const { return static_cast<int>(world_.user(id)); }
  [[nodiscard]] int index_of(const std::optional<Found>& found) const {
    return found ? index_of(found->entity) : nobody;
  }

  void hand_over() {
    for (const EntityId id : blast_ids_) world_.remove(id);
    blast_ids_.clear();
    for (const Spot at : blasts_) blast_ids_.push_back(spawn_weapon(blast_model_, at));
    world_.update(enemy_ids_, positions_of(enemies_));
    world_.update(missile_ids_, positions_of(missiles_));
    Crowd bullets = positions_of(bullets_);
    bullets.motion_x = field(bullets_, &Shot::vx);
    bullets.motion_y = field(bullets_, &Shot::vy);
    bullets.key = field(bullets_, &Shot::serial);
    world_.set_crowd(bullet_crowd_, bullets);
  }

  void react(const Event& event) {
    if (event.kind == EventKind::hit) {
      ++hits_;
    } else if (event.kind == EventKind::solid) {
      if (event.attacker != bullet_crowd_) return;
      struck_wall(static_cast<int>(event.attacker_member),
                  static_cast<float>(event.time) / end_of_tick,
                  {static_cast<float>(event.normal.x()), static_cast<float>(event.normal.y())});
    } else if (event.target == bullet_crowd_) {
      bullets_[event.target_member].spent = true;
    } else if (event.target == event.attacker) {
      missiles_[index_of(event.target)].spent = true;
    } else {
      fell(index_of(event.target));
    }
  }

  void collide() override {
    hand_over();
    for (const Event& event : world_.step()) react(event);
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
      const Vec position = world_.get(enemy_ids_[i])->position;
      enemies_[i].x = position.x.to_float();
      if (map_.walls) enemies_[i].y = position.y.to_float();
    }
  }

  int nearest_enemy(Spot to) override {
    return index_of(*world_.find_nearest(vec_of(to), only_monsters));
  }

  void list_enemies_within(Spot centre, float radius, std::vector<int>& list) override {
    const Collider disc = *place(Circle{0, 0, radius}, {.position = vec_of(centre)});
    for (const Found& found : world_.find_in(disc, only_monsters)) {
      list.push_back(index_of(found.entity));
    }
  }

  int first_in_the_way(int enemy, Spot to) override {
    const Filter others{
        .teams = only_monsters.teams, .ignore = enemy_ids_[enemy], .solids = all_categories};
    const std::optional<Found> first =
        *world_.find_first({vec_of(enemies_[enemy]), vec_of(to)}, others);
    return first && first->solid ? a_wall : index_of(first);
  }

  void hurt(int enemy, int damage) override {
    const int health = std::max(world_.get(enemy_ids_[enemy])->health - damage, 0);
    world_.set_health(enemy_ids_[enemy], health);
    if (health == 0) fell(enemy);
    ++hits_;
  }

  void enemy_replaced(int index) override {
    world_.remove(enemy_ids_[index]);
    enemy_ids_[index] = spawn_enemy(index);
  }

  void missile_replaced(int index) override {
    missile_ids_[index] = spawn_weapon(missile_model_, missiles_[index], index);
  }

  World world_;
  ModelId enemy_model_ = *world_.add(*Model::from_zones({round_zone(Role::body, enemy_radius),
                                                         round_zone(Role::attack, enemy_radius),
                                                         {.role = Role::push,
                                                          .shape = Circle{0, 0, enemy_radius},
                                                          .axes = map_.walls ? Axes::xy : Axes::x}},
                                                        {{.damage = 1, .repeat = repeat_ticks}}));
  ModelId missile_model_ = *world_.add(weapon_model(missile, {.self_destruct = true}));
  ModelId blast_model_ = *world_.add(weapon_model(blast, {}));
  EntityId bullet_crowd_;
  std::vector<EntityId> enemy_ids_;
  std::vector<EntityId> missile_ids_;
  std::vector<EntityId> blast_ids_;
};

}  // namespace

std::unique_ptr<Game> with_world(Map map) { return std::make_unique<WithWorld>(map); }

}  // namespace hitspark::bench::survivors
