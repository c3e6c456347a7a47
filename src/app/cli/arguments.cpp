// getopt_long splits the arguments. The help and the messages are our own.

#include "app/cli/arguments.hpp"

#include <map>

#include <fmt/format.h>
#include <getopt.h>

#include "app/cli/console.hpp"
#include "app/cli/help.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/base/choice.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/message.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid::cli {
namespace {

/// A command's options, as getopt_long takes them.
struct Syntax {
  explicit Syntax(const Heading& heading) : options(options_with_help(heading)) {
    for (const Option& known : options) {
      const bool has_value = !known.value_name.empty();
      for (const std::string& spelling : spellings(known)) {
        const char* name = by_spelling.emplace(spelling, &known).first->first.c_str();
        if (spelling.starts_with("--")) {
          words.push_back({name + 2, has_value ? required_argument : no_argument, nullptr, 0});
        } else {
          (letters += name + 1) += has_value ? ":" : "";
        }
      }
    }
    words.emplace_back();
  }

  std::vector<Option> options;
  std::map<std::string, const Option*> by_spelling;
  std::string letters = "+:";  ///< In order, and without messages.
  std::vector<option> words;
};

/// A puzzle may begin with dashes, if they are its blanks.
bool is_option(std::string_view argument) {
  if (argument.starts_with("--")) return argument.size() > 2 && argument[2] != '-';
  return argument.starts_with('-') && argument.size() > 1 && !kNumerals.has(argument[1]);
}

/// The command that the arguments name, and the values that they give to its options, by `names`.
struct Invocation {
  Heading heading;
  std::map<std::string, std::vector<std::string>> values;

  void read(int argc, char** argv) {
    for (bool has_options = true; optind < argc && !values.contains("-h,--help");) {
      const std::string argument = argv[optind];
      if (has_options && is_option(argument)) {
        read_option(argument, argc, argv);
        continue;
      }
      ++optind;
      if (has_options && argument == "--") {
        has_options = false;
      } else {
        read_operand(argument);
      }
    }
  }

  void read_option(const std::string& argument, int argc, char** argv) {
    const Syntax syntax(heading);
    // Looked up in full: an abbreviation that works today could mean another option tomorrow.
    const std::string name = argument.substr(0, argument[1] == '-' ? argument.find('=') : 2);
    const auto known = syntax.by_spelling.find(name);
    if (known == syntax.by_spelling.end()) throw Error(why_unexpected(argument, heading));
    const int found = getopt_long(argc, argv, syntax.letters.c_str(), syntax.words.data(), nullptr);
    if (found == ':') throw Error(name + " needs a value");
    if (found == '?') throw Error(name + " takes no value");
    const Option& option = *known->second;
    const bool is_flag = option.value_name.empty();
    if (values.contains(option.names) && !is_flag && !option.repeatable) {
      throw Error(spellings(option).back() + " is given twice");
    }
    values[option.names].emplace_back(is_flag ? "" : optarg);
  }

  void read_operand(const std::string& argument) {
    for (const Command& below : heading.command->subcommands) {
      if (below.name != argument) continue;
      heading = heading.of(below);
      return;
    }
    for (const Option& option : heading.command->options) {
      const bool has_room = option.repeatable || !values.contains(option.names);
      if (spellings(option).empty() && has_room) return values[option.names].push_back(argument);
    }
    throw Error(why_unexpected(argument, heading));
  }

  static std::string name_of(const Option& option) {
    return option.names.substr(option.names.rfind(',') + 1);
  }

  void set_all() {
    const std::vector<Option>& options = heading.command->options;
    for (const Option& option : options) set(option);
    for (const Option& option : options) {
      if (option.required && values[option.names].empty())
        throw Error(name_of(option) + " is required");
    }
  }

  void set(const Option& option) {
    const std::string name = name_of(option);
    for (const std::string& value : values[option.names]) {
      try {
        if (!option.choices.empty() && !contains(option.choices, value)) {
          throw not_one_of(option.choices, value);
        }
        option.set(value);
      } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", name, error.what()));
      }
    }
  }
};

}  // namespace

Status run_as_asked(const Command& root, int argc, char** argv) {
  Invocation asked{{"", &root}};
  std::string shown;
  try {
    asked.read(argc, argv);
    if (asked.values.contains("--version")) shown = "redgrid " REDGRID_VERSION "\n";
    if (asked.values.contains("-h,--help")) shown = help_for(asked.heading);
    if (shown.empty()) asked.set_all();
  } catch (const Error& error) {
    throw Error(fmt::format("{}\n`{} --help` lists what it takes", error.what(),
                            asked.heading.full_name()));
  }
  if (!shown.empty()) {
    Output().write_whole(shown);
    return Status::Ok;
  }
  if (asked.heading.command->run) return asked.heading.command->run();
  report(help_for(asked.heading));
  return Status::Failed;
}

}  // namespace redgrid::cli
