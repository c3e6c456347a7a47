#include "redgrid/generate/bank.hpp"

#include "redgrid/board/notation.hpp"

namespace redgrid {
namespace {

struct Deposit {
  std::string_view technique;
  std::string_view puzzle;
};

constexpr Deposit kBank[] = {
#include "redgrid/generate/bank.inc"
};

}  // namespace

std::vector<Grid> banked_puzzles(const Technique& technique) {
  std::vector<Grid> puzzles;
  for (const Deposit& deposit : kBank) {
    if (deposit.technique == technique.id) puzzles.push_back(from_line(deposit.puzzle));
  }
  return puzzles;
}

}  // namespace redgrid
