// Pointing and claiming: a digit whose places in one house, the base, all lie in a second house,
// the cover, has no other place in the cover.

#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {
namespace {

/// A box and a line that share three cells, in either role.
struct Crossing {
  House base;
  House cover;
  IndexSet in_base;  ///< The shared cells, as places of the base.
  IndexSet in_cover;
};

constexpr IndexSet run(int third) { return IndexSet::from_bits(0b111U << 3 * third); }
constexpr IndexSet stripe(int third) { return IndexSet::from_bits(0b1001001U << third); }

/// Box on column, box on row, column on box, row on box; then by base; then by cover.
constexpr auto kCrossings = [] {
  std::array<Crossing, 108> crossings{};
  for (int index = 0; index < 9; ++index) {
    const int high = index / 3;
    const int low = index % 3;
    for (int third = 0; third < 3; ++third) {
      const int at = 3 * index + third;
      crossings[at] = {kBoxes + index, kColumns + 3 * low + third, stripe(third), run(high)};
      crossings[27 + at] = {kBoxes + index, kRows + 3 * high + third, run(third), run(low)};
      crossings[54 + at] = {kColumns + index, kBoxes + 3 * third + high, run(third), stripe(low)};
      crossings[81 + at] = {kRows + index, kBoxes + 3 * high + third, run(third), run(low)};
    }
  }
  return crossings;
}();

bool is_pointing(const Crossing& crossing) { return crossing.base < kRows; }

/// Visits each crossing and digit that eliminates something.
template <class Function>
Visit for_each_lock(const Board& board, const Function& visit) {
  for (const Crossing& crossing : kCrossings) {
    for (int digit = 0; digit < 9; ++digit) {
      const IndexSet places = board.places(crossing.base, digit);
      const IndexSet victims = board.places(crossing.cover, digit) - crossing.in_cover;
      if (!(places - crossing.in_base).empty() || victims.empty() || !places.has_several()) {
        continue;
      }
      if (visit(crossing, digit) == Visit::Stop) return Visit::Stop;
    }
  }
  return Visit::Continue;
}

CandidateSet victims_of(const Board& board, const Crossing& crossing, int digit) {
  CandidateSet victims;
  insert_members(victims, digit_in(crossing.cover, digit),
                 board.places(crossing.cover, digit) - crossing.in_cover);
  return victims;
}

}  // namespace

std::optional<Step> find_direct_intersection(const Board& board) {
  std::optional<Step> step;
  for_each_lock(board, [&](const Crossing& lock, int digit) {
    for (const Crossing& other : kCrossings) {
      const bool parallel = other.cover == lock.cover && other.base / 9 == lock.base / 9;
      if (!parallel || other.base == lock.base) continue;
      const IndexSet places = board.places(other.base, digit);
      const IndexSet left = places - other.in_base;
      if (!places.has_several() || !left.has_one()) continue;
      step = {.rating = is_pointing(lock) ? 17 : 19,
              .placement = member_of(digit_in(other.base, digit), left.lowest())};
      return Visit::Stop;
    }
    return Visit::Continue;
  });
  return step;
}

std::optional<Step> find_intersection(const Board& board) {
  std::optional<Step> step;
  for_each_lock(board, [&](const Crossing& lock, int digit) {
    step = eliminating(is_pointing(lock) ? 26 : 28, victims_of(board, lock, digit));
    return Visit::Stop;
  });
  return step;
}

Visit for_each_intersection(const Board& board, Visitor<Pattern> visit) {
  return for_each_lock(board, [&](const Crossing& lock, int digit) {
    return visit({{digit_in(lock.base, digit)}, lock.in_base, victims_of(board, lock, digit)});
  });
}

}  // namespace redgrid::se
