// No format may drop a rule, or the boxes that a grid is drawn with.

#include <fmt/format.h>

#include "formats/reading.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

const std::string kJigsaw =
    "111122333111222333112222333444455666444555666445555666777888899777888999777889999";
const std::string kBoxes =
    "111222333111222333111222333444555666444555666444555666777888999777888999777888999";
const std::string kSix = "1....2.3..4...5........6.2..1.4....3";

std::string with_json_field(const std::string& name, const std::string& value) {
  return fmt::format(R"({{"puzzle":"{}","{}":{}}})", kEasy, name, value);
}

/// The rows of a grid, with `bar` after every `width` cells and `border` after every `height` rows.
std::string drawn(const std::string& line, std::size_t size, std::size_t width, const char* bar,
                  std::size_t height, const char* border) {
  std::string text;
  for (std::size_t cell = 0; cell < line.size(); ++cell) {
    text += line[cell];
    text += (cell + 1) % size == 0 ? "\n" : (cell + 1) % width == 0 ? bar : " ";
    if ((cell + 1) % (size * height) == 0) text += border;
  }
  return text;
}

TEST(Rules, OneListOfWordsServesEveryFormat) {
  for (const char* name : {"killerCages", "thermos", "arrows", "rules", "XV", "regions"}) {
    const std::string refusal = fmt::format("'{}'", name);
    EXPECT_TRUE(reads_as(with_json_field(name, "true"), {"1: " + refusal}));
    EXPECT_TRUE(reads_as(with_json_field(name, "[[0,1]]"), {"1: " + refusal}));
    EXPECT_TRUE(reads_as(fmt::format(R"({{"a":["{0}","{0}"],"{1}":1}})", kEasy, name),
                         {"1: " + refusal, "1: " + refusal}));
    EXPECT_TRUE(reads_as(with_json_field("options", fmt::format(R"({{"{}":true}})", name)),
                         {"1: " + refusal}));
    for (const char* column : {"puzzle", "start"}) {
      EXPECT_TRUE(reads_as(fmt::format("{0},{1}\n{2},\n{2},yes\n", column, name, kEasy),
                           {kEasy, "3: " + refusal}));
    }
    EXPECT_TRUE(
        reads_as(fmt::format("<opensudoku><game data='{}' {}='1'/></opensudoku>", kEasy, name),
                 {"1: " + refusal}));
    EXPECT_TRUE(reads_as(fmt::format("http://a.org/#/play?puzzle={}&{}=1", kEasy, name),
                         {"1: " + lower(refusal)}));
  }
  EXPECT_TRUE(reads_as(with_json_field("type", R"("Killer Sudoku")"), {"1: 'Killer Sudoku'"}));
}

TEST(Rules, ASwitchIsReadFromEveryFormat) {
  const std::pair<const char*, const char*> switches[] = {
      {"anti_knight", " anti-knight"},
      {"antiKing", " anti-king"},
      {"NONCONSECUTIVE", " nonconsecutive"},
      {"is_diagonal", " falling-diagonal rising-diagonal"}};
  for (const auto& [name, rules] : switches) {
    const std::string variant = kEasy + rules;
    EXPECT_TRUE(reads_as(with_json_field(name, "true"), {variant}));
    EXPECT_TRUE(reads_as(with_json_field(name, "[[0,1]]"), {fmt::format("1: '{}'", name)}));
    EXPECT_TRUE(
        reads_as(fmt::format(R"({{"a":["{0}","{0}"],"{1}":1}})", kEasy, name), {variant, variant}));
    EXPECT_TRUE(
        reads_as(with_json_field("options", fmt::format(R"({{"{}":true}})", name)), {variant}));
    EXPECT_TRUE(
        reads_as(fmt::format("puzzle,{0}\n{1},\n{1},yes\n", name, kEasy), {kEasy, variant}));
    EXPECT_TRUE(reads_as(
        fmt::format("<opensudoku><game data='{}' {}='1'/></opensudoku>", kEasy, name), {variant}));
    EXPECT_TRUE(
        reads_as(fmt::format("http://a.org/#/play?puzzle={}&{}=1", kEasy, name), {variant}));
  }
}

TEST(Rules, ACagesTotalUnderAnotherKeyIsNotDropped) {
  const std::string document =
      R"({"size":4,"grid":[ROW,ROW,ROW,ROW],"killercage":[{"cells":["R1C1","R1C2"],"KEY":3}]})";
  const auto with_key = [&](const char* key) {
    return replaced(replaced(document, "ROW", "[{},{},{},{}]"), "KEY", key);
  };
  EXPECT_TRUE(reads_as(with_key("value"), {std::string(16, '.') + " cage"}));
  EXPECT_TRUE(reads_as(with_key("sum"), {"1: 'sum'"}));
}

TEST(Rules, AFieldThatAddsNothingIsNoRule) {
  const std::pair<const char*, std::string> fields[] = {
      {"anti_knight", "false"},
      {"cages", "[]"},
      {"diagonal", "0"},
      {"thermos", "null"},
      {"variant", R"("Classic")"},
      {"rules", R"("Normal 9x9 sudoku rules apply.")"},
      {"symmetry", R"("diagonal")"},
      {"diagonal_symmetry", "true"},
      {"ranking", "3"},
      {"region", R"("Europe")"},
      {"type", R"("daily")"},
      {"constraints", R"({"diagonal":false})"},
      {"box_width", "3"},
      {"regions", '"' + kBoxes + '"'}};
  for (const auto& [name, value] : fields)
    EXPECT_TRUE(reads_as(with_json_field(name, value), {kEasy}));
}

TEST(Rules, AMapOfRegionsIsFoundWhereverItStands) {
  const std::string in_letters = to_line(from_line(kJigsaw), {"ABCDEFGHI"});
  const std::string from_zero = to_line(from_line(kJigsaw), {"012345678"});
  const std::string jigsaw = kEasy + " " + kJigsaw;
  for (const std::string& map : {kJigsaw, in_letters, from_zero}) {
    for (const char* between : {" ", ",", "\t", ":7:"}) {
      EXPECT_TRUE(reads_as(fmt::format("{}{}{}\n", kEasy, between, map), {jigsaw}));
    }
    EXPECT_TRUE(reads_as(rows_of(kEasy) + "\n" + rows_of(map), {jigsaw}));
    EXPECT_TRUE(reads_as(rows_of(kEasy, " ") + "Shapes:\n" + rows_of(map, " "), {jigsaw}));
    EXPECT_TRUE(reads_as(with_json_field("layout", '"' + map + '"'), {jigsaw}));
    EXPECT_TRUE(
        reads_as(fmt::format("puzzle,shape\n{0},{1}\n{0},{1}\n", kEasy, map), {jigsaw, jigsaw}));
  }
  EXPECT_TRUE(reads_as(lines({kHard, kEasy, kJigsaw, kHard, in_letters}),
                       {kHard, jigsaw, kHard + " " + kJigsaw}));
  EXPECT_TRUE(reads_as(lines({kEasy + " " + kBoxes, kEasy + " " + kEasySolution}), {kEasy, kEasy}));
}

TEST(Rules, APuzzleIsNotItsOwnMapOfRegions) {
  const std::string clashing = "11121322332...3.";
  EXPECT_TRUE(reads_as("puzzle,placed\n" + clashing + ",\n", {clashing}));
  EXPECT_TRUE(reads_as("http://localhost/#/play?puzzle=" + clashing, {clashing}));
}

TEST(Boxes, OtherThanTheBoardsAreReadHoweverTheyAreDrawn) {
  const std::pair<const char*, const char*> styles[] = {
      {" | ", "----+-----+----\n"}, {"|", ""}, {"  ", "\n"}, {" ", "-----------\n"}, {" ║ ", ""}};
  for (const auto& [bar, border] : styles) {
    EXPECT_TRUE(reads_as(drawn(kSix, 6, 3, bar, 2, border), {kSix}));
    EXPECT_TRUE(reads_as(drawn(kSix, 6, 2, bar, 3, border), {kSix + " 3x2"}));
  }
  const std::string table = drawn(kSix, 6, 2, "┃", 6, "");
  EXPECT_TRUE(reads_as(replaced(table, " ", "│"), {kSix + " 3x2"}));
  EXPECT_TRUE(reads_as(fmt::format(R"({{"puzzle":"{}","boxHeight":3}})", kSix), {kSix + " 3x2"}));

  Random random(1);
  const std::string twelve = to_line(some_puzzle(12, random));
  EXPECT_TRUE(reads_as(drawn(twelve, 12, 4, " | ", 3, "\n"), {twelve}));
  EXPECT_TRUE(reads_as(drawn(twelve, 12, 3, " | ", 4, "\n"), {twelve + " 4x3"}));
  EXPECT_TRUE(reads_as(drawn(twelve, 12, 6, " | ", 2, "\n"), {twelve + " 2x6"}));
}

TEST(Boxes, OfAJigsawNeedAllTheirWallsButOneMisplacedBarIsASlip) {
  std::string jigsaw;
  for (std::size_t cell = 0; cell < kEasy.size(); ++cell) {
    jigsaw += kEasy[cell];
    jigsaw += cell % 9 == 8 ? "\n" : kJigsaw[cell] == kJigsaw[cell + 1] ? "   " : " | ";
  }
  EXPECT_TRUE(reads_as(jigsaw, {"1: irregular"}));
  EXPECT_TRUE(
      reads_as("+---+---+---+---+\n"
               "| 1   .   . | . |\n"
               "+   +---+---+   +\n"
               "| . | .   . | . |\n"
               "+---+   +   +   +\n"
               "| . | .   2 | . |\n"
               "+   +---+---+   +\n"
               "| .   .   . | 3 |\n"
               "+---+---+---+---+\n",
               {"1.........2....3 1112133243324442"}));
  EXPECT_TRUE(reads_as(replaced(drawn(kEasy, 9, 3, "|", 9, ""), "7 . .|.", "7 .|. ."), {kEasy}));
}

TEST(Boxes, ThatAreDrawnReadBackAndThoseInPiecesAreNotDrawn) {
  Random random(1);
  int drawings = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const int size = std::array{4, 6, 9}[trial % 3];
    Rules rules{.size = size};
    for (int swaps = 1 + random.below(2); swaps > 0; --swaps) {
      const int cell = random.below(size * size - size - 1);
      std::swap(rules.boxes[cell], rules.boxes[cell + size + random.below(2)]);
    }
    const Entry entry{Grid(Shape(rules))};
    try {
      const std::string text = Writer(format_named("grid")).write(entry);
      EXPECT_TRUE(reads_as(text, {describe({.entry = entry})})) << text;
      drawings += static_cast<int>(entry.givens.shape().is_jigsaw());
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr("cannot hold"));
    }
  }
  EXPECT_GT(drawings, 10);
}

}  // namespace
}  // namespace redgrid::formats
