#include "redgrid/generate/variants/kinds.hpp"

#include "redgrid/base/choice.hpp"
#include "redgrid/base/text.hpp"

namespace redgrid {

Kinds Kinds::named(std::string_view names) {
  Kinds kinds;
  for (const std::string_view name : split(names, ',')) {
    kinds.bits_.insert(static_cast<int>(one_of(kKindNames, lower(trim(name)))));
  }
  return kinds;
}

Rules with_fixed_rules(Rules rules, Kinds kinds) {
  if (kinds.has(Kind::Diagonal)) {
    rules.add(Rule::FallingDiagonal);
    rules.add(Rule::RisingDiagonal);
  }
  if (kinds.has(Kind::Windoku)) rules.add_windows();
  if (kinds.has(Kind::AntiKnight)) rules.add(Rule::AntiKnight);
  if (kinds.has(Kind::AntiKing)) rules.add(Rule::AntiKing);
  if (kinds.has(Kind::Nonconsecutive)) rules.add(Rule::Nonconsecutive);
  return rules;
}

}  // namespace redgrid
