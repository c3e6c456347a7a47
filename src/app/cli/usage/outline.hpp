#pragma once

// The tree of commands, laid flat for the help, the man page and the completion scripts.

#include "app/cli/command.hpp"

namespace redgrid::cli {

struct Heading {
  std::string path;  ///< The words after `redgrid`, as in "skills train". Empty for the root.
  const Command* command;

  std::string full_name() const { return path.empty() ? "redgrid" : "redgrid " + path; }
};

/// The command and all below it, each before its subcommands.
std::vector<Heading> outline(const Command& command, const std::string& path = "");

/// {"-o", "--output"}. None for positional arguments.
std::vector<std::string> spellings(const Option& option);

/// Its own, and then the one that every command has.
std::vector<Option> options_with_help(const Command& command);

}  // namespace redgrid::cli
