#include "redgrid/api/personal_rating.hpp"

#include <fmt/format.h>

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/json/steps.hpp"
#include "redgrid/base/error.hpp"

namespace redgrid::api {
namespace {

Json stall_json(const coach::Stall& stall, const Grid& givens) {
  const auto ids = [](coach::Rungs way) {
    return list_of(way, [](coach::Rung rung) { return coach::technique_at(rung).id; });
  };
  return {{"digits_placed", stall.digits_placed},
          {"chance", stall.chance},
          {"technique", coach::technique_at(stall.technique).id},
          {"ways", list_of(stall.ways, ids)},
          {"position", position_json(givens, stall.position)}};
}

Schema stall_schema() {
  using namespace schema;
  return object(
      {required("digits_placed", integer(), "How many the player has placed by then"),
       required("chance", number(), "That the player stalls there"),
       required("technique", text(), "The player's weakest of those that a hint would use"),
       required("ways", list(list(text())), "Ids of techniques. Any one list leads on to a digit"),
       required("position", object(position_fields()), "As `hint` takes it")});
}

}  // namespace

void require_personal(std::optional<Scale> scale) {
  if (scale && scale != Scale::Minutes) {
    throw Error(fmt::format("the {} scale is the same for every player, so it takes no journal",
                            kScaleNames[*scale]));
  }
}

PersonalRatings rate_for(const coach::Profile& profile, const Grid& givens,
                         std::optional<Scale> scale, const Stop& stop) {
  require_usual(givens.shape());
  const Ratings ratings = rate(givens, scale, stop);
  if (ratings.verdict != Verdict::Unique) return {ratings};
  const auto puzzle = ProperPuzzle::from(givens, solve(givens, Goal::Uniqueness, stop));
  if (auto outlook = puzzle ? outlook_for(profile, *puzzle, stop) : std::nullopt) {
    return {ratings, std::move(outlook)};
  }
  return {{stop.requested() ? Verdict::Timeout : Verdict::Stuck}};
}

Json ratings_json(const PersonalRatings& personal, const Grid& givens) {
  Json json = ratings_json(personal.ratings);
  if (const std::optional<coach::Outlook>& outlook = personal.outlook) {
    const Json typical = json.at("minutes");
    json["minutes"] = to_tenths(outlook->minutes);
    json["rough"] = outlook->rough;
    json["typical_minutes"] = typical;
    json["stall_chance"] = outlook->stall_chance;
    json["stalls"] = list_of(outlook->stalls,
                             [&](const coach::Stall& stall) { return stall_json(stall, givens); });
  }
  return json;
}

std::vector<Field> personal_rating_fields() {
  using namespace schema;
  return {optional("typical_minutes", number(), "For a typical player, if a player was given"),
          optional("stall_chance", number(), "That the player stalls at least once"),
          optional("stalls", list(stall_schema()), "Those with a chance of a tenth or more")};
}

}  // namespace redgrid::api
