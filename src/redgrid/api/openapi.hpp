#pragma once

#include <optional>
#include <string>
#include <vector>

#include "redgrid/api/operation.hpp"

namespace redgrid::api {

struct Body {
  std::string media_type;
  Schema schema;
};

Body json_body(const std::vector<Field>& fields);
Body raw_body(std::string media_type);

/// What one method of one path takes and gives.
struct Description {
  std::string id;
  std::string summary;
  std::optional<Body> request;
  Body response;
};

/// As it stands in the document, under its path and method.
Json description_json(const Description& description);

/// OpenAPI 3.1, with the health check and the document's own path beside the operations.
Json openapi_document(const std::vector<Operation>& operations);

}  // namespace redgrid::api
