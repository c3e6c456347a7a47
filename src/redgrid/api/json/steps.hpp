#pragma once

// The JSON of steps and what is made of them, for `--json` and the API alike.

#include "redgrid/api/advice.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/schema.hpp"

namespace redgrid::api {

Schema step_schema();
Json step_json(const Step& step, const Words& words);
Schema candidate_schema();
Json focus_json(const Focus& focus, const Shape& shape);
Schema focus_schema();
Json technique_json(const Technique& technique, Language language);
Json explanation_json(const Explanation& explanation, const Words& words);
/// With no words or evidence. Its "steps" are one text: "hidden-single r2c2=6; pointing r1c4-5".
Json compact_json(const Explanation& explanation, const formats::Entry& entry);
/// Holds nothing that a later stage would give away.
Json advice_json(const Advice& advice, int stage, const Words& words);
Json instances_json(const Advice& advice, const Words& words);
/// The stage is that of a mistake, if there is one.
Json inquiry_json(const Inquiry& inquiry, int stage, const Words& words);

/// "puzzle", and the player's "placed" and "eliminated".
std::vector<Field> position_fields();
Json position_json(const Grid& givens, const Position& position);
formats::Entry read_position(const Json& request);

/// The response's "steps", "mistakes" and "over_budget".
std::vector<Field> findings_fields(const std::string& steps_description);

}  // namespace redgrid::api
