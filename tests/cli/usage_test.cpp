#include "support/program.hpp"

namespace hitspark::test {
namespace {

using Usage = ProgramTest;

TEST_F(Usage, NoCommandIsBadUsage) {
  const Outcome outcome = run({});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(contains(outcome.err, "Usage: hitspark"));
}

}  // namespace
}  // namespace hitspark::test
