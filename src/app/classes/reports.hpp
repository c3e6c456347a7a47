#pragma once

// What a teacher and a student are shown of a class, as JSON. Each comes with its schema.

#include <vector>

#include "app/classes/markbook.hpp"

namespace redgrid::classes {

/// The teacher also gets its brief, which would tell a student what is to come.
api::Json assignment_json(const store::Assignment& assignment, bool is_for_teacher);
/// With the student's own standing.
api::Json assignment_json(const store::Assignment& assignment, const Folder& folder);
api::Schema assignment_schema();

api::Json table_json(const std::vector<Folder>& folders,
                     const std::vector<store::Assignment>& assignments, Language language);
std::vector<api::Field> table_fields();

/// One student's tasks.
api::Json folder_json(const Folder& folder, const std::vector<store::Assignment>& assignments,
                      Language language);
std::vector<api::Field> folder_fields();

}  // namespace redgrid::classes
