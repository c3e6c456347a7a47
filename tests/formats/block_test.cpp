#include "formats/reading.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

constexpr std::string_view kBoxed = R"(
+-------+-------+-------+
| . . 3 | . 2 . | 6 . . |
| 9 . . | 3 . 5 | . . 1 |
| . . 1 | 8 . 6 | 4 . . |
+-------+-------+-------+
| . . 8 | 1 . 2 | 9 . . |
| 7 . . | . . . | . . 8 |
| . . 6 | 7 . 8 | 2 . . |
+-------+-------+-------+
| . . 2 | 6 . 9 | 5 . . |
| 8 . . | 2 . 3 | . . 9 |
| . . 5 | . 1 . | 3 . . |
+-------+-------+-------+
)";
constexpr std::string_view kBorder = "+-------+-------+-------+";

std::string in_bands(const std::string& line) {
  std::string text = rows_of(line);
  return text.insert(60, "\n").insert(30, "\n");
}

TEST(Block, IsDrawnWithBoxes) { EXPECT_EQ(to_boxed_grid(from_line(kEasy)), kBoxed.substr(1)); }

TEST(Block, RowsMayBeSpacedAndPartedInAnyWay) {
  for (const std::string& text :
       {rows_of(kEasy), rows_of(kEasy, " "), rows_of(kEasy, "  ", " \n\t"),
        rows_of(kEasy, "", "\n\n"), rows_of(kEasy, "", "\r\r\n"),
        rows_of(with_zeros(kEasy), "", " # a row\n"), in_bands(kEasy),
        rows_of(replaced(kEasy, ".", "-"), " "), rows_of(replaced(kEasy, ".", "x"))}) {
    EXPECT_TRUE(reads_as(text + rows_of(kHard).insert(0, "\n"), {kEasy, kHard}));
  }
  EXPECT_TRUE(reads_as(rows_of(kEasy) + rows_of(kHard), {kEasy, kHard}));
}

TEST(Block, TakesAnyBorder) {
  for (const char* border :
       {"", "-------------------------", "------+-------+------", ".-------.-------.-------.",
        ":-------+-------+-------:", "*-----------*", "-----------", "---------", "---|---|---",
        "- - - + - - - + - - -", "=========", "├───────┼───────┼───────┤", "|:-:|:-:|:-:|"}) {
    const std::string text = replaced(std::string(kBoxed), kBorder, border);
    EXPECT_TRUE(reads_as(text, {kEasy}));
    EXPECT_TRUE(reads_as(replaced(text, "|", "│"), {kEasy}));
  }
  EXPECT_TRUE(reads_as(replaced(replaced(std::string(kBoxed), " ", ""), "|", "!"), {kEasy}));
}

TEST(Block, BetweenBarsASpaceCanBeABlank) {
  EXPECT_TRUE(reads_as(replaced(std::string(kBoxed), ".", " "), {kEasy}));
  const std::string table = "| " + rows_of(replaced(kHard, ".", " "), " | ", " |\n| ");
  EXPECT_TRUE(reads_as(table.substr(0, table.size() - 2), {kHard}));
}

TEST(Block, ARowOfDashesIsBlanksOnlyWhereDashesAre) {
  const std::string puzzle = kEasy.substr(0, 36) + "........." + kEasy.substr(45);
  EXPECT_TRUE(reads_as(rows_of(replaced(puzzle, ".", "-")), {puzzle}));
  EXPECT_TRUE(reads_as(replaced(rows_of(puzzle), ".........", "---------"), {"1: found 8 rows"}));
}

TEST(Block, ATitlesDigitsAreNeverCells) {
  for (const char* title : {"Grid 01", "% medium", "7", "1024", "No. 123456", "2024-03-17",
                            "17.03.2024", "#123456789", "Puzzle 123456789", "BACKGROUND", "9 9",
                            "Sudoku, easy", "1 2 3 4 5 6 7 8 9", "A B C D E F G H I"}) {
    EXPECT_TRUE(reads_as(lines({title, rows_of(kEasy), title, rows_of(kHard)}), {kEasy, kHard}));
  }
  EXPECT_TRUE(reads_as("1001\n" + rows_of(kEasy) + "1002\n" + rows_of(kHard), {kEasy, kHard}));
}

TEST(Block, DropsCoordinates) {
  std::string text = "    1 2 3 4 5 6 7 8 9\n";
  for (int row = 0; row < 9; ++row)
    text += "ABCDEFGHJ"[row] + (" | " + rows_of(kEasy, " ").substr(18 * row, 18));
  EXPECT_TRUE(reads_as(text, {kEasy}));
}

TEST(Block, TakesRowsAsProgramsPrintThem) {
  const std::string zeros = with_zeros(kEasy);
  const auto closed = [](std::string text, std::size_t cut, const char* end) {
    return text.erase(text.size() - cut) + end;
  };
  EXPECT_TRUE(reads_as(closed("[[" + rows_of(zeros, " ", "]\n ["), 3, "]\n"), {kEasy}));
  EXPECT_TRUE(reads_as(closed("board = [[" + rows_of(zeros, ", ", "],\n ["), 4, "]\n"), {kEasy}));
  EXPECT_TRUE(
      reads_as(closed("int grid[9][9] = {\n{" + rows_of(zeros, ",", "},\n{"), 1, "};\n"), {kEasy}));
}

TEST(Block, AGridWithARowMissingNeverBorrowsOne) {
  for (int row = 1; row <= 9; ++row) {
    const std::string broken = without_line(rows_of(kEasy), row);
    EXPECT_TRUE(reads_as(broken + "\n" + rows_of(kHard), {"1: found 8 rows", kHard}));
    EXPECT_TRUE(reads_as(broken + "Grid 02\n" + rows_of(kHard), {"1: found 8 rows", kHard}));
    EXPECT_TRUE(reads_as(broken + "\n" + in_bands(kHard), {"1: found 8 rows", kHard}));
    EXPECT_TRUE(reads_as(broken + rows_of(kHard), {"1: found 17 rows"}));
  }
  EXPECT_TRUE(
      reads_as(rows_of(kEasy).substr(0, 60) + "\n" + rows_of(kHard), {"1: found 6 rows", kHard}));
  EXPECT_TRUE(reads_as("..3.2.6..\n" + rows_of(kEasy), {"1: found 10 rows"}));
}

TEST(Block, ADamagedRowIsOneErrorOnItsLine) {
  const auto with_row = [](const char* row) {
    return replaced(rows_of(kEasy), "7.......8", row) + rows_of(kHard);
  };
  EXPECT_TRUE(reads_as(with_row("7......8"), {"5: the row has 8 cells", kHard}));
  EXPECT_TRUE(reads_as(with_row("7........8"), {"5: the row has 10 cells", kHard}));
  EXPECT_TRUE(reads_as(with_row("7...O...8"), {"5: r5c5 holds 'O'", kHard}));
  EXPECT_TRUE(
      reads_as(replaced(rows_of(kEasy, " "), "7 . . .", "7 . 45 ."), {"5: r5c3 holds '45'"}));
}

TEST(Block, AShortRowOfASmallGridIsNoTitle) {
  const std::string small = "1..4.3..2...4..1";
  for (const char* between : {"", " ", "|", ",", "\t"}) {
    const std::string rows = rows_of(small, between);
    const std::size_t cell = 1 + std::string_view(between).size();
    for (std::size_t row = 2; row <= 4; ++row) {
      const std::string broken = std::string(rows).erase(row * rows.size() / 4 - 1 - cell, cell);
      EXPECT_TRUE(reads_as(lines({broken, rows}), {fmt::format("{}: has 3 cells", row), small}));
    }
  }
  EXPECT_TRUE(reads_as("1..\n.3..\n2...\n4..1\n", {"2: found 3 rows"}));
  EXPECT_TRUE(reads_as(lines({"123", rows_of(small), "124", rows_of(small)}), {small, small}));
}

TEST(Block, ALongRunOfGridsIsReadInPieces) {
  std::string text;
  for (int i = 0; i < 1200; ++i) text += rows_of(kEasy);
  EXPECT_EQ(read_all(text), Readings(1200, kEasy));
}

TEST(Block, TakesQqwingsGridsWithSolutionsAndRemarks) {
  EXPECT_TRUE(reads_as(
      rows_of(kEasy) + "\n" + rows_of(kEasySolution) +
          "\n1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 3)\nTime: 4.075 milliseconds\n" +
          rows_of(kHard) + "\n2 puzzles generated in 0.004308 seconds.\n",
      {kEasy, kHard}));
}

TEST(Sheet, TakesAnyDelimiterAndBlank) {
  for (const char* delimiter : {",", ";", "\t", ", ", "|"}) {
    for (const char* blank : {"0", "_", "", "\"\"", "0.0"}) {
      if (*delimiter == '|' && std::string_view(blank).size() > 1) continue;
      EXPECT_TRUE(reads_as(replaced(rows_of(kHard, delimiter, "\r\n"), ".", blank), {kHard}));
    }
  }
  EXPECT_TRUE(reads_as(",3,,2\n,,4,\n,1,,\n3,,2,\n", {".3.2..4..1..3.2."}));
}

TEST(Sheet, DropsMarginsTitlesAndAnIndex) {
  for (const char* blank : {"0", ""}) {
    const auto sheet = [&](const char* end) {
      return replaced(rows_of(kEasy, ",", end), ".", blank);
    };
    EXPECT_TRUE(reads_as(sheet(",\n") + ",,,,,,,,,\n", {kEasy}));
    EXPECT_TRUE(reads_as("Monday,,,,,,,,\n,,,,,,,,\n" + sheet("\n") + ",,,,,,,,\n", {kEasy}));
    EXPECT_TRUE(reads_as(",,,,,,,,,\n," + sheet("\n,") + "\n", {kEasy}));
    EXPECT_TRUE(reads_as(sheet("\n") + ",,,,,,,,\n" + sheet("\n") + ",,,,,,,,\n" + sheet("\n"),
                         {kEasy, kEasy, kEasy}));
    std::string frame = ",0,1,2,3,4,5,6,7,8\n";
    for (int row = 0; row < 9; ++row)
      frame += std::to_string(row) + ',' + rows_of(kEasy, ",").substr(18 * row, 18);
    EXPECT_TRUE(reads_as(replaced(frame, ".", blank), {kEasy}));
  }
}

TEST(Sheet, AnEmptyRowIsKeptWhereItMustBeAndReportedWhereItMayBe) {
  const std::string puzzle = "........." + kEasy.substr(9);
  const std::string sheet = replaced(rows_of(puzzle, ","), ".", "");
  EXPECT_TRUE(reads_as(sheet, {puzzle}));
  EXPECT_TRUE(reads_as(sheet + ",,,,,,,,\n", {"2: write blanks as 0"}));
}

TEST(Sheet, PointsAtACellOfText) {
  EXPECT_TRUE(reads_as(replaced(replaced(rows_of(kEasy, ","), "9,.,.,3", "9,n/a,.,3"), ".", ""),
                       {"2: r2c2 holds 'n/a'"}));
}

TEST(Block, TakesArraysOfRealsAndMissingValues) {
  const auto with_cells = [](const char* blank, const char* after, const char* between) {
    std::string text;
    for (std::size_t cell = 0; cell < kHard.size(); ++cell) {
      text += kHard[cell] == '.' ? blank : kHard[cell] + std::string(after);
      text += cell % 9 == 8 ? "\n" : between;
    }
    return text;
  };
  for (const char* between : {" ", ",", "\t", "\n"}) {
    for (const char* after : {".000000000000000000e+00", ".000000", ".00E+00", ".000e+00", "."}) {
      EXPECT_TRUE(
          reads_as(with_cells(('0' + std::string(after)).c_str(), after, between), {kHard}));
    }
    for (const char* blank : {"NA", "nan", "<NA>", "None"}) {
      EXPECT_TRUE(reads_as(with_cells(blank, "", between), {kHard}));
    }
  }
  EXPECT_TRUE(
      reads_as(replaced(with_cells("0.0", ".0", " "), "3.0", "3.5"), {"2: r2c3 holds '3.5'"}));

  std::string printed = "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n";
  for (int row = 0; row < 9; ++row) {
    printed += fmt::format("[{},] {}", row + 1, rows_of(kEasy, " ").substr(18 * row, 18));
  }
  EXPECT_TRUE(reads_as(replaced(printed, ".", "NA"), {kEasy}));
}

TEST(Block, TakesMiniZincsData) {
  const std::string zeros = with_zeros(kEasy);
  for (const std::string& array :
       {"array2d(1..9, 1..9, [\n" + rows_of(zeros, ",", ",\n") + "])",
        "array2d(1..N, 1..N, [" + rows_of(zeros, ",", ",").substr(0, 161) + "])",
        "[|\n" + replaced(rows_of(kEasy, ", ", " |\n"), ".", "_") + "]"}) {
    EXPECT_TRUE(reads_as("% a comment\nN = 9;\nstart = " + array + ";\n", {kEasy}));
  }
}

TEST(Block, TakesACellToALine) {
  const std::string column = rows_of(with_zeros(kEasy), "\n");
  EXPECT_TRUE(reads_as("value\n" + column + rows_of(kHard, "\n", "\n\n"), {kEasy, kHard}));
  EXPECT_TRUE(reads_as(rows_of("1..4.3..2...4..1", "\n"), {"1..4.3..2...4..1"}));
  EXPECT_TRUE(reads_as(without_line(column, 7), {"1: found 80 cells"}));
}

const ReadOptions kCommandLine{.has_command_line = true};

TEST(Block, AnotherBlankNamesTheOptionThatReadsIt) {
  for (const char* blank : {"+", "?", "o", "■", "n/a", "empty"}) {
    const std::string text = replaced(rows_of(kEasy, ","), ".", blank);
    EXPECT_TRUE(reads_as(text, {kEasy}, {.blank = blank}));
    EXPECT_THAT(read_all(text, kCommandLine).at(0), testing::HasSubstr("--blank"));
  }
  for (const char* blank : {"+", "?", "o", "#", " "}) {
    EXPECT_TRUE(reads_as(replaced(kEasy, ".", blank), {kEasy}, {.blank = blank}));
    EXPECT_THAT(read_all(replaced(kEasy, ".", blank), kCommandLine).at(0),
                testing::HasSubstr("--blank"));
  }
  EXPECT_TRUE(reads_as(replaced(rows_of(kEasy, " "), ".", "99"), {kEasy}, {.blank = "99"}));
  const std::string spaced = replaced(rows_of(kEasy), ".", " ");
  for (const std::string& text : {spaced, replaced(spaced, "  \n", "\n")}) {
    EXPECT_TRUE(reads_as(text, {kEasy}, {.blank = " "}));
    EXPECT_THAT(read_all(text), testing::AllOf(testing::Not(testing::IsEmpty()),
                                               testing::Each(testing::HasSubstr("spaces"))));
  }
}

TEST(Block, OnlyACommandLineIsToldOfItsOptions) {
  const std::string rows = rows_of(kEasy);
  for (const std::string& text :
       {replaced(kEasy, ".", "?"), replaced(rows, ".", "?"), replaced(rows, ".", "~"),
        replaced(rows, ".", " "), "[Puzzle]\n" + replaced(rows, ".", "?"),
        "0G" + std::string(254, '.'), std::string("\x89PNG\r\n")}) {
    const auto names_an_option = testing::ContainsRegex("--[a-z]|redgrid scan");
    EXPECT_THAT(read_all(text, kCommandLine).at(0), names_an_option);
    EXPECT_THAT(read_all(text), testing::Each(testing::Not(names_an_option)));
    EXPECT_THAT(read_all(text).at(0), testing::ContainsRegex("dot|scanned"));
  }
}

TEST(Block, AGridWithAnUnknownBlankKeepsItsPlaceAmongOthers) {
  const auto among_others = [](const std::string& rows) {
    return lines({rows_of(kEasy), "Next", rows, rows_of(kEasy)});
  };
  Random random(1);
  for (const char* blank : {"o", "~", "$", "#", "%"}) {
    for (const char* between : {"", " "}) {
      const std::string text = among_others(replaced(rows_of(kHard, between), ".", blank));
      EXPECT_THAT(read_all(text),
                  testing::ElementsAre(kEasy, testing::HasSubstr("blank as a dot"), kEasy));
      EXPECT_TRUE(reads_as(text, {kEasy, kHard, kEasy}, {.blank = blank}));
      for (const int size : {4, 6, 12, 16, 25}) {
        const std::string rows = rows_of(to_line(some_puzzle(size, random)), between);
        EXPECT_GT(read_all(among_others(replaced(rows, ".", blank))).size(), 2U) << rows << blank;
      }
    }
  }
  const std::string notes = lines({"# 12", "# 2027/01/04", "2027/01/05", "12:30:45", "Day 1 of 3"});
  EXPECT_TRUE(reads_as(notes + notes + rows_of(kEasy), {kEasy}));
}

TEST(Block, AnUnknownBlankIsNamedEvenWhereTheRowsPassForText) {
  for (const char* blank : {"o", "~", "$"}) {
    for (const char* between : {"", " "}) {
      const std::string text = replaced(rows_of(kEasy, between), ".", blank);
      EXPECT_TRUE(reads_as(text, {"1: give --blank"}, kCommandLine));
      EXPECT_TRUE(reads_as(text, {kEasy}, {.blank = blank}));
    }
  }
  EXPECT_TRUE(reads_as(lines({kHard, "oo3o2o6oo"}), {kHard, "2: give --blank"}, kCommandLine));
  EXPECT_EQ(read_all(lines({kHard, "not a puzzle"})).at(1),
            "2: expected a puzzle, but found 'not a puzzle'");
}

TEST(Block, ReadsOrNamesLatex) {
  const std::string rows = "|" + rows_of(replaced(kHard, ".", " "), "|", "|.\n|");
  EXPECT_TRUE(
      reads_as("\\begin{sudoku}\n" + rows.substr(0, rows.size() - 1) + "\\end{sudoku}\n", {kHard}));
  const std::string table = "\\begin{tabular}{ccc}\n" + rows_of(kEasy, " & ", " \\\\\n");
  EXPECT_THAT(read_all(table).at(0), testing::HasSubstr("LaTeX"));
}

TEST(Block, ARowWithAnEIsNoRoundedNumber) {
  const std::string line = ".....6.7..4..E151.234567.9...E16" + std::string(224, '.');
  EXPECT_TRUE(reads_as(rows_of(line), {line}));
}

TEST(Block, PaddingAmongCandidatesIsNoBlank) {
  EXPECT_TRUE(
      reads_as("| 23  123 | 14  134 |\n| 3   4   | 1   2   |\n| 234 23  | 124 14  |\n| 1   2   | 3 "
               "  4   |\n",
               {".....4.2....1.3."}));
}

TEST(Sheet, ADamagedFirstRowIsNoTitle) {
  const std::string rest = replaced(rows_of(kEasy, ",").substr(18), ".", "");
  EXPECT_TRUE(reads_as(",,3,,oops,,,,\n" + rest + ",,,,,,,,\n", {"1: r1c5 holds 'oops'"}));
  EXPECT_TRUE(reads_as("Puzzle,3,,,,,,,\n,,3,,2,,6,,\n" + rest, {kEasy}));
}

}  // namespace
}  // namespace redgrid::formats
