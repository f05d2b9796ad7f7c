#include "fighter/moves.hpp"

namespace fighter {
namespace {

// clang-format off
//                        hip         lean  fist        hilt        blade  front foot  back foot
constexpr Pose ready     {{0, -60},     8,  {34, -94},  {14, -70},   -42,  {24, 0},    {-24, 0}};
constexpr Pose breathe   {{0, -57},    10,  {35, -89},  {15, -66},   -38,  {24, 0},    {-24, 0}};
constexpr Pose step_1    {{0, -62},    10,  {34, -95},  {14, -72},   -42,  {20, -9},   {-16, 0}};
constexpr Pose step_2    {{0, -58},    10,  {35, -91},  {15, -68},   -39,  {28, 0},    {-27, 0}};
constexpr Pose step_3    {{0, -62},    10,  {34, -95},  {14, -72},   -42,  {13, 0},    {-14, -9}};
constexpr Pose squat     {{-6, -30},   28,  {36, -58},  {12, -40},   -24,  {24, 0},    {-22, 0}};
constexpr Pose tucked    {{0, -68},    16,  {34, -98},  {-8, -78},  -150,  {16, -38},  {-12, -30}};
constexpr Pose jab_back  {{-2, -59},    4,  {20, -92},  {8, -70},    -60,  {24, 0},    {-24, 0}};
constexpr Pose jab_out   {{8, -58},    20,  {78, -96},  {2, -70},    -95,  {30, 0},    {-24, 0}};
constexpr Pose kick_low  {{10, -24},  -22,  {20, -62},  {-22, -40}, -140,  {80, -2},   {12, 0}};
constexpr Pose kick_air  {{0, -62},   -18,  {18, -104}, {-32, -92}, -160,  {48, -20},  {-16, -30}};
constexpr Pose raised    {{-6, -60},  -10,  {22, -88},  {-10, -132}, -150, {26, 0},    {-26, 0}};
constexpr Pose cut_high  {{6, -58},    12,  {10, -78},  {42, -126},  -55,  {36, 0},    {-26, 0}};
constexpr Pose cut_level {{12, -52},   26,  {-8, -72},  {66, -82},    12,  {42, 0},    {-26, 0}};
constexpr Pose cut_done  {{10, -50},   30,  {-10, -68}, {48, -54},    38,  {42, 0},    {-26, 0}};
constexpr Pose dipped    {{-2, -34},   34,  {30, -56},  {14, -28},    20,  {28, 0},    {-24, 0}};
constexpr Pose rising    {{8, -52},    14,  {-2, -70},  {52, -78},   -22,  {30, 0},    {-22, 0}};
constexpr Pose risen     {{8, -68},    -6,  {-14, -76}, {26, -148},  -88,  {22, -14},  {-8, 0}};
constexpr Pose heaved    {{-10, -56}, -22,  {-18, -128}, {-26, -126}, -190, {30, 0},   {-30, 0}};
constexpr Pose smashed   {{16, -40},   44,  {60, -48},  {68, -46},    30,  {48, 0},    {-28, 0}};
constexpr Pose gather    {{-8, -54},   -8,  {-14, -72}, {-26, -72}, -130,  {26, 0},    {-28, 0}};
constexpr Pose release   {{8, -52},    22,  {74, -82},  {-14, -66}, -170,  {36, 0},    {-30, 0}};
constexpr Pose warding   {{-2, -54},    4,  {42, -100}, {36, -62},   -90,  {28, 0},    {-28, 0}};
constexpr Pose catching  {{2, -56},    14,  {24, -76},  {42, -104},  100,  {28, 0},    {-26, 0}};
constexpr Pose clutching {{8, -58},    22,  {66, -90},  {-8, -70},  -150,  {32, 0},    {-22, 0}};
constexpr Pose lifting   {{2, -56},    -4,  {42, -112}, {-14, -68}, -160,  {28, 0},    {-26, 0}};
constexpr Pose guard_up  {{-6, -57},   -4,  {16, -112}, {20, -80},   -98,  {22, 0},    {-28, 0}};
constexpr Pose guard_low {{-8, -29},   16,  {22, -70},  {26, -62},    84,  {24, 0},    {-22, 0}};
constexpr Pose reeling   {{-6, -57},  -28,  {12, -84},  {-26, -60},   30,  {24, -4},   {-26, 0}};
constexpr Pose dangling  {{0, -70},   -14,  {22, -104}, {-16, -66},   70,  {12, -12},  {-10, -6}};
constexpr Pose tumbling  {{6, -44},   -72,  {-6, -86},  {-40, -22},   20,  {52, -62},  {46, -26}};
constexpr Pose lying     {{8, -10},   -88,  {-4, -20},  {-8, -4},     -2,  {62, 0},    {70, 0}};
constexpr Pose cheering  {{0, -67},    -2,  {16, -70},  {8, -154},   -80,  {16, 0},    {-16, 0}};

std::vector<MoveDef> make_moves() {
  using enum Phase;
  using enum Stance;
  return {
    {"idle", standing, {{24, ready}, {24, breathe}}},
    {"walk", standing, {{6, step_1}, {6, step_2}, {6, step_3}, {4, ready}}},
    {"crouch", crouching, {{1, squat}}},
    {"deflect", standing, {{12, warding, parry}}},
    {"jump", airborne, {{1, tucked}}},

    {"jab", standing, {{4, jab_back, wind_up}, {3, jab_out, strike}, {3, jab_out}, {5, ready}}, 1,
     {.damage = 40, .categories = high | low, .pause = 7, .user = 17}, {30, -106, 80, -84}},
    {"low kick", crouching, {{6, squat, wind_up}, {3, kick_low, strike}, {6, kick_low}, {7, squat}}, 1,
     {.damage = 40, .categories = low, .pause = 7, .user = 17}, {24, -22, 84, 0}},
    // It reaches behind as well, which is what makes a cross-up.
    {"air kick", airborne, {{4, tucked, wind_up}, {12, kick_air, strike}, {hs::forever, tucked}}, 1,
     {.damage = 70, .categories = high, .pause = 8, .user = 20}, {-30, -52, 52, -18}},
    {"slash", standing,
     {{10, raised, wind_up}, {2, cut_high, cut}, {3, cut_level, cut}, {12, cut_done}, {8, ready}}, 2,
     {.damage = 100, .categories = high | low, .pause = 10, .user = 24}},
    {"launcher", standing,
     {{8, dipped, wind_up}, {2, rising, cut}, {3, risen, cut}, {12, risen}, {8, ready}}, 2,
     {.damage = 80, .categories = high | low, .knockdown = 1, .launch = {0.75, -12}, .pause = 10,
      .user = 16}},
    {"smash", standing,
     {{22, heaved, armoured}, {2, cut_high, cut}, {3, smashed, cut}, {18, smashed}, {8, ready}}, 2,
     {.damage = 150, .categories = high, .knockdown = 1, .launch = {5, -6}, .chip = 15, .pause = 13,
      .user = 20}},
    {"cast", standing, {{11, gather, wind_up}, {2, release}, {1, release, fire}, {28, release}}, 3},
    {"reflect", standing, {{2, warding}, {22, warding, mirror}, {10, ready}}},
    {"parry", standing, {{9, catching, parry}, {16, breathe, wind_up}}},
    // Any blow beats it.
    {"seize", standing, {{4, jab_back, wind_up}, {3, clutching, strike}, {18, clutching}}, 0,
     {.categories = grab, .priority = -1}, {16, -90, 54, -30}},
    {"hold", untouchable, {{18, lifting}, {16, release}}},

    {"block high", standing, {{1, guard_up}}},
    {"block low", crouching, {{1, guard_low}}},
    {"reel", standing, {{1, reeling}}},
    {"held", untouchable, {{18, dangling}}},
    {"fall", airborne, {{1, tumbling}}},
    {"down", untouchable, {{28, lying}}},
    {"rise", untouchable, {{10, squat}, {4, ready}}},
    {"cheer", standing, {{1, cheering}}},
  };
}
// clang-format on

const std::vector<MoveDef>& all_moves() {
  static const std::vector<MoveDef> moves = make_moves();
  return moves;
}

std::vector<hs::Zone> zones_of(const MoveDef& move, Phase phase) {
  const bool airborne = move.stance == Stance::airborne;
  const hs::Box bulk{-girth, -84, girth, airborne ? -44 : 0};
  std::vector<hs::Zone> zones{{.role = hs::Role::push, .shape = bulk}};
  if (move.stance == Stance::untouchable) return zones;

  hs::Zone body{.shape = hs::Box{-20, move.stance == Stance::crouching ? -82 : -124, 22, 0}};
  if (airborne) body = {.shape = hs::Box{-28, -112, 28, -24}, .meets = high | low};
  zones.push_back(body);
  if (phase == Phase::mirror) {
    zones.push_back({.role = hs::Role::sensor, .shape = hs::Box{0, -124, 56, 0}, .meets = shot});
  }
  if (phase == Phase::strike) {
    zones.push_back({.role = hs::Role::attack, .shape = move.reach, .attack = move.name});
  }
  return zones;
}

}  // namespace

const MoveDef& def_of(Move move) { return all_moves()[static_cast<std::size_t>(move)]; }

hs::Model fighter_model() {
  hs::ModelDef model{.name = "fighter", .health = full_health};
  for (const MoveDef& move : all_moves()) {
    model.attacks.push_back(move.attack);
    model.attacks.back().name = move.name;
    hs::Animation animation{.name = move.name};
    animation.loop = &move == &def_of(Move::idle) || &move == &def_of(Move::walk);
    for (const Key& key : move.keys) {
      animation.frames.push_back({key.ticks, zones_of(move, key.phase)});
    }
    model.animations.push_back(animation);
  }
  return *hs::Model::create(model);
}

hs::Model fireball_model() {
  const hs::Attack burn{.damage = 30,
                        .categories = high | low | shot,
                        .clash = true,
                        .chip = 5,
                        .self_destruct = true,
                        .repeat = 7,
                        .pause = 5,
                        .user = 14,
                        .max_hits = 3};
  return *hs::Model::from_zones({{.role = hs::Role::attack, .shape = hs::Circle{.radius = 14}}},
                                {burn});
}

}  // namespace fighter
