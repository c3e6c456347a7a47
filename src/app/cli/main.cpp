#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "redgrid/board/error.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid::cli {
namespace {

void set(const Option& option, const std::string& value) {
  try {
    const auto& choices = option.choices;
    if (!choices.empty() && std::find(choices.begin(), choices.end(), value) == choices.end()) {
      throw Error(fmt::format("'{}' is not one of {}", value, list_in_words(choices, "or")));
    }
    option.set(value);
  } catch (const Error& error) {
    throw CLI::ValidationError(option.names.substr(option.names.rfind(',') + 1), error.what());
  }
}

void declare(CLI::App& app, const Option& option) {
  if (option.value_name.empty()) {
    app.add_flag_callback(option.names, [&] { option.set(""); }, option.help);
    return;
  }
  const auto set_each = [&](const CLI::results_t& values) {
    for (const std::string& value : values) set(option, value);
    return true;
  };
  const std::string choices =
      option.choices.empty() ? "" : fmt::format("\n{}", fmt::join(option.choices, " | "));
  CLI::Option* declared = app.add_option(option.names, set_each, option.help + choices);
  declared->type_name(option.value_name)->required(option.required);
  if (option.repeatable) {
    declared->take_all();
    if (declared->get_positional()) declared->expected(0, -1)->allow_extra_args();
  }
}

/// `chosen` is pointed at the command that the arguments name.
void declare(CLI::App& parent, const Command& command, const Command*& chosen) {
  CLI::App& app = *parent.add_subcommand(command.name, command.summary);
  for (const Option& option : command.options) declare(app, option);
  for (const Command& subcommand : command.subcommands) declare(app, subcommand, chosen);
  if (command.run) app.callback([&] { chosen = &command; });
}

/// A batch command frees a few buffers after each job and allocates them again for the next. By
/// default glibc returns them to the system each time, and the page faults cost as much as solving.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

Status run(int argc, char** argv) {
  const std::vector<Command> commands = all_commands();
  const Command* chosen = nullptr;
  CLI::App app("Redgrid: a Sudoku engine and coach", "redgrid");
  app.set_version_flag("--version", "redgrid " REDGRID_VERSION);
  app.require_subcommand(0, 1);
  for (const Command& command : commands) declare(app, command, chosen);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::Ok : Status::Failed;
  }
  if (chosen != nullptr) return chosen->run();
  report(app.help());
  return Status::Failed;
}

}  // namespace
}  // namespace redgrid::cli

int main(int argc, char** argv) {
  using namespace redgrid::cli;
  keep_freed_memory();
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const std::exception& error) {
    report(std::string("redgrid: ") + error.what());
    return static_cast<int>(Status::Failed);
  }
}
