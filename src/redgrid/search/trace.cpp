#include "redgrid/search/trace.hpp"

#include <algorithm>

namespace redgrid::bnb {
namespace {

/// Passes events on and counts them. A search makes all of a node's children in one go, whereas a
/// trace can end at any of them, so from its end on the tracer takes no more notice.
class Tracer : public Observer {
 public:
  Tracer(const TraceSettings& settings, const std::function<void(const Event&)>& visit)
      : settings_(settings), visit_(visit) {}

  bool has_ended() const { return ended_; }
  const TraceSummary& summary() const { return summary_; }

  void end(TraceEnd why) {
    if (!ended_) summary_.end = why;
    ended_ = true;
  }

  void expanded(const Node& node, Cell cell) override {
    --live_;
    visit_({node, event::Expand{cell}});
  }

  void branched(const Node& child, NodeId parent, Candidate choice) override {
    if (summary_.nodes == settings_.max_nodes) end(TraceEnd::Budget);
    if (ended_) return;
    ++summary_.nodes;
    summary_.depth = std::max(summary_.depth, child.depth);
    visit_({child, event::Branch{parent, choice}});
  }

  void propagated(const Node& node, std::span<const Candidate> forced) override {
    if (!ended_) visit_({node, event::Propagate{forced}});
  }

  void killed(const Node& node, const DeadEnd& dead_end) override {
    if (ended_) return;
    ++summary_.killed;
    visit_({node, event::Kill{dead_end}});
  }

  void solved(const Node& node) override {
    if (ended_) return;
    ++summary_.solutions;
    visit_({node, event::Solution{}});
    if (!settings_.all_solutions) end(TraceEnd::Solved);
  }

  void kept(const Node& /*node*/) override {
    if (!ended_) summary_.peak_live = std::max(summary_.peak_live, ++live_);
  }

 private:
  const TraceSettings& settings_;
  const std::function<void(const Event&)>& visit_;
  TraceSummary summary_;
  std::uint64_t live_ = 0;
  bool ended_ = false;
};

}  // namespace

TraceSummary trace(const Grid& puzzle, const TraceSettings& settings,
                   const std::function<void(const Event&)>& visit, const Stop& stop) {
  Tracer tracer(settings, visit);
  Search search(puzzle, settings.search, tracer);
  while (!tracer.has_ended()) {
    if (search.live_count() == 0) {
      tracer.end(TraceEnd::Exhausted);
    } else if (stop.requested()) {
      tracer.end(TraceEnd::Stopped);
    } else {
      search.expand_next();
    }
  }
  return tracer.summary();
}

}  // namespace redgrid::bnb
