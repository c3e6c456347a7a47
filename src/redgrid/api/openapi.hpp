#pragma once

#include <vector>

#include "redgrid/api/operation.hpp"

namespace redgrid::api {

/// OpenAPI 3.1, with the health check and the document's own path beside the operations.
Json openapi_document(const std::vector<Operation>& operations);

}  // namespace redgrid::api
