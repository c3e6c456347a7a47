#pragma once

// The JSON of the solver's and the generator's results, for `--json` and the API alike.

#include "redgrid/api/advice.hpp"
#include "redgrid/api/json/json.hpp"
#include "redgrid/api/ratings.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/generate/minimize.hpp"
#include "redgrid/search/candidates.hpp"
#include "redgrid/search/diagnosis.hpp"
#include "redgrid/search/trace.hpp"

namespace redgrid::api {

template <class Items, class Convert>
Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

/// 7.2 for 7.24.
double to_tenths(double value);

Json candidate_json(const Shape& shape, Candidate candidate);
Json verdict_json(Verdict verdict);
Json solution_json(const Solution& solution, Alphabet alphabet = {});
Json count_json(Count count);
Json diagnosis_json(const Diagnosis& diagnosis, const Grid& puzzle, const Words& words);
Json minimal_json(const Minimized& minimized, const Words& words);
Json candidates_json(const TrueCandidates& found, Alphabet alphabet = {});
Json puzzle_json(const ProperPuzzle& puzzle);
Json ratings_json(const Ratings& ratings);
Json event_json(const bnb::Event& event, Language language = {});

/// Drawings and prose may hide a rule. Empty unless the outcome suggests that they do.
Message warning_of(const formats::Entry& entry, const Solution& found);

}  // namespace redgrid::api
