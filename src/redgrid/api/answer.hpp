#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "redgrid/api/dispatch.hpp"
#include "redgrid/api/schema.hpp"

namespace redgrid::api {

/// Parses a request, checks it against its fields and hands it on. Whatever goes wrong comes back
/// as a reply. An empty request stands for `{}`.
Reply answer(std::string_view request, const std::vector<Field>& fields,
             const std::function<Json(const Json&)>& handle);

}  // namespace redgrid::api
