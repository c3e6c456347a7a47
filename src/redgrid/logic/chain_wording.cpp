#include "redgrid/logic/chain_wording.hpp"

#include <fmt/core.h>

#include "redgrid/logic/wording.hpp"

namespace redgrid::wording {
namespace {

/// "r1c2 is not 5" and "it is 7"
std::pair<std::string, std::string> halves(Shape shape, const Claim& denial, const Claim& result) {
  const std::string places = cells(shape, result.cells, "or");
  if (result.house) {
    return {claim(shape, denial),
            fmt::format("{} has its {} in {}", house_name(*result.house), result.digit, places)};
  }
  if (result.set.size() == 1) return {claim(shape, denial), fmt::format("it is {}", result.digit)};
  return {fmt::format("{} have no {}", cells(shape, result.set), denial.digit),
          fmt::format("they need all their other digits, with {} in {}", result.digit, places)};
}

}  // namespace

std::string affirmed(Shape shape, const Claim& claim) {
  return fmt::format("{} is {}", cells(shape, claim.cells, "or"), claim.digit);
}

std::string claim(Shape shape, const Claim& claim) {
  if (!claim.holds) {
    return fmt::format("{} {} not {}", cells(shape, claim.cells),
                       claim.cells.size() == 1 ? "is" : "are", claim.digit);
  }
  if (!claim.cells.empty()) return affirmed(shape, claim);
  return claim.house
             ? fmt::format("{} has no place left for {}", house_name(*claim.house), claim.digit)
             : fmt::format("{} has no candidate left", cells(shape, claim.set));
}

std::string links(Shape shape, const Chain& chain) {
  std::string text;
  for (std::size_t i = 0; i + 1 < chain.size(); i += 2) {
    const auto [denial, result] = halves(shape, chain[i], chain[i + 1]);
    text += i == 0 ? fmt::format("If {}, {}.", denial, result)
                   : fmt::format(" Then {}, so {}.", denial, result);
  }
  return text;
}

std::string consequences(Shape shape, const Chain& chain) {
  std::vector<std::string> results;
  for (const Claim& next : std::span(chain).subspan(1)) {
    if (!next.holds) continue;
    std::string& text = results.emplace_back(claim(shape, next));
    if (next.house && !next.cells.empty()) {
      text += fmt::format(" (all that is left in {})", house_name(*next.house));
    }
  }
  if (!chain.back().holds) results.push_back(claim(shape, chain.back()));
  std::string text = "If " + claim(shape, chain.front());
  for (std::size_t i = 0; i < results.size(); ++i) {
    text += i == 0 ? ", then " : i + 1 < results.size() ? ", " : ", and so ";
    text += results[i];
  }
  return text + '.';
}

}  // namespace redgrid::wording
