#include "redgrid/logic/wording.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "redgrid/board/notation.hpp"

namespace redgrid::wording {

std::string cells(Shape shape, std::span<const Candidate> candidates,
                  std::string_view conjunction) {
  std::set<Cell> distinct;
  for (Candidate candidate : candidates) distinct.insert(candidate.cell);
  return list_in_words(cell_names(shape, {distinct.begin(), distinct.end()}), conjunction);
}

std::string digits(std::span<const Candidate> candidates) {
  DigitSet distinct;
  for (Candidate candidate : candidates) distinct.insert(candidate.digit);
  std::vector<std::string> names;
  for (Digit digit : distinct) names.push_back(std::to_string(digit));
  return list_in_words(names);
}

std::string houses(std::span<const House> houses) {
  if (houses.size() == 1) return house_name(houses.front());
  std::vector<std::string> numbers;
  for (House house : houses) numbers.push_back(std::to_string(house.index + 1));
  const HouseKind kind = houses.front().kind;
  return fmt::format("{}{} {}", kHouseKindNames[kind], kind == HouseKind::Box ? "es" : "s",
                     list_in_words(numbers));
}

std::string removals(Shape shape, std::span<const Candidate> eliminations) {
  std::map<Digit, std::vector<Candidate>> by_digit;
  for (Candidate elimination : eliminations) by_digit[elimination.digit].push_back(elimination);
  std::vector<std::string> parts;
  parts.reserve(by_digit.size());
  for (const auto& [digit, candidates] : by_digit) {
    parts.push_back(fmt::format("{} from {}", digit, cells(shape, candidates)));
  }
  return fmt::format("Remove {}.", fmt::join(parts, "; "));
}

}  // namespace redgrid::wording
