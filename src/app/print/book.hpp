#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/print/plan.hpp"
#include "app/print/typesetter.hpp"

namespace redgrid::print {

struct Book {
  std::string pdf;
  int pages = 0;
  std::vector<std::string> warnings;
};

/// There must be a puzzle, and the typesetter must have accepted the title and the author.
/// `before_page` is told how much is done, from 0 to 1, and may throw to end the work.
Book make_book(std::span<const Puzzle> puzzles, const Design& design, Typesetter& typesetter,
               const std::function<void(double)>& before_page);

}  // namespace redgrid::print
