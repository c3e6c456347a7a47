#pragma once

// The journal of games that an argument names.

#include <string>

#include "app/cli/command.hpp"
#include "redgrid/coach/intake.hpp"

namespace redgrid::cli {

/// All of it, since games are taken in by date and not in the order of the lines.
std::string read_journal(const std::string& path);

void report_problems(const std::vector<coach::Problem>& problems, const std::string& path,
                     Language language = {});

/// Reports each damaged line and raises `status` to match, or says that the journal is empty.
/// Throws an Error if it cannot be read, or has damaged lines and nothing else.
coach::Profile load_profile(const std::string& path, Status& status);

}  // namespace redgrid::cli
