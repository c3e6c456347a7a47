#pragma once

// What a book tells its reader about the rules and the levels. All of it comes from its puzzles.

#include <span>

#include "app/print/column.hpp"
#include "app/print/plan.hpp"

namespace redgrid::print {

/// "Hard"
Message level_title(Level level);

/// "Hard", or "Killer · Hard".
Message label_of(const Puzzle& puzzle);

/// Those that their solves use, easiest first.
std::vector<const Technique*> techniques_in(std::span<const Item> items);

/// The rule of rows, columns and boxes, for these puzzles' sizes and symbols.
void add_rules(Column& column, std::span<const Item> items);

bool has_variants(std::span<const Item> items);

/// The rules that it has besides. Empty for a classic puzzle.
Message further_rules(const Puzzle& puzzle);

/// Those of each kind of variant, with the numbers of its puzzles unless they are all.
void add_further_rules(Column& column, std::span<const Item> items);

/// The titles, authors and texts that setters have given to their variants. Returns a warning for
/// each that cannot be printed.
std::vector<Message> add_setters_words(Column& column, std::span<const Item> items,
                                       Typesetter& typesetter);

/// What each level asks of a reader.
void add_levels(Column& column, std::span<const Item> items);

}  // namespace redgrid::print
