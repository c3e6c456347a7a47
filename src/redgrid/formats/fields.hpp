#pragma once

// The named values beside a puzzle: the columns of a row, the fields of an object, the parameters
// of a link. They mean the same in every format, and none that adds a rule may be dropped.

#include "redgrid/formats/progress.hpp"

namespace redgrid::formats {

/// How surely a field of this name holds the puzzle: 0 is the surest, and kNowhere not at all.
std::size_t puzzle_name_rank(std::string_view name);

/// Whether a field of this name may add a rule, as "anti_knight", "killerCages" or "type" may.
bool may_add_rule(std::string_view name);

bool names_progress(std::string_view name);

/// What the name of a field says of its value.
struct Meaning {
  explicit Meaning(std::string_view name);

  std::size_t rank;  ///< As a name of the puzzle.
  bool is_solution;
  bool affects_puzzle;  ///< As a rule or as progress.
};

struct Field {
  std::string name;
  std::string value;
};
using Fields = std::vector<Field>;

std::optional<std::string> value_of(const Fields& fields, std::string_view name);

/// Runs `read`, and names the key in any Error.
template <class Read>
void reading(std::string_view key, Read read) try {
  read();
} catch (const Error& error) {
  throw Error(msg("in {place}: {problem}", quote(key), error.message()));
}

/// Adds the rules and the progress that the fields record. Throws an Error if one of them may add a
/// rule that cannot be read.
Entry with_fields(Entry entry, const Fields& fields);

/// Adds the rule that a name or a kind plainly stands for, such as "antiKnight" or "Sudoku X".
/// False if there is none.
bool add_rule_called(std::string_view name, Rules& rules);

/// Of Redgrid's own links and JSON: 1 for a usual puzzle, and 2 for one with rules.
inline constexpr int kVersion = 1;
inline constexpr int kVersionWithRules = 2;

/// Throws an Error on any other.
void check_version(std::string_view version);

/// The refusal of a variant, with what shows it to be one.
inline Error unknown_variant(Message evidence) {
  return Error(msg("{evidence}, which Redgrid cannot read as a rule", std::move(evidence)));
}

/// The refusal of a field, a column or an attribute that adds a rule.
inline Error has_rule(std::string_view name) {
  return unknown_variant(msg("the puzzle has {rule}", quote(name)));
}

/// Whether the text gives each cell a region, and the regions are not the usual boxes.
bool is_region_map(std::string_view text);

/// Throws an Error if the map is for another size, or the puzzle has other regions already.
Entry with_regions(const Entry& entry, std::string_view map);

}  // namespace redgrid::formats
