#pragma once

#include "redgrid/api/json.hpp"
#include "redgrid/search/trace.hpp"

namespace redgrid::api {

Json to_json(const bnb::Event& event);

}  // namespace redgrid::api
