// In this file a bare name is the public one, and one that starts with redgrid:: is the engine's.

#include "redgrid/v1.hpp"

#include "redgrid/api/dispatch.hpp"
#include "redgrid/api/ratings.hpp"
#include "redgrid/api/recipe.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/generate/near.hpp"
#include "redgrid/library/batches.hpp"
#include "redgrid/library/rows.hpp"

namespace redgrid::v1 {
namespace {

/// In the order of the public enumeration.
constexpr std::array kVerdicts{redgrid::Verdict::Unique, redgrid::Verdict::Multiple,
                               redgrid::Verdict::None,   redgrid::Verdict::Invalid,
                               redgrid::Verdict::Stuck,  redgrid::Verdict::Timeout};

Verdict published(redgrid::Verdict verdict) {
  return static_cast<Verdict>(std::find(kVerdicts.begin(), kVerdicts.end(), verdict) -
                              kVerdicts.begin());
}

template <class Answer>
auto answer_one(std::string_view puzzle, Answer answer) {
  library::Rows rows = library::text_rows({&puzzle, 1});
  rows.numbered = false;
  return answer(rows).front();
}

template <class Answer>
auto answer_all(std::span<const std::string> puzzles, Answer answer) {
  const std::vector<std::string_view> texts(puzzles.begin(), puzzles.end());
  return answer(library::text_rows(texts));
}

auto solver(const Control& control) {
  return [&](const library::Rows& rows) {
    std::vector<Solution> solutions(rows.size);
    const auto many = [&](std::size_t first, const PackedSolutions& found) {
      for (std::size_t i = 0; i < found.grids.size(); ++i) {
        auto& [verdict, line] = solutions[first + i];
        verdict = published(found.verdicts[i]);
        if (!has_solution(found.verdicts[i])) continue;
        line.assign(found.grids[i].begin(), found.grids[i].end());
        for (char& digit : line) digit += '0';
      }
    };
    const auto one = [&](std::size_t row, const redgrid::Solution& found, Alphabet alphabet) {
      solutions[row] = {published(found.verdict), found.grid ? to_line(*found.grid, alphabet) : ""};
    };
    library::solve_rows(rows, Goal::Uniqueness, control, {many, one});
    return solutions;
  };
}

auto counter(std::uint64_t limit, const Control& control) {
  return [&control, limit](const library::Rows& rows) {
    std::vector<Count> counts;
    counts.reserve(rows.size);
    for (const redgrid::Count found : library::count_rows(rows, limit, control)) {
      counts.push_back({found.solutions, found.end == redgrid::Count::End::Exhausted});
    }
    return counts;
  };
}

Rating published(const api::Ratings& found) {
  Rating rating{published(found.verdict)};
  if (rating.verdict != Verdict::Unique) return rating;
  rating.level = kLevelNames[*found.level];
  if (!found.techniques->empty()) rating.hardest = found.techniques->back().technique->id;
  if (found.time) rating.minutes = found.time->minutes;
  return rating;
}

auto rater(const Control& control) {
  return [&](const library::Rows& rows) {
    std::vector<Rating> ratings(rows.size);
    const auto rate_row = [&](std::size_t row, const formats::Entry& entry, const Stop& stop) {
      ratings[row] = published(api::rate(entry.givens, std::nullopt, stop));
    };
    library::for_each_row(rows, control, rate_row);
    return ratings;
  };
}

redgrid::Recipe validated(const Recipe& asked) {
  api::Json fields{{"size", asked.size}, {"symmetry", asked.symmetry}, {"minimal", asked.minimal}};
  if (!asked.rules.empty()) fields["rules"] = split(asked.rules, ',');
  if (asked.boxes) fields["boxes"] = *asked.boxes;
  if (asked.level) fields["level"] = *asked.level;
  if (asked.needs) fields["needs"] = *asked.needs;
  if (asked.se) fields["se"] = *asked.se;
  if (asked.minutes) fields["minutes"] = *asked.minutes;
  if (asked.mask) fields["mask"] = *asked.mask;
  if (asked.clues) fields["clues"] = *asked.clues;
  return api::read_recipe_with_default_size(std::move(fields));
}

Puzzle published(const ProperPuzzle& made) {
  return {puzzle_line(made.givens()), to_line(made.solution())};
}

/// Fills `puzzles`, or as many of them as there is time for.
void find_near(NearSearch search, const std::vector<std::string>& starts, std::uint64_t first,
               const Control& control, std::span<Puzzle> puzzles) {
  library::require_valid(control);
  validate_near(search.recipe);
  const std::vector<std::string_view> texts(starts.begin(), starts.end());
  const library::Rows rows = library::text_rows(texts);
  search.starts.resize(rows.size);
  library::for_each_row(rows, control, [&](std::size_t row, const auto& entry, const Stop&) {
    search.starts[row] = start_of_search(entry.givens);
  });
  search.threads = library::threads_of(control);
  search.stop = library::stop_of(control);
  if (puzzles.empty() || search.stop.cancelled()) return;
  std::uint64_t found = 0;
  search_near(search, [&](const ProperPuzzle& made) {
    if (found >= first) puzzles[found - first] = published(made);
    return ++found == first + puzzles.size() ? Visit::Stop : Visit::Continue;
  });
}

}  // namespace

std::string_view version() { return REDGRID_VERSION; }

Error::Error(const std::string& cause, std::optional<std::size_t> row)
    : std::invalid_argument(row ? "row " + std::to_string(*row) + ": " + cause : cause),
      row_(row) {}

std::string_view to_string(Verdict verdict) {
  return kVerdictNames[kVerdicts.at(static_cast<std::size_t>(verdict))];
}

Solution solve(std::string_view puzzle, const Control& control) {
  return answer_one(puzzle, solver(control));
}

std::vector<Solution> solve_all(std::span<const std::string> puzzles, const Control& control) {
  return answer_all(puzzles, solver(control));
}

Count count(std::string_view puzzle, std::uint64_t limit, const Control& control) {
  return answer_one(puzzle, counter(limit, control));
}

std::vector<Count> count_all(std::span<const std::string> puzzles, std::uint64_t limit,
                             const Control& control) {
  return answer_all(puzzles, counter(limit, control));
}

Rating rate(std::string_view puzzle, const Control& control) {
  return answer_one(puzzle, rater(control));
}

std::vector<Rating> rate_all(std::span<const std::string> puzzles, const Control& control) {
  return answer_all(puzzles, rater(control));
}

std::vector<Puzzle> generate(const Recipe& recipe, std::uint64_t seed, std::size_t count,
                             std::uint64_t first, const Control& control) try {
  redgrid::Recipe valid = validated(recipe);
  if (control.timeout) valid.patience.reset();
  std::vector<Puzzle> puzzles(count);
  if (!recipe.near.empty()) {
    find_near({.recipe = valid, .seed = seed}, recipe.near, first, control, puzzles);
    return puzzles;
  }
  std::atomic<bool> gave_up = false;
  library::in_jobs(count, control, /*instant=*/false, [&](std::size_t next, std::size_t size) {
    if (gave_up) return;
    const Stop stop = library::stop_of(control);
    const auto made = redgrid::generate(valid, seed, first + next, size, stop);
    for (const ProperPuzzle& puzzle : made) puzzles[next++] = published(puzzle);
    if (made.size() < size && !control.timeout) gave_up = true;
  });
  return puzzles;
} catch (const redgrid::Error& error) {
  throw Error(error.what());
}

Reply call(std::string_view operation, std::string_view request, const Control& control) {
  static const api::Dispatcher dispatcher;
  library::require_valid(control);
  constexpr std::string_view kNoPrinting =
      "the library cannot print: use `redgrid print`, or the route of `redgrid serve`";
  api::Reply reply = operation == "print"
                         ? api::failed(api::Failure::NotFound, kNoPrinting)
                         : dispatcher.call(operation, request, library::stop_of(control));
  return {reply.status, std::move(reply.body)};
}

}  // namespace redgrid::v1
