// Every search method, on every instruction set that this machine runs, against the plain twin.
#include <algorithm>
#include <bit>
#include <cmath>
#include <hitspark/version.hpp>
#include <set>

#include "detect/all_pairs.hpp"
#include "detect/pair_finder.hpp"
#include "support/printing.hpp"
#include "support/random_shapes.hpp"

#ifdef HITSPARK_HAS_HIGHWAY
#include <hwy/targets.h>
#endif

namespace hitspark::test {
namespace {

using detect::Kernels;
using detect::Method;

std::vector<const Kernels*> every_instruction_set() {
  std::vector<const Kernels*> all{&detect::portable_kernels};
#ifdef HITSPARK_HAS_HIGHWAY
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const Kernels* kernels = &detect::best_kernels();
    if (std::find(all.begin(), all.end(), kernels) == all.end()) all.push_back(kernels);
  }
  hwy::SetSupportedTargetsForTest(0);
#endif
  return all;
}

// What one random case is like.
struct Style {
  int most_attackers = 40;
  int most_targets = 40;
  int size = 20;
  bool any_shape = false;
  bool giants = false;
  bool depth = false;
  bool swept = false;
  bool reshaped = false;
  int most_zones = 3;
  bool huddled = false;
};

Model random_model(Random& random, const Style& style, Role role) {
  const bool uniform = random.one_in(2);
  Animation animation;
  for (int frame = random.between(1, style.giants ? 24 : 4); frame > 0; --frame) {
    std::vector<Zone>& zones = animation.frames.emplace_back().zones;
    for (int count = uniform ? 1 : random.between(0, style.most_zones); count > 0; --count) {
      Zone zone{.role = !uniform && random.one_in(5) ? Role::guard : role};
      Box box = random_box(random, style.size);
      if (style.giants && random.one_in(8)) box.right = random.pick({300, 3000, 32000});
      if (style.giants && random.one_in(8)) box.top = -random.pick({300, 3000, 32000});
      zone.shape = style.any_shape ? random_shape(random, style.size, !style.reshaped) : box;
      zone.stretches = zone.shape.index() % 2 == 0 && zone.shape.index() < 3 && random.one_in(2);
      if (style.depth) zone.depth = {-random_length(random, 0, 9), random_length(random, 0, 9)};
      zones.push_back(zone);
    }
  }
  return *Model::create({.animations = {animation}});
}

// Where the members of both crowds stand: around a centre, spread by so much on each axis.
struct Field {
  Vec centre;
  Vec spread;
};

Field random_field(Random& random, const Style& style, int members) {
  const int side =
      style.huddled ? style.size / 2 : style.size * static_cast<int>(std::sqrt(members));
  const auto spread = [&] { return random.pick({0, side / 8, side / 4, side / 2, 2 * side}); };
  const auto centre = [&] { return random.pick({0, 0, 0, 777, -3'999'990, 3'999'990}); };
  return {{centre(), centre(), style.depth ? centre() : 0},
          {spread(), spread(), style.depth ? spread() / 8 : 0}};
}

// The same members as structs and as separate arrays; a case uses one or the other.
class Members {
 public:
  Members(Random& random, const Style& style, const Field& field, int count, int frames) {
    const bool strays = random.one_in(2);
    const bool swept = style.swept && !random.one_in(3);
    const bool reshaped = style.reshaped && !random.one_in(3);
    for (int i = 0; i < count; ++i) {
      const auto near = [&](Fixed centre, Fixed spread) {
        // Strays stand where 8-bit and 16-bit coordinates repeat, or beyond the limits.
        const int away =
            strays && random.one_in(30) ? random.pick({1024, 16384, 65536, 8000000}) : 0;
        return centre + away + random_length(random, -spread.to_int(), spread.to_int());
      };
      const auto motion = [&] {
        return strays && random.one_in(60) ? random.pick({-32000, 32000, 32001})
                                           : random_length(random, -2 * style.size, 2 * style.size);
      };
      const Fixed row[columns] = {
          near(field.centre.x, field.spread.x),
          near(field.centre.y, field.spread.y),
          near(field.centre.z, field.spread.z),
          motion(),
          motion(),
          motion() / 8,
          random.fixed(-400, 400),
          random.one_in(30) ? random.pick({-1, 0, 5000}) : random.fixed(0, 2),
          random.one_in(30) ? -1 : random.fixed(0, 4 * style.size)};
      Record& record = records_.emplace_back();
      for (int c = 0; c < columns; ++c) {
        arrays_[c].push_back(row[c]);
        record.floats[c] =
            row[c].to_float() + 0.001953125F * static_cast<float>(random.between(0, 1));
        record.doubles[c] = row[c].to_double();
        record.fixed[c] = record.backwards[columns - 1 - c] = row[c];
      }
      if (strays && random.one_in(50)) record.floats[0] = std::nanf("");
      record.frame = frames_.emplace_back(random.between(0, frames - (strays ? 0 : 1)));
      record.facing = facings_.emplace_back(random.between(0, 1));
    }
    if (count == 0) return;

    const int layout = random.between(0, 5);
    const auto column = [&](int c, bool given) -> NumberColumn {
      if (!given) return {};
      if (layout == 0) return Strided<float>{&records_[0].floats[c], sizeof(Record)};
      if (layout == 1) return Strided<double>{&records_[0].doubles[c], sizeof(Record)};
      if (layout == 2) return Strided<Fixed>{&records_[0].fixed[c], sizeof(Record)};
      if (layout == 3)
        return Strided<Fixed>{&records_[0].backwards[columns - 1 - c], sizeof(Record)};
      return arrays_[c].data();
    };
    crowd = {.count = records_.size(),
             .x = column(0, true),
             .y = column(1, true),
             .z = column(2, style.depth),
             .frame = frames_.data(),
             .facing = facings_.data(),
             .motion_x = column(3, swept),
             .motion_y = column(4, swept),
             .motion_z = column(5, swept && style.depth),
             .angle = column(6, reshaped && random.one_in(2)),
             .scale = column(7, reshaped && random.one_in(2)),
             .length = column(8, reshaped && random.one_in(2))};
    if (layout >= 4) return;
    crowd.frame = hitspark::field(records_, &Record::frame);
    crowd.facing = hitspark::field(records_, &Record::facing);
  }

  Crowd crowd;

 private:
  static constexpr int columns = 9;
  struct Record {
    float floats[columns];
    double doubles[columns];
    Fixed fixed[columns];
    Fixed backwards[columns];
    std::uint32_t frame;
    std::uint16_t facing;
  };
  std::vector<Record> records_;
  std::vector<Fixed> arrays_[columns];
  std::vector<std::uint16_t> frames_;
  std::vector<std::uint8_t> facings_;
};

detect::Side side_of(const Model& model, const Members& members, Role role) {
  const detail::ModelData& data = model::data_of(model);
  return {members.crowd, data.table(role), data.all_zones};
}

void hold_against_all_pairs(const Style& style, int cases) {
  constexpr Method methods[] = {Method::automatic, Method::direct, Method::grid,
                                Method::sieve_attackers, Method::sieve_targets};
  // They live through all the cases, to show that nothing is remembered.
  std::vector<std::unique_ptr<detect::PairFinder>> finders;
  for (const Kernels* kernels : every_instruction_set()) {
    for (const Method method : methods) {
      finders.push_back(std::make_unique<detect::PairFinder>(*kernels, method));
    }
  }
  finders.push_back(std::make_unique<detect::PairFinder>(detect::portable_kernels, Method::nested));
  std::size_t total = 0;
  for (int seed = 0; seed < cases; ++seed) {
    Random random(seed);
    const Model a = random_model(random, style, Role::attack);
    const Model b = random_model(random, style, Role::body);
    const int attacker_count = random.between(0, style.most_attackers);
    const int target_count = random.between(0, style.most_targets);
    const Field field = random_field(random, style, attacker_count + target_count);
    const Members attackers(random, style, field, attacker_count, a.frame_count());
    const Members targets(random, style, field, target_count, b.frame_count());

    const std::vector<Pair> expected = detect::all_pairs(a, attackers.crowd, b, targets.crowd);
    total += expected.size();
    for (std::size_t i = 0; i < finders.size(); ++i) {
      const std::span<const Pair> found = finders[i]->touching(side_of(a, attackers, Role::attack),
                                                               side_of(b, targets, Role::body));
      ASSERT_TRUE(std::equal(found.begin(), found.end(), expected.begin(), expected.end()))
          << "seed " << seed << ", " << finders[i]->kernels().name << ", finder " << i << ": "
          << found.size() << " pairs in place of " << expected.size();
    }
  }
  EXPECT_GT(total, 5U * cases) << "the cases are too sparse to show much";
}

const int effort = std::getenv("HITSPARK_THOROUGH") != nullptr ? 20 : 1;

TEST(Searches, AHandful) {
  hold_against_all_pairs({.most_attackers = 12, .most_targets = 12, .huddled = true}, 100 * effort);
}
TEST(Searches, FewBoxes) { hold_against_all_pairs({}, 60 * effort); }
TEST(Searches, BoxesWithDepth) { hold_against_all_pairs({.depth = true}, 60 * effort); }
TEST(Searches, Points) { hold_against_all_pairs({.size = 1}, 40 * effort); }
TEST(Searches, ManyAgainstMany) { hold_against_all_pairs({600, 600}, 8 * effort); }
TEST(Searches, ManyAgainstFew) { hold_against_all_pairs({6000, 6}, 16 * effort); }
TEST(Searches, FewAgainstMany) { hold_against_all_pairs({6, 2000}, 8 * effort); }
TEST(Searches, MixedSizes) { hold_against_all_pairs({200, 200, 20, false, true}, 16 * effort); }
TEST(Searches, FullFrames) {
  hold_against_all_pairs({.most_attackers = 4, .most_targets = 6, .most_zones = 256}, 12 * effort);
}
TEST(Searches, EveryShape) {
  hold_against_all_pairs({.any_shape = true, .depth = true}, 40 * effort);
}
TEST(Searches, Swept) { hold_against_all_pairs({.any_shape = true, .swept = true}, 16 * effort); }
TEST(Searches, SweptWithDepth) {
  hold_against_all_pairs({.giants = true, .depth = true, .swept = true}, 30 * effort);
}
TEST(Searches, TurnedScaledAndStretched) {
  hold_against_all_pairs({.any_shape = true, .reshaped = true}, 30 * effort);
}

TEST(Kernels, RoundFloatsAsFixedDoes) {
  Random random(1);
  std::vector<std::int32_t> bits;
  for (const float value : {0.0F, 0.001953125F, 0.0019531249F, 4000000.0F, 4000000.25F, 1e-42F}) {
    bits.insert(bits.end(),
                {std::bit_cast<std::int32_t>(value), std::bit_cast<std::int32_t>(-value)});
  }
  while (bits.size() < 20'003) bits.push_back(random.between(INT32_MIN, INT32_MAX));
  for (const Kernels* kernels : every_instruction_set()) {
    std::vector<std::int32_t> rounded(bits.size());
    kernels->round_floats(bits.data(), bits.size(), rounded.data());
    for (std::size_t i = 0; i < bits.size(); ++i) {
      const Fixed exact = std::bit_cast<float>(bits[i]);
      const Fixed beyond = bits[i] < 0 ? -detect::just_beyond : detect::just_beyond;
      ASSERT_EQ(rounded[i], (geometry::within(exact, max_position) ? exact : beyond).raw())
          << kernels->name << ", " << std::bit_cast<float>(bits[i]);
    }
  }
}

TEST(Kernels, TheBestInstructionSetIsInUse) {
  const std::vector<const Kernels*> all = every_instruction_set();
#if defined(HITSPARK_HAS_HIGHWAY) && defined(__x86_64__)
  ASSERT_GT(all.size(), 1U);
#endif
  EXPECT_STREQ(instruction_set(), all[std::min<std::size_t>(1, all.size() - 1)]->name);
}

// The grid counts on this to report each pair once.
TEST(Grid, RowsStayApart) {
  std::uint32_t least_gap = UINT32_MAX;
  for (std::uint32_t rows = 2; rows <= detect::most_rows; ++rows) {
    const std::uint32_t offset = (rows - 1) * detect::row_step;
    least_gap = std::min({least_gap, offset, 0 - offset});
    ASSERT_GE(std::uint64_t{least_gap} * detect::row_spacing * rows, std::uint64_t{1} << 32)
        << rows;
  }
}

}  // namespace
}  // namespace hitspark::test
