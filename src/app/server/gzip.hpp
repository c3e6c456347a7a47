#pragma once

#include "app/server/http.hpp"

namespace redgrid::server {

bool accepts_gzip(const Request& request);

/// With its body compressed, unless that is too short to gain by it, or is not all there yet.
Response gzipped(Response response);

}  // namespace redgrid::server
