// The survivors' tick with hit code of its own: a grid and floats, and no contact points.
#include <array>
#include <optional>

#include "survivors/enemy_grid.hpp"

namespace hitspark::bench::survivors {
namespace {

using Item = EnemyGrid::Item;

// How far along the path from `from` a point first comes within `reach` of `centre`, from 0 to 1.
std::optional<float> time_of_touch(Spot from, Spot path, Spot centre, float reach) {
  const Spot gap{centre.x - from.x, centre.y - from.y};
  const float outside = gap.x * gap.x + gap.y * gap.y - reach * reach;
  if (outside <= 0) return 0.0F;
  const float toward = gap.x * path.x + gap.y * path.y;
  const float length = path.x * path.x + path.y * path.y;
  const float discriminant = toward * toward - length * outside;
  if (toward <= 0 || discriminant < 0) return std::nullopt;
  const float time = (toward - std::sqrt(discriminant)) / length;
  return time <= 1 ? std::optional(time) : std::nullopt;
}

class ByHand final : public Game {
 public:
  explicit ByHand(Map map)
      : Game(map), grid_(map), states_(enemies_.size()), pierced_(bullets_.size()) {}

 private:
  struct EnemyState {
    int health = enemy_health;
    int aura_due = 0;
    int bite_due = 0;
  };

  struct Push {
    float leftward = 0;
    float rightward = 0;
  };

  /// The enemies that one bullet has gone through, by serial.
  struct Pierced {
    std::uint32_t bullet = 0;
    int count = 0;
    std::array<std::uint32_t, bullet_pierces> enemies{};
  };

  // Calls `visit(time, enemy)` for each that a circle of `radius` meets along the path.
  template <typename Visit>
  void along(Spot from, Spot path, float radius, Visit visit) const {
    const float reach = radius + enemy_radius;
    const Spot to{from.x + path.x, from.y + path.y};
    grid_.inside({std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach},
                 {std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach},
                 [&](const Item& item) {
                   if (const auto time = time_of_touch(from, path, item, reach))
                     visit(*time, item.enemy);
                 });
  }

  // The World's rule: by bounding boxes, and the strongest push from each side counts.
  void push_apart() {
    pushes_.assign(enemies_.size(), {});
    grid_.each_close_pair(2 * enemy_radius, [&](const Item& a, const Item& b) {
      const float share = enemy_radius - std::abs(a.x - b.x) / 2;
      float& leftward = pushes_[a.x < b.x ? a.enemy : b.enemy].leftward;
      float& rightward = pushes_[a.x < b.x ? b.enemy : a.enemy].rightward;
      leftward = std::max(leftward, share);
      rightward = std::max(rightward, share);
    });
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
      enemies_[i].x += pushes_[i].rightward - pushes_[i].leftward;
    }
  }

  // Each of two that overlap gives way by half.
  void push_apart_in_the_plane() {
    shifts_.assign(enemies_.size(), {});
    grid_.each_close_pair(2 * enemy_radius, [&](const Item& a, const Item& b) {
      const float squared = squared_distance(a, b);
      if (squared >= 4 * enemy_radius * enemy_radius || squared == 0) return;
      const float share = enemy_radius / std::sqrt(squared) - 0.5F;
      const Spot push{(a.x - b.x) * share, (a.y - b.y) * share};
      shifts_[a.enemy] = {shifts_[a.enemy].x + push.x, shifts_[a.enemy].y + push.y};
      shifts_[b.enemy] = {shifts_[b.enemy].x - push.x, shifts_[b.enemy].y - push.y};
    });
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
      enemies_[i].x += shifts_[i].x;
      enemies_[i].y += shifts_[i].y;
      walls_.keep_out(enemies_[i]);
    }
  }

  void fly(int index) {
    Shot& shot = bullets_[index];
    Pierced& pierced = pierced_[index];
    const Walls::Hit wall =
        walls_.first_hit({shot.x - shot.vx, shot.y - shot.vy}, {shot.vx, shot.vy});
    if (pierced.bullet != shot.serial) pierced = {shot.serial};
    met_.clear();
    along({shot.x - shot.vx, shot.y - shot.vy}, {shot.vx, shot.vy}, bullet.radius,
          [&](float time, int enemy) {
            const auto& before = pierced.enemies;
            if (std::find(before.begin(), before.end(), enemies_[enemy].serial) == before.end()) {
              met_.emplace_back(time, enemy);
            }
          });
    std::sort(met_.begin(), met_.end());
    for (const auto& [time, enemy] : met_) {
      if (time > wall.time) break;
      hurt(enemy, bullet.damage);
      pierced.enemies[pierced.count++] = enemies_[enemy].serial;
      shot.spent = pierced.count == bullet_pierces;
      if (shot.spent) return;
    }
    if (wall.time <= 1) struck_wall(index, wall.time, wall.normal);
  }

  void strike_around_the_hero() {
    const auto is_due = [&](int& due) {
      if (due > tick_) return false;
      due = tick_ + repeat_ticks;
      return true;
    };
    grid_.within(hero_, aura.radius + enemy_radius, [&](const Item& item) {
      if (is_due(states_[item.enemy].aura_due)) hurt(item.enemy, aura.damage);
    });
    grid_.within(hero_, hero_radius + enemy_radius, [&](const Item& item) {
      if (is_due(states_[item.enemy].bite_due)) ++hits_;
    });
  }

  void collide() override {
    grid_.fill(enemies_);
    map_.walls ? push_apart_in_the_plane() : push_apart();
    grid_.fill(enemies_);
    for (int i = 0; i < static_cast<int>(bullets_.size()); ++i) fly(i);
    for (Shot& shot : missiles_) {
      const int victim = nearest_within(shot, missile.radius + enemy_radius);
      shot.spent = victim != nobody;
      if (shot.spent) hurt(victim, missile.damage);
    }
    for (const Spot at : blasts_) {
      grid_.within(at, blast.radius + enemy_radius,
                   [&](const Item& item) { hurt(item.enemy, blast.damage); });
    }
    strike_around_the_hero();
  }

  [[nodiscard]] int nearest_within(Spot to, float reach) const {
    int nearest = nobody;
    float least = INFINITY;
    grid_.within(to, reach, [&](const Item& item) {
      const float squared = squared_distance(item, to);
      if (squared >= least || enemies_[item.enemy].dead) return;
      least = squared;
      nearest = item.enemy;
    });
    return nearest;
  }

  int nearest_enemy(Spot to) override {
    for (int tiles = 1; tiles < 4 * map_.tiles; tiles *= 2) {
      const int nearest = nearest_within(to, Map::tile * static_cast<float>(tiles));
      if (nearest != nobody) return nearest;
    }
    return nobody;
  }

  void list_enemies_within(Spot centre, float radius, std::vector<int>& list) override {
    grid_.within(centre, radius + enemy_radius, [&](const Item& item) {
      if (!enemies_[item.enemy].dead) list.push_back(item.enemy);
    });
  }

  // Takes the line in pieces of two tiles, and stops at the first piece that meets anyone.
  int first_in_the_way(int looker, Spot to) override {
    Spot from{enemies_[looker].x, enemies_[looker].y};
    const float wall = walls_.first_hit(from, {to.x - from.x, to.y - from.y}).time;
    if (wall < 1) to = {from.x + (to.x - from.x) * wall, from.y + (to.y - from.y) * wall};
    const float pieces = std::ceil(std::sqrt(squared_distance(from, to)) / (2 * Map::tile));
    const Spot piece{(to.x - from.x) / pieces, (to.y - from.y) / pieces};
    std::pair first(INFINITY, nobody);
    for (int i = 0; i < static_cast<int>(pieces) && first.second == nobody; ++i) {
      along(from, piece, 0, [&](float time, int enemy) {
        if (enemy != looker && !enemies_[enemy].dead) first = std::min(first, {time, enemy});
      });
      from = {from.x + piece.x, from.y + piece.y};
    }
    return first.second == nobody && wall <= 1 ? a_wall : first.second;
  }

  void hurt(int enemy, int damage) override {
    states_[enemy].health -= damage;
    if (states_[enemy].health <= 0) fell(enemy);
    ++hits_;
  }

  void enemy_replaced(int index) override { states_[index] = {}; }

  void missile_replaced(int /*index*/) override {}

  EnemyGrid grid_;
  std::vector<EnemyState> states_;
  std::vector<Pierced> pierced_;
  std::vector<Push> pushes_;
  std::vector<Spot> shifts_;
  std::vector<std::pair<float, int>> met_;
};

}  // namespace

std::unique_ptr<Game> by_hand(Map map) { return std::make_unique<ByHand>(map); }

}  // namespace hitspark::bench::survivors
