#include "fuzz/reading.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fuzz/target.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::fuzz {
namespace {

using namespace formats;

std::vector<Record> read_whole(std::string_view text, const ReadOptions& options) {
  std::vector<Record> records;
  Reader reader(bytes_of(text), options);
  while (std::optional<Record> record = reader.next()) records.push_back(std::move(*record));
  return records;
}

/// As the commands read a pipe.
std::vector<Record> read_in_pieces(std::string_view text, const ReadOptions& options,
                                   Random& random) {
  const int largest = 1 << random.below(12);
  const auto trickle = [&, source = bytes_of(text)](std::span<char> buffer) {
    return source(buffer.first(std::min<std::size_t>(1 + random.below(largest), buffer.size())));
  };
  Reader reader(trickle, options, [&] { return random.below(2) == 0; });
  std::vector<Record> records;
  while (true) {
    std::vector<PackedGrid> grids;
    std::uint64_t line = reader.read_plain(grids, 3);
    for (const PackedGrid& grid : grids) records.push_back({line++, Entry{Grid(grid)}});
    if (!grids.empty()) continue;
    std::optional<Record> record = reader.next();
    if (!record) return records;
    for (; record; record = reader.next_irregular()) records.push_back(std::move(*record));
  }
}

std::string describe(const std::vector<Record>& records) {
  std::string text;
  for (const Record& record : records) {
    text +=
        fmt::format("{}: {}\n", record.line,
                    record.entry ? puzzle_line(record.entry->givens) : record.problem.in_english());
  }
  return text;
}

bool is_same(const Record& a, const Record& b) {
  return a.line == b.line && a.entry == b.entry && a.problem.in_english() == b.problem.in_english();
}

void check_record(const Record& record) {
  const auto is_printable = [](char c) { return ' ' <= c && c <= '~'; };
  require(record.entry.has_value() == record.problem.empty(), "it is a puzzle or else a problem");
  const std::string problem = record.problem.in_english();
  require(problem.size() < 300 && all_of(problem, is_printable),
          "a problem is one short line that is safe to print", problem);
  if (!record.entry) return;
  const Grid& givens = record.entry->givens;
  const Position position = record.entry->position();
  const Position plain(position.grid());
  for (Cell cell = 0; cell < givens.shape().cell_count(); ++cell) {
    require(givens[cell] == kBlank || givens[cell] == position.grid()[cell], "givens stay");
    require(position.candidates(cell).within(plain.candidates(cell)), "candidates are possible");
  }
}

/// Most formats cannot tell a cell with no candidate from one with no notes.
bool has_dead_cell(const Position& position) {
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (position.is_open(cell) && position.candidates(cell).empty()) return true;
  }
  return false;
}

/// All that is left of a position in a format that has only candidates.
std::vector<DigitSet> possibilities(const Position& position) {
  std::vector<DigitSet> sets;
  sets.reserve(position.shape().cell_count());
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    sets.push_back(position.options(cell));
  }
  return sets;
}

/// Either of two such cells may be read as filled, which leaves the other without a candidate.
bool has_clashing_singles(const Position& position) {
  Grid filled = position.grid();
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (position.options(cell).has_one()) filled.set(cell, position.options(cell).lowest());
  }
  return filled != position.grid() && has_clash(filled);
}

bool has_survived(const Entry& written, const Entry& read, Format format) {
  const Position position = written.position();
  const std::string_view name = kFormatNames[format];
  if (is_one_of(name, "csv json link")) return read == written;
  if (is_one_of(name, "fpuzzles fpuzzles-link sudokupad-link"))
    return read.givens == written.givens;
  if (is_one_of(name, "sdk ipuz sudokuwiki-link")) {
    return has_dead_cell(position) ? read.givens == written.givens : read == written;
  }
  if (is_one_of(name, "candidates sukaku")) {
    return possibilities(read.position()) == possibilities(position) ||
           has_clashing_singles(position);
  }
  return read == Entry{written.givens};
}

}  // namespace

std::vector<Record> checked_records(std::string_view text, const ReadOptions& options,
                                    Random& random) {
  std::vector<Record> records = read_whole(text, options);
  for (const Record& record : records) {
    check_record(record);
    require(record.line >= 1 && record.line <= 1 + text.size(), "its line is one of the text's");
  }
  const std::vector<Record> again = read_in_pieces(text, options, random);
  // The regions after a puzzle join it, or have it refused, only if they are there in time.
  const bool is_jigsaw = contains(describe(records), "regions follows") ||
                         contains(describe(again), "regions comes too late");
  if (!is_jigsaw &&
      !std::equal(records.begin(), records.end(), again.begin(), again.end(), is_same)) {
    require(false, "pieces read as the whole", describe(records) + "against\n" + describe(again));
  }
  return records;
}

void check_round_trip(const Entry& entry, Format format) {
  // A row that repeats its letters cannot be told from a title, unless it has bars.
  const bool has_letters = entry.givens.shape().size() > 9;
  if (format == format_named("sdk") && has_letters && has_clash(entry.position().grid())) return;
  // With few givens, another alphabet could not be told from the default.
  const Entry written{entry.givens, Alphabet(), entry.progress};
  Writer writer(format);
  std::string text;
  try {
    text = writer.begin() + writer.write(written) + writer.end();
  } catch (const Error& error) {
    require(!entry.givens.shape().is_classic(), "every format holds a 9x9", error.what());
    return;
  }
  // Among mostly filled cells, the dash of a cell with no candidate cannot be told from a blank.
  const bool needs_name = format == format_named("candidates") && has_dead_cell(entry.position());
  const std::vector<Record> read =
      read_whole(text, {needs_name ? std::optional(format) : std::nullopt});
  require(read.size() == 1 && read[0].entry && has_survived(written, *read[0].entry, format),
          "what is written is read again", text + describe(read));
}

}  // namespace redgrid::fuzz
