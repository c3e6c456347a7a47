#include "redgrid/coach/pure_bank.hpp"

#include <vector>

#include "redgrid/board/equivalence.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid::coach {
namespace {

constexpr std::pair<std::string_view, std::string_view> kBank[]{
#include "redgrid/coach/pure_bank.inc"
};

}  // namespace

std::optional<ProperPuzzle> pure_puzzle(Rung rung, Random& random) {
  std::vector<std::string_view> lines;
  for (const auto& [id, line] : kBank) {
    if (id == technique_at(rung).id) lines.push_back(line);
  }
  if (lines.empty()) return std::nullopt;
  const Grid givens = random_equivalent(from_line(lines[random.below(std::ssize(lines))]), random);
  return ProperPuzzle::from(givens, solve(givens));
}

}  // namespace redgrid::coach
