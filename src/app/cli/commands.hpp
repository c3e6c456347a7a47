#pragma once

// Each command is defined in the file of its name.

#include "app/cli/command.hpp"

namespace redgrid::cli {

/// In the order that the help lists them.
inline std::vector<Command> all_commands() { return {}; }

}  // namespace redgrid::cli
