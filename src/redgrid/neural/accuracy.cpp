#include "redgrid/neural/accuracy.hpp"

namespace redgrid::neural {
namespace {

double ratio(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

IndexSet yes_or_no(IndexSet rows) { return rows.empty() ? IndexSet{} : IndexSet{0}; }

}  // namespace

void Tally::add(IndexSet said, IndexSet truth) {
  hits += (said & truth).size();
  false_alarms += (said - truth).size();
  misses += (truth - said).size();
}

Tally& Tally::operator+=(const Tally& other) {
  hits += other.hits;
  false_alarms += other.false_alarms;
  misses += other.misses;
  return *this;
}

double Tally::precision() const { return ratio(hits, hits + false_alarms); }
double Tally::recall() const { return ratio(hits, positives()); }
double Tally::f1() const { return ratio(2 * hits, 2 * hits + false_alarms + misses); }

Accuracy& Accuracy::operator+=(const Accuracy& other) {
  slices += other.slices;
  detection += other.detection;
  localisation += other.localisation;
  return *this;
}

Accuracy accuracy_on(std::span<const Sample> samples, const Network& network) {
  Accuracy accuracy{.slices = samples.size()};
  for (const Sample& sample : samples) {
    const IndexSet fired = network.firing(sample.slice);
    accuracy.detection.add(yes_or_no(fired), yes_or_no(sample.rows));
    if (network.design().task == Task::Localisation) accuracy.localisation.add(fired, sample.rows);
  }
  return accuracy;
}

}  // namespace redgrid::neural
