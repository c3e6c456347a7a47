#include "redgrid/rating/se/chains/plain.hpp"

#include <algorithm>

namespace redgrid::se {
namespace {

Tenths cycle_base(ChainKind kind) { return kind == ChainKind::Mixed ? 70 : 65; }
Tenths forcing_base(ChainKind kind) { return kind == ChainKind::Mixed ? 70 : 66; }

}  // namespace

void PlainChains::find(const Board& board, Shortlist& shortlist) {
  board_ = &board;
  shortlist_ = &shortlist;
  // Kinds never tie, so the passes may come in any order. Whatever the narrow ones can conclude, a
  // mixed chain can too.
  run_pass(Reach::Both, ChainKind::Mixed);
  if (shortlist.empty()) return;
  run_pass(Reach::Houses, ChainKind::X);
  run_pass(Reach::Cells, ChainKind::Y);
}

void PlainChains::run_pass(Reach reach, ChainKind kind) {
  kind_ = kind;
  links_.connect(*board_, reach);
  hops_.clear();
  for (Candidate from : links_.candidates) {
    hops_from_[from].first = static_cast<int>(hops_.size());
    for (std::uint16_t off : links_.rivals[from]) {
      for (std::uint16_t on : links_.partners[off]) {
        if (on != from) hops_.push_back({off, on});
      }
    }
    hops_from_[from].second = static_cast<int>(hops_.size());
  }

  // Chains of cells alone count only as cycles.
  for (Candidate source : links_.candidates) {
    const bool has_partner = !links_.partners[source].empty();
    if (has_partner || kind != ChainKind::Y) search_from_on(source);
    if (has_partner && kind != ChainKind::Y) search_from_off(source);
  }
}

void PlainChains::start() {
  for (int i = 0; i < arrival_count_; ++i) reached_[arrivals_[i].hop.on] = false;
  arrival_count_ = 0;
}

/// Adds an arrival unless the candidate has been reached, without a jump to mispredict.
void PlainChains::arrive(Hop hop, int from, int nodes) {
  arrivals_[arrival_count_] = {hop, static_cast<std::int16_t>(from),
                               static_cast<std::int16_t>(nodes)};
  arrival_count_ += !reached_[hop.on];
  reached_[hop.on] = true;
}

/// The length of the longest chain of this pass that would beat the bar. Lengths are even.
int PlainChains::most_nodes(Tenths base, const Rank& bar) const {
  if (!bar.is_set()) return 2 * kCandidates;
  int nodes = 2;
  while (Rank::of(base, nodes + 2, kind_) < bar) nodes += 2;
  return nodes;
}

void PlainChains::search_from_on(Candidate source) {
  const Node negation{source, false};
  const int longest_cycle =
      links_.partners[source].empty() ? 0 : most_nodes(cycle_base(kind_), shortlist_->bar());
  int longest_chain = kind_ == ChainKind::Y
                          ? 0
                          : most_nodes(forcing_base(kind_), shortlist_->bar(*board_, negation));
  int refuter = -1;

  start();
  arrive({0, static_cast<std::uint16_t>(source)}, -1, 1);
  for (int at = 0; at < arrival_count_; ++at) {
    const Candidate on = arrivals_[at].hop.on;
    const int nodes = arrivals_[at].nodes;
    if (nodes < longest_chain && are_rivals(on, source)) {
      refuter = at;
      longest_chain = 0;
    }
    if (nodes >= std::max(longest_cycle, longest_chain)) break;
    for (int i = hops_from_[on].first; i < hops_from_[on].second; ++i) {
      if (hops_[i].on == source && nodes < longest_cycle) offer_cycle(at, hops_[i]);
      arrive(hops_[i], at, nodes + 2);
    }
  }
  if (refuter >= 0) offer_forcing_chain(refuter, negation);
}

void PlainChains::search_from_off(Candidate source) {
  const Node negation{source, true};
  const int longest = most_nodes(forcing_base(kind_), shortlist_->bar(*board_, negation));

  start();
  for (std::uint16_t on : links_.partners[source]) {
    arrive({static_cast<std::uint16_t>(source), on}, -1, 2);
  }
  for (int at = 0; at < arrival_count_ && arrivals_[at].nodes < longest; ++at) {
    const Candidate on = arrivals_[at].hop.on;
    for (int i = hops_from_[on].first; i < hops_from_[on].second; ++i) {
      arrive(hops_[i], at, arrivals_[at].nodes + 2);
      if (hops_[i].on == source) return offer_forcing_chain(arrival_count_ - 1, negation);
    }
  }
}

/// Going round one way or the other, each link has a true end. So a candidate outside the cycle's
/// cells is false if it sees both a node that is on and one that is off.
void PlainChains::offer_cycle(int last, Hop closing) {
  // Going back over a link that the way out used closes nothing.
  for (int at = last; at > 0; at = arrivals_[at].from) {
    if (arrivals_[at].hop.off == closing.off) return;
  }
  const auto for_each_hop = [&](const auto& visit) {
    Hop hop = closing;
    for (int at = last; at >= 0; hop = arrivals_[at].hop, at = arrivals_[at].from) {
      visit(arrivals_[at].hop.on, hop);
    }
  };

  CellSet cells;
  std::array<CellSet, 9> sees_on;
  std::array<CellSet, 9> sees_off;
  for_each_hop([&](Candidate /*from*/, Hop hop) {
    cells |= {cell_of(hop.on), cell_of(hop.off)};
    sees_on[digit_of(hop.on)] |= peers_of(cell_of(hop.on));
    sees_off[digit_of(hop.off)] |= peers_of(cell_of(hop.off));
  });
  Chain chain{};
  for (int digit = 0; digit < 9; ++digit) {
    for (Cell cell : (sees_on[digit] & sees_off[digit]) - cells) {
      insert_members(chain.step.eliminations, cell, board_->digits(cell) & IndexSet{digit});
    }
  }
  if (chain.step.eliminations.empty()) return;

  chain.rank = Rank::of(cycle_base(kind_), arrivals_[last].nodes + 1, kind_);
  for_each_hop([&](Candidate from, Hop hop) {
    // The original credits a cycle's weak links too, as the strong links of the way back.
    chain.grounds.insert(weak_link(from, hop.off));
    chain.grounds.insert(strong_link(*board_, hop.off, hop.on));
    chain.signature.add({hop.off, false});
    chain.signature.add({hop.on, true});
  });
  chain.signature.end_branch();
  chain.signature.add({closing.on, true});
  shortlist_->offer(chain);
}

/// `last` is the conclusion itself if that is on, and otherwise the node before it.
void PlainChains::offer_forcing_chain(int last, Node conclusion) {
  const int nodes = arrivals_[last].nodes + (conclusion.on ? 0 : 1);
  Chain chain{Rank::of(forcing_base(kind_), nodes, kind_), step_for(*board_, conclusion)};
  for (int at = last; at >= 0 && arrivals_[at].nodes > 1; at = arrivals_[at].from) {
    const Hop hop = arrivals_[at].hop;
    chain.grounds.insert(strong_link(*board_, hop.off, hop.on));
    chain.signature.add({hop.off, false});
    chain.signature.add({hop.on, true});
  }
  chain.signature.end_branch();
  chain.signature.add(conclusion);
  shortlist_->offer(chain);
}

}  // namespace redgrid::se
