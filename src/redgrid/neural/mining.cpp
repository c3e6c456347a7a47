#include "redgrid/neural/mining.hpp"

#include "redgrid/base/random.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::neural {
namespace {

/// Whether `missing` of the rows in `choices` lie, together with `columns`, in `most` columns.
bool has_tight_rows(const Slice& slice, int missing, IndexSet choices, IndexSet columns, int most) {
  if (columns.size() > most) return false;
  if (missing == 0) return true;
  for (int row : IndexSet(choices)) {
    choices.erase(row);
    if (has_tight_rows(slice, missing - 1, choices, columns | slice[row], most)) return true;
  }
  return false;
}

/// In a slice without the pattern: k rows that have one column too many, or eliminate nothing.
bool is_near_miss(const Slice& slice, int size) {
  IndexSet rows;
  for (int row = 0; row < slice.size(); ++row) {
    if (slice[row].size() > 1) rows.insert(row);
  }
  return has_tight_rows(slice, size, rows, {}, size + 1);
}

/// A digit can often go anywhere in a house, but a cell can hardly ever take any digit. So that
/// naked slices teach all that hidden ones need, some come from a grid with half the givens.
Grid half_of(Grid puzzle, Random& random) {
  for (Cell cell = 0; cell < puzzle.shape().cell_count(); ++cell) {
    if (random.below(2) == 0) puzzle.set(cell, kBlank);
  }
  return puzzle;
}

}  // namespace

std::vector<Grid> puzzles_for(Split split, std::uint64_t seed, std::uint64_t first, int count,
                              const Recipe& recipe) {
  const std::uint64_t range = static_cast<std::uint64_t>(split) << 40;
  std::vector<Grid> puzzles;
  for (const ProperPuzzle& puzzle : generate(recipe, seed, range + first, count)) {
    puzzles.push_back(puzzle.givens());
  }
  return puzzles;
}

std::vector<Position> positions_of(const Grid& puzzle) {
  const Ladder rungs = ladder_up_to(technique("x-wing"));
  std::vector<Technique> ladder(rungs.begin(), rungs.end());
  // Whichever kind of single is taken last piles up, so half of all puzzles take the other first.
  if (puzzle.filled_count() % 2 == 0) std::swap(ladder[0], ladder[1]);
  std::vector<Position> positions{Position(puzzle)};
  for (const Step& step : deduce(positions.front(), ladder).steps) {
    positions.push_back(positions.back());
    apply(step, positions.back());
  }
  return positions;
}

std::vector<Sample> samples_in(const std::vector<Position>& positions, Skill skill) {
  std::vector<Sample> samples;
  if (positions.empty()) return samples;
  for (Cut cut : cuts_for(skill, positions.front().shape())) {
    Slice before(0);
    for (const Position& position : positions) {
      const Slice slice = cut.from(position);
      if (slice == before) continue;
      if (occupied_rows(slice).empty()) break;
      samples.push_back({slice, pattern_rows(slice, pattern_size(skill))});
      before = slice;
    }
  }
  return samples;
}

std::vector<Sample> mine(Skill skill, Split split, std::uint64_t seed, int count,
                         const Stop& stop) {
  constexpr int kPuzzlesAtOnce = 8;
  std::vector<Sample> mined;
  const auto is_next_in_turn = [&](const Sample& sample) {
    const std::size_t turn = mined.size() % 3;
    if (!sample.rows.empty()) return turn == 0;
    return turn == 2 || (turn == 1 && is_near_miss(sample.slice, pattern_size(skill)));
  };

  Random random(seed, static_cast<std::uint64_t>(split));
  for (std::uint64_t first = 0; std::ssize(mined) < count && !stop.requested();
       first += kPuzzlesAtOnce) {
    for (const Grid& puzzle : puzzles_for(split, seed, first, kPuzzlesAtOnce)) {
      std::vector<Position> positions = positions_of(puzzle);
      positions.insert(positions.begin(), Position(half_of(puzzle, random)));
      std::vector<Sample> samples = samples_in(positions, skill);
      random.shuffle(samples);
      for (const Sample& sample : samples) {
        if (std::ssize(mined) < count && is_next_in_turn(sample)) mined.push_back(sample);
      }
    }
  }
  return mined;
}

}  // namespace redgrid::neural
