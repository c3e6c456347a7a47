#pragma once

#include <memory>

#include "redgrid/experiments/learner.hpp"

namespace redgrid::experiments {

/// A learner with a pooling network for each technique that it does not know.
std::unique_ptr<Learner> make_network_learner(coach::Rungs known, Random random);

}  // namespace redgrid::experiments
