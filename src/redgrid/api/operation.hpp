#pragma once

// An operation is a stateless function from JSON to JSON, with a description of both.

#include <stdexcept>
#include <string>
#include <vector>

#include "redgrid/api/schema.hpp"
#include "redgrid/batch/stop.hpp"

namespace redgrid::api {

/// What a handler throws if it was stopped and has no verdict or partial result to say so with.
struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("the work did not finish in the time allowed") {}
};

struct Operation {
  std::string name;  ///< The OPERATION of `POST /api/v1/OPERATION`.
  std::string summary;
  std::vector<Field> request;
  std::vector<Field> response;
  /// Gets a request that fits its fields, with defaults filled in. Throws an Error on bad input.
  Json (*handle)(const Json& request, const Stop& stop);
};

}  // namespace redgrid::api
