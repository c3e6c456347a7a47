#include "redgrid/api/operations.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_hint(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_position(request);
  const Shape shape = entry.givens.shape();
  std::vector<Technique> chosen;
  if (request.contains("technique")) {
    chosen = techniques_called(request.at("technique").get<std::string>());
  }
  const Ladder ladder = chosen.empty() ? full_ladder() : chosen;
  if (request.at("all").get<bool>()) {
    return instances_json(list_instances(entry, ladder, stop), shape, entry.alphabet);
  }
  return advice_json(advise(entry, ladder, stop), request.at("stage").get<int>(), shape,
                     entry.alphabet);
}

}  // namespace

Operation hint_operation() {
  std::vector<Field> request = position_fields();
  request.insert(
      request.end(),
      {defaulted("stage", integer(1, kHintStages), kHintStages,
                 "1 names the technique, 2 shows where, 3 gives the step"),
       optional("technique", text(), "Use only this technique or family"),
       defaulted("all", boolean(), false, "List every instance in the position as `steps`")});

  std::vector<Field> response = findings_fields(
      "At stage 3: the hinted step, then the others that the next placement needs, then that");
  response.insert(response.end(),
                  {optional("technique", text(), "Of the hinted step"),
                   optional("stages", list(text()), "What each stage so far says"),
                   optional("focus", focus_schema(), "From stage 2: where to look")});
  return {"hint", "Point out a player's mistake, or else the next step", request, response,
          handle_hint};
}

}  // namespace redgrid::api
