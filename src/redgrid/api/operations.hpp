#pragma once

// The table of operations. Each is defined in the file of its name, or of its family.

#include <vector>

#include "redgrid/api/operation.hpp"

namespace redgrid::api {

Operation solve_operation();
Operation check_operation();
Operation count_operation();
Operation minimize_operation();
Operation rate_operation();
Operation explain_operation();
Operation hint_operation();
Operation techniques_operation();
Operation generate_operation();
Operation levels_operation();
Operation example_operation();
Operation skills_train_operation();
Operation skills_outputs_operation();
Operation skills_solve_operation();
Operation coach_assess_operation();
Operation coach_next_operation();
Operation coach_drill_operation();
Operation coach_review_operation();
Operation coach_duel_operation();
Operation trace_operation();
Operation narrate_operation();
Operation convert_operation();

/// In the order that the OpenAPI document lists them.
inline std::vector<Operation> all_operations() {
  std::vector<Operation> operations;
  operations.push_back(solve_operation());
  operations.push_back(check_operation());
  operations.push_back(count_operation());
  operations.push_back(minimize_operation());
  operations.push_back(rate_operation());
  operations.push_back(explain_operation());
  operations.push_back(hint_operation());
  operations.push_back(techniques_operation());
  operations.push_back(generate_operation());
  operations.push_back(levels_operation());
  operations.push_back(example_operation());
  operations.push_back(skills_train_operation());
  operations.push_back(skills_outputs_operation());
  operations.push_back(skills_solve_operation());
  operations.push_back(coach_assess_operation());
  operations.push_back(coach_next_operation());
  operations.push_back(coach_drill_operation());
  operations.push_back(coach_review_operation());
  operations.push_back(coach_duel_operation());
  operations.push_back(trace_operation());
  operations.push_back(narrate_operation());
  operations.push_back(convert_operation());
  return operations;
}

}  // namespace redgrid::api
