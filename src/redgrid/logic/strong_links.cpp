#include "redgrid/logic/strong_links.hpp"

#include "redgrid/logic/survey.hpp"

namespace redgrid {
namespace {

void add_cell_links(const CandidateMap& map, std::vector<StrongLink>& links) {
  for (Cell cell : map.bivalue()) {
    const DigitSet pair = map.candidates(cell);
    links.push_back(link_in_set(map, CellSet::of(cell), pair.nth(0), pair.nth(1)));
  }
}

void add_house_links(Survey& survey, Digit digit, std::vector<StrongLink>& links) {
  for (const auto& [house, cells] : survey.conjugate_pairs(digit)) {
    links.push_back({node_at(cells.lowest(), digit), {digit, cells.without_lowest()}, house});
  }
}

bool is_group(const CandidateMap& map, CellSet cells) {
  if (cells.empty()) return false;
  const auto& [row, column, box] = map.houses_of(cells.lowest());
  return cells.within(box) && (cells.within(row) || cells.within(column));
}

/// A *group* is a digit's places where a line crosses a box.
void add_group_links(const CandidateMap& map, std::vector<StrongLink>& links) {
  for (const Crossing& crossing : map.crossings()) {
    for (Digit digit : map.digits_in(crossing.cells)) {
      const CellSet group = map.places(digit) & crossing.cells;
      if (group.has_one()) continue;
      for (House house : {crossing.line, crossing.box}) {
        const CellSet rest = map.places(digit, house) - group;
        if (is_group(map, rest)) links.push_back({{digit, group}, {digit, rest}, house});
      }
    }
  }
}

void add_set_links(Survey& survey, std::vector<StrongLink>& links) {
  for (const AlmostLockedSet& set : survey.almost_locked_sets()) {
    if (set.size == 1) continue;
    // A digit that no other cell sees can neither be reached nor lead anywhere.
    DigitSet earlier;
    for (Digit digit : set.digits) {
      if (set.sight[digit].empty()) continue;
      for (Digit other : earlier) {
        links.push_back(link_in_set(survey.map(), set.cells, other, digit));
      }
      earlier.insert(digit);
    }
  }
}

}  // namespace

LinkGraph graph_of(Survey& survey, Links kind) {
  const CandidateMap& map = survey.map();
  std::vector<StrongLink> links;
  links.reserve(kMapCells);
  if (kind != Links::Houses) add_cell_links(map, links);
  for (Digit digit : map.shape().digits()) {
    if (kind >= Links::Plain || (kind == Links::Houses && !survey.doomed(digit).empty())) {
      add_house_links(survey, digit, links);
    }
  }
  if (kind >= Links::Grouped) add_group_links(map, links);
  if (kind == Links::Sets || kind == Links::All) add_set_links(survey, links);
  return {map, std::move(links), /*one_digit=*/kind < Links::Plain};
}

}  // namespace redgrid
