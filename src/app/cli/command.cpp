#include "app/cli/command.hpp"

#include <charconv>
#include <cmath>
#include <random>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/board/error.hpp"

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

Option json_option(bool& json) { return flag("--json", json, "Write a JSON object on each line"); }

Option output_option(std::optional<std::string>& path) {
  return text("-o,--output", "FILE", path, "Write to this file instead of standard output");
}

Option threads_option(int& threads) {
  threads = available_threads();
  return integer("--threads", threads, 1, 1024, "Threads to use (default: all cores)");
}

Option seed_option(std::optional<std::uint64_t>& seed) {
  return integer("--seed", seed, 0, UINT64_MAX, "Repeat a run (default: a fresh seed, reported)");
}

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
  if (seed) return *seed;
  // 48 bits: two runs hardly ever meet, and JavaScript and spreadsheets still hold it exactly.
  std::random_device device;
  const std::uint64_t fresh = (std::uint64_t{device()} << 32 | device()) >> 16;
  report(fmt::format("seed {}", fresh));
  return fresh;
}

}  // namespace redgrid::cli
