#pragma once

// What `rate` says about a puzzle for one player, for the command and the API alike.

#include <optional>

#include "redgrid/api/ratings.hpp"
#include "redgrid/api/schema.hpp"
#include "redgrid/coach/outlook.hpp"

namespace redgrid::api {

struct PersonalRatings {
  Ratings ratings;                        ///< Those that hold for everyone.
  std::optional<coach::Outlook> outlook;  ///< Set if their verdict is Unique.
};

/// Throws an Error if the scale is one that is the same for everyone.
void require_personal(std::optional<Scale> scale);

PersonalRatings rate_for(const coach::Profile& profile, const Grid& givens,
                         std::optional<Scale> scale, const Stop& stop);

/// As for plain ratings, but the minutes are the player's.
Json ratings_json(const PersonalRatings& personal, const Grid& givens);
/// Those that only personal ratings have.
std::vector<Field> personal_rating_fields();

}  // namespace redgrid::api
