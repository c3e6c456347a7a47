#pragma once

#include <vector>

#include "app/server/endpoint.hpp"
#include "app/store/journals.hpp"

namespace redgrid::server {

/// The routes under /journal. Each acts for the player whose key is in the request's cookie, and
/// gives a request without one a new key. The journals must outlive them.
std::vector<Endpoint> journal_endpoints(store::Journals& journals);

}  // namespace redgrid::server
