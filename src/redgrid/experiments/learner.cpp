#include "redgrid/experiments/learner.hpp"

#include <cmath>
#include <map>

#include "redgrid/experiments/player_parameters.hpp"
#include "redgrid/neural/optimisers.hpp"
#include "redgrid/neural/skill.hpp"

namespace redgrid::experiments {
namespace {

using namespace parameters;
using coach::Rung;
using coach::rung_of;
using coach::Rungs;

class AllOrNothing final : public Learner {
 public:
  AllOrNothing(Rungs known, double insight, Random random)
      : known_(known), insight_(insight), random_(random) {}

  double chance_of_seeing(const Step& step, const Position&, double) const override {
    return known_.contains(rung_of(step.technique)) ? 1 : 0;
  }
  void study(const Step& step, const Position&) override {
    if (random_.fraction() < insight_) known_.insert(rung_of(step.technique));
  }
  void use(const Step&, const Position&) override {}

 private:
  Rungs known_;
  double insight_;
  Random random_;
};

class Gradual final : public Learner {
 public:
  explicit Gradual(Rungs known) {
    for (Rung rung : rungs_of(Syllabus::Hard)) {
      traces_[rung] = known.contains(rung) ? Trace{kKnownStrength, kKnownHalfLife}
                                           : Trace{kUnknownStrength, kUnknownHalfLife};
    }
  }

  double chance_of_seeing(const Step& step, const Position&, double days) const override {
    return traces_.at(rung_of(step.technique)).after(days);
  }
  void study(const Step& step, const Position&) override {
    Trace& trace = traces_.at(rung_of(step.technique));
    trace.strength += kLessonGain * (1 - trace.strength);
  }
  void use(const Step& step, const Position&) override {
    Trace& trace = traces_.at(rung_of(step.technique));
    trace.strength += kUseGain * (1 - trace.strength);
    trace.half_life *= kHalfLifeGrowth;
  }
  void pass_time(double days) override {
    for (auto& [rung, trace] : traces_) trace.strength = trace.after(days);
  }

 private:
  struct Trace {
    double strength;
    double half_life;

    double after(double days) const { return strength * std::exp2(-days / half_life); }
  };

  std::map<Rung, Trace> traces_;
};

/// An intersection is a single on a small slice: for one digit in one band or stack, which of its
/// three boxes can have it in which of its three lines.
Slice crossings(const Position& position, Digit digit, House base, House cover) {
  const Shape& shape = position.shape();
  const House line = base.kind == HouseKind::Box ? cover : base;
  Slice slice(3);
  for (int i = 0; i < 3; ++i) {
    int along = 0;
    for (Cell cell : shape.cells_of({line.kind, line.index / 3 * 3 + i})) {
      if (position.allows({cell, digit})) slice[i].insert(along / 3);
      ++along;
    }
  }
  return base.kind == HouseKind::Box ? slice.transposed() : slice;
}

/// What a network is shown of a step: its own slice first, then others of the same kind.
struct View {
  int pattern_size;
  std::vector<Slice> slices;
};

View view_of(const Step& step, const Position& position) {
  const Shape& shape = position.shape();
  const Digit digit = step.pattern.front().digit;
  const House base = step.base.front();
  if (technique(step.technique).family == Family::Intersections) {
    View view{1, {crossings(position, digit, base, step.cover.front())}};
    for (Digit other : shape.digits() - DigitSet{digit}) {
      view.slices.push_back(crossings(position, other, base, step.cover.front()));
    }
    return view;
  }
  const neural::Skill skill = *neural::kSkillNames.find(step.technique);
  const Cut own = skill == neural::Skill::XWing ? Cut::fish(digit, base.kind)
                  : step.cells.empty()          ? Cut::hidden(base)
                                                : Cut::naked(base);
  View view{neural::pattern_size(skill), {own.from(position)}};
  for (Cut cut : neural::cuts_for(skill, shape)) view.slices.push_back(cut.from(position));
  return view;
}

/// Unlike `pattern_rows`, a single too must eliminate something, as an intersection does.
IndexSet useful_rows(const Slice& slice, int pattern_size) {
  IndexSet rows;
  for_each_locked_set(slice, pattern_size, [&](LockedSet set) {
    if (eliminates(slice, set)) rows |= set.rows;
    return Visit::Continue;
  });
  return rows;
}

class Networks final : public Learner {
 public:
  Networks(Rungs known, Random random) : known_(known), random_(random) {}

  /// It sees a step if it fires on the rows of the pattern, and on no others.
  double chance_of_seeing(const Step& step, const Position& position, double) const override {
    const Rung rung = rung_of(step.technique);
    const auto skill = networks_.find(rung);
    if (skill == networks_.end()) return known_.contains(rung) ? 1 : 0;
    const View view = view_of(step, position);
    const Slice& slice = view.slices.front();
    const IndexSet fired = skill->second.network.firing(slice) & neural::occupied_rows(slice);
    return fired == useful_rows(slice, view.pattern_size) ? 1 : 0;
  }

  void study(const Step& step, const Position& position) override {
    const Rung rung = rung_of(step.technique);
    if (known_.contains(rung)) return;
    const View view = view_of(step, position);
    if (!networks_.contains(rung)) {
      const neural::Design design{neural::Model::Pooling, neural::Task::Localisation,
                                  view.pattern_size};
      networks_.emplace(rung, SkillNetwork{{design, Random(random_.next())}});
    }
    SkillNetwork& skill = networks_.at(rung);
    for (const Slice& slice : view.slices) {
      const IndexSet rows = useful_rows(slice, view.pattern_size);
      if (!neural::occupied_rows(slice).empty()) {
        skill.memory[rows.empty()].push_back({slice, rows});
      }
    }
    rehearse(skill);
  }

  void use(const Step& step, const Position& position) override { study(step, position); }

 private:
  struct SkillNetwork {
    neural::Network network;
    neural::Adam adam;
    std::array<std::vector<neural::Sample>, 2> memory;  ///< With the pattern, and without.
  };

  void rehearse(SkillNetwork& skill) {
    for (int step = 0; step < kRehearsalSteps; ++step) {
      std::vector<neural::Sample> batch;
      for (int i = 0; i < kRehearsalBatch; ++i) {
        const std::vector<neural::Sample>& samples = skill.memory[i % 2];
        if (!samples.empty()) batch.push_back(samples[random_.below(std::ssize(samples))]);
      }
      skill.adam.step(skill.network, batch, kLearningRate);
    }
  }

  Rungs known_;
  Random random_;
  std::map<Rung, SkillNetwork> networks_;
};

}  // namespace

Rungs rungs_of(Syllabus syllabus) {
  return syllabus == Syllabus::Basic ? coach::kBasics
                                     : coach::rungs_up_to(Level::Hard) - coach::kSingles;
}

std::unique_ptr<Learner> make_learner(Mind mind, Rungs known, Random random) {
  if (mind == Mind::Gradual) return std::make_unique<Gradual>(known);
  if (mind == Mind::Network) return std::make_unique<Networks>(known, random);
  return std::make_unique<AllOrNothing>(known, mind == Mind::Fixed ? 0 : kInsight, random);
}

}  // namespace redgrid::experiments
