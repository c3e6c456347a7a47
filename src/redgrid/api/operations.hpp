#pragma once

// The table of operations. Each is defined in the file of its name, or of its family.

#include <vector>

#include "redgrid/api/operation.hpp"

namespace redgrid::api {

/// In the order that the OpenAPI document lists them.
inline std::vector<Operation> all_operations() { return {}; }

}  // namespace redgrid::api
