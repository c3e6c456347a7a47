#include <algorithm>

#include <fmt/format.h>

#include "formats/reading.hpp"
#include "redgrid/formats/json.hpp"

namespace redgrid::formats {
namespace {

std::string array_of(const std::string& line, const char* row_end, const char* blank = "0") {
  const std::string cells = replaced(rows_of(line, ",", row_end), ".", blank);
  return '[' + cells.substr(0, cells.size() - std::string_view(row_end).size()) + ']';
}

std::string flat(const std::string& line, const char* blank = "0") {
  return array_of(line, ",", blank);
}
std::string nested(const std::string& line, const char* blank = "0") {
  return '[' + array_of(line, "],\n[", blank) + ']';
}

std::string ipuz(const std::string& more, const std::string& kind = "sudoku") {
  return R"({"version":"http://ipuz.org/v2","kind":["http://ipuz.org/)" + kind + R"(#1"],)" + more +
         R"("puzzle":)" + nested(kEasy) + "}";
}

TEST(Json, TakesFlatAndNestedArraysWithAnyBlank) {
  for (const char* blank : {"0", "\"0\"", "-1", "null", "\"\"", "\".\"", "0.0"}) {
    EXPECT_TRUE(reads_as(flat(kEasy, blank) + "\n" + nested(kHard, blank), {kEasy, kHard}));
  }
  EXPECT_TRUE(reads_as(replaced(replaced(nested(kEasy), "[", "[\n  "), ",", ",\n  "), {kEasy}));
  EXPECT_TRUE(reads_as("[1,0,0,4,0,3,0,0,2,0,0,0,4,0,0,1]", {"1..4.3..2...4..1"}));
  EXPECT_TRUE(reads_as(R"(["1..4",".3..","2...","4..1"])", {"1..4.3..2...4..1"}));
}

TEST(Json, TakesListsAndObjects) {
  const auto object = [](const std::string& puzzle) {
    return R"({"solution":")" + kEasySolution + R"(","Puzzle":)" + puzzle + R"(,"note":"]}\""})";
  };
  const std::string objects = '[' + object('"' + kEasy + '"') + ",\n" + object(nested(kHard)) + ']';
  const std::string texts[] = {objects,
                               R"({"title":"Two","puzzles":)" + objects + "}",
                               "Exported today\n" + objects,
                               '[' + flat(kEasy) + ',' + flat(kHard) + ']',
                               '[' + nested(kEasy) + ',' + nested(kHard) + ']',
                               "[\"" + kEasy + "\",\"" + kHard + "\"]"};
  for (const std::string& text : texts) EXPECT_TRUE(reads_as(text, {kEasy, kHard}));
}

TEST(Json, FindsPuzzlesUnderAnyKeysInTheirOrder) {
  const std::string texts[] = {
      R"({"tough":[EASY],"easy":[HARD]})",
      R"({"z":EASY,"times":[9,8,7,6,5,4,3,2,1,0,9,8,7,6,5,4],"a":HARD})",
      R"({"data":{"days":[{"value":EASY,"solution":FULL,"clues":32},{"value":HARD}]}})",
      R"([{"start":EASY,"end":FULL},{"puzzle":{"grid":HARD,"id":7}}])",
      R"([{"question":"Solve this puzzle","grid":EASY},{"clues":[],"start":HARD}])",
      R"({"id":"3f2504e0-4f89-11d3-9a0c-0305e82c3301","sudoku":{"a":EASY,"b":HARD}})"};
  const std::function<std::string(const std::string&)> forms[] = {
      [](const std::string& line) { return flat(line); },
      [](const std::string& line) { return nested(line, "null"); },
      [](const std::string& line) { return '"' + line + '"'; },
      [](const std::string& line) { return '"' + rows_of(line, " ", "\\n") + '"'; },
      [](const std::string& line) {
        return "[\"" + rows_of(line, "", "\",\"").substr(0, 106) + "]";
      }};
  for (const std::string& text : texts) {
    for (const auto& form : forms) {
      const std::string easy =
          replaced(replaced(text, "EASY", form(kEasy)), "FULL", form(kEasySolution));
      EXPECT_TRUE(reads_as(replaced(easy, "HARD", form(kHard)), {kEasy, kHard}));
    }
  }
}

TEST(Json, ASolutionBesideItsPuzzleIsNoPuzzle) {
  const auto filled_in = [](std::string text) {
    text = replaced(replaced(text, "P1", '"' + kEasy + '"'), "S1", '"' + kEasySolution + '"');
    return replaced(replaced(text, "P2", nested(kHard)), "S2", nested(kHardSolution));
  };
  for (const char* text :
       {"[P1,S1,P2,S2]", "[P1,S1]\n[P2,S2]", "[[0,P1,S1],[1,P2,S2]]",
        R"({"columns":["puzzle","solution"],"index":[0,1],"data":[[P1,S1],[P2,S2]]})",
        R"({"data":[{"start":P1,"end":S1},{"start":P2,"end":S2}]})",
        R"([{"completion":S1,"prompt":P1},{"completion":S2,"prompt":P2}])",
        R"({"inputs":[P1,P2],"labels":[S1,S2]})", R"({"a":P1,"b":S1,"c":P2,"d":S2})",
        R"([{"id":"2024010112000001","x":P1},{"x":P2,"id":"2024010112000002"}])"}) {
    EXPECT_TRUE(reads_as(filled_in(text), {kEasy, kHard})) << text;
  }
  EXPECT_TRUE(reads_as(filled_in(R"({"grids":[P1,S1]})"), {kEasy, kEasySolution}));
  EXPECT_TRUE(reads_as(filled_in(R"({"a":P1,"b":S2,"c":P2})"), {kEasy, kHardSolution, kHard}));
  EXPECT_TRUE(
      reads_as(filled_in(R"({"a":S1,"b":P1})"), {kEasySolution, kEasy}, {format_named("json")}));
  EXPECT_TRUE(
      reads_as(replaced(filled_in(R"({"q":P1,"a":S1})"), "\"..3", "\".3"), {"1: 80 cells"}));
}

TEST(Json, ADamagedPuzzleUnderAnyKeyKeepsItsPlace) {
  EXPECT_TRUE(reads_as(fmt::format(R"({{"a":"{}","b":"{}"}})", kEasy.substr(1), kHard),
                       {"1: 80 cells", kHard}));
  EXPECT_TRUE(
      reads_as(fmt::format(R"({{"puzzle":"n/a","end":"{}"}})", kEasySolution), {"1: 'n/a'"}));
}

TEST(Json, ABadItemDoesNotStopTheRest) {
  const std::string good = R"({"puzzle":")" + kEasy + "\"}";
  EXPECT_TRUE(
      reads_as("[" + good + ",\n{\"solution\":\"" + kEasySolution + "\"},\n7,\n" + good + "]",
               {kEasy, "2: no field 'puzzle'", "3: found '7'", kEasy}));
  for (const std::size_t cut : {std::size_t{5}, std::size_t{40}, good.size() - 1}) {
    EXPECT_TRUE(reads_as(good.substr(0, cut) + "\n" + good + "\n", {"1: not valid JSON", kEasy}));
  }
}

TEST(Json, ABrokenListGivesThePuzzlesBeforeTheBreak) {
  const std::string start = R"({"puzzles":[")" + kEasy + "\",\n";
  EXPECT_TRUE(reads_as(start, {kEasy, "1: unexpected end of input"}));
  EXPECT_TRUE(reads_as(start + "\"..3", {kEasy, "2: the rest of the list is not read"}));
  EXPECT_TRUE(reads_as(start + "what,\"" + kHard + "\"]}", {kEasy, "2: not valid JSON"}));
}

TEST(Json, AListMayEndWithAComma) {
  for (const std::string& gap : {std::string(), std::string("\r\n"), std::string(2000, ' ')}) {
    const auto list = fmt::format(R"(["{}",{{"note":",]","puzzle":"{}"}},{})", kEasy, kHard, gap);
    EXPECT_TRUE(reads_as(list + "]", {kEasy, kHard}));
    EXPECT_TRUE(reads_as(R"({"puzzles":)" + list + "]}", {kEasy, kHard}));
  }
}

TEST(Json, SaysWhatIsWrong) {
  EXPECT_TRUE(reads_as(replaced(nested(kEasy), "[7,0,", "[7,"), {"1: row 5 has 8 cells"}));
  EXPECT_TRUE(reads_as(replaced(nested(kEasy), "[7,0,", "[7,10,"), {"1: r5c2 holds '10'"}));
  EXPECT_TRUE(reads_as(replaced(nested(kEasy), "[7,0,", "[7,,"), {"5: not valid JSON"}));
  EXPECT_TRUE(reads_as(R"({"cages":[1],"puzzle":)" + flat(kEasy) + "}", {"1: 'cages'"}));
  EXPECT_TRUE(reads_as(R"({"format":"redgrid","version":3,"puzzle":)" + flat(kEasy) + "}",
                       {"1: newer Redgrid"}));
}

TEST(Ipuz, IsReadWrappedOrNot) {
  EXPECT_TRUE(reads_as(ipuz(""), {kEasy}));
  EXPECT_TRUE(reads_as("ipuz(" + ipuz(R"("boxes":true,"cages":[],)") + ");\n", {kEasy}));
  EXPECT_TRUE(
      reads_as(replaced(ipuz(""), "[7,", R"([{"given":7,"style":{"color":"00ff00"}},)"), {kEasy}));
}

TEST(Ipuz, KeepsASavedGame) {
  const std::string saved = replaced(nested(std::string(81, '.')), "[[0,0,", "[[4,[5,8],");
  EXPECT_EQ(read_one(ipuz("\"saved\":" + saved + ",")), easy_in_progress());
}

TEST(Ipuz, AWordokuSpellsItsDigits) {
  const std::string letters = to_line(from_line(kEasy), {"WORDPLAYS"});
  const std::string rows = replaced("[[\"" + rows_of(letters, "\",\"", "\"],[\""), "\".\"", "0");
  EXPECT_TRUE(
      reads_as(R"({"kind":["http://ipuz.org/sudoku/wordoku#1"],"charset":"WORDPLAYS","puzzle":)" +
                   replaced(rows + "$", ",[\"$", "]}"),
               {kEasy}));
}

TEST(Ipuz, NeverDropsARule) {
  EXPECT_TRUE(reads_as(ipuz("", "crossword"), {"1: crossword"}));
  EXPECT_TRUE(
      reads_as(ipuz("", "sudoku/diagonalsudoku"), {kEasy + " falling-diagonal rising-diagonal"}));
  EXPECT_TRUE(reads_as(ipuz(R"("cages":[{"value":3}],)"), {"1: 'cages'"}));
  EXPECT_TRUE(reads_as(ipuz(R"("boxes":false,)"), {kEasy + " 1x9"}));
  EXPECT_TRUE(reads_as(replaced(ipuz(""), "[7,", R"([{"given":7,"style":{"barred":"T"}},)"),
                       {"1: 'barred'"}));
}

TEST(OpenSudoku, FindsEveryGame) {
  EXPECT_TRUE(
      reads_as("<?xml version=\"1.0\"?>\n<opensudoku version='2'>\n<folder name=\"1 &amp; "
               "2\">\n<game data='" +
                   with_zeros(kEasy) + "'/>\n<!-- <game data='" + kEasy +
                   "'/> -->\n<game data='123'/>\n</folder><folder><game time=\"0\" data=\"" +
                   with_zeros(kHard) + "\"></game></folder></opensudoku>",
               {kEasy, "6: found 3 cells", kHard}));
}

TEST(OpenSudoku, KeepsASavedGame) {
  for (const auto& [version, notes] : {std::pair("1", "5,8,"), std::pair("2", "144")}) {
    std::string data = std::string("version: ") + version + "&#10;4|-|1|0|" + notes + "|1|";
    for (const char cell : kEasy.substr(2))
      data += cell == '.' ? "0|-|1|" : cell + std::string("|-|0|");
    EXPECT_EQ(read_one("<opensudoku><game data='" + data + "'/></opensudoku>"), easy_in_progress());
  }
}

TEST(OpenSudoku, KeepsASavedGameOfVersions4And5) {
  for (const auto& [version, more] : {std::pair(4, ""), std::pair(5, "0|")}) {
    std::string data = fmt::format("version: {0}&#10;4|0|0|{1}1|0|16|128|{1}1|", version, more);
    for (const char cell : with_zeros(kEasy).substr(2)) {
      data += fmt::format("{}|0|0|{}{:d}|", cell, more, cell == '0');
    }
    for (const char* name : {"data", "cells_data"}) {
      EXPECT_EQ(read_one(fmt::format("<opensudoku><game {}='{}'/></opensudoku>", name, data)),
                easy_in_progress());
    }
  }
}

TEST(OpenSudoku, RefusesOtherXml) {
  EXPECT_TRUE(reads_as("<!DOCTYPE html>\n<html><p>" + kEasy + "</p></html>", {"1: 'html'"}));
  EXPECT_TRUE(reads_as("<?xml version='1.0'?>", {"1: not valid XML"}));
}

TEST(OpenSudoku, PassesOverWhatOnlyLooksLikeAGame) {
  const std::string game = "<game data='" + kHard + "'/>";
  EXPECT_TRUE(reads_as("<!DOCTYPE opensudoku [<!ENTITY a \"" + game + "\">]><opensudoku><![CDATA[" +
                           game + "]]><game note='/>' data='" + kEasy + "'/></opensudoku>",
                       {kEasy}));
}

TEST(OpenSudoku, ABrokenFileGivesTheGamesBeforeTheBreak) {
  const std::string start = "<opensudoku>\n<game data='" + kEasy + "'/>\n";
  EXPECT_TRUE(reads_as(start, {kEasy, "2: not valid XML"}));
  EXPECT_TRUE(reads_as(start + "<game data='12", {kEasy, "3: not valid XML"}));
  EXPECT_TRUE(reads_as(start + "<a></opensudoku>", {kEasy, "3: not valid XML"}));
  EXPECT_TRUE(reads_as(start + "<game data=1/></opensudoku>", {kEasy, "3: not valid XML"}));
}

TEST(Document, IsRefusedPastTheLimitOnDepth) {
  EXPECT_TRUE(reads_as(std::string(100'000, '['), {"1: 64 levels"}));
  EXPECT_TRUE(reads_as("\n[\n" + std::string(64, '['), {"2: 64 levels"}));
  EXPECT_THROW(check_json("[\"Latin-1: \xe9\"," + std::string(64, '[')), LimitError);
  std::string xml = "<opensudoku>";
  for (int level = 0; level < 64; ++level) xml += "<a>";
  for (int level = 0; level < 64; ++level) xml += "</a>";
  EXPECT_TRUE(reads_as(xml + "</opensudoku>", {"1: 64 levels"}));
}

TEST(Document, IsRefusedPastTheLimitOnItems) {
  std::string list = "[\"" + kEasy + '"';
  for (int item = 0; item < 15'000'000; ++item) list += ",0";
  list += ']';
  Reader reader(bytes_of(list));
  EXPECT_EQ(describe(reader.next().value()), "1: it has more than the limit of 15 million items");
  EXPECT_FALSE(reader.next());
}

TEST(Document, IsRefusedPastTheLimitOnSize) {
  Reader reader([started = false](std::span<char> buffer) mutable {
    std::fill(buffer.begin(), buffer.end(), ' ');
    if (!std::exchange(started, true))
      std::string_view("<opensudoku>\n").copy(buffer.data(), buffer.size());
    return buffer.size();
  });
  EXPECT_EQ(reader.next().value().problem.in_english(),
            "the document is larger than the limit of 256 MiB");
  EXPECT_FALSE(reader.next());
}

}  // namespace
}  // namespace redgrid::formats
