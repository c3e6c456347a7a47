#include "redgrid/logic/links.hpp"

#include <algorithm>

namespace redgrid {
namespace {

/// The places of `digit` that are lost if the node is true.
CellSet ruled_out(const CandidateMap& map, const Node& node, Digit digit) {
  if (digit == node.digit) return map.sight(digit, node.cells);
  return node.cells.has_one() ? node.cells & map.places(digit) : CellSet();
}

void eliminate(Step& step, Digit digit, CellSet cells) {
  for (Cell cell : cells) step.eliminations.push_back({cell, digit});
}

void eliminate_between(const CandidateMap& map, const Node& a, const Node& b, Step& step) {
  for (Digit digit : map.shape().digits()) {
    eliminate(step, digit, ruled_out(map, a, digit) & ruled_out(map, b, digit));
  }
}

void sort_out(std::vector<Candidate>& candidates) {
  std::sort(candidates.begin(), candidates.end());
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
}

void add_denial(Chain& chain, const Node& node) {
  Claim claim{.digit = node.digit, .cells = node.cells.listed()};
  if (!chain.empty()) claim.causes = {static_cast<int>(chain.size()) - 1};
  chain.push_back(std::move(claim));
}

Step evidence_of(std::span<const StrongLink> links) {
  Step step;
  Chain& chain = step.chains.emplace_back();
  chain.reserve(2 * links.size() + 1);
  for (const StrongLink& link : links) {
    add_denial(chain, link.from);
    chain.push_back({.digit = link.to.digit,
                     .cells = link.to.cells.listed(),
                     .holds = true,
                     .causes = {static_cast<int>(chain.size()) - 1},
                     .house = link.house,
                     .set = link.set.listed()});
  }
  add_chain_evidence(step);
  return step;
}

}  // namespace

Step chain_step(const CandidateMap& map, std::span<const StrongLink> links) {
  Step step = evidence_of(links);
  const Node& first = links.front().from;
  if (first == links.back().to && first.cells.has_one()) {
    step.placements = {{first.cells.lowest(), first.digit}};
  } else {
    eliminate_between(map, first, links.back().to, step);
    sort_out(step.eliminations);
  }
  return step;
}

bool closes(const CandidateMap& map, std::span<const StrongLink> links) {
  const Node& first = links.front().from;
  return first.cells.within(ruled_out(map, links.back().to, first.digit));
}

Step loop_step(const CandidateMap& map, std::span<const StrongLink> links) {
  Step step = evidence_of(links);
  add_denial(step.chains.front(), links.front().from);
  for (const StrongLink* previous = &links.back(); const StrongLink& link : links) {
    eliminate_between(map, previous->to, link.from, step);
    for (Digit digit : map.digits_in(link.set) - DigitSet{link.from.digit, link.to.digit}) {
      eliminate(step, digit, map.sight(digit, link.set & map.places(digit)));
    }
    previous = &link;
  }
  sort_out(step.eliminations);
  return step;
}

void add_chain_evidence(Step& step) {
  for (const Chain& chain : step.chains) {
    for (const Claim& claim : chain) {
      for (Cell cell : claim.cells) step.pattern.push_back({cell, claim.digit});
      const bool is_new = std::count(step.groups.begin(), step.groups.end(), claim.set) == 0;
      if (claim.set.size() > 1 && is_new) step.groups.push_back(claim.set);
    }
  }
  sort_out(step.pattern);
}

}  // namespace redgrid
