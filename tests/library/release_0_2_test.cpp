// Code as it was written against release 0.2. It names all that the release's headers added, and
// must go on compiling and passing as it stands.

#include <gtest/gtest.h>
#include <redgrid/redgrid.hpp>

namespace written_for_0_2 {
namespace {

TEST(SecondRelease, ARecipeKeepsItsMembersInOrder) {
  const redgrid::Recipe recipe{6,        {},    {},       "none", {},   {},
                               "killer", "3x2", {{2, 5}}, true,   "x.", {"1."}};
  EXPECT_EQ(recipe.rules, "killer");
  EXPECT_EQ(recipe.boxes, "3x2");
  EXPECT_EQ(recipe.minutes, std::pair(2.0, 5.0));
  EXPECT_TRUE(recipe.minimal);
  EXPECT_EQ(recipe.mask, "x.");
  EXPECT_EQ(recipe.near, std::vector<std::string>{"1."});
}

TEST(SecondRelease, AVariantIsALineOfJson) {
  const redgrid::Puzzle killer = redgrid::generate({.size = 6, .rules = "killer"}, 1, 1).at(0);
  EXPECT_TRUE(killer.givens.starts_with('{'));
  EXPECT_EQ(redgrid::solve(killer.givens).grid, killer.solution);
  EXPECT_EQ(redgrid::rate(killer.givens).verdict, redgrid::Verdict::Unique);
}

}  // namespace
}  // namespace written_for_0_2
