#include "app/cli/command.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "app/cli/console.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/random.hpp"
#include "redgrid/batch/threads.hpp"

namespace redgrid::cli {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const auto number = parse<std::uint64_t>(text);
  if (number && least <= *number && *number <= most) return *number;
  throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

double parse_positive(std::string_view text) {
  const auto number = parse<double>(text);
  if (number && std::isfinite(*number) && *number > 0) return *number;
  throw Error(fmt::format("'{}' is not a number above 0", text));
}

Option flag(std::string names, bool& target, std::string help) {
  return {.names = std::move(names), .help = std::move(help), .set = [&target](const std::string&) {
            target = true;
          }};
}

Option texts(const char* names, const char* value_name, std::vector<std::string>& target,
             std::string help) {
  return {.names = names,
          .value_name = value_name,
          .help = std::move(help),
          .repeatable = true,
          .set = [&target](const std::string& value) { target.push_back(value); }};
}

Option json_option(bool& json) { return flag("--json", json, "Write a JSON object on each line"); }

Option output_option(std::optional<std::string>& path) {
  return text("-o,--output", "FILE", path, "Write to this file instead of standard output");
}

Option threads_option(int& threads) {
  threads = available_threads();
  return {.names = "--threads",
          .value_name = "N",
          .help = "Threads to use (default: all cores)",
          .set = [&](const std::string& text) {
            threads = affordable_threads(static_cast<int>(parse_integer(text, 1, kMostThreads)));
          }};
}

Option timeout_option(std::optional<Stop::Seconds>& timeout) {
  return {.names = "--timeout",
          .value_name = "SECONDS",
          .help = "Give up on a puzzle after this long",
          .set = [&](const std::string& text) { timeout = Stop::Seconds(parse_positive(text)); }};
}

Option language_option(Language& language) {
  return {.names = "--language",
          .value_name = "CODE",
          .help = "The language of the words, but not of ids (default: en)",
          .choices = Language::codes(),
          .set = [&](const std::string& code) { language = Language::named(code); }};
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return integer("--seed", seed, 0, UINT64_MAX, "Repeat a run (default: a fresh seed, reported)");
}

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  const std::uint64_t fresh = fresh_seed();
  report(fmt::format("seed {}", fresh));
  return fresh;
}

}  // namespace redgrid::cli
