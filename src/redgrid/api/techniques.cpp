#include "redgrid/api/operations.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_techniques(const Json& /*request*/, const Stop& /*stop*/) {
  return {{"techniques", list_of(full_ladder(), technique_json)}};
}

}  // namespace

Operation techniques_operation() {
  const Schema rung = object(
      {required("id", text(), "Such as x-wing"), required("name", text(), "Such as X-Wing"),
       required("family", choice(kFamilyNames), "Its kin"),
       required("level", choice(kLevelNames), "Of a puzzle that needs it"),
       required("lesson", text(), "What to look for, and why it works"),
       required("sizes", list(integer()), "The usual boards on which a puzzle can need it")});
  return {"techniques",
          "List the techniques",
          {},
          {required("techniques", list(rung), "In the order they are tried")},
          handle_techniques};
}

}  // namespace redgrid::api
