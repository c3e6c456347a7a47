#pragma once

#include "app/cli/command.hpp"

namespace redgrid::cli {

Command coach_simulate_command();

}  // namespace redgrid::cli
