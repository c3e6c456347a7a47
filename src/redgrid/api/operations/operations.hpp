#pragma once

// The table of operations. Each is defined in this folder.

#include <vector>

#include "redgrid/api/operation.hpp"

namespace redgrid::api {

Operation solve_operation();
Operation check_operation();
Operation count_operation();
Operation minimize_operation();
Operation rate_operation();
Operation grade_operation();
Operation explain_operation();
Operation hint_operation();
Operation techniques_operation();
Operation generate_operation();
Operation levels_operation();
Operation example_operation();
Operation skills_train_operation();
Operation skills_outputs_operation();
Operation skills_solve_operation();
Operation skills_double_operation();
Operation coach_assess_operation();
Operation coach_next_operation();
Operation coach_drill_operation();
Operation coach_review_operation();
Operation coach_duel_operation();
Operation trace_operation();
Operation narrate_operation();
Operation exercise_operation();
Operation exercise_mark_operation();
Operation convert_operation();
Operation scan_operation();
Operation layout_operation();
Operation clashes_operation();

/// In the order that the OpenAPI document lists them.
inline std::vector<Operation> all_operations() {
  std::vector<Operation> operations{
      solve_operation(),          check_operation(),         count_operation(),
      minimize_operation(),       rate_operation(),          explain_operation(),
      hint_operation(),           techniques_operation(),    generate_operation(),
      levels_operation(),         example_operation(),       skills_train_operation(),
      skills_outputs_operation(), skills_solve_operation(),  coach_assess_operation(),
      coach_next_operation(),     coach_drill_operation(),   coach_review_operation(),
      coach_duel_operation(),     trace_operation(),         narrate_operation(),
      convert_operation(),        skills_double_operation(), exercise_operation(),
      exercise_mark_operation(),  layout_operation(),        clashes_operation(),
      grade_operation()};
#ifndef REDGRID_NO_SCANNING  // The offline site has a module of its own for that.
  operations.push_back(scan_operation());
#endif
  return operations;
}

}  // namespace redgrid::api
