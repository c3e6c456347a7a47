#pragma once

// From the cells of a grid, however they were laid out, to its digits.

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Each stands for a blank, unless the alphabet has it for a digit.
inline constexpr Chars kBlanks(".0_-*xX");
inline constexpr Chars kPlainCells = kNumerals | kBlanks;
inline constexpr Chars kOneToNine("123456789");

inline Error no_puzzle(std::string_view text) {
  return Error(msg("expected a puzzle, but found {text}", quote(text)));
}

inline Message blank_advice(const ReadOptions& options) {
  return options.has_command_line ? msg("write each blank as a dot, or give --blank")
                                  : msg("write each blank as a dot");
}

inline Message with_advice(Message problem, const Message& advice) {
  return advice.empty() ? problem : msg("{problem} ({advice})", std::move(problem), advice);
}

/// The text of each cell, row by row.
using Cells = std::vector<std::string>;

/// What one cell holds that it should not. A reader of rows can tell the line from it.
struct CellError : Error {
  CellError(const Shape& shape, Cell where, std::string_view content,
            const ReadOptions& options = {});
  Cell cell;
};

/// Throws an Error if no board has that many cells.
Shape shape_with(std::size_t cell_count);

/// Throws an Error unless a part of a game has as many cells as it should.
void check_count(std::size_t cells, std::size_t wanted);

/// The alphabet that all these symbols of a board are in. Throws an Error if that is ambiguous.
Alphabet choose_alphabet(std::string_view symbols, const Shape& shape, const ReadOptions& options);

/// The digit that a symbol of either case stands for, if any.
std::optional<Digit> digit_of(char symbol, const Shape& shape, Alphabet alphabet);

/// One character for each cell.
Grid read_grid(std::string_view symbols, Alphabet alphabet = {});
Grid read_grid(std::string_view symbols, const Shape& shape, Alphabet alphabet = {},
               const ReadOptions& options = {});
Entry read_symbols(std::string_view symbols, const ReadOptions& options);

/// The same for the programs that have only 9x9 boards.
Grid read_classic(std::string_view symbols);

/// Each character of the words by itself.
std::vector<std::string_view> symbols_of(const std::vector<std::string_view>& words);

/// Whether the cell is empty, or holds one of the ways in which people and programs say so.
bool is_blank(std::string_view cell);

/// The text with a dot for each cell that is written as `blank`.
std::string with_dots(std::string text, std::string_view blank);

/// The cell as one character, if it holds a symbol, a blank, or a number up to the board's size.
std::optional<char> as_symbol(std::string_view cell, int size = kMaxSize);

/// The same, or else a CellError.
char symbol_in(const Shape& shape, Cell cell, std::string_view text,
               const ReadOptions& options = {});

/// A row of a 36x36 grid has as many cells as a 6x6 puzzle, but larger numbers, and each once.
/// Throws an Error that names the largest board if the cells are such a row.
void refuse_wide_row(const Cells& cells);

/// A symbol, a number or a blank for each cell.
Entry read_cells(const Cells& cells, const ReadOptions& options);

/// The 81 digits, with 0 for a blank, that most other programs take.
inline std::string to_zeros_line(const Grid& grid) { return to_line(grid, {.blank = '0'}); }

/// The text of each cell, with `gap` between those of a row and `row_gap` between rows.
template <class TextOf>
std::string joined(const Shape& shape, TextOf text_of, const char* gap = "",
                   const char* row_gap = "") {
  std::string text = text_of(0);
  for (Cell cell = 1; cell < shape.cell_count(); ++cell) {
    text.append(shape.column_of(cell) == 0 ? row_gap : gap).append(text_of(cell));
  }
  return text;
}

struct Board {
  Entry entry;
  bool lists_candidates = false;
};

/// Reads the cells as digits, as lists of candidates, or as SudoCue's saved game.
Board read_board(const Cells& cells, bool may_be_sdx, const ReadOptions& options);

// A whole puzzle on one line, perhaps among other fields.

inline constexpr std::size_t kClassicCells = PackedGrid().size();
inline constexpr Chars kSeparators(" \t,;:#|/\"'`()[]{}");

/// Such a line may begin as a comment does.
bool has_hashes_for_blanks(std::string_view line);

/// Whether a word is what a spreadsheet leaves of a grid that it took for a number: "4.3E+78".
bool is_rounded(std::string_view word);

/// Whether a word was meant as all the cells of a grid, even if it is damaged.
bool looks_like_grid(std::string_view word);

/// Sixteen numerals may be a 4x4 puzzle, but beside a larger grid they are its id.
inline bool may_be_id(std::string_view word) {
  return word.size() == 16 && kNumerals.make_up(word);
}

/// The first word of a line that looks like a grid, and is no id.
std::optional<std::string_view> find_grid(std::string_view line);

/// Empty unless the line has the JSON of a variant, whose givens must not pass for a puzzle.
std::string_view variant_among_words(std::string_view line);

}  // namespace redgrid::formats
