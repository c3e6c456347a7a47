#include "redgrid/api/operations.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_explain(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_position(request);
  return explanation_json(explain(entry, stop), entry.givens.shape(), entry.alphabet);
}

}  // namespace

Operation explain_operation() {
  std::vector<Field> response = findings_fields("From the position to the end");
  response.push_back(optional("solution", text(), "Where the steps lead"));
  return {"explain", "Solve a proper puzzle step by step, as a person would", position_fields(),
          response, handle_explain};
}

}  // namespace redgrid::api
