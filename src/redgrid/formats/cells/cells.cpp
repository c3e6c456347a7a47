#include "redgrid/formats/cells/cells.hpp"

#include <set>

#include "redgrid/formats/input/lines.hpp"

namespace redgrid::formats {
namespace {

constexpr std::size_t kLongestCell = 30;  // NumPy writes 24 characters.

constexpr Alphabet kHex{"0123456789ABCDEFGHIJKLMNO"};
constexpr Alphabet kFromA{"ABCDEFGHIJKLMNOPQRSTUVWXY"};

/// Whether 0 is the first digit, rather than a blank.
bool zero_is_digit(std::string_view symbols, const Shape& shape, const ReadOptions& options) {
  const int zeros = static_cast<int>(std::count(symbols.begin(), symbols.end(), '0'));
  if (zeros == 0 || zeros > shape.size()) return false;

  const char top = Alphabet().symbol(shape.size());
  const bool has_top = any_of(symbols, [&](char c) { return upper(c) == top; });
  const bool other_blanks = static_cast<int>(kBlanks.count_in(symbols)) > zeros;
  if (shape.size() > 9) {
    if (!has_top && (other_blanks || zeros == shape.size())) return true;
    if (has_top && !other_blanks) return false;
  } else if (has_top || !other_blanks || has_clash(read_grid(symbols, kHex))) {
    return false;
  }
  throw Error(
      options.has_command_line
          ? msg("0 could be a blank or a digit: say which with --alphabet digits or --alphabet hex")
          : msg("0 could be a blank or a digit: write each blank as a dot, and the lowest digit as "
                "1"));
}

/// Also as arrays of reals are printed: "3.", "3.0" or "1.600e+01".
std::optional<std::uint32_t> whole_number(std::string_view text) {
  if (text.size() > kLongestCell) return std::nullopt;
  if (text.size() <= 2 && !text.ends_with('.')) return to_number(text);
  const std::size_t e = std::min(text.find_first_of("eE"), text.size());
  const std::size_t point = std::min(text.find('.'), e);
  const std::string_view exponent = text.substr(std::min(e + 1, text.size()));
  const bool tens = is_one_of(exponent, "+01 +1");
  if (point == text.size() || point == 0 || point > 2) return std::nullopt;
  if (e < text.size() && !tens && !is_one_of(exponent, "+00 +0")) return std::nullopt;

  std::string digits(text.substr(0, e));
  digits.erase(point, 1) += '0';
  const std::size_t length = point + (tens ? 1 : 0);
  if (digits.find_first_not_of('0', length) != kNowhere) return std::nullopt;
  return to_number(digits.substr(0, length));
}

}  // namespace

CellError::CellError(const Shape& shape, Cell where, std::string_view content,
                     const ReadOptions& options)
    : Error(with_advice(
          msg("{cell} holds {content}, which is neither a blank nor a digit of a {size}x{size} "
              "board",
              cell_name(shape, where),
              content == std::string{kForeign} ? msg("a character") : Message(quote(content)),
              shape.size()),
          kNumerals.any_in(content) ? Message() : blank_advice(options))),
      cell(where) {}

Shape shape_with(std::size_t cell_count) {
  if (const std::optional<Shape> shape = Shape::with_cells(cell_count)) return *shape;
  if (cell_count > kMaxCells + kMaxSize) {
    throw Error(
        msg("found {cells} cells, but the largest board is {size}x{size}", cell_count, kMaxSize));
  }
  const int meant = cell_count < 170 ? 9 : cell_count < 440 ? 16 : 25;
  throw Error(plural("found {count} cell, but a {size}x{size} puzzle has {wanted}",
                     "found {count} cells, but a {size}x{size} puzzle has {wanted}", cell_count,
                     meant, meant * meant));
}

void check_count(std::size_t cells, std::size_t wanted) {
  if (cells == wanted) return;
  throw Error(plural("found {count} cell, not {wanted}", "found {count} cells, not {wanted}", cells,
                     wanted));
}

Alphabet choose_alphabet(std::string_view symbols, const Shape& shape, const ReadOptions& options) {
  if (options.alphabet == AlphabetKind::Digits) return {};
  if (options.alphabet == AlphabetKind::Hex) return kHex;
  if (options.alphabet == AlphabetKind::Letters) return kFromA;

  const auto only_from_a = [&](char c) {
    return kLetters.has(c) && !kBlanks.has(c) && !digit_of(c, shape, {});
  };
  if (!kOneToNine.any_in(symbols) && any_of(symbols, only_from_a)) return kFromA;
  return options.blank != "0" && zero_is_digit(symbols, shape, options) ? kHex : Alphabet();
}

std::optional<Digit> digit_of(char symbol, const Shape& shape, Alphabet alphabet) {
  const std::size_t index = alphabet.digits.substr(0, shape.size()).find(upper(symbol));
  return index == kNowhere ? std::nullopt : std::optional(static_cast<Digit>(index) + 1);
}

Grid read_grid(std::string_view symbols, Alphabet alphabet) {
  return read_grid(symbols, shape_with(symbols.size()), alphabet);
}

Grid read_grid(std::string_view symbols, const Shape& shape, Alphabet alphabet,
               const ReadOptions& options) {
  check_count(symbols.size(), shape.cell_count());
  std::array<std::uint8_t, 256> digits{};
  for (Digit digit : shape.digits())
    digits[static_cast<unsigned char>(alphabet.symbol(digit))] = digit;

  Grid grid(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    grid.set(cell, digits[static_cast<unsigned char>(upper(symbols[cell]))]);
    if (grid[cell] == kBlank && !kBlanks.has(symbols[cell])) {
      throw CellError(shape, cell, symbols.substr(cell, 1), options);
    }
  }
  return grid;
}

Entry read_symbols(std::string_view symbols, const ReadOptions& options) {
  const Shape shape = shape_with(symbols.size());
  const Alphabet alphabet = choose_alphabet(symbols, shape, options);
  return {read_grid(symbols, shape, alphabet, options), alphabet};
}

Grid read_classic(std::string_view symbols) { return read_grid(symbols, Shape()); }

std::vector<std::string_view> symbols_of(const std::vector<std::string_view>& words) {
  std::vector<std::string_view> symbols;
  symbols.reserve(kMaxSize);
  for (const std::string_view word : words) {
    for (const char& symbol : word) symbols.emplace_back(&symbol, 1);
  }
  return symbols;
}

bool is_blank(std::string_view cell) {
  if (cell.size() <= 2) return kBlanks.make_up(cell) || is_one_of(cell, "-1 NA <>");
  if (cell.size() > kLongestCell) return false;
  return is_one_of(lower(cell), "null none nan nil <na> -1.0") || whole_number(cell) == 0;
}

std::string with_dots(std::string text, std::string_view blank) {
  static constexpr Chars kAround = kSpaces | Chars(",;|!\"'[]{}()");
  if (blank.empty() || contains(text, "://")) return text;
  if (blank == " " && !kSmallLetters.any_in(text)) std::replace(text.begin(), text.end(), ' ', '.');
  std::string dotted;
  std::size_t done = 0;
  for (const std::string_view word : words(text, kAround)) {
    std::string cells(word == blank ? "." : word);
    // Among other cells a blank is one character, and a letter may be part of a word instead.
    if (blank.size() == 1 && !kNumerals.has(blank[0])) {
      std::replace(cells.begin(), cells.end(), blank[0], '.');
      if (kLetters.has(blank[0]) && kSmallLetters.any_in(cells)) cells = word;
    }
    const std::size_t at = word.data() - text.data();
    dotted.append(text, done, at - done) += cells;
    done = at + word.size();
  }
  return dotted.append(text, done);
}

std::optional<char> as_symbol(std::string_view cell, int size) {
  if (cell.size() == 1) return cell.front();
  const std::optional<std::uint32_t> number = whole_number(cell);
  if (!number) return is_blank(cell) ? std::optional('.') : std::nullopt;
  if (static_cast<int>(*number) > size) return std::nullopt;
  return *number == 0 ? '0' : Alphabet().symbol(static_cast<Digit>(*number));
}

char symbol_in(const Shape& shape, Cell cell, std::string_view text, const ReadOptions& options) {
  if (const std::optional<char> symbol = as_symbol(text, shape.size())) return *symbol;
  throw CellError(shape, cell, text, options);
}

void refuse_wide_row(const Cells& cells) {
  if (cells.size() <= kMaxSize) return;
  std::set<std::size_t> numbers;
  for (const std::string& cell : cells) {
    if (is_blank(cell)) continue;
    const std::size_t number = to_number(cell).value_or(kNowhere);
    if (number > cells.size() || !numbers.insert(number).second) return;
  }
  const auto is_large = [&](std::size_t number) { return number * number > cells.size(); };
  if (count_if(numbers, is_large) < 3) return;
  throw Error(msg("this looks like a row of {cells} cells, but the largest board is {size}x{size}",
                  cells.size(), kMaxSize));
}

Entry read_cells(const Cells& cells, const ReadOptions& options) {
  refuse_wide_row(cells);
  const Shape shape = shape_with(cells.size());
  std::string symbols;
  bool numbers = false;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    symbols += symbol_in(shape, cell, cells[cell], options);
    numbers = numbers || (cells[cell].size() > 1 && kLetters.has(symbols.back()));
  }
  for (Cell cell = 0; numbers && cell < shape.cell_count(); ++cell) {
    const std::string& text = cells[cell];
    if (text.size() == 1 && kLetters.has(text[0]) && !is_blank(text))
      throw CellError(shape, cell, text, options);
  }
  Entry entry = read_symbols(symbols, options);
  entry.alphabet.numbers = numbers;
  return entry;
}

}  // namespace redgrid::formats
