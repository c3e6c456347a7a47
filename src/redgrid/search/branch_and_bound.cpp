#include "redgrid/search/branch_and_bound.hpp"

#include <algorithm>
#include <tuple>

#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/board/rules/words.hpp"

namespace redgrid::bnb {
namespace {

std::optional<DeadEnd> first_breach(const Grid& grid) {
  const std::vector<Breach> breaches = find_breaches(grid);
  return breaches.empty() ? std::nullopt : std::optional<DeadEnd>(breaches.front());
}

std::optional<DeadEnd> first_clash(const Grid& grid) {
  if (!has_clash(grid)) return std::nullopt;
  const std::vector<Clash> clashes = find_clashes(grid);
  return clashes.empty() ? first_breach(grid) : clashes.front();
}

std::optional<Cell> cell_without_candidate(const Position& position) {
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (position.is_open(cell) && position.candidates(cell).empty()) return cell;
  }
  return std::nullopt;
}

/// Which digits a house holds, and which have at least one and at least two places in it.
struct Census {
  DigitSet held;
  DigitSet once;
  DigitSet twice;
};

Census census(const Position& position, House house) {
  Census digits;
  for (Cell cell : position.shape().cells_of(house)) {
    if (!position.is_open(cell)) digits.held.insert(position.grid()[cell]);
    digits.twice |= digits.once & position.candidates(cell);
    digits.once |= position.candidates(cell);
  }
  return digits;
}

/// Places singles, noting each in `forced`, until there are no more or the position is dead.
std::optional<DeadEnd> place_singles(Position& position, std::vector<Candidate>& forced) {
  const Shape& shape = position.shape();
  const auto place_one_of = [&](Cell cell, DigitSet digits) {
    if (digits.empty()) return;
    forced.push_back({cell, digits.lowest()});
    position.place(forced.back());
  };
  for (int open_before = -1; open_before != position.open_count();) {
    open_before = position.open_count();
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const DigitSet digits = position.candidates(cell);
      if (position.is_open(cell) && digits.empty()) return NoCandidate{cell};
      if (digits.has_one()) place_one_of(cell, digits);
    }
    for (House house : shape.houses()) {
      const Census digits = census(position, house);
      const DigitSet no_place = shape.digits() - digits.held - digits.once;
      if (!no_place.empty()) return NoPlace{house, no_place.lowest()};
      for (Cell cell : shape.cells_of(house)) {
        place_one_of(cell, position.candidates(cell) - digits.twice);
      }
    }
  }
  return std::nullopt;
}

std::optional<int> bound_of(const Position& position, const std::vector<Cell>& marked) {
  if (marked.empty()) return std::nullopt;
  int sum = 0;
  for (Cell cell : marked) sum += most_in(position, cell);
  return sum;
}

/// The heap's order: whether `a` is expanded after `b`.
constexpr auto kComesLater = [](const auto& a, const auto& b) {
  return std::tuple(a.cost, -a.node.depth, a.node.id) >
         std::tuple(b.cost, -b.node.depth, b.node.id);
};

struct Collector : Observer {
  void solved(const Node& node) override {
    if (solutions++ == 0) first = node.position.grid();
  }

  std::uint64_t solutions = 0;
  std::optional<Grid> first;
};

Count collect(const Grid& puzzle, std::uint64_t limit, const Stop& stop, Collector& found) {
  Search search(puzzle, {Strategy::DepthFirst, Branching::Weighted, Bounding::Singles}, found);
  while (found.solutions < limit) {
    if (search.live_count() == 0) return {found.solutions, Count::End::Exhausted};
    if (stop.requested()) return {found.solutions, Count::End::Timeout};
    search.expand_next();
  }
  return {limit, Count::End::Limit};
}

}  // namespace

std::vector<Cell> marked_cells(const Shape& shape, const std::vector<std::string>& names) {
  std::vector<Cell> cells;
  for (const std::string& name : names) {
    const std::optional<Cell> cell = cell_named(shape, lower(trim(name)));
    if (!cell) {
      throw Error(msg("{name} cannot be marked: the cells of this board are r1c1 to {last}",
                      quote(name), cell_name(shape, shape.cell_count() - 1)));
    }
    if (contains(cells, *cell)) throw Error(msg("{cell} is marked twice", cell_name(shape, *cell)));
    cells.push_back(*cell);
  }
  return cells;
}

int most_in(const Position& position, Cell cell) {
  const DigitSet options = position.options(cell);
  return options.empty() ? 0 : options.highest();
}

DigitSet digits_without_place(const Position& position, House house) {
  const Census digits = census(position, house);
  return position.shape().digits() - digits.held - digits.once;
}

Message describe(const DeadEnd& dead_end, const Shape& shape) {
  if (const auto* clash = std::get_if<Clash>(&dead_end)) return describe_clash(shape, *clash);
  if (const auto* breach = std::get_if<Breach>(&dead_end)) return describe_breach(shape, *breach);
  if (const auto* empty = std::get_if<NoCandidate>(&dead_end)) {
    return msg("{cell} has no candidate left", cell_name(shape, empty->cell));
  }
  if (const auto* outdone = std::get_if<Outdone>(&dead_end)) {
    return msg("its bound of {bound} cannot beat the incumbent's {incumbent}", outdone->bound,
               outdone->incumbent);
  }
  const auto& no_place = std::get<NoPlace>(dead_end);
  return msg("{house} has no place left for {digit}", Words{shape}.house(no_place.house),
             no_place.digit);
}

Node root_of(const Grid& puzzle, const Settings& settings) {
  Node root{0, 0, Position(puzzle)};
  root.bound = bound_of(root.position, settings.maximise);
  return root;
}

Search::Search(const Grid& puzzle, Settings settings, Observer& observer)
    : settings_(std::move(settings)), observer_(observer), weights_(puzzle.shape()) {
  Node root = root_of(puzzle, settings_);
  if (bound(root, first_clash(puzzle))) add_live({std::move(root)});
}

void Search::expand_next() {
  const Node parent = take_live();
  const Cell cell = choose_cell(parent.position);
  observer_.expanded(parent, cell);

  const DigitSet candidates = parent.position.candidates(cell);
  const bool tries_all = settings_.bounding == Bounding::Clashes;
  const std::optional<int> incumbent_before = incumbent_;
  std::vector<Node> survivors;
  for (Digit digit : tries_all ? parent.position.shape().digits() : candidates) {
    Node child{nodes_made_++, parent.depth + 1, parent.position};
    child.position.place({cell, digit});
    child.bound = bound_of(child.position, settings_.maximise);
    observer_.branched(child, parent.id, {cell, digit});
    const auto clash =
        candidates.contains(digit) ? std::nullopt : first_clash(child.position.grid());
    if (bound(child, clash)) survivors.push_back(std::move(child));
  }
  add_live(std::move(survivors));
  if (incumbent_ != incumbent_before) prune();
}

Cell Search::choose_cell(const Position& position) const {
  if (settings_.branching == Branching::First) {
    Cell cell = 0;
    while (!position.is_open(cell)) ++cell;
    return cell;
  }
  if (const std::optional<Cell> cell = cell_without_candidate(position)) return *cell;
  // Only Weighted adds weights. Without any, the most urgent cell is the one with the fewest.
  return *weights_.most_urgent_cell([&](Cell cell) { return position.candidates(cell).size(); });
}

bool Search::bound(Node& node, std::optional<DeadEnd> dead_end) {
  if (!dead_end && settings_.bounding == Bounding::Forward) {
    if (const auto cell = cell_without_candidate(node.position)) dead_end = NoCandidate{*cell};
  } else if (!dead_end && settings_.bounding == Bounding::Singles) {
    std::vector<Candidate> forced;
    dead_end = place_singles(node.position, forced);
    node.bound = bound_of(node.position, settings_.maximise);
    if (!forced.empty()) observer_.propagated(node, forced);
  }
  if (!dead_end) dead_end = first_breach(node.position.grid());
  if (const auto beaten = outdone(node); beaten && !dead_end) dead_end = *beaten;

  if (dead_end) {
    if (settings_.branching == Branching::Weighted) {
      if (const auto* empty = std::get_if<NoCandidate>(&*dead_end)) weights_.add(empty->cell);
      if (const auto* no_place = std::get_if<NoPlace>(&*dead_end)) weights_.add(no_place->house);
      if (const auto* breach = std::get_if<Breach>(&*dead_end)) {
        for (Cell cell : breach->cells) weights_.add(cell);
      }
    }
    observer_.killed(node, *dead_end);
    return false;
  }
  if (node.position.open_count() == 0) {
    incumbent_ = node.bound;
    observer_.solved(node);
    return false;
  }
  observer_.kept(node);
  return true;
}

void Search::add_live(std::vector<Node> siblings) {
  if (settings_.strategy == Strategy::DepthFirst) std::reverse(siblings.begin(), siblings.end());
  const bool by_cost = settings_.strategy == Strategy::LeastCost;
  for (Node& node : siblings) {
    const int cost = !by_cost ? 0 : node.bound ? -*node.bound : node.cost();
    live_.push_back({cost, std::move(node)});
    if (by_cost) std::push_heap(live_.begin(), live_.end(), kComesLater);
  }
}

std::optional<Outdone> Search::outdone(const Node& node) const {
  if (!incumbent_ || node.bound > incumbent_) return std::nullopt;
  return Outdone{*node.bound, *incumbent_};
}

void Search::prune() {
  std::deque<Live> spared;
  std::vector<Node> beaten;
  for (Live& live : live_) {
    if (outdone(live.node)) {
      beaten.push_back(std::move(live.node));
    } else {
      spared.push_back(std::move(live));
    }
  }
  live_ = std::move(spared);
  if (settings_.strategy == Strategy::LeastCost) {
    std::make_heap(live_.begin(), live_.end(), kComesLater);
  }
  for (const Node* node : lightest_first(beaten, [](const Node& each) { return each.id; })) {
    observer_.pruned(*node, *outdone(*node));
  }
}

Node Search::take_live() {
  assert(!live_.empty());
  if (settings_.strategy == Strategy::BreadthFirst) {
    Node oldest = std::move(live_.front().node);
    live_.pop_front();
    return oldest;
  }
  if (settings_.strategy == Strategy::LeastCost) {
    std::pop_heap(live_.begin(), live_.end(), kComesLater);
  }
  Node top = std::move(live_.back().node);
  live_.pop_back();
  return top;
}

Solution solve(const Grid& puzzle, Goal goal, const Stop& stop) {
  Collector found;
  const Count count = collect(puzzle, solutions_needed(goal), stop, found);
  return conclude(puzzle, count, goal, std::move(found.first));
}

Count count_solutions(const Grid& puzzle, std::uint64_t limit, const Stop& stop) {
  Collector found;
  return collect(puzzle, limit, stop, found);
}

}  // namespace redgrid::bnb
