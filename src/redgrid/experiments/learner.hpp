#pragma once

// The minds of simulated players. None of them works as Red's model does.

#include <memory>

#include "redgrid/base/random.hpp"
#include "redgrid/coach/rungs.hpp"

namespace redgrid::experiments {

enum class Mind {
  AllOrNothing,  ///< A lesson may bring an insight, which lasts.
  Gradual,       ///< Each lesson and each use helps a little, and time takes it away.
  Network,       ///< Pooling networks that train only on the slices that they meet.
  Fixed,         ///< Cannot learn.
};
inline constexpr auto kMindNames =
    names_of<Mind>("all-or-nothing", "gradual", "network", "cannot-learn");

/// What simulated players may know or learn, besides singles.
enum class Syllabus {
  Basic,  ///< Pointing to X-Wing, which are all that a network can learn.
  Hard,   ///< Everything up to the hard level.
};
inline constexpr auto kSyllabusNames = names_of<Syllabus>("basic", "hard");
coach::Rungs rungs_of(Syllabus syllabus);

class Learner {
 public:
  virtual ~Learner() = default;

  /// The chance of seeing the step, after a further `days` without play.
  virtual double chance_of_seeing(const Step& step, const Position& position,
                                  double days) const = 0;
  /// The step is shown to the learner, by a hint or a review.
  virtual void study(const Step& step, const Position& position) = 0;
  /// The learner has found the step alone.
  virtual void use(const Step& step, const Position& position) = 0;
  virtual void pass_time(double /*days*/) {}
};

std::unique_ptr<Learner> make_learner(Mind mind, coach::Rungs known, Random random);

}  // namespace redgrid::experiments
