
#include "app/cli/usage/outline.hpp"

#include "redgrid/formats/text.hpp"

namespace redgrid::cli {

std::vector<Heading> outline(const Command& command, const std::string& path) {
  std::vector<Heading> headings{{path, &command}};
  for (const Command& below : command.subcommands) {
    for (Heading& heading : outline(below, path.empty() ? below.name : path + " " + below.name)) {
      headings.push_back(std::move(heading));
    }
  }
  return headings;
}

std::vector<std::string> spellings(const Option& option) {
  if (!option.names.starts_with('-')) return {};
  const std::vector<std::string_view> names = formats::split(option.names, ',');
  return {names.begin(), names.end()};
}

std::vector<Option> options_with_help(const Command& command) {
  return command.options + std::vector<Option>{{.names = "-h,--help", .help = "Show this help"}};
}

}  // namespace redgrid::cli
