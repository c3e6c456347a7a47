#include "redgrid/experiments/learning_trial.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "redgrid/coach/plan.hpp"
#include "redgrid/experiments/player.hpp"
#include "redgrid/experiments/player_parameters.hpp"

namespace redgrid::experiments {
namespace {

using namespace coach;
using namespace parameters;

using Curve = std::vector<double>;

/// How one player did under one policy.
struct PolicyRun {
  Curve curve;
  int games = 0;
  int unaided = 0;
};

/// Alternates games and tests.
class Simulation {
 public:
  Simulation(Policy policy, Player player, int minutes, const Stock& stock, Random random)
      : policy_(policy),
        player_(std::move(player)),
        minutes_(minutes),
        stock_(stock),
        random_(random) {}

  /// A game that ends after a test was due does not count towards that test.
  PolicyRun run(const Stop& stop) {
    PolicyRun result;
    const std::size_t tests = minutes_ / kMinutesBetweenTests + 1;
    while (result.curve.size() < tests && !stop.requested()) {
      const double score = test();
      play();
      ++result.games;
      while (result.curve.size() < tests && result.curve.size() * kMinutesBetweenTests < played()) {
        result.curve.push_back(score);
      }
    }
    result.unaided = player_.unaided;
    return result;
  }

 private:
  double played() const { return player_.seconds / 60; }

  double test() const {
    double total = 0;
    for (Rung rung : player_.learnable) {
      total += stock_.score(*player_.learner, rung, kDaysBeforeTest);
    }
    return total / player_.learnable.size();
  }

  void play() {
    const int unaided = player_.unaided;
    const Game game = play_next();
    if (policy_ == Policy::Red || policy_ == Policy::Shuffled) profile_.take_in(game);
    ladder_.note_game(player_.unaided > unaided);

    const Day today = std::floor(played() / kMinutesPerDay);
    player_.learner->pass_time(today - std::exchange(day_, today));
    profile_.pass_time(today);
  }

  Game play_next() {
    switch (policy_) {
      case Policy::Random: return player_.play(stock_.any(random_));
      case Policy::FixedLadder:
        return on_rung(fixed_ladder_rung(player_.learnable, played() / minutes_));
      case Policy::MasteryLadder: return on_rung(ladder_.rung(player_.learnable));
      case Policy::Red: return as_red(profile_);
      case Policy::Shuffled: return as_red(shuffled(profile_, player_.learnable, random_));
      case Policy::Oracle: break;
    }
    return as_oracle();
  }

  Game on_rung(Rung rung) { return player_.play(stock_.needing(rung, random_)); }

  Game as_red(const Profile& profile) {
    return player_.play(plan_for(profile, kSingles | player_.learnable), profile, stock_.supply(),
                        random_);
  }

  Game as_oracle() {
    Profile truth;
    std::vector<std::pair<double, Rung>> scores;
    for (Rung rung : player_.learnable) {
      scores.emplace_back(stock_.score(*player_.learner, rung, 0), rung);
      truth.skills[rung].belief = Belief::prior(scores.back().first);
    }
    random_.shuffle(scores);
    const auto is_weaker = [](const auto& a, const auto& b) { return a.first < b.first; };
    const Plan plan{std::min_element(scores.begin(), scores.end(), is_weaker)->second,
                    Purpose::Teach};
    return player_.play(plan, truth, stock_.supply(), random_);
  }

  Policy policy_;
  Player player_;
  int minutes_;
  const Stock& stock_;
  Random random_;
  Profile profile_;
  Day day_ = 0;
  MasteryLadder ladder_;
};

/// One player's, under each policy.
using Runs = std::array<PolicyRun, kPolicyNames.all.size()>;

/// With a straight line between two tests.
double minutes_to(double score, const Curve& curve) {
  if (curve.front() >= score) return 0;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    if (curve[i] >= score) {
      return (i - (curve[i] - score) / (curve[i] - curve[i - 1])) * kMinutesBetweenTests;
    }
  }
  return std::numeric_limits<double>::infinity();
}

PolicyResult summarise(Policy policy, const std::vector<Runs>& all) {
  const auto mean_curve = [&](Policy of, std::span<const int> players) {
    Curve mean(all.front()[static_cast<int>(of)].curve.size());
    for (int player : players) {
      const Curve& curve = all[player][static_cast<int>(of)].curve;
      for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += curve[i] / std::ssize(players);
    }
    return mean;
  };
  // Without the overtime that random puzzles get.
  const auto curve_of = [&](Policy of, std::span<const int> players) {
    Curve curve = mean_curve(of, players);
    curve.resize(all.front().back().curve.size());
    return curve;
  };
  const auto average = [](const Curve& curve) {
    return std::accumulate(curve.begin() + 1, curve.end(), 0.0) / (std::ssize(curve) - 1);
  };
  const int count = std::ssize(all);

  PolicyResult result{curve_of(policy, everyone_of(count))};
  result.score = bootstrap(count, [&](auto players) { return curve_of(policy, players).back(); });
  result.minutes_to_gain = bootstrap(count, [&](auto players) {
    const Curve curve = mean_curve(policy, players);
    return minutes_to(curve.front() + kWantedGain, curve);
  });
  result.minutes_to_goal = bootstrap(
      count, [&](auto players) { return minutes_to(kGoalScore, mean_curve(policy, players)); });
  result.over_mastery_ladder = bootstrap(count, [&](auto players) {
    return average(curve_of(policy, players)) - average(curve_of(Policy::MasteryLadder, players));
  });
  int games = 0;
  for (const Runs& runs : all) {
    games += runs[static_cast<int>(policy)].games;
    result.unaided += runs[static_cast<int>(policy)].unaided;
  }
  result.unaided /= games;
  return result;
}

}  // namespace

std::optional<LearningTrial> run_learning_trial(Mind mind, int players, int minutes,
                                                std::uint64_t seed, const Stock& stock,
                                                const Workers& workers) {
  const auto under_each_policy = [&](std::size_t number) {
    const Syllabus syllabus = mind == Mind::Network ? Syllabus::Basic : stock.syllabus();
    Runs runs;
    for (std::size_t i = 0; i < runs.size() && !workers.stop.requested(); ++i) {
      const auto policy = static_cast<Policy>(i);
      const int time = policy == Policy::Random ? minutes * kRandomOvertime : minutes;
      Player player(mind, seed, number, syllabus);
      Simulation simulation(policy, std::move(player), time, stock, Random(~seed, number));
      runs[i] = simulation.run(workers.stop);
    }
    return runs;
  };
  std::vector<Runs> all;
  workers.map(players, under_each_policy, [&](Runs& runs) { all.push_back(std::move(runs)); });
  if (workers.stop.requested()) return std::nullopt;
  LearningTrial trial{mind, players};
  for (std::size_t i = 0; i < trial.policies.size(); ++i) {
    trial.policies[i] = summarise(static_cast<Policy>(i), all);
  }
  return trial;
}

}  // namespace redgrid::experiments
