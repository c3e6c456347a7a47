#include <algorithm>

#include "formats/reading.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

constexpr std::string_view kDigits = "123456789ABCDEFGHIJKLMNOP";
constexpr std::string_view kHex = "0123456789ABCDEFGHIJKLMNO";
constexpr std::string_view kFromA = "ABCDEFGHIJKLMNOPQRSTUVWXY";

std::string in_numbers(const Grid& grid, const char* blank, char between) {
  std::string text;
  for (Cell cell = 0; cell < grid.shape().cell_count(); ++cell) {
    text += grid[cell] == kBlank ? blank : std::to_string(grid[cell]);
    text += (cell + 1) % grid.shape().size() == 0 ? '\n' : between;
  }
  return text;
}

TEST(Alphabet, IsDetectedAndKeptForTheAnswer) {
  Random random(1);
  for (const int size : {10, 12, 16, 20, 25}) {
    const Grid grid = some_puzzle(size, random);
    for (const Alphabet written :
         {Alphabet{kDigits}, {kDigits, '0'}, {kHex}, {kHex, '-'}, {kFromA}, {kFromA, '0'}}) {
      const std::string line = to_line(grid, written);
      for (const std::string& text : {line, lower(line), rows_of(line), rows_of(line, " "),
                                      rows_of(line, ","), to_boxed_grid(grid, written)}) {
        EXPECT_TRUE(reads_as(text, {to_line(grid, {written.digits})}));
        EXPECT_EQ(read_one(text).givens, grid);
      }
    }
  }
}

TEST(Alphabet, AFullGridHasNoBlanksToGoBy) {
  Random random(2);
  const Grid grid = fixtures::shuffled_solution(Shape::of(16), random);
  for (const std::string_view digits : {kDigits, kHex, kFromA}) {
    EXPECT_EQ(read_one(rows_of(to_line(grid, {digits}))), (Entry{grid, {digits}}));
  }
}

TEST(Alphabet, NumbersAreAnsweredInNumbers) {
  Random random(3);
  for (const int size : {10, 16, 25}) {
    const Grid grid = some_puzzle(size, random);
    const std::string line(trim(replaced(in_numbers(grid, ".", ' '), "\n", " ")));
    for (const std::string& text : {in_numbers(grid, "0", ' '), in_numbers(grid, "-1", '\t'),
                                    in_numbers(grid, "", ','), line + " multiple"}) {
      EXPECT_TRUE(reads_as(text, {line}));
    }
  }
}

TEST(Alphabet, AnAmbiguousZeroNamesTheFlagThatSettlesIt) {
  const std::string line = "0G" + std::string(254, '.');
  EXPECT_TRUE(reads_as(line, {"1: --alphabet"}, {.has_command_line = true}));
  EXPECT_EQ(read_one(line, {.alphabet = AlphabetKind::Digits}).givens.filled_count(), 1);
  EXPECT_TRUE(reads_as(line, {"1: r1c2 holds 'G'"}, {.alphabet = AlphabetKind::Hex}));
}

TEST(Alphabet, SmallBoardsMayUseLetters) {
  const std::string line = to_line(from_line(kEasy), {kFromA});
  EXPECT_TRUE(reads_as(line + "\n" + rows_of(line), {line, line}));
}

TEST(Alphabet, ALargeGridMayBeginWithRowsThatLookLikeSmallPuzzles) {
  Random random(4);
  std::string line = to_line(some_puzzle(16, random));
  line.replace(0, 32, "1..2....3.......................");
  EXPECT_TRUE(reads_as(rows_of(line), {line}));
}

TEST(Alphabet, ABoardPastTheLimitIsRefusedByName) {
  EXPECT_TRUE(reads_as(std::string(36 * 36, '.'), {"1: the largest board is 25x25"}));
  EXPECT_TRUE(reads_as(rows_of(std::string(49, '.')), {"1: no board is 7 cells wide"}));
}

TEST(Alphabet, DigitsFromZeroAreNeverTakenForBlanks) {
  const std::string line = to_line(from_line(kEasy), {kHex});
  const std::string cells = rows_of(line, ",", ",").substr(0, 161);
  for (const std::string& text :
       {line + "\n", rows_of(line), '[' + replaced(cells, ".", "null") + ']',
        '[' + replaced(cells, ".", "-1") + ']'}) {
    EXPECT_TRUE(reads_as(text, {"1: 0 could be a blank or a digit"}));
    EXPECT_EQ(read_one(text, {.alphabet = AlphabetKind::Hex}).givens, from_line(kEasy));
  }
  EXPECT_TRUE(reads_as('0' + kEasy.substr(1) + "\n", {kEasy}));
}

}  // namespace
}  // namespace redgrid::formats
