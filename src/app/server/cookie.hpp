#pragma once

// The cookie that holds a player's key.

#include <optional>
#include <string>

#include "app/server/http.hpp"

namespace redgrid::server {

std::optional<std::string> key_of(const Request& request);

void set_key(Response& response, const Request& request, const std::string& key);

}  // namespace redgrid::server
