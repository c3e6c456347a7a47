#pragma once

// The JSON of the coach's results, for `--json` and the API alike.

#include "redgrid/api/schema.hpp"
#include "redgrid/coach/plan.hpp"
#include "redgrid/coach/probe.hpp"

namespace redgrid::experiments {
struct CoachingResult;
}

namespace redgrid::api {

Json skill_json(const coach::Profile& profile, coach::Rung rung);
Schema skill_schema();

Json plan_json(const coach::Plan& plan, const coach::Profile& profile);
std::vector<Field> plan_fields();

/// The puzzle for a plan, then the plan.
Json probe_json(const coach::Probe& probe, const coach::Plan& plan, const coach::Profile& profile);

Json coaching_json(const experiments::CoachingResult& result);

}  // namespace redgrid::api
