#pragma once

#include <vector>

#include "redgrid/board/position.hpp"
#include "redgrid/coach/journal.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::coach {

/// A player's board, move by move. A move that is unknown or impossible changes nothing.
class Replay {
 public:
  /// The puzzle must outlive it.
  explicit Replay(const ProperPuzzle& puzzle);

  void play(const Move& move);

  const Grid& grid() const { return sheet_.grid; }
  bool is_fixed(Cell cell) const { return fixed_[cell] != kBlank; }
  bool has_wrong_digit() const;

  /// What is written, less every mistake.
  Position position() const;

 private:
  struct Sheet {
    Grid grid;
    std::vector<DigitSet> struck;
  };

  void edit(const Move& move);
  void travel(std::vector<Sheet>& from, std::vector<Sheet>& to);

  const Grid* solution_;
  Grid fixed_;  ///< The givens and the revealed cells, which no undo takes back.
  Sheet sheet_;
  std::vector<Sheet> past_;
  std::vector<Sheet> future_;
};

}  // namespace redgrid::coach
