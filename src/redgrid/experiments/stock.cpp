#include "redgrid/experiments/stock.hpp"

#include "redgrid/experiments/player_parameters.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::experiments {

using coach::Rung;
using parameters::kTestPositions;

Stock::Stock(std::uint64_t seed, int puzzles_per_rung, const Workers& workers, Syllabus syllabus)
    : syllabus_(syllabus) {
  const Ladder ladder = full_ladder().first(rungs_of(syllabus).highest() + 1);
  for (ProperPuzzle& puzzle : generate({}, seed, 0, 20 * puzzles_per_rung, workers.stop)) {
    if (hardest_needed(Position(puzzle.givens()), ladder)) any_.push_back(std::move(puzzle));
  }
  const auto examples_of = [&](std::size_t rung) {
    std::vector<Example> examples;
    Random random(seed, rung + 1);
    while (std::ssize(examples) < kTestPositions + puzzles_per_rung) {
      std::optional<Example> example = example_of(ladder[rung], random.next(), workers.stop);
      if (!example) break;
      examples.push_back(std::move(*example));
    }
    return examples;
  };
  workers.map(ladder.size(), examples_of,
              [&](std::vector<Example>& examples) { by_rung_.push_back(std::move(examples)); });
}

const ProperPuzzle& Stock::any(Random& random) const {
  return any_[random.below(std::ssize(any_))];
}

const ProperPuzzle& Stock::needing(Rung rung, Random& random) const {
  const std::vector<Example>& examples = by_rung_[rung];
  return examples[kTestPositions + random.below(std::ssize(examples) - kTestPositions)].puzzle;
}

coach::Supply Stock::supply() const {
  return [this](Rung rung, Random& random) {
    return rung < std::ssize(by_rung_) ? needing(rung, random)
                                       : coach::fresh_supply()(rung, random);
  };
}

double Stock::score(const Learner& learner, Rung rung, double days) const {
  double seen = 0;
  for (const Example& example : std::span(by_rung_[rung]).first(kTestPositions)) {
    seen += learner.chance_of_seeing(example.step, example.position, days);
  }
  return seen / kTestPositions;
}

}  // namespace redgrid::experiments
