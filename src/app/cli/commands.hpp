#pragma once

// Each command is defined in commands/, in the file or folder of its name.

#include "app/cli/command.hpp"

namespace redgrid::cli {

Command solve_command();
Command check_command();
Command count_command();
Command minimize_command();
Command generate_command();
Command rate_command();
Command explain_command();
Command hint_command();
Command techniques_command();
Command skills_command();
Command coach_command();
Command trace_command();
Command serve_command();
Command convert_command();
Command print_command();
Command manual_command();
Command completion_command();

/// In the order that the help lists them.
inline std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(solve_command());
  commands.push_back(check_command());
  commands.push_back(count_command());
  commands.push_back(minimize_command());
  commands.push_back(generate_command());
  commands.push_back(rate_command());
  commands.push_back(explain_command());
  commands.push_back(hint_command());
  commands.push_back(techniques_command());
  commands.push_back(skills_command());
  commands.push_back(coach_command());
  commands.push_back(trace_command());
  commands.push_back(serve_command());
  commands.push_back(convert_command());
  commands.push_back(print_command());
  commands.push_back(manual_command());
  commands.push_back(completion_command());
  return commands;
}

}  // namespace redgrid::cli
