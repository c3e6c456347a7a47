#include "redgrid/rating/se/chains/branch.hpp"

#include <cstring>

namespace redgrid::se {
namespace {

Fact make_fact(Fact::State state, int depth, int cause) {
  return {state, static_cast<std::uint16_t>(depth), static_cast<std::uint16_t>(cause)};
}

}  // namespace

void Branch::assume(Node node) {
  std::memset(facts_.data(), 0, sizeof facts_);  // Many times faster than a fill of bit-fields.
  ons_.clear();
  offs_.clear();
  next_on_ = next_off_ = 0;
  lemmas_.clear();
  contradiction_.reset();

  facts_[node.candidate] = make_fact(node.on ? Fact::On : Fact::Off, 1, Fact::kAssumed);
  (node.on ? ons_ : offs_).push_back(node.candidate);
}

bool Branch::follow_ons(const Links& links) {
  while (next_on_ < ons_.size()) {
    const Candidate on = ons_[next_on_++];
    const Fact off = make_fact(Fact::Off, facts_[on].depth + 1, on);
    for (Candidate rival : links.rivals[on]) {
      const Fact known = facts_[rival];
      if (known.state == Fact::On) {
        contradiction_ = {rival, off};
        return false;
      }
      const bool is_new = known.state == Fact::Unknown;
      facts_[rival] = is_new ? off : known;
      offs_.push_back_if(is_new, rival);
    }
  }
  return true;
}

bool Branch::turn_on(Candidate candidate, Constraint cause, Candidate last_off) {
  const Fact::State known = facts_[candidate].state;
  if (known == Fact::On) return true;
  const Fact on = make_fact(Fact::On, facts_[last_off].depth + 1, cause);
  if (known == Fact::Off) {
    contradiction_ = {candidate, on};
    return false;
  }
  facts_[candidate] = on;
  ons_.push_back(candidate);
  return true;
}

void Branch::follow_static(const Board& board, const Links& links) {
  while (follow_ons(links) && has_pending()) {
    const Candidate off = offs_[next_off_++];
    for (Candidate partner : links.partners[off]) {
      if (facts_[partner].state == Fact::On) continue;
      if (!turn_on(partner, strong_link(board, off, partner), off)) return;
    }
  }
}

void Branch::follow_dynamic(Board& working, const Links& links, Reach reach) {
  while (follow_ons(links) && has_pending()) {
    const Candidate off = offs_[next_off_++];
    working.eliminate(off);
    for (int kind = first_seat(reach); kind < 4; ++kind) {
      const Constraint constraint = seats_of(off)[kind].constraint;
      const IndexSet left = working.options(constraint);
      if (left.has_one() && !turn_on(member_of(constraint, left.lowest()), constraint, off)) return;
    }
  }
}

void Branch::use(const Lemma& lemma, const CandidateSet& eliminations) {
  const int before = offs_.size();
  const Fact off = make_fact(Fact::Off, facts_[*lemma.premises.begin()].depth + 1,
                             Fact::kFirstLemma + static_cast<int>(lemmas_.size()));
  for (Candidate candidate : eliminations) {
    if (facts_[candidate].state != Fact::Unknown) continue;
    facts_[candidate] = off;
    offs_.push_back(candidate);
  }
  if (offs_.size() > before) lemmas_.push_back(lemma);
}

}  // namespace redgrid::se
