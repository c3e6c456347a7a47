#include "redgrid/experiments/paper.hpp"

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/experiments/gated_solver.hpp"
#include "redgrid/experiments/skill_scores.hpp"
#include "redgrid/neural/mining.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

/// The paper's Tables 1 and 2, untrained and trained, with the skills in our order.
constexpr std::array<std::array<Published, 2>, 2> kPublished{{
    {{{{2, 17, 0, 1}, 153}, {{54, 50, 5, 1}, 0}}},
    {{{{0, 6, 1, 1}, 181}, {{31, 19, 3, 1}, 73}}},
}};

/// How many puzzles supply the real houses that the networks are scored on.
constexpr std::size_t kScoringPuzzles = 30;

/// Turns samples of a skill's own slices into what the paper's networks see and should answer.
void to_houses(std::vector<Sample>& samples, Skill skill, Setup setup) {
  for (Sample& sample : samples) {
    if (!is_naked(skill)) {
      sample = {sample.slice.transposed(), columns_of(sample.slice, sample.rows)};
    }
    if (setup == Setup::Localisation && !sample.rows.empty()) {
      sample.rows = IndexSet::all(sample.slice.size());
    }
  }
}

/// A row of a table, as one puzzle and one seed made it.
struct TableRow {
  PerSkill<int> uses;
  int degrees_of_freedom;
  bool solved;
};

/// One gate on all the puzzles.
struct GateRun {
  Attempt example;
  std::vector<TableRow> rows;
};

/// One skill's network, at the two stages that the paper tries.
struct GateNetwork {
  Network after_one_epoch;
  Network trained;
  Learning learning;
};

/// All that one seed does in one setup.
struct SetupRun {
  std::vector<GateNetwork> networks;
  GateRun untrained;
  GateRun trained;
};

class Experiment {
 public:
  Experiment(const PaperSettings& settings, std::span<const Grid> puzzles, const Stop& stop)
      : settings_(settings), puzzles_(puzzles), stop_(stop) {
    const auto found = std::find_if(puzzles.begin(), puzzles.end(), needs_pair);
    example_ = found == puzzles.end() ? puzzles.front() : *found;
  }

  const Grid& example() const { return example_; }

  /// Each skill has its own, or the naked and hidden networks would start out alike.
  std::uint64_t seed_for(std::size_t repeat, Skill skill) const {
    return Random(settings_.seed, repeat * kPaperSkills.size() + static_cast<int>(skill)).next();
  }

  GateRun try_gate(const Gate& gate) const {
    GateRun run{solve_gated(example_, gate)};
    for (const Grid& puzzle : puzzles_) {
      if (stop_.requested()) break;
      const Attempt attempt = solve_gated(puzzle, gate);
      TableRow row{.degrees_of_freedom = attempt.end.degrees_of_freedom(),
                   .solved = attempt.solved()};
      for (Skill skill : kPaperSkills) row.uses[static_cast<int>(skill)] = attempt.uses_of(skill);
      run.rows.push_back(row);
    }
    return run;
  }

  SetupRun run_setup(Setup setup, std::size_t repeat) const {
    std::vector<GateNetwork> networks;
    networks.reserve(kPaperSkills.size());
    for (Skill skill : kPaperSkills) networks.push_back(train(skill, setup, repeat));
    const auto try_networks = [&](Network GateNetwork::* stage) {
      return try_gate([&](Skill skill, const Slice& house) {
        const IndexSet firing = (networks[static_cast<int>(skill)].*stage).firing(house);
        return setup == Setup::Detection && !firing.empty() ? always_yes(skill, house) : firing;
      });
    };
    return {networks, try_networks(&GateNetwork::after_one_epoch),
            try_networks(&GateNetwork::trained)};
  }

 private:
  GateNetwork train(Skill skill, Setup setup, std::size_t repeat) const {
    const Design design{Model::Paper, task_of(setup), pattern_size(skill), settings_.hidden_units};
    TrainingSettings settings = default_settings(design, seed_for(repeat, skill));
    settings.optimiser = settings_.optimiser;
    settings.patience = settings_.patience;
    const Dataset dataset = paper_dataset(skill, setup, settings.seed);

    Training training(settings);
    Learning learning;
    const auto run_epoch = [&] {
      training.run_epoch(dataset);
      if (repeat == 0) learning.curve.push_back(errors_on(dataset, training.network));
    };
    learning.curve.push_back(errors_on(dataset, training.network));
    run_epoch();
    const Network after_one_epoch = training.network;
    while (!training.finished() && !stop_.requested()) run_epoch();

    learning.best_epoch = training.best ? training.best->epoch : training.epoch;
    learning.synthetic = accuracy_on(dataset.test, training.result());
    for (const Grid& puzzle : puzzles_.first(std::min(kScoringPuzzles, puzzles_.size()))) {
      std::vector<Sample> houses = samples_in(positions_of(puzzle), skill);
      to_houses(houses, skill, setup);
      learning.real += accuracy_on(houses, training.result());
    }
    return {after_one_epoch, training.result(), learning};
  }

  const PaperSettings& settings_;
  std::span<const Grid> puzzles_;
  const Stop& stop_;
  Grid example_;
};

void record(const GateRun& run, Proficiency& proficiency) {
  if (!proficiency.example) proficiency.example = run.example;
  RunningStats this_seed;
  for (const TableRow& row : run.rows) {
    for (std::size_t i = 0; i < row.uses.size(); ++i) proficiency.uses[i].add(row.uses[i]);
    proficiency.degrees_of_freedom.add(row.degrees_of_freedom);
    proficiency.solved.add(row.solved ? 1 : 0);
    this_seed.add(row.degrees_of_freedom);
  }
  proficiency.seed_means.add(this_seed.mean());
}

void record(const SetupRun& run, SetupResult& result) {
  record(run.untrained, result.untrained);
  record(run.trained, result.trained);
  for (std::size_t i = 0; i < run.networks.size(); ++i) {
    const Learning& one = run.networks[i].learning;
    Learning& all = result.learning[i];
    if (all.curve.empty()) {
      all = one;
    } else {
      all.synthetic += one.synthetic;
      all.real += one.real;
    }
    all.best_epochs.add(one.best_epoch);
  }
}

}  // namespace

Dataset paper_dataset(Skill skill, Setup setup, std::uint64_t seed) {
  Dataset dataset = synthetic_dataset(pattern_size(skill), Random(seed));
  for (auto* part : {&dataset.training, &dataset.validation, &dataset.test}) {
    to_houses(*part, skill, setup);
  }
  return dataset;
}

PaperResult run_paper_experiment(const PaperSettings& settings, std::span<const Grid> puzzles,
                                 const Workers& workers) {
  const auto is_classic = [](const Grid& puzzle) { return puzzle.shape().is_classic(); };
  if (puzzles.empty() || !all_of(puzzles, is_classic)) {
    throw Error("the paper's experiment takes 9x9 puzzles only");
  }
  const Experiment experiment(settings, puzzles, workers.stop);
  PaperResult result{
      .settings = settings, .puzzles = puzzles.size(), .example = experiment.example()};
  for (const Grid& puzzle : puzzles) {
    result.first_degrees_of_freedom.add(Position(puzzle).degrees_of_freedom());
  }
  for (std::size_t i = 0; i < kSetups.size(); ++i) {
    result.setups[i].setup = kSetups[i];
    const auto& published = kPublished[kSetups[i] == Setup::Detection ? 0 : 1];
    result.setups[i].untrained.published = published[0];
    result.setups[i].trained.published = published[1];
  }

  struct Repeat {
    std::vector<SetupRun> setups;
    GateRun coin_flip;
  };
  const auto run_repeat = [&](std::size_t number) {
    Repeat repeat{{}, experiment.try_gate(coin_flip(experiment.seed_for(number, {})))};
    for (Setup setup : kSetups) repeat.setups.push_back(experiment.run_setup(setup, number));
    return repeat;
  };
  workers.map(settings.seeds, run_repeat, [&](const Repeat& repeat) {
    record(repeat.coin_flip, result.coin_flip);
    for (std::size_t i = 0; i < kSetups.size(); ++i) record(repeat.setups[i], result.setups[i]);
  });
  record(experiment.try_gate(always_yes), result.always_yes);
  return result;
}

}  // namespace redgrid::experiments
