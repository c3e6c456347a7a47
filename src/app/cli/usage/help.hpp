#pragma once

#include <string>
#include <string_view>

#include "app/cli/usage/outline.hpp"

namespace redgrid::cli {

/// What `--help` shows. It fits a terminal of 80 columns, but for the examples.
std::string help_for(const Heading& heading);

/// What is wrong with an argument that the command does not take, and what may have been meant.
std::string why_unexpected(std::string_view argument, const Command& command);

}  // namespace redgrid::cli
