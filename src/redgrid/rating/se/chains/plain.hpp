#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "redgrid/rating/se/chains/chain.hpp"
#include "redgrid/rating/se/chains/links.hpp"

namespace redgrid::se {

/// Finds plain chains: weak and strong links in turn, from a candidate back to itself (a cycle) or
/// to its negation (a forcing chain). A breadth-first search from each candidate meets them in the
/// original's order, and ends at the depth where they could no longer win.
class PlainChains {
 public:
  void find(const Board& board, Shortlist& shortlist);

 private:
  /// A weak link and then a strong one: some candidate on, so `off` is off, so `on` is on.
  struct Hop {
    std::uint16_t off;
    std::uint16_t on;
  };

  /// A candidate that the search has turned on.
  struct Arrival {
    Hop hop;
    std::int16_t from;   ///< The arrival that it came from, or -1.
    std::int16_t nodes;  ///< On the way from the source to here, both included.
  };

  void run_pass(Reach reach, ChainKind kind);
  void search_from_on(Candidate source);
  void search_from_off(Candidate source);
  void start();
  void arrive(Hop hop, int from, int nodes);
  int most_nodes(Tenths base, const Rank& bar) const;

  void offer_cycle(int last, Hop closing);
  void offer_forcing_chain(int last, Node conclusion);

  const Board* board_ = nullptr;
  Shortlist* shortlist_ = nullptr;
  ChainKind kind_ = ChainKind::X;

  Links links_;
  std::vector<Hop> hops_;
  std::array<std::pair<int, int>, kCandidates> hops_from_;  ///< Each candidate's part of `hops_`.

  std::array<Arrival, kCandidates + 1> arrivals_;
  int arrival_count_ = 0;
  std::array<bool, kCandidates> reached_{};
};

}  // namespace redgrid::se
