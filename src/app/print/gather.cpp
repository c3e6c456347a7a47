#include "app/print/gather.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/generate/generate.hpp"

namespace redgrid::print {
namespace {

/// After so many repeats in a row, beyond those that an earlier book of the same seed accounts for,
/// a recipe is taken to have no more puzzles.
constexpr std::size_t kMostRepeats = 500;

struct Made {
  Puzzle puzzle;
  std::string identity;
};

/// Takes one recipe's puzzles in the order of their seed, whatever the number of threads.
class Maker {
 public:
  Maker(const Source& source, const Checks& how, const Stop& stop, Register& seen,
        const std::set<std::string>& solutions)
      : source_(source), how_(how), stop_(stop), seen_(seen), solutions_(solutions) {}

  std::vector<Puzzle> make(const std::function<void(std::size_t)>& on_progress) {
    while (puzzles_.size() < source_.count && !stop_.requested()) {
      const std::uint64_t end = next_ + source_.count - puzzles_.size();
      const bool is_quick = source_.recipe->shape.is_classic() && !source_.recipe->mask;
      const std::size_t job_size = is_quick && !how_.timeout ? 16 : 1;
      ordered_map(
          how_.threads,
          [&]() -> std::optional<Span> {
            if (next_ == end || stop_.requested()) return std::nullopt;
            const Span job{next_, std::min<std::size_t>(job_size, end - next_)};
            next_ += job.count;
            return job;
          },
          [&](Span job) { return work(job); },
          [&](std::vector<Made>& batch) {
            for (Made& made : batch) judge(made);
            on_progress(puzzles_.size());
          });
    }
    return std::move(puzzles_);
  }

  /// How many of them are other puzzles in disguise.
  std::size_t disguised() const { return disguised_; }

 private:
  struct Span {
    std::uint64_t first;
    std::size_t count;
  };

  [[noreturn]] void give_up(const Message& cause) const {
    throw Error(Message::joined({source_.where, cause}, ": "));
  }

  std::vector<Made> work(Span job) const {
    const Stop stop = stop_.within(how_.timeout);
    std::vector<Made> batch;
    Recipe recipe = *source_.recipe;
    if (how_.timeout) recipe.patience.reset();
    for (const ProperPuzzle& made : generate(recipe, source_.seed, job.first, job.count, stop)) {
      batch.push_back(
          {rated({made.givens()}, how_.with_minutes, stop), identity_of(made.givens())});
    }
    if ((stop.requested() || batch.size() < job.count) && !stop_.requested())
      give_up(msg("time ran out before a puzzle was found"));
    return batch;
  }

  /// Two recipes with one seed start from the same full grids.
  bool has_a_known_answer(const Puzzle& puzzle) const {
    return puzzle.solution && puzzle.solution->shape().size() > kMinSize &&
           solutions_.contains(to_line(*puzzle.solution));
  }

  /// The 4x4 board has so few different puzzles that a book of them needs disguises.
  void judge(Made& made) {
    const Grid& givens = made.puzzle.entry.givens;
    const bool is_new =
        !has_a_known_answer(made.puzzle) && seen_.try_emplace(made.identity, source_.where).second;
    const bool is_taken =
        is_new || (takes_disguises_ && !seen_.contains(exact_identity_of(givens)));
    if (is_taken) {
      seen_.try_emplace(exact_identity_of(givens), source_.where);
      puzzles_.push_back(std::move(made.puzzle));
      disguised_ += is_new ? 0 : 1;
      repeats_ = 0;
    } else if (++repeats_ > kMostRepeats + seen_.size()) {
      if (takes_disguises_ || givens.shape().size() > kMinSize) {
        give_up(msg("only {found} different puzzles of this kind were found", puzzles_.size()));
      }
      takes_disguises_ = true;
      repeats_ = 0;
    }
  }

  const Source& source_;
  const Checks& how_;
  const Stop& stop_;
  Register& seen_;
  const std::set<std::string>& solutions_;  ///< Of the other chapters.
  std::vector<Puzzle> puzzles_;
  std::uint64_t next_ = 0;
  std::size_t repeats_ = 0;
  std::size_t disguised_ = 0;
  bool takes_disguises_ = false;
};

/// Of puzzles that differ. A 4x4 has too few answers to go round.
std::size_t count_shared_answers(const std::vector<Puzzle>& puzzles) {
  std::set<std::string> answers;
  std::set<std::string> different;
  for (const Puzzle& puzzle : puzzles) {
    if (!puzzle.solution || puzzle.solution->shape().size() == kMinSize) continue;
    answers.insert(to_line(*puzzle.solution));
    different.insert(exact_identity_of(puzzle.entry.givens));
  }
  return different.size() - answers.size();
}

class Gatherer {
 public:
  Gatherer(const Checks& how, const Stop& stop) : how_(how), stop_(stop) {}

  Register excluded_by(const Sources& sources) {
    Register seen;
    for (const auto& volume : sources.earlier) {
      const Register& earlier = all_of(*volume);
      seen.insert(earlier.begin(), earlier.end());
    }
    for (const Submission& submission : sources.excluded) {
      if (stop_.requested()) break;
      const Grid& givens = submission.record.entry->givens;
      seen.try_emplace(identity_of(givens), submission.where);
      seen.try_emplace(exact_identity_of(givens), submission.where);
    }
    return seen;
  }

  Manuscript gather(const Sources& sources, Register& seen, const Progress& progress) {
    Manuscript whole;
    std::size_t total = 0;
    for (const Source& source : sources.chapters) total += source.count;
    std::set<std::string> solutions;
    const auto add = [&](const Source& source, std::vector<Puzzle> puzzles) {
      for (Puzzle& puzzle : puzzles) {
        puzzle.chapter = static_cast<int>(&source - sources.chapters.data());
        if (puzzle.solution) solutions.insert(to_line(*puzzle.solution));
        whole.puzzles.push_back(std::move(puzzle));
      }
    };
    Checks how = how_;
    how.on_fault = sources.on_fault;
    for (const Source& source : sources.chapters) {
      Manuscript part = check_puzzles(source.submissions, how, stop_, seen);
      whole.faults.insert(whole.faults.end(), part.faults.begin(), part.faults.end());
      whole.has_unreadable |= part.has_unreadable;
      add(source, std::move(part.puzzles));
    }
    if (how.on_fault == OnFault::Stop && !whole.faults.empty()) {
      whole.puzzles.clear();
      return whole;
    }
    std::size_t disguised = 0;
    for (const Source& source : sources.chapters) {
      if (!source.recipe) continue;
      Maker maker(source, how, stop_, seen, solutions);
      add(source, maker.make([&](std::size_t made) {
        if (progress) progress(whole.puzzles.size() + made, total);
      }));
      disguised += maker.disguised();
    }
    if (disguised > 0) {
      whole.warnings.push_back(
          plural("there are few different 4x4 puzzles, so {count} is another in disguise",
                 "there are few different 4x4 puzzles, so {count} are others in disguise",
                 disguised)
              .in(how.language));
    }
    if (const std::size_t count = count_shared_answers(whole.puzzles); count > 0) {
      whole.warnings.push_back(plural("{count} puzzle has the same answer as an earlier one: make "
                                      "each file with a seed of its own",
                                      "{count} puzzles have the same answer as an earlier one: "
                                      "make each file with a seed of its own",
                                      count)
                                   .in(how.language));
    }
    return whole;
  }

 private:
  /// What an earlier book has or excludes.
  const Register& all_of(const Sources& volume) {
    if (!volumes_.contains(&volume)) {
      Register seen = excluded_by(volume);
      const Manuscript made = gather(volume, seen, {});
      if (made.puzzles.empty() && !made.faults.empty()) throw Error(made.faults.front());
      volumes_[&volume] = std::move(seen);
    }
    return volumes_.at(&volume);
  }

  const Checks& how_;
  const Stop& stop_;
  std::map<const Sources*, Register> volumes_;
};

}  // namespace

Register excluded_by(const Sources& sources, const Checks& how, const Stop& stop) {
  return Gatherer(how, stop).excluded_by(sources);
}

Manuscript gather(const Sources& sources, const Checks& how, const Stop& stop,
                  const Progress& progress) {
  Register seen = excluded_by(sources, how, stop);
  return Gatherer(how, stop).gather(sources, seen, progress);
}

}  // namespace redgrid::print
