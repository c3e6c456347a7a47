#include "formats/reading.hpp"

namespace redgrid::formats {
namespace {

const std::string kSmall = "1..4.3..2...4..1";

TEST(Line, TakesEachKindOfBlank) {
  for (const char* blank : {".", "0", "_", "-", "*", "x", "X"}) {
    EXPECT_TRUE(reads_as(replaced(kEasy, ".", blank) + "\n" + kHard, {kEasy, kHard}));
  }
}

TEST(Line, IgnoresWhatFollowsTheCells) {
  for (const std::string& tail :
       {std::string(" #Medium"), std::string("#1"), std::string(" row duplicate"),
        std::string(",a,,11.9"), std::string("\t7.2"), ":1:" + kEasySolution,
        std::string(" https://example.org/?bd=1"), std::string(";https://example.org/?bd=1"),
        std::string(" 5"), std::string(" (hard) rating=11.9")}) {
    EXPECT_TRUE(reads_as(fmt::format("{0}{2}\n{1}{2}\r\n", kEasy, kHard, tail), {kEasy, kHard}));
  }
}

TEST(Line, FindsTheCellsAfterANameHashOrNumber) {
  for (const char* head : {"0005097c6c31 ", "000509706031 ", "17. ", "Puzzle 3: ", "  ", "12,",
                           "3f2504e0-4f89-11d3-9a0c-0305e82c3301,", "2024010112000001,"}) {
    EXPECT_TRUE(reads_as(head + with_zeros(kEasy) + "  7.0\n", {kEasy}));
  }
}

TEST(Line, TakesCellsInQuotesGroupsOrFields) {
  const std::string zeros = with_zeros(kEasy);
  for (const std::string& text :
       {'"' + kEasy + '"', '\'' + zeros, rows_of(kEasy, "", " "), rows_of(zeros, "", "/"),
        rows_of(kEasy, " ", " "), rows_of(zeros, ",", ","), rows_of(zeros, "", "|"),
        replaced(rows_of(kEasy, ";", ";"), ".", "").substr(0, 112)}) {
    EXPECT_TRUE(reads_as(text, {kEasy}));
  }
}

TEST(Line, SkipsTitlesCommentsAndEmptyLines) {
  for (const char* title :
       {"Top 95", "49151", "2024-03-17", "# 1 2 3 4", "% easy", "// 123456789", "easy ones",
        "Список", "http://example.org/top95.txt", "==========", "[Easy]", "```"}) {
    EXPECT_TRUE(
        reads_as(lines({title, kEasy, "", " ", "#" + kEasy, "Hard", kHard}), {kEasy, kHard}));
  }
}

TEST(Line, ReportsALineOfTheWrongLengthAndGoesOn) {
  EXPECT_TRUE(
      reads_as(kEasy.substr(1) + "\n" + kHard + "\n" + kEasy + "1\n" + kEasy + kHard + "\n" + kHard,
               {"1: found 80 cells", kHard, "3: found 82 cells", "4: found 162 cells", kHard}));
}

TEST(Line, NoCutOfAPuzzleIsSkippedOrRead) {
  for (const std::string& puzzle : {kEasy, with_zeros(kHard)}) {
    for (std::size_t length = 4; length < puzzle.size(); ++length) {
      EXPECT_TRUE(reads_as(lines({kHard, puzzle.substr(0, length), kEasy}), {kHard, "2: ", kEasy}));
    }
  }
}

TEST(Line, NoWrongCharacterGivesAnotherPuzzle) {
  for (const char wrong : std::string_view("aO ,;:#|/?\t\"(+")) {
    for (std::size_t cell = 0; cell < kHard.size(); ++cell) {
      std::string line = kHard;
      line[cell] = wrong;
      if (line.starts_with('#')) continue;  // which makes it a comment
      EXPECT_TRUE(reads_as(lines({line, kEasy}), {"1: ", kEasy}));
    }
  }
}

TEST(Line, NamesTheCellWithAWrongCharacter) {
  EXPECT_TRUE(reads_as(replaced(kHard, "36", "3O"), {"1: r2c4 holds 'O'"}));
}

TEST(Line, NamesTheDamageInOneOfNineRows) {
  for (const char* between : {" ", "/", "|", ","}) {
    const auto with_row = [&](const char* row) {
      return lines({replaced(rows_of(kEasy, "", between), "7.......8", row), kHard});
    };
    EXPECT_TRUE(reads_as(with_row("7......8"), {"1: found 80 cells", kHard}));
    EXPECT_TRUE(reads_as(with_row("7........8"), {"1: found 82 cells", kHard}));
    EXPECT_TRUE(reads_as(with_row("7...O...8"), {"1: r5c5 holds 'O'", kHard}));
  }
}

TEST(Line, ReportsStrayWordsInAListSoThatItStaysInStep) {
  EXPECT_TRUE(reads_as(kEasy + "\nnot a puzzle\n123\n" + kHard,
                       {kEasy, "2: not a puzzle", "3: 123", kHard}));
  EXPECT_TRUE(reads_as("none\n" + kEasySolution + " multiple\n", {"1: none", kEasySolution}));
}

TEST(Line, AFullGridThatCompletesThePuzzleBeforeIsItsSolution) {
  const std::string text = kEasy + "\n" + kEasySolution + "\nNumber of Givens: 32\n" + kHard +
                           "\n" + kEasySolution + "\n" + kEasySolution + "\n";
  EXPECT_TRUE(reads_as(text, {kEasy, kHard, kEasySolution, kEasySolution}));
  EXPECT_TRUE(reads_as(text, {kEasy, kEasySolution, kHard, kEasySolution, kEasySolution},
                       {format_named("line")}));
  const std::string empty(81, '.');
  EXPECT_TRUE(reads_as(empty + "\n" + kEasySolution + "\n", {empty, kEasySolution}));
}

TEST(Line, SixteenLinesOfSixteenCellsCanBeSmallPuzzles) {
  for (const std::string& puzzle : {kSmall, std::string("1.....2..3.....4")}) {
    for (const int count : {1, 2, 16, 17, 32}) {
      std::string text;
      for (int i = 0; i < count; ++i) text += puzzle + "\n";
      EXPECT_TRUE(reads_as(text, Readings(count, puzzle)));
    }
  }
  EXPECT_TRUE(reads_as(kSmall + "\n1..4.3..2...4..5\n1..4.3..2...4..\n" + kSmall + " easy\n",
                       {kSmall, "2: r4c4 holds '5'", "3: 15 cells", kSmall}));
}

TEST(Line, SizesMayBeMixed) {
  Random random(1);
  Readings puzzles;
  std::string text;
  for (const int size : {9, 4, 6, 25, 8, 16, 4, 12, 9})
    text += puzzles.emplace_back(to_line(some_puzzle(size, random))) + "\n";
  EXPECT_TRUE(reads_as(text, puzzles));
}

TEST(Line, ALineOverTheLimitIsOneError) {
  EXPECT_TRUE(reads_as(kEasy + "\n" + std::string(3 << 20, '1') + "\r\n" + kHard + "\nx",
                       {kEasy, "2: 1 MiB", kHard, "4: "}));
}

TEST(Line, AnInputOfOnlyTextIsAnErrorButAnEmptyOneIsNot) {
  EXPECT_TRUE(reads_as("\nDear reader,\nthere is none.\n", {"2: no puzzle found"}));
  EXPECT_TRUE(reads_as("", {}));
  EXPECT_TRUE(reads_as("# none yet\n\n", {}));
  EXPECT_TRUE(reads_as("#1 " + kEasy + "\n#2 " + kHard, {"1: every puzzle is in a comment"}));
}

TEST(Line, FromOverridesTheGuess) {
  EXPECT_TRUE(reads_as(kEasy, {"1: not in the format 'grid'"}, {format_named("grid")}));
  EXPECT_TRUE(reads_as(kEasy, {"1: a sukaku has 729"}, {format_named("sukaku")}));
  EXPECT_TRUE(reads_as("..3.2.6..\n", {"1: found 9 cells"}, {format_named("line")}));
}

TEST(ReadOne, WantsExactlyOne) {
  EXPECT_EQ(read_one("Title\n" + kEasy).givens, from_line(kEasy));
  for (const std::string& text : {std::string(), lines({kEasy, kHard}), kEasy.substr(1)}) {
    EXPECT_THROW(read_one(text), Error);
  }
}

TEST(Reader, DoesNotWaitOnceItHasAPuzzle) {
  const std::string text = kEasy + "\n" + rows_of(kHard) + "\n" + kEasy.substr(0, 40);
  int reads = 0;
  const auto source = [&](std::span<char> buffer) {
    return ++reads == 1 ? text.copy(buffer.data(), buffer.size()) : 0;
  };
  Reader reader(source, {}, [] { return false; });
  std::vector<PackedGrid> grids;
  EXPECT_EQ(reader.read_plain(grids, 100), 1);
  EXPECT_EQ(grids, std::vector{from_line(kEasy).packed()});
  EXPECT_EQ(reader.next().value().line, 2);
  EXPECT_FALSE(reader.next_irregular());
  EXPECT_EQ(reads, 1);
}

TEST(Line, ASecondPuzzleIsNoCommentButMayBeAField) {
  EXPECT_TRUE(reads_as(kEasy + " " + kHard + "\n", {"1: a second puzzle"}));
  EXPECT_TRUE(reads_as(kEasy + "  " + with_zeros(kHard) + " 7.2\n", {"1: a second puzzle"}));
  EXPECT_TRUE(reads_as(kEasy + " " + kEasySolution + "\n", {kEasy}));
  EXPECT_TRUE(reads_as(kEasy + " # " + kHard + "\n", {kEasy}));
  EXPECT_TRUE(reads_as(kEasy + "," + kHard + "\n", {kEasy}));
  for (const char* list : {"['A', 'B']", R"(puzzles = ["A","B"])", R"(c("A", "B"))"}) {
    const std::string text = replaced(list, "A", kEasy);
    EXPECT_TRUE(reads_as(replaced(text, "B", kHard), {"1: a second puzzle"}));
    EXPECT_TRUE(reads_as(replaced(text, "B", '4' + kEasy.substr(1)), {kEasy}));
  }
}

TEST(Line, ADamagedFirstLineIsNoTitle) {
  for (const char* first : {"..3.2", "003020600", "1,n/a,2.5", "1,#VALUE!", "nan"}) {
    EXPECT_TRUE(reads_as(lines({first, kEasy}), {"1: ", kEasy}));
  }
}

}  // namespace
}  // namespace redgrid::formats
