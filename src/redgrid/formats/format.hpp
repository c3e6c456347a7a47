#pragma once

#include <optional>

#include "redgrid/board/names.hpp"

namespace redgrid::formats {

/// Those that can be written come first.
enum class Format {
  Line,
  Grid,
  Candidates,
  Sukaku,
  Sdk,
  Csv,
  Json,
  Ipuz,
  OpenSudoku,
  RedgridLink,
  ExchangeLink,
  WikiLink,
  CoachLink,
  Sdx,
  Hodoku,
};

inline constexpr auto kFormatNames = names_of<Format>(
    "line", "grid", "candidates", "sukaku", "sdk", "csv", "json", "ipuz", "opensudoku", "link",
    "exchange-link", "sudokuwiki-link", "coach-link", "sdx", "hodoku");

inline constexpr auto kWritableFormatNames = [] {
  Names<Format, static_cast<std::size_t>(Format::CoachLink)> names;
  for (std::size_t i = 0; i < names.all.size(); ++i) names.all[i] = kFormatNames.all[i];
  return names;
}();

/// Where an alphabet starts: 1-9 and then letters, 0-9 and then letters, or A.
enum class AlphabetKind { Digits, Hex, Letters };
inline constexpr auto kAlphabetNames = names_of<AlphabetKind>("digits", "hex", "letters");

/// What is left out is detected.
struct ReadOptions {
  std::optional<Format> format;
  std::optional<AlphabetKind> alphabet;
};

}  // namespace redgrid::formats
