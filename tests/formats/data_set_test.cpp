#include <numeric>

#include "formats/reading.hpp"
#include "redgrid/formats/csv.hpp"

namespace redgrid::formats {
namespace {

/// Two rows under the header, in which P stands for the puzzle and S for its solution.
std::string table(const std::string& header, const std::string& row) {
  return header + replaced(replaced(row, "P", with_zeros(kEasy)), "S", kEasySolution) +
         replaced(replaced(row, "P", kHard), "S", kHardSolution);
}

TEST(DataSet, FindsThePuzzlesColumn) {
  const std::pair<const char*, const char*> layouts[] = {
      {"quizzes,solutions\n", "P,S\n"},
      {"id,puzzle,solution,clues,difficulty\n", "7,P,S,24,2.2\n"},
      {"source,question,answer,rating\n", "\"a, b\",P,S,0\n"},
      {"verdict,solution,puzzle\n", "unique,S,P\n"},
      {"SOLUTION,START\n", "S,P\n"},
      {"puzzle,givens\n", "12,P\n"},
      {"Export of March\n\n\"Puzzle\", \"Solution\"\n", "\"P\", \"S\"\r\n,\r\n"},
      {"puzzle,note\n", "P,\"two\nlines, \"\"quoted\"\"\"\n"},
      {"note,puzzle\n", "\"two\nlines\",P\n"},
      {"puzzle,note\n", "P,\"never closed\n"},
      {"id,puzzle\n", "#1,P\n"},
      {"", "P,S\n"},
      {"", "3,P,S\n"},
      {"Sudoku, easy\n", "P\n"},
  };
  for (const auto& [header, row] : layouts) {
    for (const char* delimiter : {",", ";", "\t"}) {
      EXPECT_TRUE(reads_as(replaced(table(header, row), ",", delimiter), {kEasy, kHard}));
    }
  }
}

TEST(DataSet, NeverReadsTheSolutionInPlaceOfADamagedPuzzle) {
  const std::string header = "puzzle,solution\n";
  for (const std::string& field :
       {std::string(), std::string("n/a"), std::string("3020600"), kEasy.substr(0, 80)}) {
    const std::string row = fmt::format("{},{}\n", field, kEasySolution);
    EXPECT_TRUE(reads_as(table(header + row, "P,S\n").append(row), {"2: ", kEasy, kHard, "5: "}));
    EXPECT_TRUE(reads_as(table(row, "P,S\n") + row, {"1: ", kEasy, kHard, "4: "}));
  }
  EXPECT_TRUE(reads_as(table("puzzle,solution\n", "P,S\n") + kEasySolution,
                       {kEasy, kHard, "4: may be the solution"}));
  EXPECT_TRUE(reads_as(table("solution,rating\n", "S,2\n"), {"2: ", "3: "}));
}

TEST(DataSet, SaysWhatASpreadsheetHasDone) {
  for (const char* header : {"quizzes,solutions\n", "\n"}) {
    EXPECT_TRUE(
        reads_as(header + std::string("4.3E+78,8.6E+80\n"), {"2: a spreadsheet has rounded"}));
    EXPECT_TRUE(
        reads_as(header + with_zeros(kEasy).substr(2) + "," + kEasySolution, {"2: leading zeros"}));
  }
  EXPECT_TRUE(reads_as("4,3E+78;8,6E+80\n", {"1: a spreadsheet has rounded"}));
}

TEST(DataSet, ASpreadsheetsErrorIsNoComment) {
  EXPECT_TRUE(reads_as(table("puzzle,solution\n", "P,S\n") + "#NAME?," + kEasySolution,
                       {kEasy, kHard, "4: #NAME?"}));
  EXPECT_TRUE(reads_as("#VALUE!\n" + kEasy, {"1: #VALUE!", kEasy}));
}

TEST(DataSet, WithoutAHeaderTheSolutionMayComeFirst) {
  EXPECT_TRUE(reads_as(table("", "S,P\n"), {kEasy, kHard}));
}

TEST(DataSet, SkipsARemarkButNotARowThatHasOnlyAName) {
  const std::string rows = table("name,puzzle\n", "a,P\n");
  EXPECT_TRUE(reads_as(rows + "2 puzzles made in 1 second.,\n", {kEasy, kHard}));
  EXPECT_TRUE(reads_as(rows + "Third puzzle,\n", {kEasy, kHard, "4: missing"}));
}

TEST(DataSet, AHeaderAloneHoldsNoPuzzlesAndMayComeAgain) {
  EXPECT_TRUE(reads_as("puzzle,solution,verdict\n", {}));
  EXPECT_TRUE(reads_as(table("puzzle,solution\n", "P,S\n") + table("answer,question\n", "S,P\n") +
                           "2 puzzles generated\n",
                       {kEasy, kHard, kEasy, kHard}));
}

TEST(CsvRow, QuotesWhatWouldSplitAField) {
  EXPECT_EQ(csv_row({"plain", "", "a,b", "a;b", "say \"x\"", "two\nlines"}),
            "plain,,\"a,b\",\"a;b\",\"say \"\"x\"\"\",\"two\nlines\"\n");
}

TEST(CsvRow, TextCannotBecomeAFormula) {
  EXPECT_EQ(csv_row({"=1+1", "+1", "-A1", "@SUM(A1)", " =1", "\t1", "=\"a\""}),
            "'=1+1,'+1,'-A1,'@SUM(A1),' =1,\"'\t1\",\"'=\"\"a\"\"\"\n");
  EXPECT_EQ(csv_row({"-1.5", "7"}), "-1.5,7\n");
}

TEST(CsvRow, QuotesAGridThatWouldPassForANumber) {
  EXPECT_EQ(csv_row({kEasy, kEasySolution}), kEasy + ",\"" + kEasySolution + "\"\n");
}

TEST(DataSet, MayHaveAColumnForEachCell) {
  const auto cells = [](const std::string& line) {
    return ',' + rows_of(line, ",", ",").substr(0, 161);
  };
  std::string numbered;
  std::string named = "name";
  for (Cell cell = 0; cell < 81; ++cell) {
    numbered += fmt::format(",{}", cell);
    named += ',' + cell_name(Shape(), cell);
  }
  const std::string rows =
      fmt::format("1{}\n2{}\n", cells(with_zeros(kEasy)), replaced(cells(kHard), ".", ""));
  for (const std::string& header : {numbered + "\n", named + "\n", std::string()}) {
    EXPECT_TRUE(reads_as(header + rows, {kEasy, kHard}));
    EXPECT_TRUE(reads_as(replaced(header + rows, ",", ";"), {kEasy, kHard}));
  }
  EXPECT_TRUE(reads_as(named + ",level\nfirst" + cells(kEasy) + ",3\n", {kEasy}));
  EXPECT_TRUE(reads_as(named + "\n1" + cells(kEasy) + ",3\n", {"2: out of step"}));
  EXPECT_TRUE(
      reads_as("March" + std::string(81, ',') + "\n" + named + "\n" + rows, {kEasy, kHard}));
  EXPECT_TRUE(
      reads_as(replaced(named, ",r9c9", "\n1") + cells(kEasy).substr(0, 160), {"2: 80 cells"}));
  EXPECT_TRUE(
      reads_as(replaced(replaced(named, "r1c1,r1c2", "r1c2,r1c1"), "r", "y") + "\n1" + cells(kEasy),
               {"2: order"}));
  EXPECT_TRUE(reads_as("1024" + cells(kEasy), {kEasy}));
  EXPECT_TRUE(reads_as("1" + cells(kEasy), {"1: found 82 cells"}));
}

TEST(DataSet, FollowsTheNamesOfTheCells) {
  Random random(1);
  std::vector<Cell> order(81);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const std::function<std::string(Cell)> namings[] = {
      [](Cell cell) { return cell_name(Shape(), cell); },
      [](Cell cell) { return fmt::format("row_{}_col_{}", cell / 9, cell % 9); },
      [](Cell cell) { return fmt::format("c{}", cell); },
      [](Cell cell) { return fmt::format("Cell {:02}", cell + 1); }};
  for (const auto& name_of : namings) {
    std::string header = "id";
    std::string row = "1";
    for (const Cell cell : order) {
      header += ',' + name_of(cell);
      row += {',', kEasy[cell]};
    }
    EXPECT_TRUE(reads_as(lines({header, row}), {kEasy})) << header;
  }
}

TEST(DataSet, TheCellsOfTheSolutionMayComeBeforeOrAfter) {
  std::string header = "id";
  for (int column = 0; column < 162; ++column)
    header += fmt::format(",{}{}", column < 81 ? 'a' : 'b', column % 81);
  const std::string puzzle = rows_of(with_zeros(kEasy), ",", ",");
  const std::string solution = rows_of(kEasySolution, ",", ",");
  for (std::string row : {puzzle + solution, solution + puzzle}) {
    row.insert(0, "1,");
    row.pop_back();
    EXPECT_TRUE(reads_as(lines({header, row, row}), {kEasy, kEasy}));
  }
}

}  // namespace
}  // namespace redgrid::formats
