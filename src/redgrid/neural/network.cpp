#include "redgrid/neural/network.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "redgrid/base/error.hpp"
#include "redgrid/neural/pass.hpp"
#include "redgrid/neural/skill.hpp"

namespace redgrid::neural {
namespace {

/// Far beyond anything that training reaches.
constexpr float kLargestWeight = 1000;

const Architecture& architecture_of(const Design& design) {
  switch (design.model) {
    case Model::Tuple: return kTupleArchitecture;
    case Model::Pooling: return kPoolingArchitecture;
    case Model::Paper: break;
  }
  return kPaperArchitecture;
}

std::vector<Block> checked_layout(const Design& design) {
  if (design.pattern_size < 1 || design.pattern_size > kLargestPattern) {
    throw Error(fmt::format("a pattern has 1 to {} rows", kLargestPattern));
  }
  if (design.hidden_units < 1 || design.hidden_units > kMostHiddenUnits) {
    throw Error(fmt::format("a network has 1 to {} hidden units", kMostHiddenUnits));
  }
  return architecture_of(design).layout(design);
}

std::unique_ptr<Pass> pass_of(const Network& network) {
  return architecture_of(network.design()).make_pass(network.design(), network.weights());
}

/// The scores that are outputs. A model that scores rows detects by its best one.
IndexSet output_indexes(const Scores& scores, Task task) {
  if (task == Task::Localisation) return IndexSet::all(static_cast<int>(scores.size()));
  return {static_cast<int>(std::max_element(scores.begin(), scores.end()) - scores.begin())};
}

/// For the paper's model this is tanh, moved to run from 0 to 1.
float squash(float score, Model model) {
  return 1 / (1 + std::exp(model == Model::Paper ? -2 * score : -score));
}

struct Loss {
  float value;
  float slope;  ///< The derivative by the score.
};

Loss loss_of(float score, bool wanted, Model model) {
  const float output = squash(score, model);
  const float miss = output - (wanted ? 1.0F : 0.0F);
  // On the scale from -1 to 1 a miss is twice as large.
  if (model == Model::Paper) return {4 * miss * miss, 16 * miss * output * (1 - output)};
  // Cross-entropy, in a form that stays finite where the output rounds to 0 or 1.
  const float wrong_side = std::max(wanted ? -score : score, 0.0F);
  return {wrong_side - std::log(std::max(output, 1 - output)), miss};
}

}  // namespace

Network::Network(const Design& design, Random random) : design_(design) {
  for (Block block : checked_layout(design)) {
    for (int i = 0; i < block.count; ++i) {
      weights_.push_back(block.spread * static_cast<float>(2 * random.fraction() - 1));
    }
  }
}

Network::Network(const Design& design, std::vector<float> weights)
    : design_(design), weights_(std::move(weights)) {
  std::size_t count = 0;
  for (Block block : checked_layout(design)) count += block.count;
  if (weights_.size() != count) {
    throw Error(fmt::format("this {} network needs {} weights, not {}", kModelNames[design.model],
                            count, weights_.size()));
  }
  const auto in_range = [](float weight) { return std::abs(weight) <= kLargestWeight; };
  if (!std::all_of(weights_.begin(), weights_.end(), in_range)) {
    throw Error(fmt::format("a weight is not between -{0} and {0}", kLargestWeight));
  }
}

std::vector<float> Network::outputs(const Slice& slice) const {
  Scores scores;
  pass_of(*this)->forward(slice, scores);
  std::vector<float> outputs;
  for (int i : output_indexes(scores, design_.task)) {
    outputs.push_back(squash(scores[i], design_.model));
  }
  return outputs;
}

IndexSet Network::firing(const Slice& slice) const {
  const std::vector<float> all = outputs(slice);
  IndexSet fired;
  for (int i = 0; i < std::ssize(all); ++i) {
    if (all[i] > 0.5F) fired.insert(i);
  }
  return fired;
}

IndexSet Network::name_rows(const Slice& slice) const {
  assert(design_.task == Task::Localisation);
  Scores scores;
  const auto pass = pass_of(*this);
  pass->forward(slice, scores);
  std::vector<int> rows;
  for (int row : occupied_rows(slice)) {
    if (scores[row] > 0) rows.push_back(row);
  }
  if (std::ssize(rows) < design_.pattern_size) return {};

  // Two instances may score exactly alike. Keeping equal rows together stops them from mixing.
  const auto rank = [&](int row) { return std::tuple(scores[row], slice[row].bits(), -row); };
  std::sort(rows.begin(), rows.end(), [&](int a, int b) { return rank(a) > rank(b); });
  IndexSet named = pass->set_around(rows.front());
  for (int i = 0; named.size() < design_.pattern_size; ++i) named.insert(rows[i]);
  return named;
}

double Network::error(std::span<const Sample> samples) const { return total_error(samples, {}, 0); }

double Network::error(std::span<const Sample> samples, std::vector<float>& gradient,
                      float tolerance) const {
  gradient.assign(weights_.size(), 0);
  return total_error(samples, gradient, tolerance);
}

double Network::total_error(std::span<const Sample> samples, std::span<float> gradient,
                            float tolerance) const {
  // Slopes too small to matter would turn into denormal numbers, which are very slow.
  const float negligible = std::max(tolerance, 1e-10F);
  const auto pass = pass_of(*this);
  Scores scores;
  Scores slopes;
  double total = 0;
  for (const Sample& sample : samples) {
    pass->forward(sample.slice, scores);
    slopes.assign(scores.size(), 0);
    const IndexSet outputs = output_indexes(scores, design_.task);
    const float share = 1.0F / static_cast<float>(samples.size() * outputs.size());
    for (int i : outputs) {
      const bool wanted =
          design_.task == Task::Detection ? !sample.rows.empty() : sample.rows.contains(i);
      if (scores[i] == kSilent && !wanted) continue;
      const Loss loss = loss_of(scores[i], wanted, design_.model);
      total += share * loss.value;
      if (std::abs(loss.slope) > negligible) slopes[i] = share * loss.slope;
    }
    const bool sloped = std::any_of(slopes.begin(), slopes.end(), [](float s) { return s != 0; });
    if (sloped && !gradient.empty()) pass->backward(slopes, gradient);
  }
  return total;
}

}  // namespace redgrid::neural
