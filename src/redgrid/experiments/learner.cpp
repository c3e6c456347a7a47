#include "redgrid/experiments/learner.hpp"

#include <cmath>
#include <map>

#include "redgrid/experiments/network_learner.hpp"
#include "redgrid/experiments/player_parameters.hpp"

namespace redgrid::experiments {
namespace {

using namespace parameters;
using coach::Rung;
using coach::rung_of;
using coach::Rungs;
using coach::rungs_below;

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
    for (Rung rung : learnable_rungs()) {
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
  void sleep(double days) override {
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

}  // namespace

Rungs learnable_rungs() { return rungs_below(kFirstRung + kRungCount) - rungs_below(kFirstRung); }

std::unique_ptr<Learner> make_learner(Mind mind, Rungs known, Random random) {
  if (mind == Mind::Gradual) return std::make_unique<Gradual>(known);
  if (mind == Mind::Network) return make_network_learner(known, random);
  return std::make_unique<AllOrNothing>(known, mind == Mind::Fixed ? 0 : kInsight, random);
}

}  // namespace redgrid::experiments
