// Rewrites coach/samplers.inc, in a few minutes:
//
//   cmake --build build/release -t samplers
//
// For each of many imagined players it starts from a puzzle that needs a skill in doubt, and keeps
// changing a few givens, as long as the coach would then learn no less from it.

#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "redgrid/coach/sampler.hpp"
#include "redgrid/generate/example.hpp"

namespace redgrid::coach {
namespace {

constexpr int kSamplers = 150;
constexpr int kChanges = 20'000;

/// Each skill is in doubt, known or unknown. Every third player is ready for the hard ones.
Profile imagined_player(int number, Rung doubted, Random& random) {
  Profile profile;
  for (Rung rung : rungs_up_to(Level::Hard) - kSingles) {
    const bool is_in_reach = kBasics.contains(rung) == kBasics.contains(doubted);
    const bool is_in_doubt = rung == doubted || (is_in_reach && random.below(4) > number % 2);
    const bool is_known = kBasics.contains(rung) && random.below(3) > 0;
    Belief& belief = profile.skills[rung].belief = Belief::prior(0.45);
    for (int i = 0; i < 3 && !is_in_doubt; ++i) belief.observe(is_known ? 40 : 0.1);
  }
  return profile;
}

/// Takes out a given or two, and puts in a few others. Now and then the solution changes too.
std::optional<ProperPuzzle> changed(const ProperPuzzle& puzzle, Random& random) {
  Grid givens = puzzle.givens();
  const auto any_cell = [&](bool is_given) {
    for (;;) {
      if (const Cell cell = random.below(81); (givens[cell] != kBlank) == is_given) return cell;
    }
  };
  for (int count = random.below(3); count > 0; --count) givens.set(any_cell(true), kBlank);
  for (int count = random.below(3); count > 0; --count) {
    const Cell cell = any_cell(false);
    const DigitSet digits = Position(givens).candidates(cell);
    if (digits.empty()) return std::nullopt;
    givens.set(cell, random.below(2) == 0 ? puzzle.solution()[cell]
                                          : digits.nth(random.below(digits.size())));
  }
  return ProperPuzzle::from(givens, solve(givens));
}

Grid at_first_wall(const Grid& givens) {
  Position position(givens);
  solve_with({}, position, {});
  return position.grid();
}

/// Shorter is better, but not at the cost of a wall.
double merit(const Sampler& sampler, const Profile& profile, Rung doubted) {
  if (kBasics.contains(doubted) && !kBasics.contains(sampler.needs)) return 0;
  return insight_from(sampler, profile) - 0.004 * std::ssize(sampler.walls);
}

/// Gives all but a few of the singles that come before the first wall.
Sampler with_short_lead_in(Sampler sampler, Random& random) {
  constexpr int kLeadIn = 8;
  const Grid wall = at_first_wall(sampler.givens);
  while (wall.filled_count() - sampler.givens.filled_count() > kLeadIn) {
    const Cell cell = random.below(81);
    sampler.givens.set(cell, wall[cell]);
  }
  return sampler;
}

Sampler bred(int number) {
  Random random(1, number);
  const Rungs among = number % 3 == 2 ? rungs_up_to(Level::Hard) - kSingles - kBasics : kBasics;
  const Rung doubted = among.nth(number / 3 % among.size());
  const Profile profile = imagined_player(number, doubted, random);

  std::optional<ProperPuzzle> puzzle;
  std::optional<Sampler> best;
  while (!best) {
    puzzle = banked_puzzle(Shelf::Pure, technique_at(doubted), random);
    if (!puzzle) puzzle = example_of(technique_at(doubted), random.next())->puzzle;
    best = sampler_of(puzzle->givens());
    if (!best && random.below(20) == 0) best = Sampler{puzzle->givens(), doubted};
  }
  double most = merit(*best, profile, doubted);
  for (int i = 0; i < kChanges; ++i) {
    const std::optional<ProperPuzzle> next = changed(*puzzle, random);
    if (!next) continue;
    // If the first wall is the same, so are all the others.
    if (at_first_wall(next->givens()) == at_first_wall(puzzle->givens())) {
      if (next->givens().filled_count() <= std::max(puzzle->givens().filled_count(), 27))
        puzzle = next;
      continue;
    }
    std::optional<Sampler> sampler = sampler_of(next->givens());
    if (!sampler) continue;
    const double worth = merit(*sampler, profile, doubted);
    if (worth < most - 0.01) continue;
    puzzle = next;
    if (worth < most) continue;
    most = worth;
    best = std::move(sampler);
  }
  return with_short_lead_in(*best, random);
}

std::string line_of(const Sampler& sampler) {
  std::string line = fmt::format("{} {}", to_line(sampler.givens), technique_at(sampler.needs).id);
  for (const Ways& ways : sampler.walls) {
    for (char before = ' '; Rungs way : ways) {
      for (Rung rung : way) line += std::exchange(before, '+') + std::string(technique_at(rung).id);
      before = '|';
    }
  }
  return fmt::format("\"{}\",\n", line);
}

}  // namespace
}  // namespace redgrid::coach

int main(int count, char** arguments) {
  using namespace redgrid::coach;
  if (count != 2) {
    fmt::print(stderr, "usage: breed_samplers FILE\n");
    return 2;
  }
  std::string text = "// Made by scripts/samplers.cpp.\n";
  for (int number = 0; number < kSamplers; ++number) {
    const Sampler sampler = bred(number);
    if (sampler.walls.size() < 2) continue;
    text += line_of(sampler);
    fmt::print(stderr, "{}", line_of(sampler));
  }
  if (std::ofstream(arguments[1]) << text << std::flush) return 0;
  fmt::print(stderr, "cannot write {}\n", arguments[1]);
  return 2;
}
