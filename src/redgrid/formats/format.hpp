#pragma once

// The table of formats.

#include "redgrid/base/names.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/shape.hpp"

namespace redgrid::formats {

/// How a format is read and written. Each is defined in its own file of `files/` or `links/`.
struct Codec;
extern const Codec kLine, kGrid, kCandidates, kSukaku, kSdk, kCsv, kJson, kIpuz, kOpenSudoku, kLink,
    kExchangeLink, kWikiLink, kFpuzzles, kFpuzzlesLink, kSudokuPadLink, kCoachLink, kSolo, kSdx,
    kHodoku;

struct NamedCodec {
  std::string_view name;
  const Codec* codec;
};

/// Text is offered to the later rows first, so the most general come first.
inline constexpr NamedCodec kFormats[] = {
    {"line", &kLine},
    {"grid", &kGrid},
    {"candidates", &kCandidates},
    {"sukaku", &kSukaku},
    {"sdk", &kSdk},
    {"csv", &kCsv},
    {"json", &kJson},
    {"ipuz", &kIpuz},
    {"opensudoku", &kOpenSudoku},
    {"link", &kLink},
    {"exchange-link", &kExchangeLink},
    {"sudokuwiki-link", &kWikiLink},
    {"fpuzzles", &kFpuzzles},
    {"fpuzzles-link", &kFpuzzlesLink},
    {"sudokupad-link", &kSudokuPadLink},
    {"coach-link", &kCoachLink},  // This and those below it are only read.
    {"sdx", &kSdx},
    {"hodoku", &kHodoku},
    {"solo", &kSolo},
};

/// A row of the table.
enum class Format {};

template <std::size_t kCount>
constexpr Names<Format, kCount> first_format_names() {
  Names<Format, kCount> names;
  for (std::size_t row = 0; row < kCount; ++row) names.all[row] = kFormats[row].name;
  return names;
}

inline constexpr auto kFormatNames = first_format_names<std::size(kFormats)>();

constexpr Format format_named(std::string_view name) { return kFormatNames.find(name).value(); }

inline constexpr auto kWritableFormatNames =
    first_format_names<static_cast<std::size_t>(format_named("coach-link"))>();

/// Where an alphabet starts: 1-9 and then letters, 0-9 and then letters, or A.
enum class AlphabetKind { Digits, Hex, Letters };
inline constexpr auto kAlphabetNames = names_of<AlphabetKind>("digits", "hex", "letters");

/// What is left out is detected.
struct ReadOptions {
  std::optional<Format> format;
  std::optional<AlphabetKind> alphabet;
  std::string blank;           ///< Stands for a blank, as the usual ones do.
  std::optional<Shape> boxes;  ///< For each puzzle that does not show other boxes than the usual.
  /// Whether a puzzle with a rule that we do not know is read without it, to be played by eye.
  bool takes_unknown_rules = false;
  /// Whether a record has its other columns too. Those may hold any text, over any number of lines.
  bool keeps_columns = false;
  /// Whether advice may name `--blank`, `--alphabet` and `redgrid scan`.
  bool has_command_line = false;

  /// Whether the format is one of a list such as "csv json".
  bool names(std::string_view list) const {
    return format && is_one_of(kFormatNames[*format], list);
  }
  bool allows(std::string_view list) const { return !format || names(list); }
};

}  // namespace redgrid::formats
