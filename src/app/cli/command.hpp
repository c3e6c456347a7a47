#pragma once

// Commands and their options as plain data. The arguments are parsed by it, and the help is written
// from it.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "redgrid/base/language.hpp"
#include "redgrid/base/names.hpp"
#include "redgrid/batch/stop.hpp"

namespace redgrid::cli {

/// The exit status. Of two, the larger stands.
enum class Status {
  Ok = 0,
  Unsolved = 1,       ///< Ran to the end, but some puzzle was improper, stuck or timed out.
  Failed = 2,         ///< Wrong usage, unreadable input or a failed write.
  Interrupted = 130,  ///< The program then dies of the signal, which a shell shows like this.
};

struct Option {
  std::string names;       ///< "-o,--output". Without dashes, the positional arguments.
  std::string value_name;  ///< "FILE". Empty for a flag.
  std::string help;
  std::vector<std::string> choices;  ///< All the values that it takes, if they can be listed.
  bool required = false;
  bool repeatable = false;
  /// Called with each value given. Throws an Error that says what is wrong with it.
  std::function<void(const std::string&)> set;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Lines for a shell.
  std::vector<Command> subcommands;
  /// Empty if there are subcommands. An Error thrown here is printed, with status Failed.
  std::function<Status()> run;
  std::string group;  ///< Its heading in the list of commands, if that is in groups.
};

/// Throws an Error unless the text is a number in the range.
std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_positive(std::string_view text);

// Options that write into a target, which must outlive them. It may be a std::optional.

Option flag(std::string names, bool& target, std::string help);

template <class Target>
Option text(const char* names, const char* value_name, Target& target, const std::string& help) {
  return {.names = names,
          .value_name = value_name,
          .help = help,
          .set = [&target](const std::string& value) { target = value; }};
}

/// May be given many times.
Option texts(const char* names, const char* value_name, std::vector<std::string>& target,
             std::string help);

/// `parse` throws an Error that says what is wrong with a value.
template <class Target, class Parse>
Option parsed(const char* names, const char* value_name, Target& target, Parse parse,
              const std::string& help) {
  return {.names = names,
          .value_name = value_name,
          .help = help,
          .set = [=, &target](const std::string& text) { target = parse(text); }};
}

template <class Target>
Option integer(const char* names, Target& target, std::uint64_t least, std::uint64_t most,
               const std::string& help) {
  const auto parse = [=](std::string_view text) { return parse_integer(text, least, most); };
  return parsed(names, "N", target, parse, help);
}

template <class Target, class Enum, std::size_t kCount>
Option choice(const char* names, Target& target, Names<Enum, kCount> values,
              const std::string& help) {
  return {.names = names,
          .value_name = "NAME",
          .help = help,
          .choices = {values.all.begin(), values.all.end()},
          .set = [=, &target](const std::string& name) {
            const Enum value = *values.find(name);
            target = value;
          }};
}

inline Option required(Option option) {
  option.required = true;
  return option;
}

inline std::vector<Option> operator+(std::vector<Option> options, const std::vector<Option>& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options;
}

// Options that mean the same in every command.

Option json_option(bool& json);
Option output_option(std::optional<std::string>& path);
Option threads_option(int& threads);  ///< Also sets the default: all cores.
Option timeout_option(std::optional<Stop::Seconds>& timeout);
Option language_option(Language& language);
Option seed_option(std::optional<std::uint64_t>& seed);

/// The given seed, or else a fresh one, which it reports on standard error.
std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed);

}  // namespace redgrid::cli
