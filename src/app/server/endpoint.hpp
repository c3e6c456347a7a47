#pragma once

// A route under /api/v1/ that is not one of the engine's stateless operations. One entry both
// serves it and describes it, so the OpenAPI document cannot leave it out.

#include <functional>
#include <string>

#include "app/server/http.hpp"
#include "redgrid/api/openapi.hpp"

namespace redgrid::server {

struct Endpoint {
  std::string method;
  std::string path;  ///< After /api/v1, as in "/journal".
  api::Description description;
  /// Like a router, it must not block.
  std::function<Work(Request)> handle;
};

}  // namespace redgrid::server
