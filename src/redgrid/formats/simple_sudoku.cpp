#include "redgrid/formats/simple_sudoku.hpp"

#include "redgrid/formats/progress.hpp"

namespace redgrid::formats {

std::optional<Entry> with_later_grid(const Entry& entry, const Entry& later,
                                     bool lists_candidates) {
  const Shape shape = entry.givens.shape();
  if (later.givens.shape() != shape || (entry.progress && !lists_candidates)) return std::nullopt;
  const Position before = entry.position();
  const Position after = later.position();

  Marks marks = no_marks(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    marks[cell] = after.is_open(cell) ? after.candidates(cell) : DigitSet{after.grid()[cell]};
    if (before.is_open(cell)) continue;
    const bool kept = marks[cell] == DigitSet{before.grid()[cell]};
    if (!kept || (after.is_open(cell) && !lists_candidates)) return std::nullopt;
  }
  // Once a state has said which cells are filled, a lone candidate is only that.
  return with_progress(entry, entry.progress ? before.grid() : after.grid(), marks);
}

}  // namespace redgrid::formats
