#include "app/cli/io/journal.hpp"

#include <fmt/format.h>

#include "app/cli/console.hpp"
#include "app/cli/io/input.hpp"
#include "redgrid/base/error.hpp"

namespace redgrid::cli {
namespace {

std::string name_in_messages(const std::string& path) { return path == "-" ? "stdin" : path; }

}  // namespace

std::string read_journal(const std::string& path) {
  constexpr std::size_t kLargestJournal = 256 << 20;
  return read_whole(path, kLargestJournal, "a journal");
}

void report_problems(const std::vector<coach::Problem>& problems, const std::string& path,
                     Language language) {
  for (const coach::Problem& problem : problems) {
    report(
        fmt::format("{}:{}: {}", name_in_messages(path), problem.line, problem.cause.in(language)));
  }
}

coach::Profile load_profile(const std::string& path, Status& status) {
  const std::string source = name_in_messages(path);
  coach::Profile profile;
  const std::vector<coach::Problem> problems = take_in_journal(profile, read_journal(path));
  report_problems(problems, path);
  if (!problems.empty()) status = Status::Failed;
  if (profile.games + profile.drills == 0) {
    if (!problems.empty()) throw Error(fmt::format("{} has no game that can be used", source));
    report(fmt::format("{} has no games yet, so this is for a new player", source));
  }
  return profile;
}

}  // namespace redgrid::cli
