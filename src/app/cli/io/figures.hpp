#pragma once

// The folder of plots that an experiment writes.

#include "app/cli/command.hpp"
#include "redgrid/experiments/figure.hpp"

namespace redgrid::cli {

Option figures_option(std::string& folder);

/// Call it before the work, which is then not lost to a bad path. Throws an Error.
void require_figures_writable(const std::string& folder);

void write_figures(const std::vector<experiments::Figure>& figures, const std::string& folder);

}  // namespace redgrid::cli
