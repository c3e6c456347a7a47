#pragma once

// Each kind of page in a book, as a scene.

#include "app/print/plan.hpp"
#include "app/print/typesetter.hpp"

namespace redgrid::print {

/// The first page: title, author, and what the book holds.
draw::Scene title_page(const Plan& plan, const Design& design, Typesetter& typesetter);

/// The second: the sections, the rules and the levels.
draw::Scene contents_page(const Plan& plan, const Design& design, Typesetter& typesetter);

/// Puzzles or answers, under a running head.
draw::Scene grid_page(const Section& section, const Page& page, const Design& design,
                      Typesetter& typesetter);

/// Whether the running head has room for the whole title.
bool title_fits_head(const Section& section, const Design& design, Typesetter& typesetter);

}  // namespace redgrid::print
