#include "redgrid/api/fields.hpp"
#include "redgrid/api/operations.hpp"
#include "redgrid/api/ratings.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_rate(const Json& request, const Stop& stop) {
  return ratings_json(rate(read_puzzle(request), read_choice(request, "scale", kScaleNames), stop));
}

}  // namespace

Operation rate_operation() {
  const Schema use = object({required("technique", text(), "An id from the ladder"),
                             required("steps", integer(), "How often it is used")});
  return {"rate",
          "Say how hard a proper puzzle is",
          {puzzle_field(), optional("scale", choice(kScaleNames),
                                    "Only this scale. Without one: level, techniques and minutes")},
          {required("verdict", choice(kVerdictNames), "Only a unique puzzle gets a rating"),
           optional("level", choice(kLevelNames), "That of the hardest technique"),
           optional("hardest", text(), "The technique that the puzzle needs; none for a full grid"),
           optional("techniques", list(use), "Those used on the way, easiest first"),
           optional("minutes", number(), "For a typical player"),
           optional("rough", boolean(), "The minutes are outside the range of the model's data"),
           optional("effort", number(), "How hard moves are to find: what the minutes come from"),
           optional("er", number(), "Sudoku Explainer's rating of the hardest step"),
           optional("ep", number(), "Of the hardest step up to the first placement"),
           optional("ed", number(), "Of the first step")},
          handle_rate};
}

}  // namespace redgrid::api
