#pragma once

// What a client of the coach carries from one piece of a journal to the next.

#include "redgrid/api/json.hpp"
#include "redgrid/coach/profile.hpp"

namespace redgrid::api {

Json profile_json(const coach::Profile& profile);
/// Throws an Error unless it is one that this version of `profile_json` could have written.
coach::Profile read_profile(const Json& state);

}  // namespace redgrid::api
