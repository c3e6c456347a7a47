#pragma once

// The tree of commands, laid flat for the man page and the completion scripts.

#include "app/cli/command.hpp"

namespace redgrid::cli {

struct Heading {
  std::string path;  ///< The words after `redgrid`, as in "skills train". Empty for the root.
  const Command* command;
};

/// The command and all below it, each before its subcommands.
std::vector<Heading> outline(const Command& command, const std::string& path = "");

/// {"-o", "--output"}. None for positional arguments.
std::vector<std::string> spellings(const Option& option);

/// To standard output.
Status write_whole(std::string_view text);

}  // namespace redgrid::cli
