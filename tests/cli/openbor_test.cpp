// Small OpenBOR files, with what the engine makes of each.
#include "support/program.hpp"

namespace hitspark::test {
namespace {

class OpenBor : public ProgramTest {
 protected:
  const std::string files = HITSPARK_SOURCE_DIR "/tests/cli/openbor/alone/";

  [[nodiscard]] std::string duel(const std::string& a, const std::string& b,
                                 const std::string& move,
                                 const std::string& flag = "--depth=0") const {
    return run({"duel", files + a + ".txt", files + b + ".txt", "--move", move, "--distance=30",
                flag})
        .out;
  }

  [[nodiscard]] std::string events(const std::string& scene,
                                   const std::string& flag = "--sync-test") const {
    const Outcome outcome = run({"run", files + scene + ".json", "--json", flag});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }
};

TEST_F(OpenBor, WhoFallsAndWhoDies) {
  const char* const cases[][3] = {
      {"turret", "attack2", "10 damage, 90 health left\n"},
      {"thug", "attack3", "10 damage, 90 health left\n"},
      {"barrel", "attack2", "10 damage, 90 health left\n"},
      {"horse", "attack1", "90 health left, knocked down"},
      {"weak", "attack1", "0 health left, knocked down"},
      {"scenery", "attack1", "an obstacle with no health cannot be hit"},
      {"nohealth", "attack1", "A kills B"},
      {"arrow", "attack1", "A kills B"},
      {"biker", "attack1", "A kills B"}};
  for (const auto& [target, move, outcome] : cases)
    EXPECT_TRUE(contains(duel("hero", target, move), outcome)) << target;
  EXPECT_TRUE(
      contains(duel("hero", "weak", "attack1", "--json"), R"("launch": [1.19921875, -3, 0])"));
}

TEST_F(OpenBor, ATurnOnALaterFrameDoesNotSpoilTheHit) {
  EXPECT_TRUE(contains(duel("turner", "thug", "attack1"), "tick 0  A hits B"));
}

TEST_F(OpenBor, OwnersDecideWhomAShotHits) {
  EXPECT_TRUE(contains(events("thrown_knife"), R"("attacker": "knife", "target": "thug")"));
  EXPECT_EQ(events("owned"), "");
  EXPECT_EQ(events("own_shot"), "");
}

TEST_F(OpenBor, ACoinReachesAnInvulnerableHero) {
  EXPECT_TRUE(contains(events("invincible_pickup"), R"("attacker": "coin", "target": "hero")"));
}

TEST_F(OpenBor, AJuggleEndsWhenItsPointsDo) {
  EXPECT_EQ(count_lines(events("juggle/scene", "--rules=openbor4")), 1U);
  EXPECT_EQ(count_lines(events("juggle/scene")), 1U);
  EXPECT_TRUE(
      contains(duel("juggle/hero", "thug", "attack1", "--target-height=20"), "fewer jugglepoints"));
}

TEST_F(OpenBor, TheListedDeparturesHold) {
  EXPECT_EQ(count_lines(events("two_attackers")), 2U);
  EXPECT_TRUE(contains(duel("hero", "armour", "attack5"), "59 damage"));
}

TEST_F(OpenBor, AVaultIsAnAnimationOf4) {
  EXPECT_EQ(run({"check", "--strict", files + "vault.txt"}).status, 0);
}

}  // namespace
}  // namespace hitspark::test
