#include "redgrid/api/json/results.hpp"

#include <cmath>

#include "redgrid/board/rules/words.hpp"
#include "redgrid/formats/progress.hpp"

namespace redgrid::api {
namespace {

/// Whoever sets one cell as an item of `repairs` says gets a proper puzzle, so swaps stand apart.
Json repairs_json(const std::vector<Repair>& repairs, const Shape& shape) {
  Json json{{"repairs", Json::array()}, {"swaps", Json::array()}};
  for (std::size_t rank = 0; rank < repairs.size(); ++rank) {
    const auto& [cell, digit, from] = repairs[rank];
    if (from) {
      json["swaps"].push_back({{"cells", cell_names(shape, {*from, cell})}, {"rank", rank}});
    } else {
      json["repairs"].push_back(candidate_json(shape, {cell, digit}));
    }
  }
  return json;
}

Json clue_json(const Shape& shape, int index, const std::vector<Cell>& cells, Language language) {
  const Clue& clue = shape.clues()[index];
  return {{"rule", info(clue.rule).id},
          {"name", clue_name(shape, clue).in(language)},
          {"cells", cell_names(shape, cells)}};
}

Json clues_json(const Shape& shape, const std::vector<int>& indexes, Language language) {
  return list_of(indexes, [&](int index) {
    return clue_json(shape, index, shape.clues()[index].cells, language);
  });
}

/// The cells in which the dead end shows.
std::vector<Cell> evidence(const bnb::DeadEnd& dead_end, const Shape& shape) {
  if (const auto* clash = std::get_if<Clash>(&dead_end)) return {clash->first, clash->second};
  if (const auto* breach = std::get_if<Breach>(&dead_end)) return breach->cells;
  if (const auto* empty = std::get_if<bnb::NoCandidate>(&dead_end)) return {empty->cell};
  if (std::holds_alternative<bnb::Outdone>(dead_end)) return {};
  const auto cells = shape.cells_of(std::get<bnb::NoPlace>(dead_end).house);
  return {cells.begin(), cells.end()};
}

/// Adds to an event's JSON the fields of its kind.
struct EventFields {
  const bnb::Node& node;
  Json& json;
  Language language;
  Shape shape = node.position.shape();

  void operator()(const bnb::event::Expand& expand) const {
    json["cell"] = cell_name(shape, expand.cell);
    json["cost"] = node.cost();
  }
  void operator()(const bnb::event::Branch& branch) const {
    json["parent"] = branch.parent;
    json["cell"] = cell_name(shape, branch.choice.cell);
    json["digit"] = branch.choice.digit;
    json["cost"] = node.cost();
  }
  void operator()(const bnb::event::Propagate& propagate) const {
    for (Candidate forced : propagate.forced)
      json["place"].push_back(placement_name(shape, forced));
    json["cost"] = node.cost();
  }
  void operator()(const bnb::event::Kill& kill) const {
    json["reason"] = describe(kill.dead_end, shape).in(language);
    json["cause"] = bnb::kCauseNames[kill.dead_end.index()];
    json["cells"] = cell_names(shape, evidence(kill.dead_end, shape));
    if (const auto* outdone = std::get_if<bnb::Outdone>(&kill.dead_end)) {
      json["incumbent"] = outdone->incumbent;
    }
  }
  void operator()(const bnb::event::Solution& /*solution*/) const {
    json["grid"] = to_line(node.position.grid());
    if (node.bound) json["sum"] = *node.bound;
  }
};

}  // namespace

double to_tenths(double value) { return std::round(10 * value) / 10; }

Json candidate_json(const Shape& shape, Candidate candidate) {
  return {{"cell", cell_name(shape, candidate.cell)}, {"digit", candidate.digit}};
}

Json verdict_json(Verdict verdict) { return {{"verdict", kVerdictNames[verdict]}}; }

Json solution_json(const Solution& solution, Alphabet alphabet) {
  Json json = verdict_json(solution.verdict);
  if (solution.grid) json["solution"] = to_line(*solution.grid, alphabet);
  return json;
}

Json count_json(Count count) {
  Json json{{"count", count.solutions}, {"exact", count.end == Count::End::Exhausted}};
  if (count.end == Count::End::Timeout) json.update(verdict_json(Verdict::Timeout));
  return json;
}

Json diagnosis_json(const Diagnosis& diagnosis, const Grid& puzzle, const Words& words) {
  const Shape& shape = puzzle.shape();
  const Alphabet alphabet = words.alphabet;
  Json json = verdict_json(diagnosis.verdict);
  if (diagnosis.verdict == Verdict::Multiple) {
    json["solutions"] =
        list_of(diagnosis.solutions, [&](const Grid& grid) { return to_line(grid, alphabet); });
    json["differences"] = cell_names(shape, diagnosis.differences);
    if (diagnosis.settling_given) {
      json["settling_given"] = candidate_json(shape, *diagnosis.settling_given);
    }
  } else if (diagnosis.verdict == Verdict::None || diagnosis.verdict == Verdict::Invalid) {
    json["clashes"] = list_of(diagnosis.clashes, [&](const Clash& clash) -> Json {
      return {{"cells", cell_names(shape, {clash.first, clash.second})},
              {"digit", clash.digit},
              {"house", house_id(clash.house)}};
    });
    json["conflict"] = cell_names(shape, diagnosis.conflict);
    if (shape.is_variant()) {
      json["broken"] = list_of(diagnosis.breaches, [&](const Breach& breach) {
        return clue_json(shape, breach.clue, breach.cells, words.language);
      });
      json["conflicting_clues"] = clues_json(shape, diagnosis.conflicting_clues, words.language);
    }
  } else {
    return json;
  }
  json.update(repairs_json(diagnosis.repairs, shape));
  json["complete"] = diagnosis.complete;
  json["why"] = words(describe(diagnosis, puzzle, alphabet));
  return json;
}

Json minimal_json(const Minimized& minimized, const Words& words) {
  Json json = verdict_json(minimized.verdict);
  if (minimized.givens) {
    json["minimal"] = puzzle_line(*minimized.givens, words.alphabet);
    json["clues"] = minimized.givens->filled_count();
    if (words.shape.is_variant())
      json["spare_clues"] = clues_json(words.shape, minimized.spare_clues, words.language);
  }
  return json;
}

Json candidates_json(const TrueCandidates& found, Alphabet alphabet) {
  Json json = verdict_json(found.verdict);
  if (found.digits.empty()) return json;
  json["candidates"] =
      list_of(found.digits, [&](DigitSet digits) { return formats::to_symbols(digits, alphabet); });
  return json;
}

Message warning_of(const formats::Entry& entry, const Solution& found) {
  if (!entry.notes || found.verdict == Verdict::Timeout) return {};
  const formats::Notes& notes = *entry.notes;
  if (found.verdict == Verdict::Unique || found.verdict == Verdict::Solved) {
    if (!notes.solution || !found.grid || *notes.solution == *found.grid) return {};
    if (found.verdict == Verdict::Solved && solves(*notes.solution, entry.givens)) return {};
    return msg("the puzzle states another solution, so it may have a rule that could not be read");
  }
  if (notes.text.empty() && notes.drawings.empty()) return {};
  return msg("the puzzle has drawings or text, which may hold a rule that could not be read");
}

Json puzzle_json(const ProperPuzzle& puzzle) {
  return {{"puzzle", puzzle_line(puzzle.givens())},
          {"solution", to_line(puzzle.solution())},
          {"clues", puzzle.givens().filled_count()}};
}

Json ratings_json(const Ratings& ratings) {
  Json json = verdict_json(ratings.verdict);
  if (ratings.level) json["level"] = kLevelNames[*ratings.level];
  if (const auto& uses = ratings.techniques) {
    if (!uses->empty()) json["hardest"] = uses->back().technique->id;
    json["techniques"] = list_of(*uses, [](TechniqueUse use) {
      return Json{{"technique", use.technique->id}, {"steps", use.steps}};
    });
  }
  if (ratings.time) {
    json["minutes"] = to_tenths(ratings.time->minutes);
    json["rough"] = ratings.time->rough;
    json["effort"] = to_tenths(ratings.time->effort);
  }
  if (ratings.se) {
    json["er"] = ratings.se->er / 10.0;
    json["ep"] = ratings.se->ep / 10.0;
    json["ed"] = ratings.se->ed / 10.0;
  }
  return json;
}

Json event_json(const bnb::Event& event, Language language) {
  Json json = Json::object();
  json["event"] = bnb::kEventNames[event.what.index()];
  json["node"] = event.node.id;
  std::visit(EventFields{event.node, json, language}, event.what);
  if (event.node.bound) json["bound"] = *event.node.bound;
  return json;
}

}  // namespace redgrid::api
